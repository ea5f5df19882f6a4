//! Praise for a move that nothing bettered, and that did something a beginner can be proud of.

use super::sequence::Sequence;
use super::{Finding, Kind};
use crate::rules::{Move, MoveKind, Ply, Role};
use crate::search::Line;
use crate::search::material::{WORTH_WINNING, exchange, haul};
use crate::words::msg;

/// `line` is the best play that starts with the move.
pub fn earned(ply: Ply, previous: Option<Move>, line: &Line) -> Option<Finding> {
    let (played, sequence) = (ply.played, Sequence::new(ply.before, &line.moves));
    // Taking back only evens things out.
    let wins = !line.is_win() && sequence.gain - previous.map_or(0, haul) >= WORTH_WINNING;
    let waiting = ply.before.pass();
    let was_in_danger = waiting.is_some_and(|position| {
        position
            .capture_of(played.from)
            .is_some_and(|capture| exchange(&position, capture) >= WORTH_WINNING)
    });
    let text = if line.is_loss() || sequence.gain < 0 {
        return None;
    } else if ply.after().is_checkmate() {
        msg!("praise-mate")
    } else if waiting.is_some_and(|position| position.mating_move().is_some()) {
        msg!("praise-stopped-mate")
    } else if let Some(fork) = sequence.fork_at(0).filter(|_| wins) {
        fork
    } else if let Some(role) = played.captured.filter(|&role| wins && role != Role::Pawn) {
        msg!("praise-capture", role = role)
    } else if was_in_danger && played.captured.is_none() {
        msg!("praise-saved", role = played.role)
    } else if matches!(played.kind, MoveKind::Castle(_)) {
        msg!("praise-castled")
    } else {
        return None;
    };
    Some(Finding::remark(Kind::Praise, text, played.to.bitboard()))
}
