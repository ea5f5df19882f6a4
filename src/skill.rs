//! The named things that a learner can get wrong. Lessons, drills and progress all refer to these.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::{Illegal, NoEnPassant, Rank, Role};
use crate::words::{Message, msg};

/// In the order of the course. These names appear in JSON, lesson files and progress.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    SquareNames,
    SettingUp,
    TakingTurns,
    RookMoves,
    BishopMoves,
    QueenMoves,
    KingMoves,
    KnightMoves,
    PawnMoves,
    PawnCaptures,
    BlockedPaths,
    Check,
    EscapingCheck,
    KingSafety,
    PinnedPieces,
    Checkmate,
    Stalemate,
    MateInOne,
    Castling,
    CastleKingMoved,
    CastleRookMoved,
    CastleBlocked,
    CastleOutOfCheck,
    CastleThroughCheck,
    CastleIntoCheck,
    CastleStillAllowed,
    EnPassant,
    EnPassantTooLate,
    EnPassantSingleStep,
    EnPassantPinned,
    Promotion,
    PromotionBlocked,
    PromotionChoice,
    FreeCaptures,
    SavingPieces,
    Trades,
    Forks,
    PinsAndSkewers,
    DiscoveredAttacks,
    RemovingDefenders,
    TrappedPieces,
    BackRankMates,
    SmotheredMates,
    MateInTwo,
    Notation,
    Draws,
    Opening,
    PawnEndings,
}

/// A group of skills, as the progress page shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Area {
    Basics,
    CheckAndMate,
    SpecialMoves,
    Beyond,
}

impl Skill {
    pub fn moving(role: Role) -> Self {
        match role {
            Role::Pawn => Self::PawnMoves,
            Role::Knight => Self::KnightMoves,
            Role::Bishop => Self::BishopMoves,
            Role::Rook => Self::RookMoves,
            Role::Queen => Self::QueenMoves,
            Role::King => Self::KingMoves,
        }
    }

    /// The misconception that a refusal shows. A typing error or an empty square shows none.
    pub fn of_refusal(illegal: &Illegal) -> Option<Self> {
        use Illegal::*;
        Some(match illegal {
            NoPiece { .. } | NoSuchPiece { .. } | Ambiguous { .. } | Unreadable { .. } => {
                return None;
            }
            PromotionPieceNeeded { .. } => return None,
            NotYourTurn { .. } => Self::TakingTurns,
            WrongShape { piece } => Self::moving(piece.piece.role),
            PathBlocked { .. } | OwnPiece { .. } => Self::BlockedPaths,
            PawnBlocked { blocker }
                if matches!(blocker.square.rank(), Rank::First | Rank::Eighth) =>
            {
                Self::PromotionBlocked
            }
            PawnBackward { .. } | PawnDoubleStep { .. } => Self::PawnMoves,
            EnPassantNotAllowed { why: NoEnPassant::SingleStep { .. }, .. } => {
                Self::EnPassantSingleStep
            }
            PawnBlocked { .. }
            | PawnNothingToCapture { .. }
            | EnPassantNotAllowed { .. }
            | EnPassantOnlyPawns { .. } => Self::PawnCaptures,
            EnPassantTooLate { .. } => Self::EnPassantTooLate,
            EnPassantUncovers { .. } => Self::EnPassantPinned,
            PromotionPieceInvalid { .. } | NothingToPromote { .. } => Self::Promotion,
            KingIntoCheck { .. } => Self::KingSafety,
            Pinned { .. } => Self::PinnedPieces,
            StillInCheck { .. } | StillInDoubleCheck { .. } => Self::EscapingCheck,
            CastleNoRook { .. } => Self::KingMoves,
            CastleTooFar { .. } | CastleRookCaptured { .. } => Self::Castling,
            CastleKingMoved { .. } | CastleRightLost { .. } => Self::CastleKingMoved,
            CastleRookMoved { .. } => Self::CastleRookMoved,
            CastleBlocked { .. } => Self::CastleBlocked,
            CastleOutOfCheck { .. } => Self::CastleOutOfCheck,
            CastleThroughCheck { .. } => Self::CastleThroughCheck,
            CastleIntoCheck { .. } => Self::CastleIntoCheck,
        })
    }

    pub fn area(self) -> Area {
        use Skill::*;
        match self {
            SquareNames | SettingUp | TakingTurns | RookMoves | BishopMoves | QueenMoves
            | KingMoves | KnightMoves | PawnMoves | PawnCaptures | BlockedPaths => Area::Basics,
            Check | EscapingCheck | KingSafety | PinnedPieces | Checkmate | Stalemate
            | MateInOne => Area::CheckAndMate,
            Castling | CastleKingMoved | CastleRookMoved | CastleBlocked | CastleOutOfCheck
            | CastleThroughCheck | CastleIntoCheck | CastleStillAllowed | EnPassant
            | EnPassantTooLate | EnPassantSingleStep | EnPassantPinned | Promotion
            | PromotionBlocked | PromotionChoice => Area::SpecialMoves,
            FreeCaptures | SavingPieces | Trades | Forks | PinsAndSkewers | DiscoveredAttacks
            | RemovingDefenders | TrappedPieces | BackRankMates | SmotheredMates | MateInTwo
            | Notation | Draws | Opening | PawnEndings => Area::Beyond,
        }
    }

