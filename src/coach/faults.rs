//! What a move loses, or fails to win.

use super::finding::COST_OF_MATE;
use super::{Finding, Kind, Proof, mates};
use crate::idea::{Blunder, Idea, Listener, Sequence};
use crate::rules::{Move, Ply};
use crate::search::material::WORTH_WINNING;
use crate::search::{Line, PAWN};
use crate::skill::Skill;
use crate::words::msg;

/// Three moves, and the two replies between them.
const LONGEST_MATE: usize = 5;
/// With a rook's lead for either side, only a greater mistake matters.
const DECIDED: i32 = 5;
/// In the winner's moves. A longer proof would convince nobody.
const DEEPEST_LOSS: usize = 4;
const DEEPEST_CHANCE: usize = 3;

/// The weightiest first. `played` is the best line that starts with the move made.
pub fn all(previous: Option<Ply>, ply: Ply, best: &Line, played: &Line) -> Vec<Finding> {
    let mates = mates::findings(ply, played);
    let (cost, lead) = ((best.score - played.score) / PAWN, (best.score / PAWN).abs());
    if !mates.is_empty() || best.is_loss() || played.is_win() || cost < 1 {
        return mates;
    }
    let is_decided = i32::from(lead >= DECIDED);
    let blunder = Blunder::of(ply, played, 1).map(|blunder| blunder.without_a_far_mate());
    let blunder = blunder.filter(|blunder| {
        let depth = blunder.punishment.depth();
        // A piece for two pawns is only a point, but in a level game a beginner should hear of it.
        let least = match blunder.drops_a_piece() && lead < WORTH_WINNING {
            true => 1,
            false => WORTH_WINNING + is_decided * if depth > 1 { 2 } else { 1 },
        };
        depth <= DEEPEST_LOSS && cost >= least
    });
    let chance = Idea::of(previous, ply.before, best).filter(|idea| {
        let least = WORTH_WINNING + 2 * is_decided + i32::from(idea.depth() == DEEPEST_CHANCE);
        idea.depth() <= DEEPEST_CHANCE && cost >= least
    });
    let chance = chance.and_then(|idea| match takes_the_same(idea.first().played, ply.played) {
        true if !idea.sequence.is_mate() => wrong_capture(idea.first().played, ply, played, cost),
        _ => missed(idea, cost),
    });
    let blunder = blunder.and_then(|blunder| loss(blunder, cost));
    // A lost pawn is beside the point where more was to be had.
    let blunder = blunder.filter(|it| it.cost >= WORTH_WINNING || chance.is_none());
    let mut findings = Vec::from_iter(blunder.into_iter().chain(chance));
    findings.dedup_by_key(|finding| finding.kind);
    findings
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

fn takes_the_same(one: Move, other: Move) -> bool {
    one.captured.is_some() && one.to == other.to
}

/// The right piece was taken, in a way that lets the other side win something back.
fn wrong_capture(better: Move, ply: Ply, played: &Line, cost: i32) -> Option<Finding> {
    let idea = Idea::in_sequence(None, Sequence::new(ply.before, played).rest())?;
    let (role, square, prize) = (better.role, better.from, idea.sequence.spoils(idea.winner()));
    let text = msg!("coach-wrong-capture", role = role, square = square, prize = prize)
        .then([idea.how(Listener(ply.mover()))]);
    let finding = Finding::new(Kind::LosesMaterial, text, Proof::Refutation(idea.sequence.moves()));
    Some(Finding { cost, skill: Some(Skill::Trades), idea: Some(idea), ..finding })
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
