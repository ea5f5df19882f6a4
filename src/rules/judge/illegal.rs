use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::rules::{BitBoard, File, Placed, Role, Square};
use crate::words::{Message, msg};

/// Why an attempt is not a move, with the pieces and squares to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    NoPiece {
        square: Square,
    },
    /// A typed move names a piece that the player has nowhere, or not where it says.
    NoSuchPiece {
        role: Role,
        place: Place,
    },
    NotYourTurn {
        piece: Placed,
    },
    WrongShape {
        piece: Placed,
    },
    PathBlocked {
        role: Role,
        blocker: Placed,
    },
    OwnPiece {
        friend: Placed,
    },
    PawnBackward {
        pawn: Placed,
    },
    PawnBlocked {
        blocker: Placed,
    },
    PawnDoubleStep {
        pawn: Placed,
    },
    PawnNothingToCapture {
        square: Square,
    },
    EnPassantOnlyPawns {
        square: Square,
        piece: Placed,
    },
    EnPassantTooLate {
        pawn: Placed,
    },
    EnPassantNotAllowed {
        pawn: Placed,
        why: NoEnPassant,
    },
    EnPassantUncovers {
        king: Square,
        attacker: Placed,
    },
    PromotionPieceNeeded {
        square: Square,
    },
    PromotionPieceInvalid {
        square: Square,
        role: Role,
    },
    NothingToPromote {
        square: Square,
    },
    KingIntoCheck {
        square: Square,
        attacker: Placed,
        danger: Danger,
    },
    Pinned {
        piece: Placed,
        king: Square,
        attacker: Placed,
    },
    StillInCheck {
        king: Square,
        attacker: Placed,
    },
    StillInDoubleCheck {
        king: Square,
        attacker: Placed,
    },
    CastleTooFar {
        king: Square,
        landing: Square,
    },
    CastleKingMoved {
        king: Square,
        went_to: Option<Square>,
    },
    CastleRookMoved {
        corner: Square,
        went_to: Square,
    },
    CastleRookCaptured {
        corner: Square,
    },
    CastleNoRook {
        corner: Square,
    },
    CastleRightLost {
        king: Square,
        corner: Square,
    },
    CastleBlocked {
        blocker: Placed,
    },
    CastleOutOfCheck {
        square: Square,
        attacker: Placed,
    },
    CastleThroughCheck {
        square: Square,
        attacker: Placed,
    },
    CastleIntoCheck {
        square: Square,
        attacker: Placed,
    },
    Ambiguous {
        role: Role,
        candidates: BitBoard,
        to: Square,
    },
    Unreadable {
        text: String,
    },
}

/// Where a typed move says that its piece stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Anywhere,
    File(File),
    Rank(u32),
    Square(Square),
}

/// Why a pawn beside another may not take it in passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoEnPassant {
    WrongRank { empty: Square },
    SingleStep { from: Square },
    NoDoubleStepKnown,
}

/// What makes a square unsafe for the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Attacked,
    /// The piece that checks him now would go on doing so.
    SameAttacker,
    PinnedAttacker,
    OtherKing,
    Protected(Placed),
}

/// The kind of an [`Illegal`]. These names appear in JSON, lesson files and progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    NoPiece,
    NotYourTurn,
    WrongShape,
    PathBlocked,
    OwnPiece,
    PawnBackward,
    PawnBlocked,
    PawnDoubleStep,
    PawnNothingToCapture,
    EnPassantTooLate,
    EnPassantNotAllowed,
    PromotionPieceNeeded,
    PromotionPieceInvalid,
    KingIntoCheck,
    Pinned,
    StillInCheck,
    CastleKingMoved,
    CastleRookMoved,
    CastleNoRook,
    CastleRightLost,
    CastleBlocked,
    CastleOutOfCheck,
    CastleThroughCheck,
    CastleIntoCheck,
    Ambiguous,
    Unreadable,
}

impl Reason {
    /// One short sentence with no square's name, for a young child.
    pub fn simply(self) -> Message {
        msg!("young-refused", reason = <&str>::from(self))
    }
}

