//! A word on the better move, for one that is right but poor.

use std::cmp::Reverse;

use crate::idea::Blunder;
use crate::rules::{File, Move, Ply, Role};
use crate::search::material::WORTH_WINNING;
use crate::search::{Aim, Challenge, Goal, Opponent, Response, Situation};
use crate::words::{Message, msg};

/// `None` where the move is as good as any other that the step accepts.
pub fn word_on(challenge: &Challenge, situation: Situation, played: Move) -> Option<Message> {
    let ply = Ply { before: situation.position, played };
    // To mate or to draw, anything may be given away.
    let ends_the_game =
        |aim| matches!(aim, Aim::Checkmate | Aim::Stalemate | Aim::DeadPosition | Aim::HoldTheDraw);
    let is_free_choice =
        matches!(challenge.goal, Goal::Aims(..)) && !challenge.goal.aims().any(ends_the_game);
    if !is_free_choice || ply.after().is_checkmate() {
        return None;
    }
    let is_real = challenge.opponent != Opponent::Absent && ply.before.placement().has_both_kings();
    let blunder = |played| {
        is_real.then(|| Blunder::at_a_glance(Ply { played, ..ply }, WORTH_WINNING)).flatten()
    };
    let best_of = |suits: &dyn Fn(&Move) -> bool| {
        let mut others = Vec::from_iter(ply.before.legal_moves().into_iter().filter(suits));
        others.sort_by_key(|other| {
            (other.from != played.from, Reverse(reach(Ply { played: *other, ..ply })))
        });
        others.into_iter().find(|&other| {
            let fails = matches!(challenge.respond(situation, other), Response::Fails { .. });
            let stalemates = is_real && ply.before.after(other).is_stalemate();
            !fails && !stalemates && blunder(other).is_none()
        })
    };
    let is_on_rim =
        |it: &Move| it.role == Role::Knight && matches!(it.to.file(), File::A | File::H);
    let wants = |aim| challenge.goal.aims().any(|wanted| wanted == aim);
    if let Some(blunder) = blunder(played).filter(Blunder::is_plain) {
        let Move { role, to, .. } = best_of(&|_| true)?;
        Some(blunder.message().then([msg!("better-safer", role = role, square = to)]))
    } else if wants(Aim::Develop) && is_on_rim(&played) {
        let other = best_of(&|other| other.role == Role::Knight && !is_on_rim(other))?;
        Some(msg!("better-knight", square = other.to))
    } else if is_real && played.promotion().is_some_and(|role| role != Role::Queen) {
        best_of(&|other| other.to == played.to && other.promotion() == Some(Role::Queen))?;
        Some(msg!("better-queen"))
    } else {
        None
    }
}

/// How many squares the piece can go to from where it lands.
fn reach(ply: Ply) -> u32 {
    let board = *ply.after().placement();
    board
        .placed(ply.played.to)
        .map_or(0, |it| (it.attacks(board.occupied()) - board.side(ply.mover())).len())
}
