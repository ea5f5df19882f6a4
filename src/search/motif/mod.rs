//! The ideas of tactics, recognised in a line of play. `docs/commands.md` gives their meanings.

mod defence;
mod line;
mod shape;

use serde::Serialize;
use strum::{EnumDiscriminants, VariantArray};

use crate::rules::{Placed, Square};
use crate::skill::Skill;

pub use line::Sighting;
pub use shape::{is_in_danger, is_worth_taking};

/// A tactical idea, with the pieces that show it.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(
    name(Theme),
    doc = "A motif without its pieces. In JSON, each has the name of Lichess's puzzle theme.",
    derive(Serialize, VariantArray, PartialOrd, Ord),
    serde(rename_all = "camelCase")
)]
// Where several explain one win, the earliest here is told.
pub enum Motif {
    SmotheredMate(Attack),
    BackRankMate(Attack),
    DoubleCheck {
        mover: Placed,
        uncovered: Attack,
    },
    DiscoveredAttack {
        mover: Placed,
        uncovered: Attack,
    },
    Fork {
        attacker: Placed,
        targets: Vec<Placed>,
    },
    /// The greater piece is in front, and must give way.
    Skewer(LineUp),
    /// The piece in front shields a greater one.
    Pin(LineUp, Hindered),
    /// The target is the guard of `ward`.
    CapturingDefender {
        attack: Attack,
        ward: Placed,
    },
    TrappedPiece(Attack),
    /// `lure` draws `guard` away from `square`.
    Deflection {
        lure: Placed,
        guard: Placed,
        square: Square,
    },
    HangingPiece(Attack),
    Promotion {
        pawn: Placed,
        square: Square,
    },
}

/// One piece attacking another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub attacker: Placed,
    pub target: Placed,
}

/// Three pieces on one line, as in a pin or a skewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineUp {
    pub attacker: Placed,
    pub front: Placed,
    pub behind: Placed,
}

/// What a pin keeps a piece from doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindered {
    Running,
    Capturing,
}

impl Motif {
    pub fn theme(&self) -> Theme {
        self.into()
    }
}

impl Theme {
    /// The course finds the idea's lesson by this.
    pub fn skill(self) -> Skill {
        match self {
            Self::HangingPiece => Skill::FreeCaptures,
            Self::Fork => Skill::Forks,
            Self::Pin | Self::Skewer => Skill::PinsAndSkewers,
            Self::DiscoveredAttack | Self::DoubleCheck => Skill::DiscoveredAttacks,
            Self::TrappedPiece => Skill::TrappedPieces,
            Self::CapturingDefender | Self::Deflection => Skill::RemovingDefenders,
            Self::BackRankMate => Skill::BackRankMates,
            Self::SmotheredMate => Skill::SmotheredMates,
            Self::Promotion => Skill::Promotion,
        }
    }

    pub fn is_mate(self) -> bool {
        matches!(self, Self::BackRankMate | Self::SmotheredMate)
    }
}
