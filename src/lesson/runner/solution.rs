//! An exercise solved without a learner, to be shown to a class or printed in a key.

use super::Runner;
use crate::board::{ChoiceState, Controls, Frame, Pace, Scene};
use crate::lesson::{Step, Task};
use crate::rules::{Game, Ply};
use crate::search::MOST_MOVES_SHOWN;
use crate::words::Message;

/// A step's right answer played out, for slides and answer sheets.
pub struct Solution {
    pub frames: Vec<Frame>,
    pub scene: Scene,
    /// The step's game with the solution's moves.
    pub game: Game,
    /// The index of the right answer, where there are answers to choose from.
    pub choice: Option<usize>,
    pub reason: Message,
    lead_in: usize,
}

impl Solution {
    pub fn of(step: &Step) -> Self {
        let mut runner = Runner::new(step.clone());
        let mut frames = Vec::new();
        for _ in 0..MOST_MOVES_SHOWN {
            let Some(input) = runner.right_input() else { break };
            frames.push(runner.scene().frame(Pace::Glance));
            runner.input(input);
            frames.extend(runner.take_frames());
        }
        let mut game = step.game.clone();
        match &step.task {
            Task::Play(challenge) => {
                let line =
                    challenge.demonstration(challenge.start(*game.position())).unwrap_or_default();
                line.into_iter().for_each(|played| game.play_in_any_turn(played));
            }
            // Squares and pieces appear all at once.
            Task::Tell
            | Task::Demo(_)
            | Task::Click(_)
            | Task::Place(_)
            | Task::Ask(_)
            | Task::Write(_) => frames.clear(),
        }
        let choice = match runner.controls() {
            Controls::Choices(choices) => {
                choices.iter().position(|choice| choice.1 == ChoiceState::Right)
            }
            _ => None,
        };
        let reason = Message::Joined(Vec::from_iter(
            runner.feedback().map(|feedback| feedback.body.clone()),
        ));
        Self {
            frames,
            scene: runner.scene(),
            game,
            choice,
            reason,
            lead_in: step.game.plies().len(),
        }
    }

    pub fn plies(&self) -> &[Ply] {
        &self.game.plies()[self.lead_in..]
    }
}
