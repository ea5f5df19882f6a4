//! What a game does differently for a child who cannot read.

use super::{GameScreen, Question};
use crate::board::{Feedback, HintLevel, Input, Mood, Outcome, Reaction, Scene, Spot, Verdict};
use crate::lesson::{Audience, Cell, Cue};
use crate::play::{Ending, Fate};
use crate::rules::{Color, Status};
use crate::session::Event;
use crate::words::msg;

impl GameScreen {
    pub(super) fn is_young(&self) -> bool {
        self.audience == Audience::Young
    }

    pub fn goal_picture(&self) -> Vec<Cell> {
        self.cue().map_or(Vec::new(), |cue| {
            cue.picture(self.game.terms.start.placement(), self.side(), None)
        })
    }

    /// One short sentence, with no square's name.
    pub fn sentence(&self) -> Feedback {
        let (position, fate) = (self.game.game().position(), self.game.fate().map(|it| it.0));
        let (mood, body) = match (fate, self.game.ending(), self.said.verdict) {
            (Some(Fate::Won), ..) => (Mood::Success, msg!("verdict-won")),
            (_, Some(Ending::OnTheBoard(Status::Stalemate)), _) => {
                (Mood::Neutral, msg!("young-stalemate"))
            }
            (Some(Fate::Drew), ..) => (Mood::Neutral, msg!("young-drew")),
            (Some(Fate::Lost), ..) => {
                (Mood::Neutral, msg!("young-lost", name = self.game.terms.name(!self.side())))
            }
            _ if self.is_classmates_turn() => (Mood::Neutral, self.prompt().0),
            _ if self.question == Some(Question::TakeBack) => (Mood::Hint, msg!("young-take-back")),
            (.., Some(Verdict::Wrong(Outcome::Refused { reason, .. }))) => {
                (Mood::Refusal, reason.simply())
            }
            _ if position.is_check() && position.turn() == self.side() => {
                (Mood::Hint, Cue::Escape.prompt())
            }
            _ => (
                Mood::Neutral,
                self.game.mini_game().map_or(Cue::Checkmate.prompt(), |it| it.rules.clone()),
            ),
        };
        Feedback { mood, title: None, body }
    }

    /// With the goal, a check, and the ghost hand once a hint has been asked for.
    pub(super) fn illustrated(&self, scene: Scene) -> Scene {
        let (position, side) = (self.game.game().position(), self.side());
        // The goal of a whole game is far off, and a cage from the first move would say it is near.
        let goal = self.cue().filter(|_| self.game.is_small() && self.game.ending().is_none());
        let board = position.placement();
        let marks = match self.game.ending() {
            Some(Ending::OnTheBoard(Status::Checkmate)) => {
                Vec::from_iter(Cue::Checkmate.result(board, !position.turn()))
            }
            Some(Ending::OnTheBoard(Status::Stalemate)) => {
                Vec::from_iter(Cue::Stalemate.result(board, !position.turn()))
            }
            _ => goal
                .into_iter()
                .chain([Cue::Escape])
                .flat_map(|cue| cue.marks(board, side))
                .collect(),
        };
        let stars = if goal == Some(Cue::Stars) { scene.stars } else { Default::default() };
        let scene = Scene { stars, ..scene }.marked(marks);
        match self.turn.hint {
            Some((played, _)) => scene.helping(
                &Input::Move(played.attempt()),
                HintLevel::Answer,
                &self.turn.picker.controls(*position, None),
            ),
            None if self.turn.picker.promoting.is_some() => scene.pointing(Spot::Answer(0)),
            None => scene,
        }
    }

    /// The ghost hand makes the hinted move.
    pub(super) fn show_hint(&mut self) -> Vec<Event> {
        let scene = self.illustrated(Scene::of_game(self.game.game()));
        let frames = self
            .turn
            .hint
            .into_iter()
            .flat_map(|(played, _)| scene.clone().carrying(played.attempt()));
        self.say(Reaction::default().playing(frames))
    }

    fn cue(&self) -> Option<Cue> {
        self.game.mini_game().map_or(Some(Cue::Checkmate), |it| it.cue())
    }

    fn side(&self) -> Color {
        self.game.terms.learner().unwrap_or(Color::White)
    }
}
