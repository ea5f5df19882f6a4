//! The motifs in which a piece is left without its guard, or without a way out.

use super::line::{Sighting, Turn};
use super::shape::{is_in_danger, is_protected};
use super::{Attack, Motif};
use crate::rules::{Move, Piece, Placed, Ply, Position, Role};
use crate::search::material::{haul, value};

pub fn captured(turn: Turn) -> Option<Sighting> {
    let ((first, reply), ward) = (turn.earlier()?, turn.victim()?);
    let (board, guard) = (first.before.placement(), first.played.victim(first.mover())?);
    let was_guarded = board.placed(ward.square) == Some(ward)
        && guard.attacks(board.occupied()).has(ward.square)
        && reply.played.to != ward.square
        && ward.piece.role != Role::Pawn
        && board.attackers(ward.square, first.mover()).has(turn.ply.played.from);
    let is_bare = !is_protected(turn.ply.before.placement(), ward);
    let attack = Attack { attacker: board.placed(first.played.from)?, target: guard };
    turn.cashes(Motif::CapturingDefender { attack, ward }).filter(|_| was_guarded && is_bare)
}

pub fn deflected(turn: Turn) -> Option<Sighting> {
    let ((first, reply), square) = (turn.earlier()?, turn.ply.played.to);
    let (before, after) = (reply.before.placement(), turn.ply.before.placement());
    let (guard, lure) = (before.placed(reply.played.from)?, before.placed(first.played.to)?);
    let was_drawn = reply.played.to == lure.square || reply.before.is_check();
    let has_left = guard.attacks(before.occupied()).has(square)
        && !after.placed(reply.played.to)?.attacks(after.occupied()).has(square)
        && ![lure.square, reply.played.to].contains(&square);
    // A piece that was worth taking anyway needed no trick, and a pawn is too little unless it mates.
    let was_needed = haul(turn.ply.played) > i32::from(!turn.ply.after().is_checkmate())
        && turn.ply.played.captured.is_none_or(|role| value(role) <= value(turn.ply.played.role));
    let motif = Motif::Deflection { lure, guard, square };
    turn.cashes(motif).filter(|_| was_drawn && has_left && was_needed)
}

pub fn trapped(turn: Turn) -> Option<Sighting> {
    let ((first, reply), victim) = (turn.earlier()?, turn.victim()?);
    let square = if reply.played.to == victim.square { reply.played.from } else { victim.square };
    let (board, target) = (reply.before.placement(), victim.piece.on(square));
    let attackers = board.among(board.attackers(square, first.mover()));
    let attacker = attackers.min_by_key(|attacker| attacker.piece.role)?;
    let motif = Motif::TrappedPiece(Attack { attacker, target });
    turn.cashes(motif).filter(|_| is_trapped(&reply.before, target))
}

impl Motif {
    /// Whether a move attacks a piece that then has no way out.
    pub fn traps(ply: Ply) -> bool {
        let (after, them) = (ply.after(), !ply.mover());
        let board = *after.placement();
        let in_sight = board.placed(ply.played.to).map(|it| it.attacks(board.occupied()));
        board
            .among(board.side(them) & in_sight.unwrap_or_default())
            .any(|it| is_trapped(&after, it))
    }
}

/// A piece that is held by a check or a pin is not what players call trapped.
fn is_trapped(position: &Position, piece: Placed) -> bool {
    let (board, Piece { color, role }) = (position.placement(), piece.piece);
    let gets_out = |played: Move| {
        let after = Ply { before: *position, played }.after();
        haul(played) >= value(role) || !is_in_danger(after.placement(), piece.piece.on(played.to))
    };
    role != Role::Pawn
        && !position.is_check()
        && !board.pinned(color).has(piece.square)
        && is_in_danger(board, piece)
        && !position.legal_moves().into_iter().filter(|it| it.from == piece.square).any(gets_out)
}
