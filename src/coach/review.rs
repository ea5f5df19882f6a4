//! The coach's look at a whole game, and at the moves that were taken back in it.

use std::cmp::Reverse;

use super::finding::COST_OF_MATE;
use super::{Examination, Finding, Kind};
use crate::rules::{Color, Game, Ply};
use crate::search::material::lead;
use crate::skill::Skill;

const MOMENTS: usize = 3;
/// Beyond this lead, for either side, one more piece changes little.
const DECIDED: i32 = 8;

/// The coach's findings on each move of a game, made a slice of work at a time.
pub struct Review {
    game: Game,
    /// For each ply examined so far.
    findings: Vec<Vec<Finding>>,
    /// Each ends in a move that was taken back. They are examined after the game, the last first.
    taken_back: Vec<Game>,
    mistakes_taken_back: Vec<Moment>,
    examination: Option<Examination>,
}

/// A move, and what the coach found in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// How many plies came before it.
    pub index: usize,
    pub previous: Option<Ply>,
    pub ply: Ply,
    pub finding: Finding,
    pub was_taken_back: bool,
}

/// What one side's play comes to.
pub struct Verdict {
    pub moves: usize,
    /// The moves in which the coach found no mistake.
    pub sound_moves: usize,
    pub best_moment: Option<Moment>,
    /// The skill whose mistakes cost most.
    pub to_work_on: Option<Skill>,
}

impl Review {
    pub fn new(game: Game) -> Self {
        Self::with_takebacks(game, Vec::new())
    }

    /// Each of `taken_back` ends in a move that `game` no longer has.
    pub fn with_takebacks(game: Game, taken_back: Vec<Game>) -> Self {
        let (findings, mistakes_taken_back) = (Vec::new(), Vec::new());
        let mut review =
            Self { game, findings, taken_back, mistakes_taken_back, examination: None };
        review.examination = review.next_examination();
        review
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
        let Some(findings) = self.examination.as_mut().and_then(Examination::work) else { return };
        if self.findings.len() < self.game.plies().len() {
            self.findings.push(findings);
        } else if let Some(game) = self.taken_back.pop() {
            let moment = Moment::of(game.plies(), &findings).filter(|it| it.finding.is_fault());
            self.mistakes_taken_back.extend(moment.map(|it| Moment { was_taken_back: true, ..it }));
        }
        self.examination = self.next_examination();
    }

    /// Takes the findings of another review of the same game, if that has got further.
    pub fn catch_up(&mut self, findings: Vec<Vec<Finding>>) {
        if (self.findings.len() + 1..=self.game.plies().len()).contains(&findings.len()) {
            self.findings = findings;
            self.examination = self.next_examination();
        }
    }

    /// What the coach has to say of the ply with this index.
    pub fn moment_at(&self, index: usize) -> Option<Moment> {
        Moment::of(self.game.plies().get(..=index)?, self.findings.get(index)?)
    }

    /// The mistakes of `color` that mattered most, in the order of the game.
    pub fn moments(&self, color: Color) -> Vec<Moment> {
        let mut moments = self.mistakes(color);
        moments.sort_by_key(|moment| Reverse(moment.weight()));
        moments.truncate(MOMENTS);
        moments.sort_by_key(|moment| (moment.index, !moment.was_taken_back));
        moments
    }

    pub fn verdict(&self, color: Color) -> Verdict {
        let moves = self.game.plies().iter().filter(|ply| ply.mover() == color).count();
        let unsound = self.remarks(color).filter(|moment| moment.finding.is_fault()).count();
        let praise = self.remarks(color).filter(|moment| moment.finding.kind == Kind::Praise);
        let gain = |it: &Moment| it.finding.idea.as_ref().map_or(0, |idea| idea.sequence.gain());
        let mistakes = self.mistakes(color);
        let weight = |&skill: &Skill| -> i32 {
            mistakes.iter().filter(|it| it.finding.skill == Some(skill)).map(Moment::weight).sum()
        };
        Verdict {
            moves,
            sound_moves: moves - unsound,
            best_moment: praise.max_by_key(|it| (it.ply.after().is_checkmate(), gain(it))),
            to_work_on: mistakes.iter().filter_map(|it| it.finding.skill).max_by_key(weight),
        }
    }

    fn remarks(&self, color: Color) -> impl Iterator<Item = Moment> {
        let all = (0..self.findings.len()).filter_map(|index| self.moment_at(index));
        all.filter(move |moment| moment.ply.mover() == color)
    }

    fn mistakes(&self, color: Color) -> Vec<Moment> {
        // A piece that is left hanging for three moves running is one mistake.
        let is_new = |moment: &Moment| {
            let before = moment.index.checked_sub(2).and_then(|index| self.moment_at(index));
            before.is_none_or(|before| !before.finding.is_like(&moment.finding))
        };
        let played = self.remarks(color).filter(|it| it.finding.is_fault() && is_new(it));
        let taken_back = self.mistakes_taken_back.iter().filter(|it| it.ply.mover() == color);
        played.chain(taken_back.cloned()).collect()
    }

    fn next_examination(&self) -> Option<Examination> {
        let index = self.findings.len();
        let Some(plies) = self.game.plies().get(..=index) else {
            return Examination::new(self.taken_back.last()?.plies(), &[]);
        };
        let own = self.findings.iter().enumerate().skip(index % 2).step_by(2);
        let said = own.flat_map(|(when, all)| all.iter().map(move |it| (when, it.kind)));
        Examination::new(plies, &Vec::from_iter(said))
    }
}

impl Moment {
    /// Of the last of these plies.
    pub fn of(plies: &[Ply], findings: &[Finding]) -> Option<Self> {
        let ((&ply, earlier), finding) = (plies.split_last()?, findings.first()?.clone());
        let previous = earlier.last().copied().filter(|previous| previous.after() == ply.before);
        Some(Self { index: earlier.len(), previous, ply, finding, was_taken_back: false })
    }

    fn weight(&self) -> i32 {
        let lead = lead(self.ply.before.placement(), self.ply.mover());
        let is_mate = self.finding.cost >= COST_OF_MATE;
        let was_open = lead > -DECIDED && (lead < DECIDED || is_mate);
        self.finding.cost * if was_open { 3 } else { 1 }
    }
}
