//! What a presentation does for a class that answers: its questions, their results, and one more like it.

use std::hash::BuildHasher;
use std::mem::discriminant;

use rustc_hash::FxBuildHasher;

use super::Presentation;
use crate::board::{BoardView, Look};
use crate::drill::{Dealer, Difficulty, Subject};
use crate::lesson::{Audience, Step};
use crate::session::live::{Phase, Poll, Slide};
use crate::session::{Event, Route};
use crate::skill::Skill;

/// At dealing a drill that is answered in the same way as the slide.
const MOST_TRIES: usize = 150;

impl Presentation {
    /// Tells this slide from every other, also after the program has been started again.
    pub fn question_id(&self) -> u64 {
        let step = self.step();
        FxBuildHasher.hash_one(format!(
            "{:?} {} {}",
            self.source,
            step.id,
            step.game.position().fen()
        ))
    }

    pub fn phase(&self) -> Phase {
        match (self.step().is_exercise(), self.stage) {
            (false, _) => Phase::Showing,
            (true, 0) => Phase::Asking,
            (true, _) => Phase::Revealed,
        }
    }

    /// The class's answers, once they are revealed and if there are any.
    pub fn results(&self) -> Option<&Poll> {
        self.poll
            .as_ref()
            .filter(|poll| self.phase() == Phase::Revealed && !poll.answers.is_empty())
    }

    pub(in crate::session) fn for_devices(&self, route: Option<Route>) -> Slide {
        let BoardView { scene, look, .. } = self.board();
        Slide {
            id: self.question_id(),
            phase: self.phase(),
            step: Step { notes: None, is_demonstrated: false, ..self.step().clone() },
            board: BoardView::new(scene, Look { dots: false, ..look }, None),
            caption: self.caption(),
            route,
        }
    }

    /// The rule that most of the class broke, or else the slide's own skill.
    pub fn skill_to_repeat(&self) -> Option<Skill> {
        let broken = self.results().and_then(Poll::commonest_mistake).and_then(|it| it.skill);
        broken.or(self.step().skill).filter(|_| self.step().is_exercise())
    }

    pub(in crate::session) fn one_more(&mut self, skill: Skill, seed: u64) -> Vec<Event> {
        let (step, dealer) = (self.step(), || Dealer::new(Subject::Skill(skill), seed));
        let mut alike = dealer().for_audience(if step.cue.is_some() {
            Audience::Young
        } else {
            Audience::Reader
        });
        let mut drills =
            (0..MOST_TRIES).filter_map(|_| alike.try_to_deal(Difficulty::Easy)).take(8).peekable();
        let first = drills.peek().cloned();
        let drill = drills.find(|it| discriminant(&it.task) == discriminant(&step.task)).or(first);
        // Some skills have no drill with a picture for its goal.
        let drill = drill.unwrap_or_else(|| dealer().deal(Difficulty::Easy));
        self.extras.push((self.slide, skill, seed));
        self.slides.insert(self.slide + 1, drill);
        if let Some((_, phase)) = self.class() {
            self.phases.insert(self.slide + 1, phase);
        }
        self.curtain = None;
        self.turn_to(self.slide + 1)
    }
}
