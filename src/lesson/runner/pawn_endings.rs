//! Why a move throws away the win or the draw, with a king and a pawn against a king.

use super::miss::Why;
use crate::rules::{Move, Ply, Role, distance};
use crate::search::{Aim, PawnEnding};
use crate::words::msg;

pub fn win_is_gone(ply: Ply) -> Option<Why> {
    let (after, color) = (ply.after(), !ply.mover());
    let board = after.placement();
    let pawn = board.among(board.occupied() - board.role(Role::King)).next()?;
    if matches!(pawn.piece.role, Role::Knight | Role::Bishop) {
        return Some(after.dead()?.message().into());
    }
    let faces = |played| Aim::Opposition.is_met(Ply { before: after, played });
    let reply = replies(ply, Aim::HoldTheDraw)
        .min_by_key(|&it| (it.captured.is_none(), !faces(it), distance(it.to, pawn.square)))?;
    let (to, [king, pawn_at]) =
        (reply.to, [reply.to, pawn.square].map(|it| it.relative_to(ply.mover())));
    let fact = if let Some(role) = reply.captured {
        msg!("pawn-taken", color = color, role = role)
    } else if faces(reply) {
        msg!("pawn-opposed", color = color, to = to)
    } else if king.file() == pawn_at.file() && king.rank() > pawn_at.rank() {
        msg!("pawn-blockaded", color = color, to = to)
    } else {
        msg!("pawn-reached", color = color, to = to)
    };
    Some(Why::shown_by(fact, reply))
}

pub fn draw_is_gone(ply: Ply) -> Option<Why> {
    let (before, color) = (ply.after(), !ply.mover());
    let faces = |played| Aim::Opposition.is_met(Ply { before, played });
    let quickest = PawnEnding::of(&before)?.shortest()?.0;
    let escapes =
        quickest.role == Role::Pawn && !PawnEnding::of(&before.after(quickest))?.is_in_the_square();
    let reply = replies(ply, Aim::KeepTheWin).find(|&it| faces(it) && !escapes).unwrap_or(quickest);
    let to = reply.to;
    let fact = if escapes {
        msg!("pawn-escapes", to = to)
    } else if faces(reply) {
        msg!("pawn-gives-way", color = color, to = to)
    } else if reply.role == Role::King {
        msg!("pawn-way-cleared", color = color, to = to)
    } else {
        msg!("pawn-goes-through", to = to)
    };
    Some(Why::shown_by(fact, reply))
}

fn replies(ply: Ply, aim: Aim) -> impl Iterator<Item = Move> {
    let before = ply.after();
    before.legal_moves().into_iter().filter(move |&played| aim.is_met(Ply { before, played }))
}