impl Illegal {
    pub fn reason(&self) -> Reason {
        use Illegal::*;
        match self {
            NoPiece { .. } | NoSuchPiece { .. } => Reason::NoPiece,
            NotYourTurn { .. } => Reason::NotYourTurn,
            WrongShape { .. } | CastleTooFar { .. } => Reason::WrongShape,
            PathBlocked { .. } => Reason::PathBlocked,
            OwnPiece { .. } => Reason::OwnPiece,
            PawnBackward { .. } => Reason::PawnBackward,
            PawnBlocked { .. } => Reason::PawnBlocked,
            PawnDoubleStep { .. } => Reason::PawnDoubleStep,
            PawnNothingToCapture { .. } | EnPassantOnlyPawns { .. } => Reason::PawnNothingToCapture,
            EnPassantTooLate { .. } => Reason::EnPassantTooLate,
            EnPassantNotAllowed { .. } => Reason::EnPassantNotAllowed,
            PromotionPieceNeeded { .. } => Reason::PromotionPieceNeeded,
            PromotionPieceInvalid { .. } | NothingToPromote { .. } => Reason::PromotionPieceInvalid,
            KingIntoCheck { .. } => Reason::KingIntoCheck,
            Pinned { .. } | EnPassantUncovers { .. } => Reason::Pinned,
            StillInCheck { .. } | StillInDoubleCheck { .. } => Reason::StillInCheck,
            CastleKingMoved { .. } => Reason::CastleKingMoved,
            CastleRookMoved { .. } => Reason::CastleRookMoved,
            CastleRookCaptured { .. } | CastleNoRook { .. } => Reason::CastleNoRook,
            CastleRightLost { .. } => Reason::CastleRightLost,
            CastleBlocked { .. } => Reason::CastleBlocked,
            CastleOutOfCheck { .. } => Reason::CastleOutOfCheck,
            CastleThroughCheck { .. } => Reason::CastleThroughCheck,
            CastleIntoCheck { .. } => Reason::CastleIntoCheck,
            Ambiguous { .. } => Reason::Ambiguous,
            Unreadable { .. } => Reason::Unreadable,
        }
    }

    /// The enemy piece that makes the attempt unsafe, and the square that it attacks.
    pub fn threat(&self) -> Option<(Placed, Square)> {
        use Illegal::*;
        match *self {
            KingIntoCheck { square, attacker, .. }
            | CastleOutOfCheck { square, attacker }
            | CastleThroughCheck { square, attacker }
            | CastleIntoCheck { square, attacker }
            | Pinned { king: square, attacker, .. }
            | EnPassantUncovers { king: square, attacker }
            | StillInCheck { king: square, attacker }
            | StillInDoubleCheck { king: square, attacker } => Some((attacker, square)),
            _ => None,
        }
    }

    /// The squares to blame. The sentence names each of them.
    pub fn squares(&self) -> Vec<Square> {
        use Illegal::*;
        match *self {
            NoPiece { square }
            | NoSuchPiece { place: Place::Square(square), .. }
            | PawnNothingToCapture { square }
            | PromotionPieceNeeded { square }
            | PromotionPieceInvalid { square, .. }
            | NothingToPromote { square }
            | CastleTooFar { king: square, .. }
            | CastleKingMoved { king: square, .. }
            | CastleRookMoved { corner: square, .. }
            | CastleRookCaptured { corner: square, .. }
            | CastleNoRook { corner: square } => vec![square],
            NotYourTurn { piece }
            | WrongShape { piece }
            | PathBlocked { blocker: piece, .. }
            | OwnPiece { friend: piece }
            | PawnBackward { pawn: piece }
            | PawnBlocked { blocker: piece }
            | PawnDoubleStep { pawn: piece }
            | EnPassantOnlyPawns { piece, .. }
            | EnPassantTooLate { pawn: piece, .. }
            | EnPassantNotAllowed { pawn: piece, .. }
            | CastleBlocked { blocker: piece } => vec![piece.square],
            CastleRightLost { king, corner } => vec![king, corner],
            Ambiguous { candidates, .. } => candidates.into_iter().collect(),
            _ => self.threat().map_or(vec![], |(attacker, square)| vec![square, attacker.square]),
        }
    }
}
