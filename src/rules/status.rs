use serde::{Deserialize, Serialize};

use super::{BitBoard, Color, Game, Placement, Position, Role};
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
        } else if position.placement().has_too_little_to_mate() {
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
}

impl Placement {
    /// Whether `color` has the pieces for any mate at all, even one that the other side helps with.
    pub fn can_mate(&self, color: Color) -> bool {
        let army = self.side(color) - self.role(Role::King);
        let (knights, bishops) = (self.role(Role::Knight), self.role(Role::Bishop));
        if army.is_empty() {
            false
        } else if army.len() == 1 && army.is_subset(knights) {
            // The king must be hemmed in by a piece of his own that cannot capture the knight.
            !self.side(!color).is_subset(self.role(Role::King) | self.role(Role::Queen))
        } else if army.is_subset(bishops) {
            let shades = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES];
            !shades.into_iter().any(|shade| bishops.is_subset(shade))
                || !(knights | self.role(Role::Pawn)).is_empty()
        } else {
            true
        }
    }

    /// Mate must be impossible, not just impossible to force: two knights play on.
    pub fn has_too_little_to_mate(&self) -> bool {
        self.has_both_kings() && !self.can_mate(Color::White) && !self.can_mate(Color::Black)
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
            Self::DeadPosition => msg!("status-dead"),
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
