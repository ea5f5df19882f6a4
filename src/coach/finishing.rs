//! Help with winning a won game.

use cozy_chess::get_king_moves;

use super::Kind;
use super::tips::Tip;
use crate::rules::{BitBoard, Color, Move, Placement, Ply, Role};
use crate::search::material::{exchange, lead, value};
use crate::search::{Phase, is_passed};
use crate::words::msg;

/// A knight.
pub const WELL_AHEAD: i32 = 3;
/// So many of a player's moves show what they are about.
const RECENT_MOVES: usize = 5;
const AIMLESS_CHECKS: usize = 3;

/// About the last of these plies.
pub fn tip(plies: &[Ply]) -> Option<Tip> {
    let ply = *plies.last()?;
    let recent = Vec::from_iter(plies.iter().rev().step_by(2).take(RECENT_MOVES).copied());
    let has_reason = ply.played.captured.is_some() || ply.before.is_check();
    chase(ply, &recent)
        .or_else(|| idle_pawn(ply, &recent))
        .or_else(|| trade(ply))
        .filter(|_| !has_reason)
}

/// Whether a move swaps a piece for its equal.
pub fn is_even_trade(ply: Ply) -> bool {
    let Move { role, captured, .. } = ply.played;
    role != Role::Pawn
        && captured.map(value) == Some(value(role))
        && exchange(&ply.before, ply.played) == 0
}

fn pieces(board: &Placement, color: Color) -> BitBoard {
    board.side(color) - board.role(Role::King) - board.role(Role::Pawn)
}

fn chase(ply: Ply, recent: &[Ply]) -> Option<Tip> {
    let (board, us) = (ply.before.placement(), ply.mover());
    let is_idle_check = |it: &&Ply| it.after().is_check() && it.played.captured.is_none();
    let checks = recent.iter().filter(is_idle_check).count();
    let [queens, rooks] = [Role::Queen, Role::Rook].map(|role| board.pieces(us, role).len());
    let is_hunt =
        pieces(board, !us).is_empty() && ply.after().is_check() && checks >= AIMLESS_CHECKS;
    let text = match (queens, rooks) {
        (0, 0) => return None,
        (1, 0) => msg!("tip-queen-box"),
        (0, 1) => msg!("tip-rook-box"),
        // Check after check is how the ladder goes, as long as the pieces take turns.
        _ if recent.windows(2).take(2).all(|pair| pair[0].played.from != pair[1].played.to) => {
            return None;
        }
        _ => msg!("tip-ladder"),
    };
    let mut advice = ply.before.legal_moves();
    advice.retain(|&played| !ply.before.after(played).is_check());
    let squares = board.king(!us).map(|king| get_king_moves(king) & escapes(ply))?;
    is_hunt.then_some(Tip { kind: Kind::ChasingKing, text, advice, squares })
}

fn escapes(ply: Ply) -> BitBoard {
    ply.after().legal_moves().into_iter().map(|reply| reply.to).collect()
}

fn idle_pawn(ply: Ply, recent: &[Ply]) -> Option<Tip> {
    let (board, us) = (ply.before.placement(), ply.mover());
    let is_drifting = |it: &Ply| it.played.role != Role::Pawn && it.played.captured.is_none();
    let has_a_clear_run = |played: &Move| {
        let ahead = (board.occupied() & played.from.file().bitboard()).into_iter();
        let mut ahead = ahead.filter(|it| it.relative_to(us) > played.from.relative_to(us));
        played.role == Role::Pawn && played.captured.is_none() && ahead.next().is_none()
    };
    let mut advice = ply.before.legal_moves();
    advice.retain(|it| has_a_clear_run(it) && is_passed(board, us, it.from));
    let pawn = advice.iter().map(|it| it.from).max_by_key(|from| from.relative_to(us).rank())?;
    advice.retain(|played| played.from == pawn);
    // With pawns alone, pushing too soon can throw the win away further off than the coach sees.
    let is_time = Phase::of(board) == Phase::Endgame
        && lead(board, us) >= WELL_AHEAD
        && board.pieces(us, Role::Queen).is_empty()
        && recent.len() == RECENT_MOVES
        && recent.iter().all(is_drifting);
    let text = msg!("tip-passed-pawn", square = pawn);
    is_time.then_some(Tip { kind: Kind::PassedPawn, text, advice, squares: BitBoard::EMPTY })
}

fn trade(ply: Ply) -> Option<Tip> {
    let (board, us) = (ply.before.placement(), ply.mover());
    let mut advice = ply.before.legal_moves();
    advice.retain(|&played| is_even_trade(Ply { played, ..ply }));
    let (points, squares) = (lead(board, us), BitBoard::EMPTY);
    let text = msg!("tip-trade", points = points.unsigned_abs());
    // Without a pawn, what is left after trading may be too little to mate.
    let is_time = points >= WELL_AHEAD && !board.pieces(us, Role::Pawn).is_empty();
    is_time.then_some(Tip { kind: Kind::TradeWhenAhead, text, advice, squares })
}
