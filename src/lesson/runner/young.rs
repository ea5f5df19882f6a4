//! What a step does differently for a child who cannot read: it shows, and helps unasked.

use super::{Runner, Standing};
use crate::board::{
    Controls, Effort, Feedback, Frame, HintLevel, Input, MISSES_BEFORE_HELP, Mark, Mood, Outcome,
    Pace, Reaction, Scene, Spot, Stars, Verdict,
};
use crate::lesson::{Cell, Cue, Question, Task};
use crate::rules::{Color, judge};
use crate::skill::Skill;
use crate::words::{Message, msg};

const MOST_INPUTS_SHOWN: usize = 4;
/// So many taps on nothing count as one wrong try.
const STRAYS_IN_A_TRY: usize = 3;
/// Wrong tries that cost no star, and those that cost only one.
const FORGIVEN_TRIES: [usize; 2] = [2, 4];

/// How a child is getting on with a step.
#[derive(Clone, Copy, Default)]
pub struct Tries {
    /// How much the ghost hand gives away, if it is there.
    pub help: Option<HintLevel>,
    /// Since the last thing that went right.
    pub misses: usize,
    wrong: usize,
    strays: usize,
}

impl Tries {
    pub fn note(&mut self, verdict: Option<Verdict>) {
        match verdict {
            Some(Verdict::Wrong(_)) => {
                (self.misses, self.wrong) = (self.misses + 1, self.wrong + 1)
            }
            Some(Verdict::Progress | Verdict::Solved(_)) => (self.misses, self.help) = (0, None),
            None => self.strays += 1,
        }
    }

    /// Trying things out is free, but trying everything is not.
    pub fn most_stars(self, effort: Effort) -> Stars {
        let tries = self.wrong + self.strays / STRAYS_IN_A_TRY;
        match effort {
            Effort::SecondGuess => Stars::One,
            Effort::OverPar { moves, par } if moves > 2 * par + 1 => Stars::One,
            _ if tries <= FORGIVEN_TRIES[0] => Stars::Three,
            _ if tries <= FORGIVEN_TRIES[1] => Stars::Two,
            _ => Stars::One,
        }
    }
}

impl Runner {
    /// The picture of the goal. It is empty where the step is for readers.
    pub fn goal_picture(&self) -> Vec<Cell> {
        let position = self.step.game.position();
        let held = match (self.controls(), &self.step.task) {
            (Controls::Tray { held, .. }, _) => held,
            (_, Task::Ask(Question::IsItLegal(tried))) => position.placement().piece_on(tried.from),
            _ => None,
        };
        self.step
            .cue
            .map_or(Vec::new(), |cue| cue.picture(position.placement(), position.turn(), held))
    }

    /// Adds the goal, and the ghost hand where it is helping.
    pub(super) fn illustrated(&self, scene: Scene) -> Scene {
        if self.standing != Standing::Working {
            return self.with_result(scene);
        }
        let level = self.step.is_demonstrated.then_some(HintLevel::Answer).or(self.tries.help);
        match level.zip(self.activity.right_input()) {
            Some((level, right)) => self.with_goal(scene).helping(&right, level, &self.controls()),
            None => self.with_goal(scene),
        }
    }

    /// A child who has the black pieces for once sees them light up first.
    pub(super) fn whose_pieces(&self) -> Option<Frame> {
        let Controls::Moves { position, side: Color::Black, .. } = self.controls() else {
            return None;
        };
        let lights = position.placement().side(Color::Black).into_iter().map(Mark::Light);
        Some(self.with_goal(self.activity.scene()).marked(lights).frame(Pace::Study))
    }

    /// The ghost hand does what is left of the step, or the start of it.
    pub(super) fn demonstration(&self) -> Vec<Frame> {
        let (mut rehearsal, mut frames) = (self.activity.duplicate(), Vec::new());
        frames.push(self.with_goal(rehearsal.scene()).frame(Pace::Follow));
        for _ in 0..MOST_INPUTS_SHOWN {
            let (Some(input), before) =
                (rehearsal.right_input(), self.with_goal(rehearsal.scene()))
            else {
                break;
            };
            let spot = match input {
                Input::Move(attempt) => {
                    let dots = dots_of(&rehearsal.controls(), &input);
                    frames.extend(before.marked(dots).carrying(attempt));
                    Spot::Square(attempt.to)
                }
                Input::Click(square) => {
                    frames.push(before.pointing(Spot::Square(square)).frame(Pace::Follow));
                    Spot::Square(square)
                }
                Input::Choose(index) => Spot::Answer(index),
                Input::Type(..) | Input::Hold(_) => break,
            };
            let Some(reaction) = rehearsal.input(input) else { break };
            let after = rehearsal.scene().marked(reaction.marks).pointing(spot);
            frames.extend(reaction.frames);
            if reaction.verdict != Some(Verdict::Progress) {
                frames.push(self.with_result(after).frame(Pace::Study));
                break;
            }
            frames.push(self.with_goal(after).frame(Pace::Beat));
        }
        frames
    }

