//! What a presentation does for a class that answers: its questions, their results, and one more like it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Presentation;
use crate::board::{BoardView, Look};
use crate::drill::{Dealer, Difficulty, Subject};
use crate::lesson::{Audience, Step};
use crate::session::live::{Phase, Poll, Slide};
use crate::session::{Event, Route};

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

    pub fn has_more_like_it(&self) -> bool {
        self.step().is_exercise() && self.step().skill.is_some()
    }

    pub(in crate::session) fn one_more(&mut self, seed: u64) -> Vec<Event> {
        let Some(skill) = self.step().skill.filter(|_| self.has_more_like_it()) else {
            return Vec::new();
        };
        let audience = if self.step().cue.is_some() { Audience::Young } else { Audience::Reader };
        let mut dealer = Dealer::new(Subject::Skill(skill), seed).for_audience(audience);
        // Some skills have no drill with a picture for its goal.
        let drill = (0..MOST_TRIES).find_map(|_| dealer.try_to_deal(Difficulty::Easy));
        let drill = drill
            .unwrap_or_else(|| Dealer::new(Subject::Skill(skill), seed).deal(Difficulty::Easy));
        self.extras.push((self.slide, seed));
        self.slides.insert(self.slide + 1, drill);
        self.curtain = None;
        self.turn_to(self.slide + 1)
    }
}

const MOST_TRIES: usize = 300;
