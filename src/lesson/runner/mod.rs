//! Plays one step with the learner. It knows nothing of windows, terminals or clocks.

mod activity;
mod answering;
mod clicking;
mod hints;
mod miss;
mod moving;
mod placing;
mod solution;
mod tactics;
mod watching;

pub use solution::Solution;

use super::{Step, Task};
use crate::board::{
    Controls, Feedback, Frame, HintLevel, Input, Mark, Mood, Outcome, Pace, Reaction, Scene, Stars,
    Verdict,
};
use crate::rules::Attempt;
use crate::words::{Message, msg};
use activity::Activity;

/// Takes a learner through one step, of whichever kind.
pub struct Runner {
    step: Step,
    activity: Box<dyn Activity>,
    standing: Standing,
    feedback: Option<Feedback>,
    /// What the latest reaction drew on the board.
    marks: Vec<Mark>,
    next_hint: HintLevel,
    was_shown: bool,
    /// Waiting for [`Self::take_frames`].
    frames: Vec<Frame>,
    /// What "Watch again" plays, where that is not the step's opening.
    replay: Vec<Frame>,
}

/// How far the learner is with a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// There is only something to read or watch.
    Watching,
    Working,
    Solved(Stars),
}

impl Runner {
    pub fn new(step: Step) -> Self {
        let game = step.game.clone();
        let activity: Box<dyn Activity> = match step.task.clone() {
            Task::Tell => Box::new(watching::Watching::new(game, &[])),
            Task::Demo(moves) => Box::new(watching::Watching::new(game, &moves)),
            Task::Play(challenge) => Box::new(moving::Moving::new(game, challenge)),
            Task::Click(hunt) => Box::new(clicking::Clicking::new(game, hunt)),
            Task::Place(wanted) => Box::new(placing::Placing::new(&game, wanted)),
            Task::Ask(question) => Box::new(answering::Answering::new(game, question)),
        };
        let mut runner = Self {
            standing: if step.is_exercise() { Standing::Working } else { Standing::Watching },
            step,
            activity,
            feedback: None,
            marks: Vec::new(),
            next_hint: HintLevel::Idea,
            was_shown: false,
            frames: Vec::new(),
            replay: Vec::new(),
        };
        runner.frames = runner.opening();
        runner.feedback = watching::last_word(&runner.step, &runner.frames);
        runner
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub fn controls(&self) -> Controls {
        self.activity.controls()
    }

    /// The board once every frame has been played.
    pub fn scene(&self) -> Scene {
        let guides = self.step.marks.iter().filter(|_| self.activity.shows_guides());
        self.activity.scene().marked(guides.chain(&self.marks).copied())
    }

    /// The frames to play since this was last called.
    pub fn take_frames(&mut self) -> Vec<Frame> {
        std::mem::take(&mut self.frames)
    }

    pub fn can_replay(&self) -> bool {
        !self.replay.is_empty() || !self.opening().is_empty()
    }

    /// The learner's latest move that stands.
    pub fn last_move(&self) -> Option<Attempt> {
        self.activity.last_move()
    }

    pub fn can_undo(&self) -> bool {
        self.activity.can_undo()
    }

    /// What a learner who knows the answer would do next.
    pub fn right_input(&self) -> Option<Input> {
        self.activity.right_input().filter(|_| self.standing == Standing::Working)
    }

    pub fn input(&mut self, input: Input) -> Option<Outcome> {
        if self.standing != Standing::Working {
            return None;
        }
        let mut reaction = self.activity.input(input)?.blaming(self.step.skill);
        let verdict = reaction.verdict.take();
        self.present(reaction);
        match verdict? {
            Verdict::Progress => {
                self.next_hint = HintLevel::Idea;
                None
            }
            Verdict::Wrong(outcome) => Some(outcome),
            Verdict::Solved(effort) => {
                let stars = Stars::earned(effort, self.was_shown);
                let facts = self.feedback.take().map(|feedback| feedback.body);
                let advice =
                    effort.advice().or(self.was_shown.then(|| msg!("solved-after-showing")));
                let body = facts.into_iter().chain(self.step.done.clone()).chain(advice);
                self.feedback = Some(praise(&self.step, body.collect()));
                self.marks.extend(&self.step.done_marks);
                self.standing = Standing::Solved(stars);
                Some(Outcome::Solved(stars))
            }
        }
    }

    pub fn hint(&mut self) {
        if self.standing == Standing::Working {
            let level = self.next_hint;
            self.next_hint = level.next();
            let mut reaction = self.activity.hint(level);
            if let (HintLevel::Idea, Some(idea)) = (level, &self.step.hint)
                && !self.activity.has_moved_on()
            {
                reaction = Reaction::hint(idea.clone());
            }
            self.present(reaction);
        }
    }

    /// Plays the rest of the solution, then hands the board back with the next move marked.
    pub fn show_me(&mut self) {
        if self.standing != Standing::Working {
            return;
        }
        while self.activity.right_input().is_none() && self.activity.can_undo() {
            self.activity.undo();
        }
        let mut frames =
            vec![self.activity.scene().frame(Pace::Glance).captioned(msg!("here-is-how"))];
        let mut rehearsal = self.activity.duplicate();
        while let Some(reaction) = rehearsal.right_input().and_then(|input| rehearsal.input(input))
        {
            let is_last = reaction.verdict != Some(Verdict::Progress);
            let pace = if is_last { Pace::Study } else { Pace::Glance };
            let caption = reaction.feedback.map(|feedback| feedback.body);
            frames.extend(reaction.frames);
            frames.push(Frame { caption, ..rehearsal.scene().marked(reaction.marks).frame(pace) });
            if is_last {
                break;
            }
        }
        let mut reaction = self.activity.hint(HintLevel::Answer).playing(frames);
        if let Some(feedback) = &mut reaction.feedback {
            feedback.title = Some(msg!("now-you-try"));
        }
        self.was_shown = true;
        self.present(reaction);
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.activity.undo();
            self.standing = Standing::Working;
            self.next_hint = HintLevel::Idea;
            self.present(Reaction::default());
        }
    }

    pub fn restart(&mut self) {
        *self = Self { was_shown: self.was_shown, ..Self::new(self.step.clone()) };
    }

    pub fn replay(&mut self) {
        self.frames = if self.replay.is_empty() { self.opening() } else { self.replay.clone() };
    }

    fn opening(&self) -> Vec<Frame> {
        watching::opening(&self.step)
    }

    fn present(&mut self, reaction: Reaction) {
        let is_worth_replaying = reaction.frames.iter().any(|frame| frame.pace == Pace::Study);
        self.replay = if is_worth_replaying { reaction.frames.clone() } else { Vec::new() };
        self.frames = reaction.frames;
        self.marks = reaction.marks;
        self.feedback = reaction.feedback;
    }
}

fn praise(step: &Step, sentences: Vec<Message>) -> Feedback {
    // Varied, but the same each time for one step.
    let variant = step.id.bytes().map(usize::from).sum::<usize>() % 4;
    let title = Some(msg!("praise", variant = variant));
    Feedback { mood: Mood::Success, title, body: Message::Joined(sentences) }
}