    /// Each time it gives more away: the piece, then its move, then all that is left.
    pub(super) fn help(&mut self) -> Reaction {
        while self.activity.right_input().is_none() && self.activity.can_undo() {
            self.activity.undo();
        }
        let (before, right) = (self.tries.help, self.activity.right_input());
        self.tries.help = Some(before.map_or(HintLevel::Piece, HintLevel::next));
        let reaction = Reaction::hint(self.step.say.clone());
        match (before, right) {
            _ if self.step.is_demonstrated => reaction.playing(self.demonstration()),
            (None, Some(Input::Choose(index))) if let Task::Ask(question) = &self.step.task => {
                let shown =
                    question.explained(&self.step.game).map(|(scene, _)| scene.frame(Pace::Study));
                reaction.playing(question.acted(&self.step.game, index)).playing(shown)
            }
            _ if matches!(self.controls(), Controls::Moves { promoting: Some(_), .. }) => reaction,
            (None, Some(right)) => reaction.marked(dots_of(&self.controls(), &right)),
            (Some(HintLevel::Piece), Some(Input::Move(attempt))) => {
                reaction.playing(self.with_goal(self.activity.scene()).carrying(attempt))
            }
            (Some(HintLevel::Answer), _) => {
                self.was_shown = true;
                reaction.playing(self.demonstration())
            }
            _ => reaction,
        }
    }

    /// With the goal on every frame, help after a second miss, and one short sentence at most.
    pub(super) fn simplified(
        &mut self,
        mut reaction: Reaction,
        verdict: Option<Verdict>,
    ) -> Reaction {
        let is_asked = matches!(self.step.task, Task::Ask(_));
        for frame in reaction.frames.iter_mut().filter(|_| !is_asked) {
            (frame.scene, frame.caption) = (self.with_goal(frame.scene.clone()), None);
        }
        let said = reaction.feedback.take();
        match (verdict, self.controls()) {
            (Some(Verdict::Wrong(outcome)), _) => {
                let mood = said.map_or(Mood::Miss, |it| it.mood);
                reaction.feedback =
                    Some(Feedback { mood, title: None, body: self.why_wrong(outcome) });
                if self.tries.misses >= MISSES_BEFORE_HELP {
                    reaction.frames.extend(self.help().frames);
                }
                reaction
            }
            // A tap on nothing shows what there is to pick up.
            (None, Controls::Moves { position, side, promoting: None, .. }) => {
                reaction.marked(position.placement().side(side).into_iter().map(Mark::Light))
            }
            _ => reaction,
        }
    }

    fn why_wrong(&self, outcome: Outcome) -> Message {
        let cue = self.step.cue.map_or("", Cue::name);
        match (outcome, &self.step.task) {
            (Outcome::Refused { reason, .. }, _) => reason.simply(),
            (_, Task::Ask(Question::IsItLegal(tried)))
                if let Err(illegal) = judge(&self.step.game, *tried) =>
            {
                illegal.reason().simply()
            }
            (
                Outcome::Missed { tried: Some(tried), skill: Some(Skill::Stalemate) },
                Task::Play(_),
            ) if judge(&self.step.game, tried)
                .is_ok_and(|it| self.step.game.position().after(it).is_stalemate()) =>
            {
                msg!("young-stalemate")
            }
            _ => msg!("young-missed", cue = cue),
        }
    }

    fn with_result(&self, scene: Scene) -> Scene {
        let us = self.step.game.position().turn();
        let result = self.step.cue.and_then(|cue| cue.result(&scene.placement, us));
        scene.marked(result)
    }

    fn with_goal(&self, scene: Scene) -> Scene {
        // The arrow of a check would point at a square that its king has left.
        let is_acting = scene.trying.is_some() || scene.lunge.is_some();
        let mut marks = self.step.goal_marks(&scene.placement);
        marks.retain(|mark| !(is_acting && matches!(mark, Mark::Arrow(..))));
        scene.marked(marks)
    }
}

/// Where the piece of this move may go.
fn dots_of(controls: &Controls, right: &Input) -> Vec<Mark> {
    match (controls, right) {
        (Controls::Moves { position, .. }, Input::Move(attempt)) => {
            position.destinations(attempt.from).into_iter().map(Mark::Dot).collect()
        }
        _ => Vec::new(),
    }
}
