//! What a move loses, or fails to win.

use super::finding::COST_OF_MATE;
use super::{Finding, Kind, Proof, mates};
use crate::idea::{Blunder, Idea, Listener};
use crate::rules::Ply;
use crate::search::material::WORTH_WINNING;
use crate::search::{Line, PAWN};
use crate::skill::Skill;
use crate::words::msg;

/// A longer proof would convince nobody.
const LONGEST_PROOF: usize = 8;
/// Three moves, and the two replies between them.
const LONGEST_MATE: usize = 5;

/// The weightiest first. `played` is the best line that starts with the move made.
pub fn all(previous: Option<Ply>, ply: Ply, best: &Line, played: &Line) -> Vec<Finding> {
    let mates = mates::findings(ply, played);
    let cost = (best.score - played.score) / PAWN;
    let is_clear = !best.is_loss() && !played.is_win() && (best.plies <= played.plies || best.is_win() || played.is_loss());
    if !mates.is_empty() || !is_clear || cost < WORTH_WINNING {
        return mates;
    }
    let chance = Idea::of(previous, ply.before, best).and_then(|idea| missed(idea, cost));
    let blunder = Blunder::of(ply, played, WORTH_WINNING).and_then(|it| loss(it, cost));
    blunder.into_iter().chain(chance).collect()
}

fn loss(blunder: Blunder, cost: i32) -> Option<Finding> {
    let line = blunder.punishment.sequence.moves();
    let (kind, cost) = match (blunder.sequence.is_mate(), line.len()) {
        (false, ..LONGEST_PROOF) => (Kind::LosesMaterial, cost.min(-blunder.sequence.gain())),
        (true, 3) => (Kind::AllowsMateInTwo, COST_OF_MATE - 2),
        (true, LONGEST_MATE) => (Kind::AllowsMateInThree, COST_OF_MATE - 4),
        _ => return None,
    };
    let finding = Finding::new(kind, blunder.message(), Proof::Refutation(line));
    Some(Finding { cost, skill: Some(blunder.skill()), idea: Some(blunder.punishment), ..finding })
}

fn missed(idea: Idea, cost: i32) -> Option<Finding> {
    let (line, gain) = (idea.sequence.moves(), idea.sequence.gain());
    let mate = msg!("coach-missed-mate", moves = line.len().div_ceil(2));
    // A longer mate is hard to see, and the game is usually won anyway.
    let (kind, outcome, cost, skill) = match (idea.sequence.is_mate(), line.len()) {
        (false, ..LONGEST_PROOF) if gain >= WORTH_WINNING => {
            let outcome = msg!("coach-missed", prize = idea.sequence.spoils(idea.winner()));
            (Kind::MissedMaterial, outcome, cost.min(gain), Skill::FreeCaptures)
        }
        (true, 3) => (Kind::MissedMateInTwo, mate, WORTH_WINNING, Skill::MateInTwo),
        (true, LONGEST_MATE) => (Kind::MissedMateInThree, mate, 1, Skill::MateInTwo),
        _ => return None,
    };
    let text = outcome.then([idea.how(Listener(idea.winner()))]);
    let finding = Finding::new(kind, text, Proof::Better(line));
    Some(Finding { cost, skill: idea.skill().or(Some(skill)), idea: Some(idea), ..finding })
}
