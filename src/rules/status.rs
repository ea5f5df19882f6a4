use serde::{Deserialize, Serialize};

use super::{Color, Dead, Game, Move, Position};
use crate::words::{Message, msg};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all(serialize = "snake_case"))]
pub enum Status {
    Playing,
    Check,
    Checkmate,
    Stalemate,
    DeadPosition,
    Fivefold,
    SeventyFiveMoves,
}

/// A draw that the player to move may ask for. It does not end the game by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Threefold,
    FiftyMoves,
}

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Win(Color),
    Draw,
}

impl Game {
    pub fn status(&self) -> Status {
        let position = self.position();
        if position.is_checkmate() {
            Status::Checkmate
        } else if position.is_stalemate() {
            Status::Stalemate
        } else if position.dead().is_some() {
            Status::DeadPosition
        } else if self.occurrences() >= 5 {
            Status::Fivefold
        } else if position.0.quiet_plies >= 150 {
            Status::SeventyFiveMoves
        } else if position.is_check() {
            Status::Check
        } else {
            Status::Playing
        }
    }

    pub fn claims(&self) -> Vec<Claim> {
        let going_on = matches!(self.status(), Status::Playing | Status::Check);
        let threefold = (self.occurrences() >= 3).then_some(Claim::Threefold);
        let fifty_moves = (self.position().0.quiet_plies >= 100).then_some(Claim::FiftyMoves);
        threefold.into_iter().chain(fifty_moves).filter(|_| going_on).collect()
    }

    /// What the player to move may claim by announcing this move.
    pub fn claim_with(&self, played: Move) -> Option<Claim> {
        let mut game = self.clone();
        game.play(played);
        game.claims().first().copied()
    }
}

impl Status {
    /// A sentence for this status of `position`, with a title.
    pub fn message(self, position: &Position) -> Message {
        let color = position.turn();
        let checkers = Message::list(position.placement().among(position.checkers()));
        let count = position.checkers().len();
        match self {
            Self::Playing => msg!("status-playing", color = color),
            Self::Check => msg!("status-check", color = color, checkers = checkers, count = count),
            Self::Checkmate => {
                msg!("status-checkmate", color = color, checkers = checkers, count = count)
            }
            Self::Stalemate => msg!("status-stalemate", color = color),
            Self::DeadPosition => position.dead().unwrap_or(Dead::TooLittle).message(),
            Self::Fivefold => msg!("status-fivefold"),
            Self::SeventyFiveMoves => msg!("status-seventy-five"),
        }
    }
}

impl Claim {
    pub fn message(self, position: &Position) -> Message {
        match self {
            Self::Threefold => msg!("claim-threefold", color = position.turn()),
            Self::FiftyMoves => msg!("claim-fifty", color = position.turn()),
        }
    }
}
