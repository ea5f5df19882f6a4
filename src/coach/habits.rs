//! Opening habits. None is named for a move that had a plain reason.

use cozy_chess::get_king_moves;

use super::Kind;
use super::tips::Tip;
use crate::rules::{Move, MoveKind, Placement, Ply, Position, Rank, Role};
use crate::words::{Message, msg};

/// By then the opening is over.
const LAST_MOVE: u32 = 16;

/// About the last of these plies.
pub fn tip(plies: &[Ply]) -> Option<Tip> {
    let ply @ Ply { before, played } = *plies.last()?;
    let was_attacked = !before.placement().attackers(played.from, !ply.mover()).is_empty();
    let had_reason = played.captured.is_some() || before.is_check() || was_attacked;
    let is_opening = plies[0].before == Position::start() && before.move_number() <= LAST_MOVE;
    development(plies).or_else(|| castling(ply)).filter(|_| is_opening && !had_reason)
}

fn development(plies: &[Ply]) -> Option<Tip> {
    let ply @ Ply { before, played } = *plies.last()?;
    let (us, number, after) = (ply.mover(), before.move_number(), ply.after());
    let at_home = |role| Placement::start().pieces(us, role) & after.placement().pieces(us, role);
    let sleepers = at_home(Role::Knight) | at_home(Role::Bishop);
    let (role, squares, count) = (played.role, Message::list(sleepers), journeys(plies));
    let is_developing = role != Role::Pawn && played.from.rank() == Rank::First.relative_to(us);
    let is_far_out = played.to.rank().relative_to(us) > Rank::Second;
    let (kind, text) = if role == Role::Queen && number <= 5 && sleepers.len() >= 3 && is_far_out {
        (Kind::EarlyQueen, msg!("habit-early-queen", squares = squares))
    } else if role != Role::Pawn && number <= 10 && sleepers.len() >= 2 && count >= 3 {
        (Kind::SamePiece, msg!("habit-same-piece", role = role, count = count, squares = squares))
    } else if number >= 9 && sleepers.len() >= 3 && !is_developing {
        (Kind::PiecesAtHome, msg!("habit-pieces-at-home", squares = squares))
    } else {
        return None;
    };
    let advice = before.legal_moves().into_iter().filter(|it| sleepers.has(it.from)).collect();
    Some(Tip { kind, text, advice, squares: sleepers })
}

fn castling(ply: Ply) -> Option<Tip> {
    let (board, us) = (ply.before.placement(), ply.mover());
    let finds_shelter = |other: &Move| {
        matches!(other.kind, MoveKind::Castle(_))
            && (get_king_moves(other.to) & board.pieces(us, Role::Pawn)).len() >= 2
    };
    let advice = ply.before.legal_moves().into_iter().filter(finds_shelter).collect();
    let is_late = ply.before.move_number() >= 12
        && ply.played.role != Role::King
        && !board.pieces(!us, Role::Queen).is_empty();
    let (text, squares) = (msg!("habit-king-in-middle"), board.pieces(us, Role::King));
    is_late.then_some(Tip { kind: Kind::KingInMiddle, text, advice, squares })
}

/// How many times the piece that moved last has moved.
fn journeys(plies: &[Ply]) -> usize {
    let Some(last) = plies.last() else { return 0 };
    let mut square = last.played.to;
    let is_leg = |ply: &&Ply| {
        let arrived = ply.mover() == last.mover() && ply.played.to == square;
        square = if arrived { ply.played.from } else { square };
        arrived
    };
    plies.iter().rev().filter(is_leg).count()
}
