//! What the learner only watches: a step's earlier moves, and demonstrations.

use super::activity::Activity;
use crate::board::{Controls, Feedback, Frame, HintLevel, Input, Pace, Reaction, Scene};
use crate::lesson::{Step, Task};
use crate::rules::{Game, Move};
use crate::words::Message;

/// A step that is only read or watched.
#[derive(Clone)]
pub struct Watching {
    last_scene: Scene,
    has_demo: bool,
}

impl Watching {
    pub fn new(game: Game, demo: &[(Move, Option<Message>)]) -> Self {
        Self { last_scene: Scene::of_game(&played_out(game, demo)), has_demo: !demo.is_empty() }
    }
}

fn played_out(mut game: Game, demo: &[(Move, Option<Message>)]) -> Game {
    demo.iter().for_each(|&(played, _)| game.play_in_any_turn(played));
    game
}

/// The frames with which a step begins.
pub fn opening(step: &Step) -> Vec<Frame> {
    let demo = if let Task::Demo(moves) = &step.task { &moves[..] } else { &[] };
    let game = played_out(step.game.clone(), demo);
    if game.plies().is_empty() {
        return Vec::new();
    }
    let lead_in = step.game.plies().len();
    let guides = if demo.is_empty() { &[][..] } else { &step.marks };
    let moves = game.plies().iter().enumerate().map(|(index, ply)| {
        let written = index.checked_sub(lead_in).and_then(|index| demo.get(index)?.1.clone());
        let pace = if written.is_some() { Pace::Study } else { Pace::Follow };
        let caption = written.unwrap_or_else(|| ply.played.describe(ply.mover()));
        let mut scene = Scene::after(&ply.before, ply.played);
        // The glow of a check would answer the question that follows.
        scene.check = scene.check.filter(|_| !matches!(step.task, Task::Ask(_)));
        scene.frame(pace).captioned(caption)
    });
    let pace = if demo.is_empty() { Pace::Follow } else { Pace::Study };
    [Scene::of(game.start()).marked(guides.iter().copied()).frame(pace)]
        .into_iter()
        .chain(moves)
        .collect()
}

/// What stays on screen after the opening: its last caption, and a demonstration's moral.
pub fn last_word(step: &Step, opening: &[Frame]) -> Option<Feedback> {
    let caption = opening.last().and_then(|frame| frame.caption.clone());
    let moral = step.done.clone().filter(|_| !step.is_exercise());
    let sentences: Vec<Message> = caption.into_iter().chain(moral).collect();
    (!sentences.is_empty()).then(|| Feedback::neutral(Message::Joined(sentences)))
}

impl Activity for Watching {
    fn scene(&self) -> Scene {
        self.last_scene.clone()
    }

    fn controls(&self) -> Controls {
        Controls::None
    }

    fn input(&mut self, _: Input) -> Option<Reaction> {
        None
    }

    fn right_input(&self) -> Option<Input> {
        None
    }

    fn hint(&mut self, _: HintLevel) -> Reaction {
        Reaction::default()
    }

    fn duplicate(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }

    fn has_moved_on(&self) -> bool {
        self.has_demo
    }
}
