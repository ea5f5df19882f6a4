//! What a learner's entries come to.

use std::collections::{HashMap, HashSet};

use super::rating::Rating;
use super::{Contest, Entry, EntryId, EntryKind, History, Key, Settings, Skills, Timestamp};
use crate::board::Stars;
use crate::drill::{Difficulty, Topic};
use crate::lesson::{Lesson, Step};
use crate::play::{Players, Terms};
use crate::rules::Attempt;

/// A learner's stars, skills and settings, folded from their entries one at a time.
#[derive(Debug, Default, PartialEq)]
pub struct Summary {
    /// This and the next two are by the step's id.
    best: HashMap<String, Stars>,
    read: HashSet<String>,
    /// The steps that were right first time, when they were last tried.
    right: HashSet<String>,
    ratings: HashMap<Topic, Rating>,
    personal_bests: HashMap<Contest, usize>,
    skills: Skills,
    /// The mistakes that were only slips of the hand.
    slips: HashSet<EntryId>,
    bad_moves: HashSet<(Key, Attempt)>,
    /// Of the latest whole game against the computer.
    terms: Option<Terms>,
    opened: Option<String>,
    /// All that has ever been opened.
    visited: HashSet<String>,
    history: History,
    /// The classes that are ticked off, by their ids.
    ticks: HashMap<String, Timestamp>,
    settings: Settings,
    latest: Option<Key>,
    has_begun: bool,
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

impl Summary {
    /// Of entries in their order.
    pub(super) fn of<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        let slip = |entry: &Entry| match &entry.kind {
            EntryKind::Slip { of } => Some(of.clone()),
            _ => None,
        };
        let mut summary =
            Self { slips: entries.clone().filter_map(slip).collect(), ..Self::default() };
        entries.for_each(|entry| summary.add(entry));
        summary
    }

    /// Takes in an entry that comes after all others. That fails only for a slip of some mistake
    /// that is not the latest, after which the summary must be made afresh.
    pub(super) fn try_to_add(&mut self, entry: &Entry) -> bool {
        if let EntryKind::Slip { of } = &entry.kind
            && self.slips.insert(of.clone())
            && !self.skills.try_to_forgive(of)
        {
            return false;
        }
        self.add(entry);
        true
    }

    fn add(&mut self, entry: &Entry) {
        if !self.is_slip(entry) {
            self.skills.add(entry);
        }
        match (&entry.key, &entry.kind) {
            (_, EntryKind::Unknown) => return,
            // It is the teacher's doing, and so no day on which the learner played.
            (Key::Class(id), &EntryKind::Ticked { is_done }) => {
                self.ticks.remove(id);
                return self.ticks.extend(is_done.then(|| (id.clone(), entry.time)));
            }
            (_, EntryKind::Configured { settings }) => self.settings.apply(settings),
            (Key::Step(step), _) => self.add_to_step(step, entry),
            (Key::Lesson(lesson), EntryKind::Opened) => {
                self.opened = Some(lesson.clone());
                self.visited.insert(lesson.clone());
            }
            (&Key::Drill(Some(topic), _), EntryKind::Solved { .. } | EntryKind::Skipped) => {
                let was_right = matches!(entry.kind, EntryKind::Solved { first_try: true, .. });
                let rating = self.ratings.entry(topic).or_default();
                *rating = rating.after(was_right);
            }
            (&Key::Contest(contest), &EntryKind::Best { score }) => {
                let best = self.personal_bests.entry(contest).or_default();
                *best = score.max(*best);
            }
            (Key::Move(..), &EntryKind::Missed { tried: Some(tried) }) => {
                self.bad_moves.insert((entry.key.clone(), tried));
            }
            (Key::Game(_), EntryKind::Played { change, .. }) => {
                let is_usual = |it: &&Terms| {
                    it.mini_game.is_none()
                        && it.chance.is_none()
                        && it.players != Players::TwoPeople
                };
                self.terms = change.terms().filter(is_usual).cloned().or(self.terms.take());
            }
            _ => {}
        }
        if entry.key != Key::Settings {
            self.has_begun = true;
            self.history.add(entry);
        }
        self.latest = Some(entry.key.clone());
    }

    /// When the class with this id was ticked off, if it is.
    pub fn tick(&self, class: &str) -> Option<Timestamp> {
        self.ticks.get(class).copied()
    }

    fn add_to_step(&mut self, step: &str, entry: &Entry) {
        if let EntryKind::Solved { stars, .. } = entry.kind {
            let best = self.best.entry(step.to_owned()).or_insert(stars);
            *best = stars.max(*best);
        }
        // Exploring a step that was just solved takes nothing away.
        let is_exploring = self.latest.as_ref() == Some(&entry.key);
        match entry.kind {
            EntryKind::Read => _ = self.read.insert(step.to_owned()),
            EntryKind::Solved { first_try: true, .. } => _ = self.right.insert(step.to_owned()),
            EntryKind::Solved { .. } | EntryKind::Skipped if !is_exploring => {
                self.right.remove(step);
            }
            _ if entry.is_setback() && entry.skill.is_some() => {
                self.right.remove(step);
            }
            _ => {}
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn skills(&self) -> &Skills {
        &self.skills
    }

    /// Whether the learner has done anything but choose settings.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn is_slip(&self, mistake: &Entry) -> bool {
        self.slips.contains(&mistake.id)
    }

    pub fn was_right(&self, step: &Step) -> bool {
        self.right.contains(&step.id)
    }

    /// The id of the quick route or the stop that the learner is in, if they are in one.
    pub fn opened(&self) -> Option<&str> {
        self.opened.as_deref()
    }

    pub fn has_opened(&self, lesson: &Lesson) -> bool {
        self.visited.contains(&lesson.id)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The terms of the latest whole game against the computer.
    pub fn latest_terms(&self) -> Option<&Terms> {
        self.terms.as_ref()
    }

    /// Whether this move has been counted as a mistake at this point of a game.
    pub fn has_missed(&self, key: &Key, tried: Attempt) -> bool {
        self.bad_moves.contains(&(key.clone(), tried))
    }

    /// The difficulty that suits the learner now.
    pub fn difficulty(&self, topic: Topic) -> Difficulty {
        self.ratings.get(&topic).copied().unwrap_or_default().difficulty()
    }

    pub fn personal_best(&self, contest: Contest) -> usize {
        self.personal_bests.get(&contest).copied().unwrap_or(0)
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
