//! Things to notice in a game, which an opponent can bring about on purpose.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Aim;
use super::material::{self, WORTH_WINNING, exchange, value};
use crate::rules::{Game, Illegal, Move, MoveKind, Ply, Position, Role, Wing, judge};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// What the side to move should notice. Saved games hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Chance {
    Mate,
    /// The square that the king would cross is attacked.
    NoCastling,
    EnPassant,
    FreePiece,
    /// A piece of one's own is about to be lost.
    Threat,
    Fork,
}

impl Chance {
    pub fn of(skill: Skill) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|chance| chance.skill() == skill)
    }

    pub fn skill(self) -> Skill {
        match self {
            Self::Mate => Skill::MateInOne,
            Self::NoCastling => Skill::CastleThroughCheck,
            Self::EnPassant => Skill::EnPassant,
            Self::FreePiece => Skill::FreeCaptures,
            Self::Threat => Skill::SavingPieces,
            Self::Fork => Skill::Forks,
        }
    }

    /// The move that shows it, if it is there: the one to play, or the other side's threat.
    pub fn in_position(self, position: &Position) -> Option<Move> {
        let ply = |played| Ply { before: *position, played };
        let mut moves = position.legal_moves().into_iter();
        let found = match self {
            Self::Mate => return position.mating_move(),
            _ if position.is_check() => None,
            Self::NoCastling => crossing_attacked(position),
            Self::Threat => threat(position),
            Self::EnPassant => {
                moves.find(|&it| it.kind == MoveKind::EnPassant && material::gains(ply(it), 1))
            }
            Self::FreePiece => moves.find(|&it| {
                let piece = value(Role::Knight);
                exchange(position, it) >= piece && material::gains(ply(it), piece)
            }),
            Self::Fork => moves.find(|&it| {
                it.captured.is_none()
                    && exchange(position, it) >= 0
                    && Aim::Fork.is_met(ply(it))
                    && Aim::WinMaterial.is_met(ply(it))
            }),
        };
        found.filter(|_| position.mating_move().is_none())
    }

    /// The moves that hand it to the other side, and give nothing else away.
    pub fn offers(self, position: &Position) -> impl Iterator<Item = Move> {
        position.legal_moves().into_iter().filter(move |&played| {
            played.captured.is_none()
                && (self == Self::FreePiece || exchange(position, played) >= 0)
                && self.in_position(&position.after(played)).is_some()
        })
    }

    /// What there was to see, given the move that shows it.
    pub fn explained(self, shown: Move) -> Message {
        let (role, from, to) = (shown.role, shown.from, shown.to);
        match self {
            Self::Mate => msg!("chance-mate", role = role, to = to),
            Self::NoCastling => msg!("chance-no-castling", to = to),
            Self::EnPassant => msg!("chance-en-passant", from = from, to = to),
            Self::FreePiece => msg!("chance-free-piece", role = role, to = to),
            Self::Threat => msg!("chance-threat", role = role, from = from, to = to),
            Self::Fork => msg!("chance-fork", role = role, to = to),
        }
    }

    /// Any move that does as well counts. Castling is missed by trying it, which no move shows.
    pub fn is_taken(self, ply: Ply) -> bool {
        ply.after().is_checkmate()
            || match self {
                Self::Mate => false,
                Self::NoCastling => true,
                Self::EnPassant => material::gains(ply, 1),
                Self::FreePiece | Self::Fork => material::gains(ply, WORTH_WINNING),
                Self::Threat => material::gains(ply, 1 - WORTH_WINNING),
            }
    }
}

/// A capture that would win a piece, where that can be prevented.
fn threat(position: &Position) -> Option<Move> {
    let passed = position.pass()?;
    let wins = |&it: &Move| {
        it.captured.is_some()
            && exchange(&passed, it) >= WORTH_WINNING
            && material::gains(Ply { before: passed, played: it }, WORTH_WINNING)
    };
    let saves = |played| material::gains(Ply { before: *position, played }, 0);
    passed
        .legal_moves()
        .into_iter()
        .find(wins)
        .filter(|_| position.legal_moves().into_iter().any(saves))
}

/// The attacker's move to the square, where nothing else forbids castling.
fn crossing_attacked(position: &Position) -> Option<Move> {
    let (game, passed) = (Game::new(*position), position.pass()?);
    Wing::ALL.into_iter().find_map(|wing| {
        let castling = wing.castling(position.turn());
        let Err(Illegal::CastleThroughCheck { square, .. }) = judge(&game, castling.attempt())
        else {
            return None;
        };
        passed.legal_moves().into_iter().find(|it| it.to == square)
    })
}
