//! Compares a move with the best one, by material alone.

use super::tips::Tip;
use super::{Finding, Kind, faults, finishing, habits, praise};
use crate::idea::{LOOK, search};
use crate::rules::{Move, Ply, Position};
use crate::search::{Limit, Line, Search};

/// The coach's look at one move, done a little at a time.
pub struct Examination {
    ply: Ply,
    previous: Option<Ply>,
    /// Those that are still to be checked, the weightiest last.
    tips: Vec<Tip>,
    /// Once the move itself has been searched.
    findings: Option<Vec<Finding>>,
    comparison: Comparison,
}

/// The best line of a position, and then the best that starts with some of its moves.
pub(super) struct Comparison {
    position: Position,
    best: Option<Line>,
    search: Option<Search>,
}

impl Comparison {
    pub fn new(position: Position) -> Self {
        Self { position, best: None, search: None }
    }

    /// Works for a moment. Once it has given both lines, it may be asked about other moves.
    pub fn work(&mut self, candidates: &[Move]) -> Option<(Line, Line)> {
        let position = self.position;
        let Some(best) = &self.best else {
            let begin = || search(position, position.legal_moves(), LOOK);
            self.best = Some(self.search.get_or_insert_with(begin).work()?);
            self.search = None;
            return None;
        };
        if best.moves.first().is_some_and(|first| candidates.contains(first)) {
            return Some((best.clone(), best.clone()));
        }
        // As deep as the other got, so that the two compare.
        let plies = if best.is_win() { LOOK.plies } else { best.plies.max(1) };
        let limit = Limit { plies, nodes: LOOK.nodes / 2, ..LOOK };
        let begin = || search(position, candidates.to_vec(), limit);
        let found = self.search.get_or_insert_with(begin).work()?;
        self.search = None;
        Some((best.clone(), found))
    }
}

impl Examination {
    /// Of the last of these plies. `said` has the tips that this player was given, by the ply's index.
    pub fn new(plies: &[Ply], said: &[(usize, Kind)]) -> Option<Self> {
        let (&ply, earlier) = plies.split_last()?;
        let mut tips = Vec::from_iter(habits::tip(plies).into_iter().chain(finishing::tip(plies)));
        tips.retain(|tip| tip.is_due(earlier.len(), said));
        let (previous, comparison) = (earlier.last().copied(), Comparison::new(ply.before));
        Some(Self { ply, previous, tips, findings: None, comparison })
    }

    /// Works for a moment. In the end it gives the findings, the weightiest first.
    pub fn work(&mut self) -> Option<Vec<Finding>> {
        let Some(findings) = &mut self.findings else {
            let (best, played) = self.comparison.work(&[self.ply.played])?;
            let mut findings = faults::all(self.previous, self.ply, &best, &played);
            if findings.is_empty() && played.score >= best.score {
                findings.extend(praise::earned(self.previous, self.ply, &played));
            }
            // A move that wins something, or is on its way to mate, needs no advice.
            if played.is_win() || findings.iter().any(|finding| finding.idea.is_some()) {
                self.tips.clear();
            }
            self.findings = Some(findings);
            return None;
        };
        let Some(tip) = self.tips.last() else { return self.findings.take() };
        let (best, advised) = self.comparison.work(&tip.advice)?;
        findings.extend(self.tips.pop()?.checked(&best, &advised));
        None
    }
}
