//! A lesson presented to a class. It has no journal, so it can change nobody's progress.

mod for_a_class;
mod of_the_term;
mod overlay;
mod stage;

pub use of_the_term::{Timer, TimerAction};
pub use overlay::Overlay;

use super::live::Poll;
use super::route::Source;
use super::{BoardAction, Event, SlideAction};
use crate::board::{
    BoardView, Controls, Feedback, Flip, Input, Look, Mark, Mood, Picked, Picker, Reaction, Scene,
    Tone,
};
use crate::drill::{Material, Subject};
use crate::lesson::{Choice, Course, Lesson, Phase, Runner, Step, Task};
use crate::progress::Timestamp;
use crate::rules::{Color, Game, Move, Square, Status};
use crate::skill::Skill;
use crate::words::{Message, msg};
use stage::{Stage, stages};

const DRILLS_PRESENTED: usize = 9;

/// A lesson on a projector, as slides.
pub struct Presentation {
    pub title: Message,
    pub source: Source,
    /// Never empty.
    slides: Vec<Step>,
    /// That of each slide, in a class of the term.
    phases: Vec<Phase>,
    pub timer: Option<Timer>,
    pub slide: usize,
    stages: Vec<Stage>,
    pub stage: usize,
    /// The drills that were dealt on the way: each with the slide before it, its skill and its seed.
    pub extras: Vec<(usize, Skill, u64)>,
    /// How a live class has answered.
    pub poll: Option<Poll>,
    /// The game with the suggestions that are being tried.
    trial: Option<Game>,
    picker: Picker,
    /// About the latest suggestion.
    said: Reaction,
    drawings: Vec<Mark>,
    flip: Flip,
    pub tool: Tool,
    pub overlay: Option<Overlay>,
    pub curtain: Option<Curtain>,
}

/// What pressing on the board of a presentation does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Draw,
    Reach,
}

/// What is shown in place of the slide's words, or of everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curtain {
    Blank,
    Keys,
    Notes,
    /// Every answer that a live class gave.
    Answers,
}

impl Presentation {
    /// Drills on a skill open with its rule.
    pub(super) fn lesson_of(material: &Material, course: &Course, seed: u64) -> Option<Lesson> {
        let mut lesson = material.lesson(course, DRILLS_PRESENTED, seed)?;
        if let Material::Drills(Subject::Skill(skill)) = material {
            let from_white = lesson.steps.iter().find(|it| it.look.orientation == Color::White);
            let example = from_white.or(lesson.steps.first())?;
            let game = Game::new(*example.game.position());
            let rule = Step { look: example.look, ..Step::new(game, skill.rule(), Task::Tell) };
            lesson.steps.insert(0, rule);
        }
        Some(lesson)
    }

    pub(super) fn open(lesson: Lesson, source: Source) -> (Box<Self>, Vec<Event>) {
        let Lesson { title, steps: mut slides, notes, ask, .. } = lesson;
        let ask =
            ask.and_then(|ask| Some((slides.get(ask.step)?.clone(), ask))).map(|(step, ask)| {
                Step {
                    look: step.look,
                    marks: if step.is_exercise() { Vec::new() } else { step.marks },
                    done: Some(ask.answer),
                    ..Step::new(step.game, ask.question, Task::Tell)
                }
            });
        slides.extend(ask);
        for slide in &mut slides {
            slide.notes = slide.notes.take().or(notes.clone());
        }
        let mut presentation = Box::new(Self {
            title,
            source,
            slides,
            phases: Vec::new(),
            timer: None,
            slide: 0,
            stages: Vec::new(),
            stage: 0,
            extras: Vec::new(),
            poll: None,
            trial: None,
            picker: Picker::default(),
            said: Reaction::default(),
            drawings: Vec::new(),
            flip: Flip::default(),
            tool: Tool::Move,
            overlay: None,
            curtain: None,
        });
        let events = presentation.turn_to(0);
        (presentation, events)
    }

    pub fn step(&self) -> &Step {
        &self.slides[self.slide]
    }

    pub fn count(&self) -> Message {
        msg!("count-steps", step = self.slide + 1, steps = self.slides.len())
    }

    /// Whether the next press gives an answer away.
    pub fn hides_answer(&self) -> bool {
        self.stage + 1 < self.stages.len() && !matches!(self.step().task, Task::Demo(_))
    }

