//! Pointing toward a move.

use super::{Controls, Frame, Input, Mark, Pace, Reaction, Scene, Spot, Tone};
use crate::rules::{Attempt, Move, MoveKind, PROMOTIONS, Ply};
use crate::words::msg;

/// In a row. Then help comes unasked.
pub const MISSES_BEFORE_HELP: usize = 2;

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    Idea,
    Piece,
    Answer,
}

impl HintLevel {
    pub fn next(self) -> Self {
        match self {
            Self::Idea => Self::Piece,
            Self::Piece | Self::Answer => Self::Answer,
        }
    }
}

/// Names the piece to move, or else the whole move.
pub fn hint_toward(best: Ply, level: HintLevel) -> Reaction {
    let Move { role, from, to, kind, .. } = best.played;
    let is_only_piece = best.before.placement().side(best.mover()).len() == 1;
    match level {
        HintLevel::Piece if !is_only_piece => {
            Reaction::hint(msg!("hint-piece", role = role, square = from))
                .marked([Mark::Ring(from, Tone::Guide)])
        }
        _ => {
            let choice = match kind {
                MoveKind::Promotion(role) => Some(msg!("hint-promotion", role = role)),
                _ => None,
            };
            Reaction::hint(msg!("hint-move", role = role, from = from, to = to).then(choice))
                .marked([Mark::of_move(best.played, Tone::Guide)])
        }
    }
}

impl Scene {
    /// With the ghost hand on the next thing to press.
    pub fn helping(self, right: &Input, level: HintLevel, controls: &Controls) -> Self {
        let (selected, promoting) = match *controls {
            Controls::Moves { selected, promoting, .. } => (selected, promoting),
            _ => (None, None),
        };
        match (right, level) {
            (Input::Move(attempt), _) if promoting.is_some() => {
                let place = PROMOTIONS.iter().position(|&role| Some(role) == attempt.promotion);
                self.pointing(Spot::Answer(place.unwrap_or(0)))
            }
            (&Input::Move(Attempt { from, to, .. }), HintLevel::Answer) => {
                let next = if selected == Some(from) { to } else { from };
                self.marked([Mark::Arrow(from, to, Tone::Guide)]).pointing(Spot::Square(next))
            }
            (&Input::Move(Attempt { from, .. }), _) if selected != Some(from) => {
                self.pointing(Spot::Square(from))
            }
            (&Input::Click(square), _) => self.pointing(Spot::Square(square)),
            (&Input::Choose(index), HintLevel::Answer) => self.pointing(Spot::Answer(index)),
            _ => self,
        }
    }

    /// The ghost hand takes a piece, and carries it to its square.
    pub fn carrying(self, Attempt { from, to, .. }: Attempt) -> [Frame; 2] {
        let carried = Self { trying: Some((from, to)), ..self.clone() }.pointing(Spot::Square(to));
        [self.pointing(Spot::Square(from)).frame(Pace::Follow), carried.frame(Pace::Follow)]
    }
}
