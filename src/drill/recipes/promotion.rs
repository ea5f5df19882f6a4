use cozy_chess::{get_knight_moves, get_pawn_attacks};

use super::mate::cornered;
use crate::board::{Mark, Tone};
use crate::drill::edit::{introduce, replay, vacate};
use crate::drill::positions::best_capture;
use crate::drill::{Brief, require, steps};
use crate::lesson::Step;
use crate::rules::{
    Attempt, BitBoard, Game, Move, Piece, Ply, Rank, Reason, Role, Setup, Square, judge,
};
use crate::search::Aim;
use crate::words::msg;

/// Puts a pawn of ours one step from an empty square of the last rank, and gives that step.
fn on_the_brink(brief: &mut Brief, setup: &mut Setup) -> Option<Attempt> {
    let us = brief.us;
    let from = brief.pick(Rank::Seventh.relative_to(us).bitboard())?;
    let to = Square::new(from.file(), Rank::Eighth.relative_to(us));
    let board = &mut setup.placement;
    vacate(board, to.bitboard() | (from.file().bitboard() & board.role(Role::Pawn)))?;
    introduce(board, Piece::new(us, Role::Pawn).on(from))?;
    setup.turn = us;
    Some(Attempt::new(from, to))
}

fn backdrop(brief: &mut Brief) -> Option<(Setup, Attempt)> {
    let mut setup = brief.endgame()?;
    let push = on_the_brink(brief, &mut setup)?;
    Some((setup, push))
}

fn to(role: Role, attempt: Attempt) -> Attempt {
    Attempt { promotion: Some(role), ..attempt }
}

fn guard(brief: &mut Brief, setup: &mut Setup, square: Square) -> Option<()> {
    let role = brief.pick([Role::Rook, Role::Rook, Role::Bishop, Role::Knight])?;
    introduce(&mut setup.placement, Piece::new(!brief.us, role).on(square))
}

/// By a step, or by a capture where the step is blocked.
pub fn promote(brief: &mut Brief) -> Option<Vec<Step>> {
    let (mut setup, push) = backdrop(brief)?;
    if brief.by_difficulty(false, brief.one_of([true, false]), true) {
        let beside = brief.pick(get_pawn_attacks(push.from, brief.us))?;
        guard(brief, &mut setup, beside)?;
        guard(brief, &mut setup, push.to)?;
    }
    let game = replay(setup, &[])?;
    let position = *game.position();
    let goes_on = |all: &[Move]| all.iter().all(|&played| !position.after(played).is_stalemate());
    Some(vec![steps::one_move(game, msg!("drill-promote"), &[Aim::Promote], goes_on)?])
}

/// A piece straight ahead or one square to the side: it stops a step, and allows a capture.
pub fn blocked(brief: &mut Brief) -> Option<Vec<Step>> {
    let (mut ahead, push) = backdrop(brief)?;
    let side = brief.pick(get_pawn_attacks(push.from, brief.us))?;
    vacate(&mut ahead.placement, side.bitboard())?;
    guard(brief, &mut ahead, push.to)?;
    let mut beside = ahead;
    beside.placement.put(ahead.placement.piece_on(push.to)?.on(side));
    beside.placement.clear(push.to);
    let landing = brief.by_difficulty(push.to, brief.one_of([push.to, side]), side);
    let moral = if landing == side {
        msg!("allowed-capture")
    } else {
        msg!("allowed-step", square = landing)
    };
    let attempt = to(Role::Queen, Attempt::new(push.from, landing));
    let (allowed, refused) = (replay(beside, &[])?, replay(ahead, &[])?);
    judge(&allowed, attempt).ok()?;
    require(judge(&refused, attempt).err()?.reason() != Reason::EnPassantNotAllowed)?;
    let say = msg!("drill-may-promote", square = attempt.to);
    let ask = |game| steps::is_it_legal(game, attempt, say.clone());
    Some(vec![ask(allowed).moral(moral, []), ask(refused)])
}

/// In the harder ones, only a knight will do.
pub fn with_mate(brief: &mut Brief) -> Option<Vec<Step>> {
    let either = brief.one_of([Role::Queen, Role::Knight]);
    let (us, role) = (brief.us, brief.by_difficulty(Role::Queen, either, Role::Knight));
    let mut setup = brief.endgame()?;
    let push = on_the_brink(brief, &mut setup)?;
    let checked = Piece::new(us, role).on(push.to).attacks(setup.placement.occupied());
    let refuge = if role == Role::Queen { BitBoard::EDGES } else { BitBoard::FULL };
    brief.settle(&mut setup.placement, Piece::new(!us, Role::King), checked & refuge)?;
    let setup = brief.close_exits(setup, &[to(role, push)], |_| false)?;
    let all_promote = |all: &[Move]| all.iter().all(|played| played.promotion().is_some());
    let step = steps::one_move(
        replay(setup, &[])?,
        msg!("drill-promote-mate"),
        &[Aim::Checkmate],
        all_promote,
    )?;
    Some(vec![step.hint(msg!("drill-idea-promote-mate"))])
}

pub fn knight_fork(brief: &mut Brief) -> Option<Vec<Step>> {
    let (us, mut setup) = (brief.us, brief.endgame()?);
    let push = on_the_brink(brief, &mut setup)?;
    for role in [Role::King, Role::Queen] {
        brief.settle(&mut setup.placement, Piece::new(!us, role), get_knight_moves(push.to))?;
    }
    let game = replay(setup, &[])?;
    // A knight alone could not win, and a queen that can simply be taken needs no fork.
    require(setup.placement.pieces(us, Role::Pawn).len() > 1 && best_capture(game.position()) < 3)?;
    let only_knights =
        |all: &[Move]| all.iter().all(|played| played.promotion() == Some(Role::Knight));
    let step = steps::one_move(
        game,
        msg!("drill-promote-fork"),
        &[Aim::Promote, Aim::Fork, Aim::Safely],
        only_knights,
    )?;
    Some(vec![step.hint(msg!("drill-idea-promote-fork"))])
}

/// A queen gives stalemate in one twin, and not in the other.
pub fn without_stalemate(brief: &mut Brief) -> Option<Vec<Step>> {
    let best_is = |game: &Game, role| {
        let position = *game.position();
        let suits = |all: &[Move]| {
            matches!(all, [only] if only.promotion() == Some(role)
                && Aim::Safely.is_met(Ply { before: position, played: *only })
                && !position.after(*only).is_check())
        };
        let step = steps::one_move(
            game.clone(),
            msg!("drill-promote-best"),
            &[Aim::PromoteToBest],
            suits,
        )?;
        Some(step.hint(msg!("drill-idea-promote-best")))
    };
    let (game, rook) = cornered(brief, |brief, mut setup| {
        let push = on_the_brink(brief, &mut setup)?;
        require(replay(setup, &[to(Role::Queen, push)])?.position().is_stalemate())?;
        let game = replay(setup, &[])?;
        best_is(&game, Role::Rook).map(|step| (game, step))
    })?;
    let king = game.position().placement().king(brief.us)?;
    let twin = brief.nudge(&game, king, |game| best_is(game, Role::Queen).is_some())?;
    let escapes = |step: Step, moral| {
        let ply = steps::first_answer(&step)?;
        let arrows = ply.after().legal_moves().into_iter().map(|m| Mark::of_move(m, Tone::Guide));
        Some(step.moral(moral, arrows))
    };
    Some(vec![
        escapes(rook, msg!("drill-rook-is-best"))?,
        escapes(best_is(&twin, Role::Queen)?, msg!("drill-queen-is-best"))?,
    ])
}
