//! Hints toward a move: the idea, then the piece, then the move.

use super::activity::HintLevel;
use super::reaction::Reaction;
use crate::lesson::{Mark, Tone};
use crate::rules::{Move, MoveKind, Ply};
use crate::search::{Aim, Goal};
use crate::skill::Skill;
use crate::words::{Message, msg};

pub fn for_move(goal: &Goal, best: Option<Ply>, level: HintLevel) -> Reaction {
    match best {
        None => Reaction::hint(msg!("hint-undo")),
        Some(_) if level == HintLevel::Idea => Reaction::hint(idea(goal)),
        Some(best) => toward(best, level),
    }
}

/// The piece, or else the whole move.
pub fn toward(best: Ply, level: HintLevel) -> Reaction {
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

fn idea(goal: &Goal) -> Message {
    let aim = match goal {
        Goal::Stars(_) => return msg!("idea-stars"),
        Goal::Avoid(_) | Goal::Line => return msg!("idea-move"),
        Goal::Aims(aim, _) => aim,
    };
    match aim {
        Aim::Capture | Aim::CaptureThe(_) | Aim::CaptureAll => msg!("idea-capture"),
        Aim::Check | Aim::DoubleCheck => msg!("idea-check"),
        Aim::EscapeCheck | Aim::Block | Aim::CaptureChecker => msg!("idea-escape"),
        Aim::Checkmate => msg!("idea-checkmate"),
        Aim::Stalemate => msg!("idea-stalemate"),
        Aim::Castle | Aim::Kingside | Aim::Queenside => msg!("idea-castle"),
        Aim::EnPassant => msg!("idea-en-passant"),
        Aim::Promote | Aim::PromoteTo(_) | Aim::PromoteToBest => msg!("idea-promote"),
        Aim::Fork => Skill::Forks.rule(),
        Aim::Pin | Aim::Skewer => Skill::PinsAndSkewers.rule(),
        Aim::CentrePawn | Aim::Develop | Aim::ConnectRooks => Skill::Opening.rule(),
        Aim::LoseNothing => Skill::SavingPieces.rule(),
        _ => msg!("idea-move"),
    }
}
