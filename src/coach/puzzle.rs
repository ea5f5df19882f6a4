//! Makes an exercise of a mistake. Every legal move is examined, so every good one is accepted.

use super::examination::Comparison;
use super::{Finding, Kind, Moment, Proof, faults};
use crate::idea::{Idea, Sequence};
use crate::lesson::{Step, Task};
use crate::rules::{Game, Move, Ply};
use crate::search::{Aim, Challenge, Goal, Opponent, Pitfall};
use crate::words::msg;

/// Turns a mistake of a game into an exercise, a slice of work at a time.
pub struct PuzzleMaker {
    id: String,
    moment: Moment,
    /// The move before the mistake, to be played on screen.
    lead_in: Game,

    /// The last is being examined.
    untried: Vec<Move>,
    pitfalls: Vec<Pitfall>,
    comparison: Comparison,
}

impl PuzzleMaker {
    pub fn new(id: String, moment: Moment) -> Self {
        let (position, previous) = (moment.ply.before, moment.previous);
        let mut lead_in = Game::new(previous.map_or(position, |ply| ply.before));
        previous.into_iter().for_each(|ply| lead_in.play(ply.played));
        let (untried, comparison) = (position.legal_moves(), Comparison::new(position));
        Self { id, moment, lead_in, untried, pitfalls: Vec::new(), comparison }
    }

    /// The moves examined so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        let all = self.moment.ply.before.legal_moves().len();
        (all - self.untried.len(), all)
    }

    /// Works for a moment, and gives the exercise in the end.
    pub fn work(&mut self) -> Option<Step> {
        let before = self.moment.ply.before;
        if before.mating_move().is_some() {
            return Some(self.step(Challenge::forcing(Aim::Checkmate, &[], 1), 0));
        }
        let played = *self.untried.last()?;
        let (best, line) = self.comparison.work(&[played])?;
        let faults = faults::all(self.moment.previous, Ply { before, played }, &best, &line);
        let pitfall = faults.into_iter().find_map(|fault| self.pitfall(played, fault));
        self.pitfalls.extend(pitfall.filter(|_| best.moves.first() != Some(&played)));
        self.untried.pop();
        if !self.untried.is_empty() {
            return None;
        }
        // A script's first move is the one that hints lead to.
        let opponent = Opponent::Scripted(best.moves.iter().take(1).copied().collect());
        Some(self.step(
            Challenge { goal: Goal::Avoid(self.pitfalls.clone()), within: Some(1), opponent },
            Sequence::new(before, &best).gain(),
        ))
    }

    /// Only what the prompt asks for is held against a move, and its reason never names the answer.
    fn pitfall(&self, played: Move, fault: Finding) -> Option<Pitfall> {
        let wants_more = matches!(self.moment.finding.proof, Proof::Better(_));
        let (reason, refutation) = match (fault.kind, fault.proof) {
            (_, Proof::Refutation(line)) => (fault.text, line),
            (_, Proof::Squares(_)) => (fault.text, Vec::new()),
            (Kind::MissedMateInTwo | Kind::MissedMateInThree, _)
                if self.moment.finding.kind == fault.kind =>
            {
                (msg!("puzzle-no-mate"), Vec::new())
            }
            (Kind::MissedMaterial, _) if wants_more => (msg!("puzzle-too-little"), Vec::new()),
            _ => return None,
        };
        Some(Pitfall { played, reason, refutation })
    }

    /// `gain` is what the best move comes to.
    fn step(&self, challenge: Challenge, gain: i32) -> Step {
        let Moment { ply, finding, .. } = &self.moment;
        let nudge = finding.idea.as_ref().map(Idea::nudge);
        let (say, hint) = match finding.kind {
            _ if challenge.goal.aims().next().is_some() => (msg!("puzzle-mate"), None),
            Kind::AllowsMate | Kind::AllowsMateInTwo | Kind::AllowsMateInThree => {
                (msg!("puzzle-stop-mate"), Some(msg!("puzzle-stop-mate-hint")))
            }
            Kind::MissedMateInTwo | Kind::MissedMateInThree => {
                (msg!("puzzle-long-mate", moves = finding.proof.line().len().div_ceil(2)), nudge)
            }
            Kind::MissedMaterial => (msg!("puzzle-win"), nudge),
            Kind::Stalemate => {
                (msg!("puzzle-no-stalemate"), finding.skill.map(|skill| skill.rule()))
            }
            _ if gain < 0 => (msg!("puzzle-limit-loss"), Some(msg!("puzzle-keep-hint"))),
            _ => (msg!("puzzle-keep"), Some(msg!("puzzle-keep-hint"))),
        };
        Step {
            id: self.id.clone(),
            more: Some(msg!("puzzle-in-the-game", role = ply.played.role, to = ply.played.to)),
            hint,
            done: Some(msg!("puzzle-done")),
            skill: finding.skill,
            ..Step::new(self.lead_in.clone(), say, Task::Play(challenge))
        }
    }
}
