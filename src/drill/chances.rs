//! Positions for a short game, in which the opponent will be able to hand the learner a chance.

use fastrand::Rng;

use super::player::Style;
use super::positions::{best_capture, looks_like_chess};
use super::{Brief, Difficulty, require};
use crate::rules::{Color, Game, Position};
use crate::search::Chance;
use crate::search::material::lead;

/// Of the learner's likeliest first moves, so many must leave the opponent a way to do it.
const MOVES_TRIED: usize = 9;

/// One short try. The learner has the side `us`, and moves first unless they could castle at once.
pub fn try_to_prepare(chance: Chance, us: Color, rng: &mut Rng) -> Option<Position> {
    let (difficulty, crowding) = (Difficulty::Medium, Difficulty::Medium);
    let mut brief = Brief { rng, skill: chance.skill(), difficulty, crowding, us, variation: 0 };
    let has_offer = |position: &Position| chance.offers(position).next().is_some();
    let is_quiet = |position: &Position| {
        !position.is_check() && best_capture(position) == 0 && position.mating_move().is_none()
    };
    let is_fair = |position: &Position| {
        lead(position.placement(), us).abs() <= 1
            && is_quiet(position)
            && position.pass().is_some_and(|passed| is_quiet(&passed))
            && looks_like_chess(&Game::new(*position))
    };
    if chance == Chance::NoCastling {
        let start = brief.opening(Style::Uncastled(us))?.check().ok()?;
        let is_there = start.pass().is_some_and(|ours| chance.in_position(&ours).is_some());
        return Some(start)
            .filter(|it| it.turn() != us && !is_there && is_fair(it) && has_offer(it));
    }
    let style = if chance == Chance::EnPassant { Style::Middlegame } else { Style::Attack(us) };
    let mut seen = None;
    brief.come_across(style, |brief, ply| {
        require(seen.replace(ply.before) != Some(ply.before) && is_fair(&ply.before))?;
        let start = ply.before.pass().filter(|it| chance.in_position(it).is_none())?;
        let mut moves = start.legal_moves();
        for _ in 0..MOVES_TRIED {
            let played = Style::Middlegame.choose_among(&start, moves.clone(), brief.rng)?;
            require(has_offer(&start.after(played)))?;
            moves.retain(|&other| other != played);
        }
        Some(start)
    })
}
