//! The first hint toward a goal.

use crate::search::{Aim, Goal};
use crate::skill::Skill;
use crate::words::{Message, msg};

pub fn idea(goal: &Goal) -> Message {
    let aim = match goal {
        Goal::Stars(_) => return msg!("idea-stars"),
        Goal::Avoid(_) | Goal::Line(_) => return msg!("idea-move"),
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
        Aim::KeepTheWin | Aim::HoldTheDraw | Aim::Opposition => Skill::PawnEndings.rule(),
        Aim::Fork => Skill::Forks.rule(),
        Aim::Pin | Aim::Skewer => Skill::PinsAndSkewers.rule(),
        Aim::CentrePawn | Aim::Develop | Aim::ConnectRooks => Skill::Opening.rule(),
        Aim::LoseNothing => Skill::SavingPieces.rule(),
        Aim::AnyMove
        | Aim::MoveThe(_)
        | Aim::MoveFrom(_)
        | Aim::MoveTo(_)
        | Aim::NoStalemate
        | Aim::Safely
        | Aim::WinMaterial
        | Aim::OpenFile
        | Aim::ResetCount
        | Aim::DeadPosition => msg!("idea-move"),
    }
}