    /// It completes "You can ...". The finer points of a rule have none.
    pub fn feat(self) -> Option<Message> {
        Some(match self {
            Self::RookMoves => msg!("feat-rook-moves"),
            Self::BishopMoves => msg!("feat-bishop-moves"),
            Self::QueenMoves => msg!("feat-queen-moves"),
            Self::KnightMoves => msg!("feat-knight-moves"),
            Self::PawnMoves => msg!("feat-pawn-moves"),
            Self::KingMoves => msg!("feat-king-moves"),
            Self::SquareNames => msg!("feat-square-names"),
            Self::SettingUp => msg!("feat-setting-up"),
            Self::Check => msg!("feat-check"),
            Self::EscapingCheck => msg!("feat-escaping-check"),
            Self::MateInOne => msg!("feat-mate-in-one"),
            Self::Stalemate => msg!("feat-stalemate"),
            Self::Promotion => msg!("feat-promotion"),
            Self::Castling => msg!("feat-castling"),
            Self::EnPassant => msg!("feat-en-passant"),
            Self::FreeCaptures => msg!("feat-free-captures"),
            Self::SavingPieces => msg!("feat-saving-pieces"),
            Self::Trades => msg!("feat-trades"),
            Self::Opening => msg!("feat-opening"),
            Self::BackRankMates => msg!("feat-back-rank-mates"),
            Self::PawnEndings => msg!("feat-pawn-endings"),
            Self::Forks => msg!("feat-forks"),
            Self::PinsAndSkewers => msg!("feat-pins-and-skewers"),
            Self::DiscoveredAttacks => msg!("feat-discovered-attacks"),
            Self::MateInTwo => msg!("feat-mate-in-two"),
            Self::Notation => msg!("feat-notation"),
            _ => return None,
        })
    }

    /// What there is to know, in a sentence or two. Its title is the skill's name.
    pub fn rule(self) -> Message {
        match self {
            Self::SquareNames => msg!("skill-square-names"),
            Self::SettingUp => msg!("skill-setting-up"),
            Self::TakingTurns => msg!("skill-taking-turns"),
            Self::RookMoves => msg!("skill-rook-moves"),
            Self::BishopMoves => msg!("skill-bishop-moves"),
            Self::QueenMoves => msg!("skill-queen-moves"),
            Self::KingMoves => msg!("skill-king-moves"),
            Self::KnightMoves => msg!("skill-knight-moves"),
            Self::PawnMoves => msg!("skill-pawn-moves"),
            Self::PawnCaptures => msg!("skill-pawn-captures"),
            Self::BlockedPaths => msg!("skill-blocked-paths"),
            Self::Check => msg!("skill-check"),
            Self::EscapingCheck => msg!("skill-escaping-check"),
            Self::KingSafety => msg!("skill-king-safety"),
            Self::PinnedPieces => msg!("skill-pinned-pieces"),
            Self::Checkmate => msg!("skill-checkmate"),
            Self::Stalemate => msg!("skill-stalemate"),
            Self::MateInOne => msg!("skill-mate-in-one"),
            Self::Castling => msg!("skill-castling"),
            Self::CastleKingMoved => msg!("skill-castle-king-moved"),
            Self::CastleRookMoved => msg!("skill-castle-rook-moved"),
            Self::CastleBlocked => msg!("skill-castle-blocked"),
            Self::CastleOutOfCheck => msg!("skill-castle-out-of-check"),
            Self::CastleThroughCheck => msg!("skill-castle-through-check"),
            Self::CastleIntoCheck => msg!("skill-castle-into-check"),
            Self::CastleStillAllowed => msg!("skill-castle-still-allowed"),
            Self::EnPassant => msg!("skill-en-passant"),
            Self::EnPassantTooLate => msg!("skill-en-passant-too-late"),
            Self::EnPassantSingleStep => msg!("skill-en-passant-single-step"),
            Self::EnPassantPinned => msg!("skill-en-passant-pinned"),
            Self::Promotion => msg!("skill-promotion"),
            Self::PromotionBlocked => msg!("skill-promotion-blocked"),
            Self::PromotionChoice => msg!("skill-promotion-choice"),
            Self::FreeCaptures => msg!("skill-free-captures"),
            Self::SavingPieces => msg!("skill-saving-pieces"),
            Self::Trades => msg!("skill-trades"),
            Self::Draws => msg!("skill-draws"),
            Self::Opening => msg!("skill-opening"),
            Self::PawnEndings => msg!("skill-pawn-endings"),
            Self::Forks => msg!("skill-forks"),
            Self::PinsAndSkewers => msg!("skill-pins-and-skewers"),
            Self::DiscoveredAttacks => msg!("skill-discovered-attacks"),
            Self::RemovingDefenders => msg!("skill-removing-defenders"),
            Self::TrappedPieces => msg!("skill-trapped-pieces"),
            Self::BackRankMates => msg!("skill-back-rank-mates"),
            Self::SmotheredMates => msg!("skill-smothered-mates"),
            Self::MateInTwo => msg!("skill-mate-in-two"),
            Self::Notation => msg!("skill-notation"),
        }
    }
}

impl Area {
    pub fn name(self) -> Message {
        match self {
            Self::Basics => msg!("area-basics"),
            Self::CheckAndMate => msg!("area-check-and-mate"),
            Self::SpecialMoves => msg!("area-special-moves"),
            Self::Beyond => msg!("area-beyond"),
        }
    }
}
