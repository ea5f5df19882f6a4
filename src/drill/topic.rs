use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Difficulty;
use crate::rules::{Color, Piece, Role};
use crate::words::{Message, msg};

/// Something to practise. These names appear in commands, JSON and progress.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Topic {
    Castling,
    EnPassant,
    Promotion,
    Check,
    MateOrStalemate,
    #[strum(serialize = "mate-in-1")]
    MateInOne,
    #[strum(serialize = "mate-in-2")]
    MateInTwo,
    MatingPatterns,
    FreePieces,
    SaveYourPiece,
    Trades,
    Forks,
    PinsAndSkewers,
    DiscoveredAttacks,
    RemoveTheDefender,
    TrappedPieces,
    Pieces,
    FindTheSquare,
    NameTheSquare,
    KnightRoutes,
    ReadAndWrite,
    Openings,
    EnoughToMate,
    PawnEndings,
    Mixed,
    SpecialMoves,
}

/// A group of topics, as the Practise page shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum TopicGroup {
    Mixed,
    SpecialMoves,
    CheckAndMate,
    WinningPieces,
    WholeGames,
    BoardVision,
}

impl Topic {
    /// What it asks, with its name as the title.
    pub fn summary(self) -> Message {
        match self {
            Self::Mixed => msg!("topic-mixed"),
            Self::SpecialMoves => msg!("topic-special-moves"),
            Self::Castling => msg!("topic-castling"),
            Self::EnPassant => msg!("topic-en-passant"),
            Self::Promotion => msg!("topic-promotion"),
            Self::Check => msg!("topic-check"),
            Self::MateOrStalemate => msg!("topic-mate-or-stalemate"),
            Self::MateInOne => msg!("topic-mate-in-one"),
            Self::MateInTwo => msg!("topic-mate-in-two"),
            Self::FreePieces => msg!("topic-free-pieces"),
            Self::SaveYourPiece => msg!("topic-save-your-piece"),
            Self::Trades => msg!("topic-trades"),
            Self::Openings => msg!("topic-openings"),
            Self::EnoughToMate => msg!("topic-enough-to-mate"),
            Self::PawnEndings => msg!("topic-pawn-endings"),
            Self::Forks => msg!("topic-forks"),
            Self::PinsAndSkewers => msg!("topic-pins-and-skewers"),
            Self::DiscoveredAttacks => msg!("topic-discovered-attacks"),
            Self::RemoveTheDefender => msg!("topic-remove-the-defender"),
            Self::TrappedPieces => msg!("topic-trapped-pieces"),
            Self::MatingPatterns => msg!("topic-mating-patterns"),
            Self::Pieces => msg!("topic-pieces"),
            Self::FindTheSquare => msg!("topic-find-the-square"),
            Self::NameTheSquare => msg!("topic-name-the-square"),
            Self::KnightRoutes => msg!("topic-knight-routes"),
            Self::ReadAndWrite => msg!("topic-read-and-write"),
        }
    }

    pub fn group(self) -> TopicGroup {
        use Topic::*;
        match self {
            Mixed => TopicGroup::Mixed,
            Castling | EnPassant | Promotion | SpecialMoves => TopicGroup::SpecialMoves,
            Check | MateOrStalemate | MateInOne | MateInTwo | MatingPatterns => {
                TopicGroup::CheckAndMate
            }
            Openings | EnoughToMate | PawnEndings => TopicGroup::WholeGames,
            FreePieces | SaveYourPiece | Trades | Forks | PinsAndSkewers | DiscoveredAttacks
            | RemoveTheDefender | TrappedPieces => TopicGroup::WinningPieces,
            Pieces | FindTheSquare | NameTheSquare | KnightRoutes | ReadAndWrite => {
                TopicGroup::BoardVision
            }
        }
    }

    pub fn icon(self) -> Piece {
        use {Color::*, Role::*, Topic::*};
        let (color, role) = match self {
            Castling | DiscoveredAttacks => (White, Rook),
            EnPassant | NameTheSquare | PawnEndings => (Black, Pawn),
            Promotion | SaveYourPiece | Mixed => (White, Queen),
            Check | FreePieces => (Black, Rook),
            MateOrStalemate => (Black, King),
            MateInOne | RemoveTheDefender => (Black, Queen),
            MateInTwo | Pieces | SpecialMoves => (White, King),
            Forks | Trades => (Black, Knight),
            PinsAndSkewers | EnoughToMate => (White, Bishop),
            FindTheSquare | Openings => (White, Pawn),
            KnightRoutes | MatingPatterns => (White, Knight),
            ReadAndWrite | TrappedPieces => (Black, Bishop),
        };
        Piece::new(color, role)
    }

    /// How full the board is at a difficulty.
    pub(super) fn crowding(self, difficulty: Difficulty) -> Difficulty {
        use Topic::{DiscoveredAttacks, MatingPatterns, RemoveTheDefender, TrappedPieces};
        match self {
            // A hard question about the rules is subtler, and more pieces would only hide it.
            _ if self.group() == TopicGroup::SpecialMoves => difficulty.min(Difficulty::Medium),
            MatingPatterns => Difficulty::Medium,
            // These need several pieces to happen at all.
            DiscoveredAttacks | RemoveTheDefender | TrappedPieces => {
                difficulty.max(Difficulty::Medium)
            }
            _ => difficulty,
        }
    }

    /// Whether its drills are quick enough to do against the clock.
    pub fn can_be_timed(self) -> bool {
        self.group() == TopicGroup::BoardVision
    }
}

impl TopicGroup {
    pub fn name(self) -> Message {
        match self {
            Self::Mixed => msg!("shelf-mixed"),
            Self::SpecialMoves => msg!("area-special-moves"),
            Self::CheckAndMate => msg!("area-check-and-mate"),
            Self::WinningPieces => msg!("shelf-winning-pieces"),
            Self::WholeGames => msg!("shelf-whole-games"),
            Self::BoardVision => msg!("shelf-board-vision"),
        }
    }

    pub fn topics(self) -> impl Iterator<Item = Topic> {
        Topic::VARIANTS.iter().copied().filter(move |topic| topic.group() == self)
    }
}
