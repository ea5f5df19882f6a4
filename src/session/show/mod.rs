//! A lesson presented to a class. It has no journal, so it can change nobody's progress.

mod beat;
mod overlay;

pub use overlay::Overlay;

use super::{Action, Board, Event};
use crate::board::{Controls, Feedback, Input, Look, Mark, Picked, Picker, Reaction, Scene, Tone};
use crate::lesson::{Choice, Lesson, Runner, Step, Task};
use crate::rules::{Game, Move, Square, Status};
use crate::words::{Message, msg};
use beat::{Beat, beats};

pub struct Show {
    pub title: Message,
    /// Never empty.
    slides: Vec<Step>,
    slide: usize,
    beats: Vec<Beat>,
    beat: usize,
    /// The game with the suggestions that are being tried.
    trial: Option<Game>,
    picker: Picker,
    /// About the latest suggestion.
    said: Reaction,
    drawings: Vec<Mark>,
    is_flipped: bool,
    pub tool: Tool,
    pub overlay: Option<Overlay>,
    pub curtain: Option<Curtain>,
    /// Leads back to where it was started from.
    pub exit: Action,
}

/// What pressing on the board does.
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
}

/// What only a presenter asks for. Asking for the same again undoes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Curtain(Curtain),
    Tool(Tool),
    Overlay(Option<Overlay>),
    /// An arrow, or a circle where both squares are one.
    Draw(Square, Square),
    /// Back to the slide as it was.
    Clear,
}

impl Show {
    pub(super) fn open(lesson: Lesson, exit: Action) -> (Box<Self>, Vec<Event>) {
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
        let mut show = Box::new(Self {
            title,
            slides,
            slide: 0,
            beats: Vec::new(),
            beat: 0,
            trial: None,
            picker: Picker::default(),
            said: Reaction::default(),
            drawings: Vec::new(),
            is_flipped: false,
            tool: Tool::Move,
            overlay: None,
            curtain: None,
            exit,
        });
        let events = show.turn_to(0);
        (show, events)
    }

    pub fn step(&self) -> &Step {
        &self.slides[self.slide]
    }

    pub fn count(&self) -> Message {
        msg!("count-steps", step = self.slide + 1, steps = self.slides.len())
    }

    /// Whether the next press gives an answer away.
    pub fn hides_answer(&self) -> bool {
        self.beat + 1 < self.beats.len() && !matches!(self.step().task, Task::Demo(_))
    }

    pub fn is_at_end(&self) -> bool {
        self.slide + 1 == self.slides.len() && self.beat + 1 == self.beats.len()
    }

    /// Whether [`Cue::Clear`] has anything to clear.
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
        (choices, self.beats[self.beat].choice)
    }

    pub fn caption(&self) -> Option<Feedback> {
        let overlay =
            self.overlay.map(|overlay| Feedback::neutral(overlay.draw(self.game().position()).1));
        overlay
            .or_else(|| {
                (self.tool == Tool::Reach).then(|| Feedback::neutral(msg!("overlay-pick-a-piece")))
            })
            .or_else(|| self.said.feedback.clone())
            .or_else(|| self.beats[self.beat].caption.clone().filter(|_| self.trial.is_none()))
    }

    pub fn game(&self) -> &Game {
        self.trial.as_ref().unwrap_or(&self.beats[self.beat].game)
    }

    pub(super) fn board(&self) -> Board {
        let (game, beat, usual) = (self.game(), &self.beats[self.beat], self.step().look);
        let scene = match self.trial.is_some()
            || self.picker.promoting.is_some()
            || self.overlay.is_some()
            || self.said.feedback.is_some()
        {
            true => Scene { stars: beat.scene.stars, ..self.picker.scene(game) },
            false => beat.scene.clone(),
        };
        let marks = self
            .overlay
            .map_or_else(|| self.said.marks.clone(), |overlay| overlay.draw(game.position()).0);
        let controls = match self.tool {
            Tool::Move => self.picker.controls(*game.position(), None),
            Tool::Draw | Tool::Reach => Controls::Drawing,
        };
        Board {
            scene: scene.marked(marks).marked(self.drawings.iter().copied()),
            look: Look {
                orientation: if self.is_flipped { !usual.orientation } else { usual.orientation },
                dots: false,
                ..usual
            },
            controls: (self.curtain != Some(Curtain::Blank)).then_some(controls),
        }
    }

    pub(super) fn act(&mut self, action: Action) -> Vec<Event> {
        match action {
            // Whoever has blanked the screen should not move on without seeing it.
            Action::Next | Action::Previous if self.curtain == Some(Curtain::Blank) => {
                self.curtain = None
            }
            Action::Next | Action::Previous if self.trial.is_some() => self.clear(),
            Action::Next if self.beat + 1 < self.beats.len() => {
                self.beat += 1;
                self.clear();
                return vec![Event::Played(self.beats[self.beat].frames.clone())];
            }
            Action::Next if self.slide + 1 < self.slides.len() => {
                return self.turn_to(self.slide + 1);
            }
            Action::Previous if self.beat > 0 => {
                self.beat -= 1;
                self.clear();
            }
            Action::Previous if self.slide > 0 => return self.turn_to(self.slide - 1),
            Action::GoTo(slide) => return self.turn_to(slide.min(self.slides.len() - 1)),
            Action::Replay => {
                self.clear();
                return vec![Event::Played(self.beats[self.beat].frames.clone())];
            }
            Action::Flip => self.is_flipped = !self.is_flipped,
            Action::Undo => self.picker = Picker::default(),
            Action::Input(input) => return self.input(input),
            Action::Cue(cue) => self.cue(cue),
            _ => return Vec::new(),
        }
        vec![Event::Played(Vec::new())]
    }

    fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Curtain(curtain) => {
                self.curtain = (self.curtain != Some(curtain)).then_some(curtain)
            }
            Cue::Tool(tool) => {
                self.tool = if self.tool == tool { Tool::Move } else { tool };
                self.picker = Picker::default();
            }
            Cue::Overlay(overlay) => self.overlay = overlay,
            Cue::Draw(from, to) => {
                let mark = if from == to {
                    Mark::Ring(to, Tone::Guide)
                } else {
                    Mark::Arrow(from, to, Tone::Guide)
                };
                if self.drawings.extract_if(.., |drawn| *drawn == mark).count() == 0 {
                    self.drawings.push(mark);
                }
            }
            Cue::Clear if self.curtain.is_some() => self.curtain = None,
            Cue::Clear => {
                self.clear();
                self.tool = Tool::Move;
            }
        }
    }

    fn input(&mut self, input: Input) -> Vec<Event> {
        match (self.tool, input) {
            (_, choice @ Input::Choose(_)) => {
                self.clear();
                let mut runner = Runner::new(self.step().clone());
                runner.input(choice);
                self.said =
                    Reaction { feedback: runner.feedback().cloned(), ..Reaction::default() };
            }
            (Tool::Draw, Input::Click(square)) => self.cue(Cue::Draw(square, square)),
            (Tool::Draw, Input::Move(drag)) => self.cue(Cue::Draw(drag.from, drag.to)),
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
        let is_answer =
            self.trial.is_none() && self.beat == 0 && matches!(self.step().task, Task::Play(_));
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
        (self.slide, self.beats, self.beat) = (slide, beats(&self.slides[slide]), 0);
        self.clear();
        vec![Event::StepBegan, Event::Played(self.beats[0].frames.clone())]
    }

    fn clear(&mut self) {
        (self.trial, self.picker, self.said, self.overlay) = Default::default();
        self.drawings.clear();
    }
}
