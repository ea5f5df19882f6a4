//! Pieces and moves in words, as one of the players would hear them.

use crate::rules::{Color, Piece, Placed, Ply, Role};
use crate::words::{Message, msg};

/// The side that is spoken to. Its pieces are "your" pieces.
#[derive(Clone, Copy)]
pub struct Listener(pub Color);

impl Listener {
    /// "your knight", or "the knight"
    pub fn name(self, Placed { piece, .. }: Placed) -> Message {
        match piece.color == self.0 {
            true => msg!("your-piece", role = piece.role),
            false => msg!("their-piece", role = piece.role),
        }
    }

    /// "your knight on c3". There is only one king.
    pub fn locate(self, piece: Placed) -> Message {
        match piece.piece.role {
            Role::King => self.name(piece),
            _ => msg!("named-piece-on", name = self.name(piece), square = piece.square),
        }
    }

    /// "the rook gives check on a1"
    pub(super) fn lead_in(self, ply: Ply) -> Message {
        let (piece, square) = (self.name(mover(ply)), ply.played.to);
        match ply.played.captured {
            Some(_) => msg!("start-capture", piece = piece, square = square),
            None if ply.after().checkers().has(square) => {
                msg!("start-check", piece = piece, square = square)
            }
            None => msg!("start-move", piece = piece, square = square),
        }
    }

    /// "there is no good way to save your queen": for a move that comes later in the line.
    pub(super) fn outcome(self, ply: Ply) -> Message {
        match ply.played.victim(ply.mover()).filter(|_| !ply.after().is_checkmate()) {
            Some(victim) => msg!("finish-doomed", victim = self.name(victim)),
            None => self.finish(ply),
        }
    }

    /// "the rook on a1 would take your queen"
    pub(super) fn finish(self, ply: Ply) -> Message {
        let (piece, square) = (mover(ply), ply.played.to);
        match ply.played.victim(ply.mover()) {
            _ if ply.after().is_checkmate() => {
                msg!("finish-mate", piece = self.name(piece), square = square)
            }
            Some(victim) => {
                msg!("finish-capture", piece = self.locate(piece), victim = self.locate(victim))
            }
            None => msg!("clause-promotion", pawn = self.name(piece), square = square),
        }
    }
}

/// The piece that makes a move, where it starts.
pub(super) fn mover(ply: Ply) -> Placed {
    Piece::new(ply.mover(), ply.played.role).on(ply.played.from)
}
