//! Help that comes by itself, after a pause.

use std::time::Duration;

use super::{BoardAction, Round, Screen, Session};
use crate::lesson::{Audience, Standing};

/// Nobody is there after so many pauses in a row, and the window may sleep.
const MOST_PAUSES: usize = 4;

impl Session {
    /// How long a front end should wait, with nothing done or shown, before it sends
    /// [`ProgramAction::Linger`](super::ProgramAction::Linger).
    pub fn patience(&self) -> Option<Duration> {
        let seconds = match self.screen() {
            _ if self.pauses >= MOST_PAUSES || self.is_busy() => return None,
            Screen::Step(step) if step.runner.standing() == Standing::Working => {
                match step.runner.step().cue {
                    Some(_) if step.round().is_some_and(Round::is_exam) => 30,
                    Some(_) => 12,
                    None if step.has_lingered => return None,
                    None => 40,
                }
            }
            Screen::Game(game) if game.audience == Audience::Young && game.awaits_move() => 25,
            _ => return None,
        };
        Some(Duration::from_secs(seconds))
    }

    /// A child is helped. A reader is only offered a hint.
    pub(super) fn linger(&mut self) {
        if self.patience().is_none() {
            return;
        }
        self.pauses += 1;
        match self.stack.top_mut() {
            Screen::Step(step) if step.runner.step().cue.is_none() => step.has_lingered = true,
            _ => self.act_on_board(BoardAction::Hint),
        }
    }
}
