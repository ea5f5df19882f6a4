//! Why a tactic works or fails, in words and on the board.

use super::miss::Why;
use crate::board::{Mark, Tone};
use crate::idea::{self, Blunder, GLANCE, Idea, Listener};
use crate::rules::{Move, Placed, Ply, Position, Role};
use crate::search::material::{self, WORTH_WINNING, exchange, haul};
use crate::search::{Aim, Challenge, Motif, Theme, is_worth_taking};
use crate::words::{Message, msg};

/// The tactic with which a move has met its goal.
pub fn explain(challenge: &Challenge, ply: Ply) -> Option<(Message, Vec<Mark>)> {
    let wins = challenge.goal.aims().any(|aim| aim == Aim::WinMaterial);
    let found = || wins.then(|| best(ply.before, vec![ply.played]))??.made_at_once().cloned();
    let motif = challenge.goal.aims().find_map(|aim| aim.motif(ply)).or_else(found)?;
    let words = match &motif {
        Motif::Fork { attacker, targets } => {
            msg!("motif-fork", role = attacker.piece.role, targets = Message::list(targets.clone()))
        }
        Motif::Pin(line, _) => msg!("motif-pin", front = line.front, behind = line.behind),
        Motif::Skewer(line) => msg!("motif-skewer", front = line.front, behind = line.behind),
        _ if motif.theme() == Theme::HangingPiece => return None,
        _ => msg!("praise-tactic", motif = idea::name(motif.theme())),
    };
    Some((words, idea::marks(&motif, Tone::Danger)))
}

/// Why a move does not come out `least` up.
pub fn shortfall(ply: Ply, least: i32) -> Option<Why> {
    if let Some(blunder) = Blunder::at_a_glance(ply, 1) {
        return Some(blunder.into());
    }
    let (reply, after) = (material::refutation(ply, least).ok()??, ply.after());
    let (us, told) = (Listener(ply.mover()), reply.describe(!ply.mover()));
    if least == 0 {
        return Some(Why::shown_by(told.then([msg!("miss-loses-later")]), reply));
    }
    let chance = best(ply.before, ply.before.legal_moves());
    let takes_at_once = |idea: &Idea| exchange(&ply.before, idea.first().played) >= WORTH_WINNING;
    let prize = chance.as_ref().filter(|it| takes_at_once(it));
    if let Some(victim) = prize.and_then(|idea| idea.first().played.victim(ply.mover())) {
        let fact = match ply.played.captured {
            Some(role) => msg!("miss-wins-less", role = role, victim = us.locate(victim)),
            None => msg!("miss-could-take", victim = us.locate(victim)),
        };
        return Some(fact.into());
    }
    let nudge = chance.filter(|idea| idea.made_at_once().is_some()).map(|idea| idea.nudge());
    Some(if haul(ply.played) > 0 || after.is_check() || is_threat(ply) {
        Why::shown_by(
            msg!("miss-answer", color = !ply.mover()).then([told, msg!("miss-wins-too-little")]),
            reply,
        )
    } else {
        msg!("miss-no-threat", color = !ply.mover()).then(nudge).into()
    })
}

pub fn no_fork(ply: Ply) -> Option<Message> {
    let (attacker, targets) = attacks(ply)?;
    let (role, square, board) = (attacker.piece.role, attacker.square, *ply.after().placement());
    let is_safe = |target: &&Placed| !is_worth_taking(&board, attacker, **target);
    Some(match targets[..] {
        [] => msg!("miss-attacks-nothing", role = role, square = square),
        [target] => msg!("miss-attacks-one", role = role, square = square, target = target),
        _ => msg!("miss-fork-protected", target = *targets.iter().find(is_safe)?),
    })
}

pub fn no_line_up(aim: Aim, ply: Ply) -> Option<Message> {
    let (attacker, targets) = attacks(ply)?;
    let (role, square) = (attacker.piece.role, attacker.square);
    let other = if aim == Aim::Pin { Aim::Skewer } else { Aim::Pin };
    Some(match targets.first() {
        _ if matches!(role, Role::Pawn | Role::Knight | Role::King) => {
            msg!("miss-no-long-lines", role = role)
        }
        _ if other.is_met(ply) && aim == Aim::Pin => msg!("miss-skewer-instead"),
        _ if other.is_met(ply) => msg!("miss-pin-instead"),
        None => msg!("miss-attacks-nothing", role = role, square = square),
        Some(&target) => msg!("miss-nothing-behind", role = role, square = square, target = target),
    })
}

/// The piece that has moved, and what it attacks besides pawns.
fn attacks(ply: Ply) -> Option<(Placed, Vec<Placed>)> {
    let board = *ply.after().placement();
    let attacker = board.placed(ply.played.to)?;
    let enemies = board.side(!ply.mover()) - board.role(Role::Pawn);
    Some((attacker, board.among(attacker.attacks(board.occupied()) & enemies).collect()))
}

fn best(position: Position, candidates: Vec<Move>) -> Option<Idea> {
    Idea::of(None, position, &idea::search(position, candidates, GLANCE).finish())
}

/// Whether the move would win something, if there were no reply.
fn is_threat(ply: Ply) -> bool {
    let gains = |again: Position| {
        again.legal_moves().into_iter().any(|next| exchange(&again, next) >= WORTH_WINNING)
    };
    ply.after().pass().is_some_and(gains)
}
