//! Hints in a game: the reason, then the piece, then the move.

use super::{GameScreen, Job};
use crate::board::{HintLevel, Picker, Reaction, hint_toward};
use crate::coach::reason_for_hint;
use crate::play::Thought;
use crate::rules::{Move, Ply};
use crate::search::Line;
use crate::session::Event;
use crate::words::msg;

impl GameScreen {
    pub(super) fn hint(&mut self) -> Vec<Event> {
        // The ghost hand is on the queen already.
        if self.is_young() && self.turn.picker.promoting.is_some() {
            return Vec::new();
        }
        (self.browsing, self.turn.picker) = (None, Picker::default());
        let is_allowed =
            |&(played, _): &(Move, _)| self.turn.touch.is_none_or(|it| it.allows(played));
        match self.turn.hint.filter(is_allowed) {
            Some(_) if self.is_young() => self.show_hint(),
            Some((played, level)) => {
                self.turn.hint = Some((played, level.next()));
                self.say(hint_toward(Ply { before: *self.game.game().position(), played }, level))
            }
            None => {
                self.think_of_a_hint();
                self.say(Reaction::hint(msg!("study-working")))
            }
        }
    }

    pub(super) fn think_of_a_hint(&mut self) {
        if !matches!(self.job, Some(Job::Hint(_))) {
            let (game, touch) = (self.game.game(), self.turn.touch);
            let mut candidates = game.position().legal_moves();
            candidates.retain(|&played| touch.is_none_or(|touch| touch.allows(played)));
            let thought = Thought::for_hint(game, &self.game.victory(), candidates, &mut self.rng);
            self.job = Some(Job::Hint(thought));
        }
    }

    /// `line` is what the hint's thought came to.
    pub(super) fn give_reason(&mut self, line: &Line) -> Vec<Event> {
        self.turn.hint = line.moves.first().map(|&played| (played, HintLevel::Piece));
        // A mini-game with rules of its own has reasons that the coach does not know.
        match reason_for_hint(self.game.game(), line)
            .filter(|_| self.game.is_chess() && !self.is_young())
        {
            Some(reason) => self.say(Reaction::hint(reason.then([msg!("hint-ask-again")]))),
            None => self.hint(),
        }
    }
}
