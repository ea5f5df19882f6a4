use super::{Illegal, first_between};
use crate::rules::{Game, MoveKind, Placed, Ply, Role, Square, Wing};

/// Judges a king's move as castling, or gives `None` if it does not look like that.
pub fn judge(game: &Game, king: Placed, to: Square) -> Result<Option<MoveKind>, Illegal> {
    let (position, us, from) = (game.position(), king.piece.color, king.square);
    let wing = if to.file() > from.file() { Wing::Kingside } else { Wing::Queenside };
    let castling = wing.castling(us);
    let distance = (from.file() as u8).abs_diff(to.file() as u8);
    if [from, to].iter().any(|square| square.rank() != castling.king_from.rank()) || distance < 2 {
        return Ok(None);
    }
    if distance > 2 && position.has_castling_right(us, wing) {
        return Err(Illegal::CastleTooFar { king: from, landing: castling.king_to });
    }
    if distance > 2 || (from != castling.king_from && king_move(game).is_none()) {
        return Ok(None);
    }
    if !position.has_castling_right(us, wing) {
        return Err(lost_right(game, from, wing));
    }
    let board = position.placement();
    let attacker = |square| board.among(board.attackers(square, !us)).next();
    if let Some(blocker) = first_between(board, from, castling.rook_from) {
        Err(Illegal::CastleBlocked { blocker })
    } else if let Some(attacker) = attacker(from) {
        Err(Illegal::CastleOutOfCheck { square: from, attacker })
    } else if let Some(attacker) = attacker(castling.rook_to) {
        Err(Illegal::CastleThroughCheck { square: castling.rook_to, attacker })
    } else if let Some(attacker) = attacker(to) {
        Err(Illegal::CastleIntoCheck { square: to, attacker })
    } else {
        Ok(Some(MoveKind::Castle(wing)))
    }
}

/// Why the side to move, whose king is on `king`, has no right to castle on `wing`.
pub fn lost_right(game: &Game, king: Square, wing: Wing) -> Illegal {
    let us = game.position().turn();
    let castling = wing.castling(us);
    let corner = castling.rook_from;
    if king_move(game).is_some() || king != castling.king_from {
        return Illegal::CastleKingMoved {
            king,
            went_to: king_move(game).map(|ply| ply.played.to),
        };
    }
    let rook_at_home = game.position().placement().pieces(us, Role::Rook).has(corner);
    let disturbs_rook = |ply: &&Ply| {
        let (played, ours) = (ply.played, ply.mover() == us);
        let left = ours && played.role == Role::Rook && played.from == corner;
        let captured = !ours && played.captured == Some(Role::Rook) && played.to == corner;
        left || captured || (ours && rook_at_home && played.to == corner)
    };
    match game.plies().iter().find(disturbs_rook) {
        Some(ply) if ply.mover() == us => {
            Illegal::CastleRookMoved { corner, went_to: ply.played.to }
        }
        Some(_) => Illegal::CastleRookCaptured { corner },
        None if rook_at_home => Illegal::CastleRightLost { king, corner },
        None => Illegal::CastleNoRook { corner },
    }
}

/// The first known move of the king whose turn it is.
fn king_move(game: &Game) -> Option<&Ply> {
    let us = game.position().turn();
    game.plies().iter().find(|ply| ply.mover() == us && ply.played.role == Role::King)
}
