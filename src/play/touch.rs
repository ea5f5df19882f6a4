//! Touch-move: a piece that is touched must be moved, or captured, if the rules allow.

use crate::rules::{Move, Placed, Position, Square};
use crate::words::{Message, msg};

/// A piece that has been touched, under the rule that it must then be moved or taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch(pub Placed);

impl Touch {
    /// `None` where touching this square commits the player to nothing.
    pub fn of(position: &Position, square: Square) -> Option<Self> {
        let touch = Self(position.placement().placed(square)?);
        position.legal_moves().into_iter().any(|played| touch.allows(played)).then_some(touch)
    }

    pub fn allows(self, played: Move) -> bool {
        played.from == self.0.square || played.victim(!self.0.piece.color) == Some(self.0)
    }

    /// With a title.
    pub fn message(self, position: &Position) -> Message {
        match self.0.piece.color == position.turn() {
            true => msg!("touch-move", piece = self.0),
            false => msg!("touch-capture", piece = self.0),
        }
    }
}
