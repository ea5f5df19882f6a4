use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Color, Piece, Placed, Position, Role, Square, Wing};
use crate::words::{Message, msg};

/// What somebody tries to do with a piece. It may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Attempt {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

/// A legal move of one position. Castling is the king's move of two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// So that it is copied in one step, which makes listing moves much quicker.
/// A legal move, with what it captures.
#[repr(align(8))]
pub struct Move {
    pub role: Role,
    pub from: Square,
    pub to: Square,
    pub captured: Option<Role>,
    pub kind: MoveKind,
}

/// Which special move a move is, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Plain,
    Castle(Wing),
    EnPassant,
    Promotion(Role),
}

impl Attempt {
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None }
    }

    /// Reads a king put onto his own rook, both at home, as the wish to castle.
    pub fn or_castling(self, position: &Position) -> Self {
        let ours = |role| position.placement().pieces(position.turn(), role);
        let onto_rook = ours(Role::King).has(self.from) && ours(Role::Rook).has(self.to);
        Wing::ALL
            .map(|wing| wing.castling(position.turn()))
            .into_iter()
            .find(|c| onto_rook && (c.king_from, c.rook_from) == (self.from, self.to))
            .map_or(self, |castling| Self { to: castling.king_to, ..self })
    }
}

impl Move {
    pub fn promotion(self) -> Option<Role> {
        match self.kind {
            MoveKind::Promotion(role) => Some(role),
            _ => None,
        }
    }

    pub fn attempt(self) -> Attempt {
        Attempt { from: self.from, to: self.to, promotion: self.promotion() }
    }

    pub fn is_double_step(self) -> bool {
        self.role == Role::Pawn && (self.from.rank() as u8).abs_diff(self.to.rank() as u8) == 2
    }

    /// The piece that `mover` captures, where it stood.
    pub fn victim(self, mover: Color) -> Option<Placed> {
        let square = match self.kind {
            MoveKind::EnPassant => Square::new(self.to.file(), self.from.rank()),
            _ => self.to,
        };
        Some(Piece::new(!mover, self.captured?).on(square))
    }

    /// The move in words, for somebody who cannot read notation.
    pub fn describe(self, mover: Color) -> Message {
        let Self { role, from, to, .. } = self;
        let piece = Piece::new(mover, role).on(from);
        let travel = match (self.kind, self.victim(mover)) {
            (MoveKind::Castle(wing), _) => {
                let rook = wing.castling(mover).rook_to;
                msg!("move-castle", color = mover, wing = wing, to = to, rook = rook)
            }
            (MoveKind::EnPassant, Some(victim)) => {
                msg!("move-en-passant", piece = piece, victim = victim, to = to)
            }
            (_, Some(victim)) => msg!("move-capture", piece = piece, victim = victim),
            (_, None) => msg!("move-plain", color = mover, role = role, from = from, to = to),
        };
        travel.then(self.promotion().map(|role| msg!("move-promotion", role = role)))
    }
}

/// UCI, such as `e7e8q`.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{role}"))
    }
}

impl From<Attempt> for String {
    fn from(attempt: Attempt) -> Self {
        attempt.to_string()
    }
}

/// Reads exactly what is displayed. For what people type, there is [`read_attempt`](super::read_attempt).
impl TryFrom<String> for Attempt {
    type Error = &'static str;

    fn try_from(uci: String) -> Result<Self, Self::Error> {
        let read = || {
            let promotion = match uci.get(4..)? {
                "" => None,
                letter => Some(letter.parse().ok()?),
            };
            Some(Self {
                from: uci.get(..2)?.parse().ok()?,
                to: uci.get(2..4)?.parse().ok()?,
                promotion,
            })
        };
        read().ok_or("not a move in UCI")
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.attempt().fmt(f)
    }
}
