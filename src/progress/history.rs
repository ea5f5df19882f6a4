//! The part of a learner's record that tells what happened when: days, stops, games and blunders.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;

use super::{Agenda, Entry, EntryKind, GameId, Key, Timestamp};
use crate::play::GameResult;
use crate::rules::Attempt;

/// In seconds. Every time zone's midnight falls between two quarters of an hour.
const QUARTER: u64 = 15 * 60;
const MOST_BLUNDERS: usize = 8;

/// What a learner has been through, folded from their entries one at a time.
#[derive(Debug, Default, PartialEq)]
pub struct History {
    /// For each quarter of an hour in which anything was done.
    answers: BTreeMap<u64, Answers>,
    finished: HashMap<Key, Finish>,
    /// The earliest first. A game that was taken back and ended again has only its latest result.
    pub games: Vec<(GameId, Timestamp, GameResult)>,
    /// The latest bad moves of games that have not been put right, the earliest first.
    pub blunders: Vec<(Key, Attempt)>,
    /// The latest, and when it was made.
    pub agenda: Option<(Timestamp, Agenda)>,
}

/// How many exercises were right first time, and how many were answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub right: usize,
    pub count: usize,
}

/// How a learner has come to the end of something, once or often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The most.
    pub stars: usize,
    /// When it first earned any, which for an exam is the date on its diploma.
    pub passed: Option<Timestamp>,
    pub latest: Timestamp,
}

impl History {
    pub(super) fn add(&mut self, Entry { key, kind, time, .. }: &Entry) {
        let answers = self.answers.entry(time.0 / QUARTER).or_default();
        match (key, kind) {
            (_, &EntryKind::Solved { first_try, .. }) => {
                answers.count += 1;
                answers.right += usize::from(first_try);
                self.blunders.retain(|(blunder, _)| !first_try || blunder != key);
            }
            (_, EntryKind::Skipped) => {
                answers.count += 1;
                self.blunders.retain(|(blunder, _)| blunder != key);
            }
            (Key::Move(..), &EntryKind::Missed { tried: Some(tried) })
                if self.blunders.iter().all(|(blunder, _)| blunder != key) =>
            {
                self.blunders.push((key.clone(), tried));
                self.blunders.drain(..self.blunders.len().saturating_sub(MOST_BLUNDERS));
            }
            (_, &EntryKind::Finished { stars }) => {
                let before = self.finished.get(key);
                let finish = Finish {
                    stars: before.map_or(0, |it| it.stars).max(stars.min(3)),
                    passed: before.and_then(|it| it.passed).or((stars > 0).then_some(*time)),
                    latest: *time,
                };
                self.finished.insert(key.clone(), finish);
            }
            (_, EntryKind::Planned { agenda }) => self.agenda = Some((*time, agenda.clone())),
            (Key::Game(id), EntryKind::Ended { result }) => {
                self.games.retain(|(other, ..)| other != id);
                self.games.push((
                    id.clone(),
                    *time,
                    GameResult { stars: result.stars.min(3), ..result.clone() },
                ));
            }
            _ => {}
        }
    }

    pub fn finish(&self, key: &Key) -> Option<Finish> {
        self.finished.get(key).copied()
    }

    /// Those on which anything was done.
    pub fn days(&self) -> BTreeSet<Date> {
        self.answers.keys().map(|quarter| Timestamp(quarter * QUARTER).date()).collect()
    }

    /// From one moment up to another.
    pub fn answers(&self, from: Timestamp, to: Timestamp) -> Answers {
        let quarters =
            self.answers.range(from.0 / QUARTER..).take_while(|it| it.0 * QUARTER < to.0);
        quarters.fold(Answers::default(), |sum, (_, it)| Answers {
            right: sum.right + it.right,
            count: sum.count + it.count,
        })
    }
}
