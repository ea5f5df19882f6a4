//! Plays one step with the learner. It knows nothing of windows, terminals or clocks.

mod activity;
mod answering;
mod better;
mod clicking;
mod hints;
mod miss;
mod moving;
mod pawn_endings;
mod placing;
mod shortfall;
mod solution;
mod tactics;
mod watching;
mod writing;
mod young;

pub use solution::Solution;

use super::step::Answer;
use super::{Step, Task};
use crate::board::{
    Controls, Effort, Feedback, Frame, HintLevel, Input, Mark, Mood, Outcome, Pace, Reaction,
    Scene, Stars, Verdict,
};
use crate::rules::Attempt;
use crate::search::MOST_MOVES_SHOWN;
use crate::words::{Message, msg};
use activity::Activity;
use young::Tries;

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
    /// A wrong answer to a question rules it out, which a restart cannot make the learner forget.
    has_guessed: bool,
    tries: Tries,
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
        let (game, otherwise) = (step.game.clone(), step.otherwise.clone());
        let activity: Box<dyn Activity> = match step.task.clone() {
            Task::Tell => Box::new(watching::Watching::new(game, &[])),
            Task::Demo(moves) => Box::new(watching::Watching::new(game, &moves)),
            Task::Play(challenge) => Box::new(moving::Moving::new(game, challenge, otherwise)),
            Task::Click(hunt) => Box::new(clicking::Clicking::new(game, hunt, otherwise)),
            Task::Place(wanted) => Box::new(placing::Placing::new(&game, wanted)),
            Task::Write(ply) => Box::new(writing::Writing(ply)),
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
            has_guessed: false,
            tries: Tries::default(),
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
        self.illustrated(self.activity.scene().marked(guides.chain(&self.marks).copied()))
    }

    /// The frames to play since this was last called.
    pub fn take_frames(&mut self) -> Vec<Frame> {
        std::mem::take(&mut self.frames)
    }

    pub fn can_replay(&self) -> bool {
        !self.replay.is_empty() || !watching::opening(&self.step).is_empty()
    }

    /// The learner's latest move that stands.
    pub fn last_move(&self) -> Option<Attempt> {
        self.activity.last_move()
    }

    /// How many tries have gone wrong since the last that went right.
    pub fn misses(&self) -> usize {
        self.tries.misses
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
        let is_first_move = !self.activity.has_moved_on();
        let mut reaction = self.activity.input(input.clone())?.blaming(self.step.skill);
        if is_first_move {
            self.add_remark(&input, &mut reaction);
        }
        let verdict = reaction.verdict.take();
        self.tries.note(verdict);
        if self.step.cue.is_some() {
            reaction = self.simplified(reaction, verdict);
        }
        self.present(reaction);
        match verdict? {
            Verdict::Progress => {
                self.next_hint = HintLevel::Idea;
                None
            }
            Verdict::Wrong(outcome) => {
                self.has_guessed |= matches!(input, Input::Choose(_));
                Some(outcome)
            }
            Verdict::Solved(effort) => {
                let effort = if self.has_guessed { Effort::SecondGuess } else { effort };
                let mut stars = Stars::earned(effort, self.was_shown);
                let facts = self.feedback.take().map(|feedback| feedback.body);
                let mut advice =
                    effort.advice().or(self.was_shown.then(|| msg!("solved-after-showing")));
                if self.step.cue.is_some() {
                    (stars, advice) = (stars.min(self.tries.most_stars(effort)), None);
                }
                let body = facts.into_iter().chain(self.step.done.clone()).chain(advice);
                self.feedback = Some(praise(&self.step, effort, body.collect()));
                self.marks.extend(&self.step.done_marks);
                self.standing = Standing::Solved(stars);
                Some(Outcome::Solved(stars))
            }
        }
    }

    pub fn hint(&mut self) {
        if self.standing == Standing::Working && self.step.cue.is_some() {
            let reaction = self.help();
            self.present(reaction);
        } else if self.standing == Standing::Working {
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
        let reactions = std::iter::from_fn(|| {
            let reaction = rehearsal.input(rehearsal.right_input()?)?;
            Some((reaction, rehearsal.scene()))
        });
        for (reaction, scene) in reactions.take(MOST_MOVES_SHOWN) {
            let is_last = reaction.verdict != Some(Verdict::Progress);
            let pace = if is_last { Pace::Study } else { Pace::Glance };
            let caption = reaction.feedback.map(|feedback| feedback.body);
            frames.extend(reaction.frames);
            frames.push(Frame { caption, ..scene.marked(reaction.marks).frame(pace) });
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
        *self = Self {
            was_shown: self.was_shown,
            has_guessed: self.has_guessed,
            ..Self::new(self.step.clone())
        };
    }

    pub fn replay(&mut self) {
        self.frames = if self.replay.is_empty() { self.opening() } else { self.replay.clone() };
    }

    /// The author's own words on this answer take the place of the computed ones.
    fn add_remark(&self, input: &Input, reaction: &mut Reaction) {
        let (tried, is_wrong) = match reaction.verdict {
            Some(Verdict::Wrong(Outcome::Missed { tried, .. })) => (tried, true),
            Some(Verdict::Progress | Verdict::Solved(_)) => (self.activity.last_move(), false),
            Some(Verdict::Wrong(_)) | None => return,
        };
        let answer = match (tried, input) {
            (Some(attempt), _) => Answer::Move(attempt),
            (None, &(Input::Click(square) | Input::Move(Attempt { to: square, .. }))) => {
                Answer::Square(square)
            }
            (None, _) => return,
        };
        if let Some(remark) = self.step.remarks.iter().find(|it| it.answers.contains(&answer)) {
            let body = remark.text.clone().then(is_wrong.then(|| msg!("try-again")));
            let usual = reaction.feedback.take().unwrap_or(Feedback::neutral(body.clone()));
            reaction.feedback = Some(Feedback { body, ..usual });
        }
    }

    fn opening(&self) -> Vec<Frame> {
        let mut frames = watching::opening(&self.step);
        if self.step.cue.is_some() {
            frames.iter_mut().for_each(|frame| frame.caption = None);
            frames.extend(self.whose_pieces());
        }
        if self.step.is_demonstrated {
            frames.extend(self.demonstration());
        }
        frames
    }

    fn present(&mut self, reaction: Reaction) {
        let is_worth_replaying = reaction.frames.iter().any(|frame| frame.pace == Pace::Study);
        self.replay = if is_worth_replaying { reaction.frames.clone() } else { Vec::new() };
        self.frames = reaction.frames;
        self.marks = reaction.marks;
        self.feedback = reaction.feedback;
    }
}

fn praise(step: &Step, effort: Effort, sentences: Vec<Message>) -> Feedback {
    // Varied, but the same each time for one step.
    let variant = step.id.bytes().map(usize::from).sum::<usize>() % 4;
    let title = Some(match effort {
        Effort::RightButPoor => msg!("praise-works"),
        _ => msg!("praise", variant = variant),
    });
    Feedback { mood: Mood::Success, title, body: Message::Joined(sentences) }
}
