//! What the coach says during a game, out of all that it finds.

use super::{GameScreen, Job, Question};
use crate::board::{Mood, Reaction};
use crate::coach::{Finding, Kind, Lookout, Proof};
use crate::play::Coaching;
use crate::session::{Event, Journal};
use crate::words::msg;

/// A quiet coach lets anything less than a knight go.
const QUIET_COST: i32 = 3;
const PLIES_BETWEEN_REMARKS: usize = 6;

impl GameScreen {
    /// `findings` are about the latest move.
    pub(super) fn coach(&mut self, findings: Vec<Finding>, journal: &mut Journal) -> Vec<Event> {
        let plies = self.game.game().plies();
        let (index, finding) = (
            plies.len().saturating_sub(1),
            findings.into_iter().find(|it| self.is_worth_saying(it)),
        );
        let Some((&ply, finding)) = plies.last().zip(finding) else {
            self.go_on();
            return Vec::new();
        };
        let reaction = Reaction::saying(finding.mood(), finding.title(), finding.text.clone())
            .playing(finding.frames(ply));
        if finding.is_fault() {
            if self.game.terms.players.learner().is_some() {
                journal.note_mistake(self.key_of_ply(index), ply.played, finding.skill);
            }
            self.question = Some(Question::TakeBack);
        } else {
            self.remarks.push((index, finding.kind));
            self.go_on();
        }
        // The opponent's answer would leave a ring around praise's square meaning nothing.
        self.say(
            reaction
                .marked(finding.marks(ply).into_iter().filter(|_| finding.kind != Kind::Praise)),
        )
    }

    /// In a guided game, the learner is asked about each move of the other side's. A check speaks for itself.
    pub(super) fn quiz(&self) -> Option<Job> {
        let (game, is_guided) = (self.game.game(), self.game.terms.coaching == Coaching::Guided);
        (is_guided
            && self.game.is_chess()
            && !game.plies().is_empty()
            && !game.position().is_check())
        .then(|| Job::Quiz(Box::new(Lookout::new(*game.position()))))
    }

    pub(super) fn mark_quiz(&mut self, sees_a_threat: bool) -> Vec<Event> {
        self.question = None;
        let Some((text, marks)) = self.turn.threat.take() else { return Vec::new() };
        let reaction = match (sees_a_threat, !marks.is_empty()) {
            (true, true) | (false, false) => {
                Reaction::saying(Mood::Success, msg!("quiz-right"), text)
            }
            (false, true) => Reaction::saying(Mood::Hint, msg!("quiz-overlooked"), text),
            (true, false) => Reaction::saying(Mood::Hint, msg!("quiz-all-clear"), text),
        };
        self.say(reaction.marked(marks))
    }

    fn is_worth_saying(&self, finding: &Finding) -> bool {
        let is_missed_chance = matches!(finding.proof, Proof::Better(_));
        let ply = self.game.game().plies().len();
        match (self.game.terms.coaching, finding.kind) {
            (Coaching::Off, _) | (_, Kind::MissedMateInTwo | Kind::MissedMateInThree) => false,
            (Coaching::Quiet, Kind::MissedMate) => finding.is_fault(),
            (Coaching::Quiet, _) => finding.cost >= QUIET_COST && !is_missed_chance,
            (_, Kind::Praise) => {
                self.game.ending().is_none()
                    && self
                        .remarks
                        .last()
                        .is_none_or(|&(last, _)| ply.abs_diff(last) > PLIES_BETWEEN_REMARKS)
            }
            _ => true,
        }
    }
}
