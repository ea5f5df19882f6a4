use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::rating::Rating;
use super::{Entry, EntryKind, Settings, Timestamp};
use crate::board::Stars;
use crate::drill::{Difficulty, Subject, Topic};
use crate::lesson::{Lesson, Step};
use crate::play::Saved;

/// Entries in the order in which they became known, which a wrong clock cannot upset.
#[derive(Default)]
pub struct Log {
    entries: Vec<Entry>,
    ids: HashSet<String>,
    best: HashMap<String, Stars>,
    read: HashSet<String>,
    /// By the part of a drill's id that names its topic.
    ratings: HashMap<String, Rating>,
    personal_bests: HashMap<String, usize>,
    games: HashMap<String, StoredGame>,
    /// The steps that were right first time, when they were last tried.
    right: HashSet<String>,
    opened: Option<String>,
    settings: Settings,
}

pub struct StoredGame {
    pub id: String,
    pub saved: Saved,
    pub began: Timestamp,
    /// The place of its latest entry in the log.
    recency: usize,
}

/// How a learner stands in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub solved: usize,
    pub exercises: usize,
    pub is_complete: bool,
    /// The stars of all its exercises together.
    pub collected: usize,
    /// From 0 to 3: the exercises' average, rounded down.
    pub stars: usize,
}

impl Score {
    /// For a cell of a table.
    pub fn fraction(self) -> String {
        if self.solved == 0 {
            "–".to_owned()
        } else {
            format!("{}/{}", self.solved, self.exercises)
        }
    }
}

impl Log {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Adds an entry, unless it is known already.
    pub fn add(&mut self, entry: Entry) {
        if !self.ids.insert(entry.id.clone()) {
            return;
        }
        self.note_rightness(&entry);
        match (&entry.kind, Subject::named_in(&entry.step)) {
            (EntryKind::Solved { .. } | EntryKind::Skipped, Some(subject)) => {
                let rating = self.ratings.entry(subject.to_owned()).or_default();
                *rating =
                    rating.after(matches!(entry.kind, EntryKind::Solved { first_try: true, .. }));
            }
            (&EntryKind::Solved { stars, .. }, None) => {
                let best = self.best.entry(entry.step.clone()).or_insert(stars);
                *best = stars.max(*best);
            }
            (&EntryKind::Best { score }, _) => {
                let best = self.personal_bests.entry(entry.step.clone()).or_default();
                *best = score.max(*best);
            }
            (EntryKind::Played(change), _) => {
                let (began, earlier) =
                    self.games.remove(&entry.step).map(|it| (it.began, it.saved)).unzip();
                let (id, began, recency) =
                    (entry.step.clone(), began.unwrap_or(entry.time), self.entries.len());
                self.games.extend(
                    change
                        .apply(earlier)
                        .map(|saved| (id.clone(), StoredGame { id, saved, began, recency })),
                );
            }
            (EntryKind::Opened, _) => self.opened = Some(entry.step.clone()),
            (EntryKind::Configured { settings }, _) => self.settings = settings.clone(),
            (EntryKind::Read, _) => _ = self.read.insert(entry.step.clone()),
            _ => {}
        }
        self.entries.push(entry);
    }

    fn note_rightness(&mut self, entry: &Entry) {
        let is_encore = self.entries.last().is_some_and(|last| last.step == entry.step);
        match entry.kind {
            EntryKind::Solved { first_try: true, .. } => _ = self.right.insert(entry.step.clone()),
            // Exploring a step that was just solved takes nothing away.
            EntryKind::Solved { .. } | EntryKind::Skipped if !is_encore => {
                _ = self.right.remove(&entry.step)
            }
            EntryKind::Refused { .. } | EntryKind::Missed { .. } if entry.skill.is_some() => {
                _ = self.right.remove(&entry.step)
            }
            _ => {}
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether the learner has done anything but choose settings.
    pub fn has_begun(&self) -> bool {
        self.entries.iter().any(|entry| !matches!(entry.kind, EntryKind::Configured { .. }))
    }

    pub fn was_right(&self, step: &Step) -> bool {
        self.right.contains(&step.id)
    }

    pub fn is_following(&self, route: &Lesson) -> bool {
        self.opened.as_ref() == Some(&route.id)
    }

    pub fn game(&self, id: &str) -> Option<&StoredGame> {
        self.games.get(id)
    }

    /// The latest first.
    pub fn games(&self) -> Vec<&StoredGame> {
        let mut games: Vec<_> = self.games.values().collect();
        games.sort_by_key(|game| Reverse(game.recency));
        games
    }

    pub fn has_missed(&self, step: &str, uci: &str) -> bool {
        let is_it = |entry: &Entry| matches!(&entry.kind, EntryKind::Missed { tried: Some(tried) } if tried == uci);
        self.entries.iter().any(|entry| entry.step == step && is_it(entry))
    }

    /// The difficulty that suits the learner now.
    pub fn difficulty(&self, topic: Topic) -> Difficulty {
        let rating = self.ratings.get(&Subject::Topic(topic).to_string());
        rating.copied().unwrap_or_default().difficulty()
    }

    pub fn personal_best(&self, contest: &str) -> usize {
        self.personal_bests.get(contest).copied().unwrap_or(0)
    }

    pub fn stars(&self, step: &Step) -> Option<Stars> {
        self.best.get(&step.id).copied()
    }

    pub fn has_finished(&self, step: &Step) -> bool {
        if step.is_exercise() { self.stars(step).is_some() } else { self.read.contains(&step.id) }
    }

    pub fn score(&self, lesson: &Lesson) -> Score {
        let earned: Vec<Stars> = lesson.exercises().filter_map(|step| self.stars(step)).collect();
        let (solved, exercises) = (earned.len(), lesson.exercises().count());
        let collected: usize = earned.into_iter().map(|stars| stars as usize).sum();
        let is_read = lesson.steps.iter().all(|step| self.has_finished(step));
        let is_complete = if exercises == 0 { is_read } else { solved == exercises };
        let stars = collected.checked_div(exercises).unwrap_or(if is_complete { 3 } else { 0 });
        Score { solved, exercises, is_complete, collected, stars }
    }
}
