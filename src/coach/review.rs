//! The coach's look at a whole game.

use std::cmp::Reverse;

use super::finding::COST_OF_MATE;
use super::{Examination, Finding};
use crate::rules::{Color, Game, Ply};
use crate::search::material::lead;

const MOMENTS: usize = 3;
/// Beyond this lead, for either side, one more piece changes little.
const DECIDED: i32 = 8;

/// The coach's findings on each move of a game, made a slice of work at a time.
pub struct Review {
    game: Game,
    /// For each ply examined so far.
    findings: Vec<Vec<Finding>>,
    examination: Option<Examination>,
}

/// A mistake that mattered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Among the game's plies.
    pub index: usize,
    pub ply: Ply,
    pub finding: Finding,
}

impl Review {
    pub fn new(game: Game) -> Self {
        let examination = game.plies().get(..1).and_then(Examination::new);
        Self { game, findings: Vec::new(), examination }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn findings(&self) -> &[Vec<Finding>] {
        &self.findings
    }

    pub fn is_done(&self) -> bool {
        self.examination.is_none()
    }

    /// Works for a moment.
    pub fn work(&mut self) {
        if let Some(findings) = self.examination.as_mut().and_then(Examination::work) {
            self.findings.push(findings);
            self.examination =
                self.game.plies().get(..=self.findings.len()).and_then(Examination::new);
        }
    }

    /// The mistakes of `color` that mattered most, in the order of the game.
    pub fn moments(&self, color: Color) -> Vec<Moment> {
        let mut moments: Vec<Moment> = Vec::new();
        for (index, (&ply, findings)) in self.game.plies().iter().zip(&self.findings).enumerate() {
            let Some(finding) = findings.first().filter(|it| it.is_fault() && ply.mover() == color)
            else {
                continue;
            };
            // A piece that is left hanging for three moves is one mistake.
            let key =
                |it: &Finding| (it.kind, it.proof.line().first().map(|first| first.attempt()));
            if moments.iter().all(|earlier| key(&earlier.finding) != key(finding)) {
                moments.push(Moment { index, ply, finding: finding.clone() });
            }
        }
        moments.sort_by_key(|moment| Reverse(moment.weight()));
        moments.truncate(MOMENTS);
        moments.sort_by_key(|moment| moment.index);
        moments
    }
}

impl Moment {
    fn weight(&self) -> i32 {
        let lead = lead(self.ply.before.placement(), self.ply.mover());
        let is_mate = self.finding.cost >= COST_OF_MATE;
        let was_open = lead > -DECIDED && (lead < DECIDED || is_mate);
        self.finding.cost * if was_open { 3 } else { 1 }
    }
}
