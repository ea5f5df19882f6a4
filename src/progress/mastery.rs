//! How well each skill is held, and when it should come back.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::VariantArray;

use super::{Entry, EntryId, EntryKind, Key, Timestamp};
use crate::skill::Skill;
use crate::words::{Message, msg};

const DAY: u64 = 24 * 60 * 60;
/// After a mistake: the days to wait before each stage, and the right answers in a row that pass it.
/// Somebody who guesses at yes or no passes all four once in 512 times.
const STAGES: [(u64, usize); 4] = [(0, 3), (1, 2), (3, 2), (7, 2)];
/// Right answers that make a skill strong if it was never in doubt.
const ENOUGH: usize = 6;
/// Fewer answers than this say nothing, good or bad.
const FEW: usize = 3;

/// How well a learner holds each skill.
#[derive(Debug, Default)]
pub struct Skills {
    masteries: BTreeMap<Skill, Mastery>,
    /// Trying the same thing five times in one exercise is one mistake.
    last_mistake: Option<(Skill, Key)>,
    /// Present while the latest entry that counted was a mistake.
    undo: Option<Undo>,
}

/// How things stood before a mistake, which may yet turn out to be a slip of the hand.
#[derive(Debug)]
struct Undo {
    mistake: EntryId,
    skill: Skill,
    mastery: Mastery,
    last_mistake: Option<(Skill, Key)>,
}

/// A learner's record in one skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mastery {
    pub rights: usize,
    pub wrongs: usize,
    repair: Option<Repair>,
}

/// The way back from a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Repair {
    stage: usize,
    since: Timestamp,
    in_a_row: usize,
}

/// A skill's state, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkillLevel {
    Shaky,
    Mending,
    Untried,
    /// Too few answers to tell.
    Begun,
    Steady,
    Strong,
}

impl PartialEq for Skills {
    fn eq(&self, other: &Self) -> bool {
        Skill::VARIANTS.iter().all(|&skill| self.get(skill) == other.get(skill))
    }
}

impl Skills {
    pub(super) fn add(&mut self, entry: &Entry) {
        if let EntryKind::Ended { result } = &entry.kind {
            return result.skills.iter().for_each(|&skill| self.prove(skill));
        }
        let Some(skill) = entry.skill else { return };
        let mastery = self.masteries.entry(skill).or_default();
        match entry.kind {
            _ if entry.is_setback() => {
                let last_mistake = self.last_mistake.replace((skill, entry.key.clone()));
                let is_repeat = last_mistake == self.last_mistake;
                self.undo = Some(Undo {
                    mistake: entry.id.clone(),
                    skill,
                    mastery: *mastery,
                    last_mistake,
                });
                mastery.wrongs += usize::from(!is_repeat);
                mastery.repair = Some(Repair { stage: 0, since: entry.time, in_a_row: 0 });
            }
            EntryKind::Solved { first_try, .. } => {
                (self.last_mistake, self.undo) = (None, None);
                if first_try {
                    mastery.answer_right(entry.time);
                }
            }
            _ => {}
        }
    }

    /// Whoever wins a game with a piece knows how it moves, whatever went wrong on the way.
    fn prove(&mut self, skill: Skill) {
        let mastery = self.masteries.entry(skill).or_default();
        (mastery.rights, mastery.repair, self.undo) = (mastery.rights + 1, None, None);
    }

    /// Takes a mistake back, if nothing has counted since.
    pub(super) fn try_to_forgive(&mut self, mistake: &EntryId) -> bool {
        let Some(undo) = self.undo.take_if(|undo| undo.mistake == *mistake) else { return false };
        self.masteries.insert(undo.skill, undo.mastery);
        self.last_mistake = undo.last_mistake;
        true
    }

    pub fn get(&self, skill: Skill) -> Mastery {
        self.masteries.get(&skill).copied().unwrap_or_default()
    }

    /// The skills to review: the weakest first, and among those the most often missed.
    pub fn due(&self, now: Timestamp) -> Vec<Skill> {
        let mut due: Vec<_> =
            self.masteries.iter().filter(|(_, mastery)| mastery.is_due(now)).collect();
        due.sort_by_key(|(_, mastery)| (mastery.level(), Reverse(mastery.wrongs)));
        due.into_iter().map(|(skill, _)| *skill).collect()
    }
}

impl Mastery {
    pub fn level(self) -> SkillLevel {
        match self.repair {
            Some(Repair { stage: 0, .. }) => SkillLevel::Shaky,
            Some(_) => SkillLevel::Mending,
            None if self.rights == 0 => SkillLevel::Untried,
            None if self.rights < FEW => SkillLevel::Begun,
            None if self.rights < ENOUGH => SkillLevel::Steady,
            None => SkillLevel::Strong,
        }
    }

    /// As the learner is told it. One mistake is enough for a review, but not for a verdict.
    pub fn told_level(self) -> SkillLevel {
        if (1..FEW).contains(&(self.rights + self.wrongs)) {
            SkillLevel::Begun
        } else {
            self.level()
        }
    }

    /// Whole days until its next review, if it has one.
    pub fn days_to_wait(self, now: Timestamp) -> Option<u64> {
        let Repair { stage, since, .. } = self.repair?;
        // Half a day is let off, so that this evening's practice comes back tomorrow morning.
        let wait = (STAGES[stage].0 * DAY).saturating_sub(DAY / 2);
        // A clock that was set back counts as time passed. Otherwise the review might wait for years.
        Some(wait.saturating_sub(now.0.abs_diff(since.0)).div_ceil(DAY))
    }

    /// "3 of 5 right · review tomorrow"
    pub fn record(self, now: Timestamp) -> Message {
        let (rights, count) = (self.rights, self.rights + self.wrongs);
        match self.days_to_wait(now) {
            Some(days) => msg!("record-and-review", rights = rights, count = count, days = days),
            None => msg!("record", rights = rights, count = count),
        }
    }

    /// How many more right answers in a row pass its review.
    pub fn rights_to_pass(self) -> usize {
        self.repair.map_or(0, |repair| STAGES[repair.stage].1 - repair.in_a_row)
    }

    fn is_due(self, now: Timestamp) -> bool {
        self.days_to_wait(now) == Some(0)
    }

    fn answer_right(&mut self, now: Timestamp) {
        self.rights += 1;
        let is_due = self.is_due(now);
        let Some(repair) = self.repair.as_mut().filter(|_| is_due) else { return };
        repair.in_a_row += 1;
        if repair.in_a_row >= STAGES[repair.stage].1 {
            let stage = repair.stage + 1;
            self.repair =
                (stage < STAGES.len()).then_some(Repair { stage, since: now, in_a_row: 0 });
        }
    }
}

impl SkillLevel {
    pub fn name(self) -> Message {
        match self {
            Self::Shaky => msg!("grip-shaky"),
            Self::Mending => msg!("grip-mending"),
            Self::Untried => msg!("grip-untried"),
            Self::Begun => msg!("grip-begun"),
            Self::Steady => msg!("grip-steady"),
            Self::Strong => msg!("grip-strong"),
        }
    }
}
