use super::illegal::{Danger, Illegal, NoEnPassant, Place};
use crate::words::{Message, msg};

impl Illegal {
    /// The explanation, addressed to the player who tried. It has a [`Message::title`].
    #[expect(clippy::too_many_lines, reason = "one table, with a row for each reason")]
    pub fn message(&self) -> Message {
        use Illegal::*;
        match *self {
            NoPiece { square } => msg!("no-piece", square = square),
            NoSuchPiece { role, place } => match place {
                Place::Anywhere => msg!("no-such-piece", role = role),
                Place::File(file) => msg!("no-piece-on-file", role = role, file = file.to_string()),
                Place::Rank(rank) => msg!("no-piece-on-rank", role = role, rank = rank),
                Place::Square(square) => msg!("no-piece-on-square", role = role, square = square),
            },
            NotYourTurn { piece } => {
                msg!("not-your-turn", piece = piece, color = !piece.piece.color)
            }
            WrongShape { piece } => {
                msg!("wrong-shape", role = piece.piece.role, square = piece.square)
            }
            PathBlocked { role, blocker } => msg!("path-blocked", role = role, blocker = blocker),
            OwnPiece { friend } => {
                msg!("own-piece", role = friend.piece.role, square = friend.square)
            }
            PawnBackward { pawn } => msg!("pawn-backward", square = pawn.square),
            PawnBlocked { blocker } => msg!("pawn-blocked", blocker = blocker),
            PawnDoubleStep { pawn } => msg!("pawn-double-step", square = pawn.square),
            PawnNothingToCapture { square } => msg!("pawn-nothing-to-capture", square = square),
            EnPassantOnlyPawns { square, piece } => {
                msg!("en-passant-only-pawns", square = square, piece = piece)
            }
            EnPassantTooLate { pawn } => {
                msg!("en-passant-too-late", pawn = pawn)
            }
            EnPassantNotAllowed { pawn, why } => match why {
                NoEnPassant::WrongRank { empty } => {
                    msg!("en-passant-wrong-rank", pawn = pawn, square = empty)
                }
                NoEnPassant::SingleStep { from } => {
                    msg!("en-passant-single-step", pawn = pawn, from = from)
                }
                NoEnPassant::NoDoubleStepKnown => msg!("en-passant-no-double-step", pawn = pawn),
            },
            EnPassantUncovers { king, attacker } => {
                msg!("en-passant-uncovers", king = king, attacker = attacker)
            }
            PromotionPieceNeeded { square } => msg!("promotion-needed", square = square),
            PromotionPieceInvalid { square, role } => {
                msg!("promotion-invalid", square = square, role = role)
            }
            NothingToPromote { square } => msg!("nothing-to-promote", square = square),
            KingIntoCheck { square, attacker, danger } => match danger {
                Danger::Attacked => msg!("king-into-check", square = square, attacker = attacker),
                Danger::SameAttacker => {
                    msg!("king-still-attacked", square = square, attacker = attacker)
                }
                Danger::PinnedAttacker => {
                    msg!("king-into-pinned-attacker", square = square, attacker = attacker)
                }
                Danger::OtherKing => {
                    msg!("king-next-to-king", square = square, attacker = attacker)
                }
                Danger::Protected(victim) => {
                    msg!("king-takes-protected", victim = victim, attacker = attacker)
                }
            },
            Pinned { piece, king, attacker } => {
                let (role, square) = (piece.piece.role, piece.square);
                msg!("pinned", role = role, square = square, king = king, attacker = attacker)
            }
            StillInCheck { king, attacker } => {
                msg!("still-in-check", king = king, attacker = attacker)
            }
            StillInDoubleCheck { king, attacker } => {
                msg!("still-in-double-check", king = king, attacker = attacker)
            }
            CastleTooFar { king, landing } => msg!("castle-too-far", king = king, to = landing),
            CastleKingMoved { king, went_to: Some(to) } => {
                msg!("castle-king-moved", king = king, to = to)
            }
            CastleKingMoved { king, went_to: None } => msg!("castle-king-away", king = king),
            CastleRookMoved { corner, went_to } => {
                msg!("castle-rook-moved", corner = corner, to = went_to)
            }
            CastleRookCaptured { corner } => {
                msg!("castle-rook-captured", corner = corner)
            }
            CastleNoRook { corner } => msg!("castle-no-rook", corner = corner),
            CastleRightLost { king, corner } => {
                msg!("castle-right-lost", king = king, corner = corner)
            }
            CastleBlocked { blocker } => msg!("castle-blocked", blocker = blocker),
            CastleOutOfCheck { square, attacker } => {
                msg!("castle-out-of-check", square = square, attacker = attacker)
            }
            CastleThroughCheck { square, attacker } => {
                msg!("castle-through-check", square = square, attacker = attacker)
            }
            CastleIntoCheck { square, attacker } => {
                msg!("castle-into-check", square = square, attacker = attacker)
            }
            Ambiguous { role, candidates, to } => {
                let example = format!("{}{to}", candidates.next_square().unwrap_or(to));
                let squares = Message::list(candidates);
                msg!("ambiguous", role = role, squares = squares, to = to, example = example)
            }
            Unreadable { ref text } => msg!("unreadable", text = text.as_str()),
        }
    }
}
