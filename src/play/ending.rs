use serde::{Deserialize, Serialize};

use crate::rules::{Claim, Color, Conclusion, Position, Status, written};
use crate::search::Aim;
use crate::search::material::lead;
use crate::words::{Message, msg};

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the rules of chess, with nobody asking.
    OnTheBoard(Status),
    Declared(Declaration),
    /// A mini-game is won by the move just played.
    Goal(Aim),
    /// A mini-game's stalemate.
    NoMove,
    MoveLimit,
}

/// An ending that the moves do not show. Saved games hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Declaration {
    Resigned(#[serde(with = "written::ColorName")] Color),
    OutOfTime(#[serde(with = "written::ColorName")] Color),
    Agreed,
    Claimed(Claim),
    /// This side has not noticed the chance that the game was a test of.
    Overlooked(#[serde(with = "written::ColorName")] Color),
    /// A young child's game is stopped, since this side has nothing left to play with.
    Hopeless(#[serde(with = "written::ColorName")] Color),
    /// A young child's game is stopped, since it is getting nowhere.
    Endless,
}

impl Ending {
    /// `position` is the last of the game.
    pub fn conclusion(self, position: &Position) -> Conclusion {
        let board = position.placement();
        match self {
            Self::OnTheBoard(Status::Checkmate) | Self::Goal(_) => {
                Conclusion::Win(!position.turn())
            }
            Self::Declared(Declaration::Resigned(loser) | Declaration::OutOfTime(loser))
                if position.can_mate(!loser) || !board.has_both_kings() =>
            {
                Conclusion::Win(!loser)
            }
            Self::Declared(Declaration::Overlooked(loser) | Declaration::Hopeless(loser)) => {
                Conclusion::Win(!loser)
            }
            Self::MoveLimit => Color::ALL
                .into_iter()
                .find(|&color| lead(board, color) > 0)
                .map_or(Conclusion::Draw, Conclusion::Win),
            _ => Conclusion::Draw,
        }
    }

    /// Why the game ended as it did, with the ending's name as the title.
    pub fn message(self, position: &Position) -> Message {
        let (last_mover, conclusion) = (!position.turn(), self.conclusion(position));
        let is_draw = conclusion == Conclusion::Draw;
        match self {
            Self::OnTheBoard(status) => status.message(position),
            Self::Declared(declaration) => match declaration {
                Declaration::Resigned(color) if is_draw => {
                    msg!("ending-resigned-draw", color = color)
                }
                Declaration::Resigned(color) => msg!("ending-resigned", color = color),
                Declaration::OutOfTime(color) if is_draw => msg!("ending-time-draw", color = color),
                Declaration::OutOfTime(color) => msg!("ending-time", color = color),
                Declaration::Overlooked(_) => msg!("ending-overlooked"),
                Declaration::Hopeless(_) => msg!("ending-hopeless"),
                Declaration::Endless => msg!("ending-endless"),
                Declaration::Agreed => msg!("ending-agreed"),
                Declaration::Claimed(Claim::Threefold) => msg!("ending-threefold"),
                Declaration::Claimed(Claim::FiftyMoves) => msg!("ending-fifty"),
            },
            Self::Goal(Aim::Promote) => msg!("ending-promoted", color = last_mover),
            Self::Goal(Aim::CaptureAll) => msg!("ending-captured-all", color = last_mover),
            Self::Goal(Aim::Stalemate) => msg!("ending-blocked", color = position.turn()),
            Self::Goal(_) => msg!("ending-goal", color = last_mover),
            Self::NoMove => msg!("ending-no-move", color = position.turn()),
            Self::MoveLimit => match conclusion {
                Conclusion::Win(color) => {
                    msg!(
                        "ending-ahead",
                        color = color,
                        points = lead(position.placement(), color).unsigned_abs()
                    )
                }
                Conclusion::Draw => msg!("ending-level"),
            },
        }
    }
}
