//! A step as a class sees it: one press at a time.

use crate::board::{Feedback, Frame, Mood, Scene};
use crate::lesson::{Runner, Solution, Step, Task};
use crate::rules::Game;
use crate::words::{Message, msg};

/// What a slide shows between two presses of Next.
pub struct Stage {
    /// Suggestions are tried in it.
    pub game: Game,
    /// Played on the way to the scene.
    pub frames: Vec<Frame>,
    pub scene: Scene,
    pub caption: Option<Feedback>,
    /// The right answer, once that is revealed.
    pub choice: Option<usize>,
}

/// The first sets the scene, and gives no answer away.
pub fn stages(step: &Step) -> Vec<Stage> {
    let still = |game: &Game, scene, caption: Option<Message>| Stage {
        game: game.clone(),
        frames: Vec::new(),
        scene,
        caption: caption.map(Feedback::neutral),
        choice: None,
    };
    let is_demo = matches!(step.task, Task::Demo(_));
    let mut runner = Runner::new(Step {
        task: if is_demo { Task::Tell } else { step.task.clone() },
        done: None,
        is_demonstrated: false,
        ..step.clone()
    });
    let mut stages = vec![Stage {
        frames: runner.take_frames(),
        caption: runner.feedback().cloned(),
        ..still(&step.game, runner.scene(), None)
    }];
    let mut game = step.game.clone();
    if let Task::Demo(moves) = &step.task {
        for (played, caption) in moves {
            game.play_in_any_turn(*played);
            let told = game.plies().last().map(|ply| ply.played.describe(ply.mover()));
            stages.push(still(&game, Scene::of_game(&game), caption.clone().or(told)));
        }
    }
    if step.is_exercise() {
        let mut solution = Solution::of(step);
        // A lone piece goes on moving, for whoever has a suggestion.
        let position = solution.game.position();
        if position.placement().side(position.turn()).is_empty() {
            solution.game.pass();
        }
        let caption = Feedback {
            mood: Mood::Success,
            title: Some(msg!("show-answer")),
            body: solution.reason,
        };
        stages.push(Stage {
            game: solution.game,
            frames: solution.frames,
            scene: solution.scene,
            caption: Some(caption),
            choice: solution.choice,
        });
    } else if let (Some(moral), Some(last)) = (&step.done, stages.last()) {
        stages.push(still(&game, last.scene.clone(), Some(moral.clone())));
    }
    stages
}
