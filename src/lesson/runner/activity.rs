use super::reaction::Reaction;
use crate::lesson::Scene;
use crate::rules::{Attempt, BitBoard, Color, Piece, Position, Square};
use crate::words::{Letters, Message};

/// Something that the learner does within a step.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    Idea,
    Piece,
    Answer,
}

/// What a front end must offer for the step.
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
    /// A drag from any square to any other is a [`Input::Move`], and carries nothing.
    Drawing,
    /// These pieces may be dragged anywhere, or off the board.
    Arranging(BitBoard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceState {
    Open,
    RuledOut,
    Right,
}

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

impl HintLevel {
    pub fn next(self) -> Self {
        match self {
            Self::Idea => Self::Piece,
            Self::Piece | Self::Answer => Self::Answer,
        }
    }
}