    pub fn is_at_end(&self) -> bool {
        self.slide + 1 == self.slides.len() && self.stage + 1 == self.stages.len()
    }

    /// Whether [`SlideAction::Clear`](super::SlideAction::Clear) has anything to clear.
    pub fn is_aside(&self) -> bool {
        self.trial.is_some()
            || self.said.feedback.is_some()
            || self.overlay.is_some()
            || !self.drawings.is_empty()
    }

    /// The answers to choose from, and which of them has been revealed as right.
    pub fn choices(&self) -> (Vec<Choice>, Option<usize>) {
        let choices = if let Task::Ask(question) = &self.step().task {
            question.choices(&self.step().game)
        } else {
            Vec::new()
        };
        (choices, self.stages[self.stage].choice)
    }

    pub fn caption(&self) -> Option<Feedback> {
        let overlay =
            self.overlay.map(|overlay| Feedback::neutral(overlay.draw(self.game().position()).1));
        overlay
            .or_else(|| {
                (self.tool == Tool::Reach).then(|| Feedback::neutral(msg!("overlay-pick-a-piece")))
            })
            .or_else(|| self.said.feedback.clone())
            .or_else(|| self.stages[self.stage].caption.clone().filter(|_| self.trial.is_none()))
    }

    pub fn game(&self) -> &Game {
        self.trial.as_ref().unwrap_or(&self.backdrop().game)
    }

    pub(super) fn board(&self) -> BoardView {
        let (game, stage, usual) = (self.game(), self.backdrop(), self.step().look);
        let scene = match self.trial.is_some()
            || self.picker.promoting.is_some()
            || self.overlay.is_some()
            || self.said.feedback.is_some()
        {
            true => Scene { stars: stage.scene.stars, ..self.picker.scene(game) },
            false => stage.scene.clone().marked(self.results().into_iter().flat_map(Poll::marks)),
        };
        let marks = self
            .overlay
            .map_or_else(|| self.said.marks.clone(), |overlay| overlay.draw(game.position()).0);
        let controls = match self.tool {
            Tool::Move => self.picker.controls(*game.position(), None),
            Tool::Draw | Tool::Reach => Controls::Drawing,
        };
        BoardView::new(
            scene.marked(marks).marked(self.drawings.iter().copied()),
            Look { dots: false, ..self.flip.apply(usual) },
            (self.curtain != Some(Curtain::Blank)).then_some(controls),
        )
    }

    pub(super) fn act(&mut self, action: SlideAction, now: Timestamp) -> Vec<Event> {
        if let SlideAction::Next | SlideAction::Previous | SlideAction::Jump(_) = action {
            // These must not cover the slide that is turned to.
            self.curtain.take_if(|curtain| matches!(curtain, Curtain::Keys | Curtain::Answers));
        }
        let is_refused = self.said.feedback.as_ref().is_some_and(|it| it.mood == Mood::Refusal);
        match action {
            // Whoever has blanked the screen should not move on without seeing it.
            SlideAction::Next | SlideAction::Previous if self.curtain == Some(Curtain::Blank) => {
                self.curtain = None;
            }
            // A clicker has no other way back from a suggestion.
            SlideAction::Next | SlideAction::Previous if self.trial.is_some() || is_refused => {
                self.clear();
            }
            SlideAction::Next if self.stage + 1 < self.stages.len() => {
                self.stage += 1;
                let events = self.replay();
                // The class's own answers are seen first. Replay shows the solution.
                if self.results().is_none() {
                    return events;
                }
            }
            SlideAction::Next if self.slide + 1 < self.slides.len() => {
                return self.turn_to(self.slide + 1);
            }
            SlideAction::Previous if self.stage > 0 => {
                self.stage -= 1;
                self.clear();
            }
            SlideAction::Previous if self.slide > 0 => return self.turn_to(self.slide - 1),
            SlideAction::Next | SlideAction::Previous | SlideAction::OneMore => return Vec::new(),
            SlideAction::Jump(slide) => return self.turn_to(slide.min(self.slides.len() - 1)),
            SlideAction::Curtain(curtain) => {
                self.curtain = (self.curtain != Some(curtain)).then_some(curtain);
            }
            SlideAction::Tool(tool) => {
                self.tool = if self.tool == tool { Tool::Move } else { tool };
                self.picker = Picker::default();
            }
            SlideAction::Timer(action) => self.act_on_timer(action, now),
            SlideAction::Overlay(overlay) => self.overlay = overlay,
            SlideAction::Draw(from, to) => self.draw(from, to),
            SlideAction::Clear if self.curtain.is_some() => self.curtain = None,
            SlideAction::Clear => {
                self.clear();
                self.tool = Tool::Move;
            }
        }
        vec![Event::Played(Vec::new())]
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction) -> Vec<Event> {
        match action {
            BoardAction::Input(input) => return self.input(input),
            BoardAction::Replay => return self.replay(),
            BoardAction::Flip => self.flip.toggle(),
            BoardAction::Undo => self.picker = Picker::default(),
            BoardAction::Touch(_)
            | BoardAction::Hint
            | BoardAction::ShowMe
            | BoardAction::Restart => return Vec::new(),
        }
        vec![Event::Played(Vec::new())]
    }

