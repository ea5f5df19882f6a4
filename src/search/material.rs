//! Who wins what, counted in pawns.

use std::cmp::Reverse;

use super::budget::{Budget, Exhausted};
use crate::rules::{Color, Move, Placement, Ply, Position, Role};

/// What a tactic must gain to count as winning something: a rook for a knight, or more.
pub const WORTH_WINNING: i32 = 2;

pub const fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 100,
    }
}

/// How many pawns' worth `color` is ahead.
pub fn lead(board: &Placement, color: Color) -> i32 {
    let mut lead = 0;
    for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        let [ours, theirs] = [board.pieces(color, role).len(), board.pieces(!color, role).len()];
        lead += value(role) * (ours as i32 - theirs as i32);
    }
    lead
}

/// What a move takes and makes, before any reply.
pub fn haul(played: Move) -> i32 {
    played.captured.map_or(0, value) + played.promotion().map_or(0, |role| value(role) - 1)
}

/// What a move gains once both sides have finished capturing on its square. It ignores pins.
pub fn exchange(position: &Position, played: Move) -> i32 {
    let board = position.placement();
    let mut occupied = board.occupied() - played.from.bitboard();
    let (mut side, mut standing) = (!position.turn(), played.promotion().unwrap_or(played.role));
    let (mut prizes, mut count) = ([0; 32], 0);
    while let Some(prize) = prizes.get_mut(count) {
        let attackers = board.attackers_past(played.to, side, occupied) & occupied;
        let first_of = |role| Some((role, (attackers & board.role(role)).next_square()?));
        let Some((role, from)) = Role::ALL.into_iter().find_map(first_of) else { break };
        *prize = value(standing);
        occupied -= from.bitboard();
        (side, standing, count) = (!side, role, count + 1);
    }
    // Either side may stop capturing.
    haul(played) - prizes[..count].iter().rev().fold(0, |later, prize| (prize - later).max(0))
}

/// The reply after which the mover of `ply` is left with less than `least`, if there is one.
/// Every reply is tried, and the plainest that does it is given.
pub fn refutation(ply: Ply, least: i32) -> Result<Option<Move>, Exhausted> {
    let (waiting, mut budget) = (ply.after(), Budget::for_captures());
    let mut replies = waiting.legal_moves();
    replies.sort_by_cached_key(|&reply| {
        (!waiting.after(reply).is_checkmate(), Reverse(exchange(&waiting, reply)))
    });
    for reply in replies {
        let owed = least - haul(ply.played) + haul(reply);
        if !can_gain(&waiting.after(reply), owed, 2, &mut budget)? {
            return Ok(Some(reply));
        }
    }
    Ok(None)
}

/// Whether the mover of `ply` comes out at least `least` up, whatever the reply.
pub fn gains(ply: Ply, least: i32) -> bool {
    !ply.after().is_stalemate() && matches!(refutation(ply, least), Ok(None))
}

/// Whether the side to move gains at least `least` by captures, promotions and answers to check.
/// For `mate_plies` more plies, a mate in one counts too.
fn can_gain(
    position: &Position,
    least: i32,
    mate_plies: u8,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    budget.spend()?;
    let is_check = position.is_check();
    if least <= 0 && !is_check {
        return Ok(true);
    }
    let mut moves = position.legal_moves();
    if moves.is_empty() {
        return Ok(false);
    } else if mate_plies > 0 && moves.iter().any(|&played| position.after(played).is_checkmate()) {
        return Ok(true);
    }
    moves.retain(|&played| is_check || haul(played) >= least);
    moves.sort_by_key(|&played| (Reverse(haul(played)), played.role));
    for played in moves {
        let spoils = haul(played) - least + 1;
        if !can_gain(&position.after(played), spoils, mate_plies.saturating_sub(1), budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}
