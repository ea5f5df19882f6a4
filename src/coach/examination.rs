//! Compares a move with the best one, by material alone.

use super::finding::COST_OF_MATE;
use super::sequence::{Sequence, imagined};
use super::{Finding, Kind, Proof, habits, mates, praise};
use crate::rules::{Move, Ply, Position};
use crate::search::material::{WORTH_WINNING, haul, value};
use crate::search::{Limit, Line, PAWN, Scale, Search};
use crate::skill::Skill;
use crate::words::msg;

/// Two moves each and then the captures: as far as a beginner can follow.
const PLIES: i8 = 4;
const CAPTURE_PLIES: i8 = 8;
const NODES: u32 = 40_000;
/// A longer proof would convince nobody.
const LONGEST_PROOF: usize = 8;

/// The coach's look at one move, done a little at a time.
pub struct Examination {
    ply: Ply,
    previous: Option<Move>,
    habit: Option<Finding>,
    comparison: Comparison,
}

/// The best line of a position, and then the best that starts with one of its moves.
pub(super) struct Comparison {
    position: Position,
    best: Option<Line>,
    search: Option<Search>,
}

/// A search by the coach's standards.
pub(super) fn search(position: Position, candidates: Vec<Move>, plies: i8) -> Search {
    Search::new(
        position,
        candidates,
        Scale::Material,
        Limit { plies, captures: CAPTURE_PLIES, nodes: NODES },
    )
}

impl Comparison {
    pub fn new(position: Position) -> Self {
        Self { position, best: None, search: None }
    }

    /// Works for a moment. Once it has given both lines, it may be asked about another move.
    pub fn work(&mut self, played: Move) -> Option<(Line, Line)> {
        let position = self.position;
        let begin = || match &self.best {
            None => search(position, position.legal_moves(), PLIES),
            Some(best) if best.is_win() => search(position, vec![played], PLIES),
            // As deep as the other got, so that the two compare.
            Some(best) => search(position, vec![played], best.plies.max(1)),
        };
        let found = self.search.get_or_insert_with(begin).work()?;
        self.search = None;
        let best = self.best.clone();
        self.best.get_or_insert_with(|| found.clone());
        Some((best?, found))
    }
}

impl Examination {
    /// Of the last of these plies.
    pub fn new(plies: &[Ply]) -> Option<Self> {
        let (&ply, earlier) = plies.split_last()?;
        let (previous, habit) = (earlier.last().map(|ply| ply.played), habits::first_time(plies));
        Some(Self { ply, previous, habit, comparison: Comparison::new(ply.before) })
    }

    /// Works for a moment. In the end it gives the findings, the weightiest first.
    pub fn work(&mut self) -> Option<Vec<Finding>> {
        let (best, played) = self.comparison.work(self.ply.played)?;
        let mut findings = faults(self.ply, &best, &played);
        if findings.is_empty() && played.score >= best.score {
            findings.extend(praise::earned(self.ply, self.previous, &played));
        }
        findings.extend(self.habit.take());
        Some(findings)
    }
}

/// `played` is the best line that starts with the move made.
pub(super) fn faults(ply: Ply, best: &Line, played: &Line) -> Vec<Finding> {
    let mut findings = mates::findings(ply);
    if findings.is_empty() {
        let warning =
            material(ply, best, played).filter(|it| it.proof.line().len() < LONGEST_PROOF);
        findings.extend(warning.or_else(|| mate_in_two(ply, best, played)));
    }
    findings
}

fn material(ply: Ply, best: &Line, played: &Line) -> Option<Finding> {
    let [better, actual] = [best, played].map(|line| Sequence::new(ply.before, &line.moves));
    // Where there was a mate, what it takes on the way is beside the point.
    let possible = if best.is_win() { 0 } else { better.gain };
    let cost = possible - actual.gain;
    let is_clear =
        !best.is_loss() && !played.is_loss() && !played.is_win() && best.plies <= played.plies;
    if !is_clear || cost < WORTH_WINNING || best.score - played.score < WORTH_WINNING * PAWN {
        None
    } else if -actual.gain >= WORTH_WINNING.max(possible) {
        loss(&actual, cost)
    } else if possible >= WORTH_WINNING {
        missed_gain(&better, cost)
    } else {
        None
    }
}

fn loss(line: &Sequence, cost: i32) -> Option<Finding> {
    let (ply, reply) = (line.ply(0)?, line.ply(1)?);
    let (color, fork) = (reply.mover(), line.fork_at(1));
    let is_trade = ply.played.captured.is_some() && reply.played.to == ply.played.to;
    let skill = match fork {
        _ if is_trade => Skill::Trades,
        Some(_) => Skill::Forks,
        None => Skill::SavingPieces,
    };
    let is_free =
        |role| line.moves.len() == 2 && haul(ply.played) == 0 && haul(reply.played) == value(role);
    let text = match reply.played.victim(color) {
        Some(victim) if is_free(victim.piece.role) => {
            msg!("coach-hangs", role = victim.piece.role, square = victim.square)
        }
        Some(victim) if is_trade => {
            msg!("coach-bad-trade", role = victim.piece.role, square = victim.square)
                .then([line.balance(!color)])
        }
        _ => msg!("coach-answer", color = color, how = imagined(reply))
            .then(fork.into_iter().chain([line.balance(!color)])),
    };
    let proof = Proof::Refutation(line.moves[1..].to_vec());
    Some(Finding { kind: Kind::LosesMaterial, text, proof, cost, skill: Some(skill) })
}

fn missed_gain(line: &Sequence, cost: i32) -> Option<Finding> {
    let (first, fork) = (line.ply(0)?, line.fork_at(0));
    let skill = if fork.is_some() { Skill::Forks } else { Skill::FreeCaptures };
    let text = match first.played.victim(first.mover()) {
        Some(victim) if line.moves.len() == 1 => {
            msg!("coach-missed-free", victim = victim, role = first.played.role)
        }
        _ => msg!("coach-missed", how = imagined(first))
            .then(fork.into_iter().chain([line.balance(first.mover())])),
    };
    let proof = Proof::Better(line.moves.clone());
    Some(Finding { kind: Kind::MissedMaterial, text, proof, cost, skill: Some(skill) })
}

fn mate_in_two(ply: Ply, best: &Line, played: &Line) -> Option<Finding> {
    let (kind, text, proof, cost) = match (&best.moves[..], &played.moves[..]) {
        (_, [_, line @ ..]) if played.is_loss() && !best.is_loss() && line.len() == 3 => {
            let how = imagined(Ply { before: ply.after(), played: line[0] });
            let text = msg!("coach-allows-mate-in-two", color = !ply.mover(), how = how);
            (Kind::AllowsMateInTwo, text, Proof::Refutation(line.to_vec()), COST_OF_MATE - 2)
        }
        (line @ [first, _, _], _) if best.is_win() && !played.is_win() => {
            let text =
                msg!("coach-missed-mate-in-two", how = imagined(Ply { played: *first, ..ply }));
            // Hard to see, and the game is usually won anyway.
            (Kind::MissedMateInTwo, text, Proof::Better(line.to_vec()), WORTH_WINNING)
        }
        _ => return None,
    };
    Some(Finding { kind, text, proof, cost, skill: Some(Skill::MateInTwo) })
}