    /// The stage that the board shows. A class's answers are drawn on the question.
    fn backdrop(&self) -> &Stage {
        &self.stages[if self.results().is_some() { 0 } else { self.stage }]
    }

    fn replay(&mut self) -> Vec<Event> {
        self.clear();
        vec![Event::Played(self.stages[self.stage].frames.clone())]
    }

    fn draw(&mut self, from: Square, to: Square) {
        let mark = if from == to {
            Mark::Ring(to, Tone::Guide)
        } else {
            Mark::Arrow(from, to, Tone::Guide)
        };
        if self.drawings.extract_if(.., |drawn| *drawn == mark).count() == 0 {
            self.drawings.push(mark);
        }
    }

    fn input(&mut self, input: Input) -> Vec<Event> {
        self.curtain.take_if(|curtain| *curtain == Curtain::Answers);
        match (self.tool, input) {
            (_, choice @ Input::Choose(_)) => {
                self.clear();
                let mut runner = Runner::new(self.step().clone());
                runner.input(choice);
                self.said =
                    Reaction { feedback: runner.feedback().cloned(), ..Reaction::default() };
            }
            (Tool::Draw, Input::Click(square)) => self.draw(square, square),
            (Tool::Draw, Input::Move(drag)) => self.draw(drag.from, drag.to),
            (Tool::Reach, Input::Click(square)) => self.overlay = Some(Overlay::Reach(square)),
            (Tool::Move, input) => {
                let game = self.game().clone();
                let Some(picked) = self.picker.input(&game, Scene::of_game(&game), input) else {
                    return vec![Event::Played(Vec::new())];
                };
                self.said = match picked {
                    Picked::Move(played) => self.try_out(game, played),
                    Picked::Said(reaction) => reaction,
                };
                self.overlay = None;
                return vec![Event::Played(self.said.frames.clone())];
            }
            _ => {}
        }
        vec![Event::Played(Vec::new())]
    }

    /// An answer to the slide's exercise is judged as a learner's would be. Other moves are told in words.
    fn try_out(&mut self, mut game: Game, played: Move) -> Reaction {
        let is_answer = self.trial.is_none()
            && (self.stage == 0 || self.results().is_some())
            && matches!(self.step().task, Task::Play(_));
        let (mut runner, mover) =
            (is_answer.then(|| Runner::new(self.step().clone())), game.position().turn());
        let outcome =
            runner.as_mut().and_then(|runner| runner.input(Input::Move(played.attempt())));
        game.play(played);
        // Where the other side has nothing to move, the same side goes on.
        if game.position().legal_moves().is_empty() && !game.position().placement().has_both_kings()
        {
            game.pass();
        }
        let (position, status) = (*game.position(), game.status());
        self.trial = Some(game);
        let reaction = match runner.filter(|_| outcome.is_some()) {
            Some(mut runner) => {
                Reaction { feedback: runner.feedback().cloned(), ..Reaction::default() }
                    .playing(runner.take_frames())
            }
            None => Reaction::note(
                played
                    .describe(mover)
                    .then((status != Status::Playing).then(|| status.message(&position))),
            ),
        };
        reaction.marked(Mark::checks(&position))
    }

    fn turn_to(&mut self, slide: usize) -> Vec<Event> {
        (self.slide, self.stages, self.stage) = (slide, stages(&self.slides[slide]), 0);
        self.poll = None;
        self.clear();
        vec![Event::BoardBegan, Event::Played(self.stages[0].frames.clone())]
    }

    fn clear(&mut self) {
        (self.trial, self.picker, self.said, self.overlay) = Default::default();
        self.drawings.clear();
    }
}
