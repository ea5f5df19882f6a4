//! What a board takes from the learner.

use crate::rules::{Attempt, BitBoard, Color, Piece, Position, Square};
use crate::words::{Letters, Message};

/// Something that the learner does on or beside a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A click on a square: it selects, moves, finds or places, as the step requires.
    Click(Square),
    /// A whole move at once, as by dragging.
    Move(Attempt),
    /// A move as typed.
    Type(String, Letters),
    /// Picks a piece from the tray.
    Hold(Piece),
    Choose(usize),
}

/// The kind of input that a board is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controls {
    None,
    Moves {
        /// For the dots of whichever piece is picked up.
        position: Position,
        side: Color,
        selected: Option<Square>,
        /// A pawn's move that waits for the choice of a piece.
        promoting: Option<Attempt>,
        /// The moves made so far against the fewest possible, where that is more than one.
        count: Option<Message>,
    },
    Squares {
        count: Option<Message>,
    },
    Tray {
        pieces: Vec<(Piece, usize)>,
        held: Option<Piece>,
    },
    Choices(Vec<(Message, ChoiceState)>),
    /// A move in notation, as [`Input::Type`].
    Writing,
    /// A drag from any square to any other is a [`Input::Move`], and carries nothing.
    Drawing,
    /// These pieces may be dragged anywhere, or off the board.
    Arranging(BitBoard),
}

/// How one answer to a question stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceState {
    Open,
    RuledOut,
    Right,
}

impl Controls {
    /// How much of the task is done, where it has several parts.
    pub fn count(&self) -> Option<&Message> {
        match self {
            Self::Moves { count, .. } | Self::Squares { count } => count.as_ref(),
            Self::None
            | Self::Tray { .. }
            | Self::Choices(_)
            | Self::Writing
            | Self::Drawing
            | Self::Arranging(_) => None,
        }
    }
}
