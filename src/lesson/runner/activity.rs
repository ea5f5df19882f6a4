use crate::board::{Controls, HintLevel, Input, Reaction, Scene};
use crate::rules::Attempt;

/// The part of running a step that differs with its task.
pub trait Activity: Send + Sync {
    fn scene(&self) -> Scene;

    fn controls(&self) -> Controls;

    /// `None` where the input means nothing here, so that what is on screen stays.
    fn input(&mut self, input: Input) -> Option<Reaction>;

    fn right_input(&self) -> Option<Input>;

    fn hint(&mut self, level: HintLevel) -> Reaction;

    fn duplicate(&self) -> Box<dyn Activity>;

    /// Whether the position is no longer the one that the author's hint speaks of.
    fn has_moved_on(&self) -> bool {
        false
    }

    /// Whether the author's arrows and marks still belong on the board.
    fn shows_guides(&self) -> bool {
        !self.has_moved_on()
    }

    /// The learner's latest move that was not refused or taken back.
    fn last_move(&self) -> Option<Attempt> {
        None
    }

    fn can_undo(&self) -> bool {
        false
    }

    fn undo(&mut self) {}
}
