//! What a move loses, or fails to win.

use super::finding::COST_OF_MATE;
use super::{Finding, Kind, Proof, mates};
use crate::idea::{Blunder, Idea, Listener};
use crate::rules::Ply;
use crate::search::material::WORTH_WINNING;
use crate::search::{Line, PAWN};
use crate::skill::Skill;
use crate::words::msg;

/// Three moves, and the two replies between them.
const LONGEST_MATE: usize = 5;
/// With a rook's lead for either side, a deep combination changes little.
const DECIDED: i32 = 5;

/// The weightiest first. `played` is the best line that starts with the move made.
pub fn all(previous: Option<Ply>, ply: Ply, best: &Line, played: &Line) -> Vec<Finding> {
    let mates = mates::findings(ply, played);
    let cost = (best.score - played.score) / PAWN;
    if !mates.is_empty() || best.is_loss() || played.is_win() || cost < 1 {
        return mates;
    }
    // The longer the line, the less sure is a search that counts only material.
    let is_open = (best.score / PAWN).abs() < DECIDED;
    let is_sure = |idea: &Idea| match idea.depth() {
        _ if idea.sequence.is_mate() => true,
        1 => cost >= WORTH_WINNING,
        2 => cost >= WORTH_WINNING + i32::from(!is_open),
        3 => cost > WORTH_WINNING + i32::from(!is_open),
        _ => false,
    };
    let chance = Idea::of(previous, ply.before, best).filter(is_sure);
    let blunder = Blunder::of(ply, played, WORTH_WINNING).filter(|it| is_sure(&it.punishment));
    // A piece for two pawns is only a point, and a beginner should still hear of it.
    let plain =
        || Blunder::at_a_glance(ply, 1).filter(|it| it.drops_a_piece() && (is_open || cost > 1));
    let blunder = blunder.or_else(plain).and_then(|it| loss(it, cost));
    blunder.into_iter().chain(chance.and_then(|idea| missed(idea, cost))).collect()
}

fn loss(blunder: Blunder, cost: i32) -> Option<Finding> {
    let line = blunder.punishment.sequence.moves();
    let (kind, cost) = match (blunder.sequence.is_mate(), line.len()) {
        (false, _) => (Kind::LosesMaterial, cost.min(-blunder.sequence.gain())),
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
        (false, _) if gain >= WORTH_WINNING => {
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
