//! Two rooks, or a rook and a queen, against a lone king: one is the wall while the other checks.

use std::cmp::Reverse;

use super::budget::{Budget, Exhausted};
use crate::rules::{BitBoard, Color, Move, Placement, Position, Role, Square, distance};

/// Both rooks may have to cross the board, and one step aside, before the next check.
const MOST_MOVES_A_RUNG: usize = 4;

/// The first move of the quickest way to take another line from the king, or to mate him.
pub fn next_move(position: &Position) -> Option<Move> {
    let (room, budget) = (room(position.placement(), position.turn()), &mut Budget::full());
    let climb = |moves| climb(position, room, moves, budget).transpose();
    position.mating_move().or_else(|| (1..=MOST_MOVES_A_RUNG).find_map(climb)?.ok())
}

pub fn climbers(board: &Placement, hunter: Color) -> BitBoard {
    board.side(hunter) & (board.role(Role::Rook) | board.role(Role::Queen))
}

/// How many ranks or files the nearest wall leaves to the king. With no wall, it is all eight.
pub fn room(board: &Placement, hunter: Color) -> u8 {
    let Some(prey) = board.king(!hunter) else { return 0 };
    let behind = |wall: u8, king: u8, line: BitBoard| {
        // A piece on the wall's line leaves a gap beyond it.
        let has_gap = !line.is_disjoint(board.occupied() - climbers(board, hunter));
        (wall != king && !has_gap).then_some(if king < wall { wall } else { 7 - wall })
    };
    let walls = |rook: Square| {
        [
            behind(rook.file() as u8, prey.file() as u8, rook.file().bitboard()),
            behind(rook.rank() as u8, prey.rank() as u8, rook.rank().bitboard()),
        ]
    };
    climbers(board, hunter).into_iter().flat_map(walls).flatten().min().unwrap_or(8)
}

/// A move that leaves the king less than `lines` within so many moves, and never more.
fn climb(
    position: &Position,
    lines: u8,
    moves: usize,
    budget: &mut Budget,
) -> Result<Option<Move>, Exhausted> {
    let (board, hunter) = (position.placement(), position.turn());
    let Some(prey) = board.king(!hunter) else { return Ok(None) };
    let mut candidates = position.legal_moves();
    // Far from the king, a rook has time.
    candidates.sort_by_cached_key(|&played| {
        let after = position.after(played);
        let is_helper = !climbers(board, hunter).has(played.from);
        let room = room(after.placement(), hunter);
        (is_helper, !after.is_check(), room, Reverse(distance(played.to, prey)))
    });
    'candidates: for played in candidates {
        budget.spend()?;
        let after = position.after(played);
        let replies = after.legal_moves();
        if replies.is_empty() != after.is_checkmate() {
            continue;
        }
        for reply in replies {
            let next = after.after(reply);
            let left = room(next.placement(), hunter);
            let goes_on = left == lines && moves > 1 && !after.is_check();
            if reply.captured.is_some()
                || !(left < lines || (goes_on && climb(&next, lines, moves - 1, budget)?.is_some()))
            {
                continue 'candidates;
            }
        }
        return Ok(Some(played));
    }
    Ok(None)
}
