//! What the learner's tries at one step come to, as it is written in the log.

use super::Journal;
use crate::board::Outcome;
use crate::progress::{EntryId, EntryKind, Key, Timestamp};
use crate::rules::{Attempt, steps};
use crate::skill::Skill;

/// Somebody who puts a move right this soon has not stopped to read why it was wrong.
const SLIP_SECONDS: u64 = 4;

/// The learner's mistakes and help in one step, or in one turn of a game.
#[derive(Default)]
pub struct Tally {
    mistakes: usize,
    had_help: bool,
    is_solved: bool,
    /// The latest mistake, if it was a move and nothing has happened since.
    suspect: Option<Suspect>,
}

/// A mistake that may yet turn out to be a slip of the hand.
struct Suspect {
    entry: EntryId,
    tried: Attempt,
    time: Timestamp,
}

impl Tally {
    /// No mistake and no help so far.
    pub fn is_clean(&self) -> bool {
        self.mistakes == 0 && !self.had_help
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    pub fn note_help(&mut self) {
        (self.had_help, self.suspect) = (true, None);
    }

    /// Forgives the mistake before this accepted move, if the move shows that it was a slip.
    pub fn note_move(&mut self, meant: Attempt, key: &Key, journal: &mut Journal) {
        if let Some(Suspect { entry, tried, time }) = self.suspect.take()
            && journal.now().0.abs_diff(time.0) <= SLIP_SECONDS
            && is_slip(tried, meant)
        {
            self.mistakes -= 1;
            journal.record(key.clone(), None, EntryKind::Slip { of: entry });
        }
    }

    /// `exercised` is what solving the step counts for.
    pub fn note(
        &mut self,
        outcome: Outcome,
        key: &Key,
        exercised: Option<Skill>,
        journal: &mut Journal,
    ) {
        let (kind, tried, skill) = match outcome {
            Outcome::Solved(stars) => {
                let first_try = self.is_clean() && !self.is_solved;
                self.is_solved = true;
                journal.record(key.clone(), exercised, EntryKind::Solved { stars, first_try });
                return;
            }
            Outcome::Refused { reason, tried, skill } => {
                (EntryKind::Refused { reason: Some(reason), tried }, tried, skill)
            }
            Outcome::Missed { tried, skill } => (EntryKind::Missed { tried }, tried, skill),
        };
        // A refusal without a skill is a typing error, or a grab at an empty square.
        let is_mistake = skill.is_some() || matches!(kind, EntryKind::Missed { .. });
        // Trying other moves after solving it is exploring.
        let entry = journal.record(key.clone(), skill.filter(|_| !self.is_solved), kind);
        if is_mistake && !self.is_solved {
            self.mistakes += 1;
            self.suspect = tried.map(|tried| Suspect { entry, tried, time: journal.now() });
        }
    }
}

/// The same piece, dropped next to where it was meant to go, or let go at the start of a long way.
fn is_slip(tried: Attempt, meant: Attempt) -> bool {
    let let_go_early = steps(tried.from, tried.to) == 1 && steps(meant.from, meant.to) > 2;
    tried.from == meant.from && (steps(tried.to, meant.to) == 1 || let_go_early)
}
