//! Findings about mate in one and stalemate. These try every move, so they are exact.

use super::finding::COST_OF_MATE;
use super::{Finding, Kind, Proof};
use crate::idea::{Blunder, Idea, Listener, Sequence};
use crate::rules::{BitBoard, Move, Ply};
use crate::search::Line;
use crate::search::material::lead;
use crate::skill::Skill;
use crate::words::msg;

/// A lead that should win: a rook.
const WINNING: i32 = 5;

/// `played` is the best line that starts with the move.
pub fn findings(ply: Ply, played: &Line) -> Vec<Finding> {
    [allowed(ply), stalemate(ply), missed(ply, played)].into_iter().flatten().collect()
}

fn missed(ply: Ply, played: &Line) -> Option<Finding> {
    let mate = ply.before.mating_move().filter(|_| !ply.after().is_checkmate())?;
    let idea = Idea::in_sequence(None, Sequence::whole(ply.before, &[mate]))?;
    let (outcome, cost) = match played.is_win() {
        true => (msg!("coach-still-mates"), 0),
        false => (msg!("coach-missed-mate", moves = 1u32), COST_OF_MATE),
    };
    let text = outcome.then([idea.how(Listener(ply.mover()))]);
    let pattern = idea.themes().into_iter().find(|theme| theme.is_mate());
    let skill = Some(pattern.map_or(Skill::MateInOne, |theme| theme.skill()));
    let finding = Finding::new(Kind::MissedMate, text, Proof::Better(vec![mate]));
    Some(Finding { cost, skill, idea: Some(idea), ..finding })
}

fn allowed(ply: Ply) -> Option<Finding> {
    let mate = ply.after().mating_move()?;
    let is_safe = |other: Move| ply.before.after(other).mating_move().is_none();
    let blunder = Blunder::in_sequence(Sequence::whole(ply.before, &[ply.played, mate]), 0)
        .filter(|_| ply.before.legal_moves().into_iter().any(is_safe))?;
    let finding = Finding::new(Kind::AllowsMate, blunder.message(), Proof::Refutation(vec![mate]));
    let skill = Some(blunder.skill());
    Some(Finding { cost: COST_OF_MATE, skill, idea: Some(blunder.punishment), ..finding })
}

fn stalemate(ply: Ply) -> Option<Finding> {
    let goes_on = |other: Move| !ply.before.after(other).is_stalemate();
    let is_waste = ply.after().is_stalemate()
        && lead(ply.before.placement(), ply.mover()) >= WINNING
        && ply.before.legal_moves().into_iter().any(goes_on);
    let text = msg!("coach-stalemate", color = !ply.mover());
    let finding = Finding::new(Kind::Stalemate, text, Proof::Squares(BitBoard::EMPTY));
    is_waste.then_some(Finding { cost: COST_OF_MATE, skill: Some(Skill::Stalemate), ..finding })
}
