//! Pointing toward a move.

use super::{Mark, Reaction, Tone};
use crate::rules::{Move, MoveKind, Ply};
use crate::words::msg;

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
