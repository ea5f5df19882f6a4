//! One learner's time with the tutor: actions in, events out, and the state to show.
//!
//! The window, the terminal and the tests all send the same [`Action`]s.

mod bookmark;
mod journal;
#[cfg(test)]
pub mod tests;

pub use bookmark::Bookmark;
pub use journal::Journal;

use crate::lesson::{Course, Frame, Input, Lesson, Outcome, Runner, Standing};
use crate::progress::{Deed, Timestamp};
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Home,
    /// Goes to where the learner stopped.
    Continue,
    /// Opens a lesson by its id, at the first step that is not finished.
    Open(String),
    /// Goes to a step of the open lesson.
    GoTo(usize),
    Previous,
    /// Goes on, whether or not the step is solved.
    Next,
    Input(Input),
    Hint,
    ShowMe,
    Undo,
    Restart,
    Replay,
    Flip,
    DismissNotice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A step is on the board that was not there before.
    StepBegan,
    /// These frames, if any, are to replace whatever is playing.
    Played(Vec<Frame>),
    /// Already saved by the time that it is announced.
    Judged(Outcome),
}

pub enum Screen {
    Home,
    Step(Box<Visit>),
    /// After a lesson's last step.
    Summary(Lesson),
}

/// A lesson that is open.
pub struct Visit {
    pub lesson: Lesson,
    pub index: usize,
    pub runner: Runner,
    is_flipped: bool,
}

pub struct Session {
    course: Course,
    journal: Journal,
    screen: Screen,
}

impl Visit {
    /// The side at the bottom of the board.
    pub fn view(&self) -> Color {
        let usual = self.runner.step().look.view;
        if self.is_flipped { !usual } else { usual }
    }
}

impl Session {
    pub fn new(course: Course, journal: Journal) -> Self {
        Self { course, journal, screen: Screen::Home }
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn visit(&self) -> Option<&Visit> {
        match &self.screen {
            Screen::Step(visit) => Some(visit),
            _ => None,
        }
    }

    /// Where [`Action::Continue`] leads. `None` once the course is finished.
    pub fn bookmark(&self) -> Option<Bookmark<'_>> {
        Bookmark::find(&self.course, self.journal.log())
    }

    pub fn act(&mut self, action: Action, now: Timestamp) -> Vec<Event> {
        let destination = match (action, &mut self.screen) {
            (Action::DismissNotice, _) => {
                self.journal.dismiss_notice();
                None
            }
            (Action::Home, _) => {
                self.journal.sync();
                self.screen = Screen::Home;
                None
            }
            (Action::Continue, _) => self.bookmark().map(Bookmark::owned),
            (Action::Open(id), _) => {
                let lesson = self.course.lesson(&id);
                lesson.map(|lesson| Bookmark::within(lesson, self.journal.log()).owned())
            }
            (Action::GoTo(index), Screen::Summary(lesson)) => Some((lesson.clone(), index)),
            (Action::Previous, Screen::Summary(lesson)) => {
                Some((lesson.clone(), lesson.steps.len() - 1))
            }
            (Action::Next, Screen::Summary(lesson)) => {
                let next =
                    self.course.lesson_after(&lesson.id).map(|next| Action::Open(next.id.clone()));
                return self.act(next.unwrap_or(Action::Home), now);
            }
            (Action::GoTo(index), Screen::Step(visit)) => Some((visit.lesson.clone(), index)),
            (Action::Previous, Screen::Step(visit)) => {
                visit.index.checked_sub(1).map(|index| (visit.lesson.clone(), index))
            }
            (Action::Next, Screen::Step(visit)) => {
                let step = &visit.runner.step().id;
                match visit.runner.standing() {
                    Standing::Watching => self.journal.record(step, Deed::Read, now),
                    Standing::Working => self.journal.record(step, Deed::Skipped, now),
                    Standing::Solved(_) => {}
                }
                Some((visit.lesson.clone(), visit.index + 1))
            }
            (action, Screen::Step(visit)) => return visit.act(action, &mut self.journal, now),
            _ => None,
        };
        destination.map(|(lesson, index)| self.enter(lesson, index)).unwrap_or_default()
    }

    fn enter(&mut self, lesson: Lesson, index: usize) -> Vec<Event> {
        let Some(step) = lesson.steps.get(index) else {
            self.screen = Screen::Summary(lesson);
            return Vec::new();
        };
        let mut runner = Runner::new(step.clone());
        let opening = Event::Played(runner.take_frames());
        self.screen = Screen::Step(Box::new(Visit { lesson, index, runner, is_flipped: false }));
        vec![Event::StepBegan, opening]
    }
}

impl Visit {
    fn act(&mut self, action: Action, journal: &mut Journal, now: Timestamp) -> Vec<Event> {
        let mut outcome = None;
        match action {
            Action::Input(input) => outcome = self.runner.input(input),
            Action::Hint => self.runner.hint(),
            Action::ShowMe => self.runner.show_me(),
            Action::Undo => self.runner.undo(),
            Action::Restart => self.runner.restart(),
            Action::Replay => self.runner.replay(),
            Action::Flip => {
                self.is_flipped = !self.is_flipped;
                return Vec::new();
            }
            _ => return Vec::new(),
        }
        if let Some(outcome) = outcome {
            journal.record(&self.runner.step().id, outcome.into(), now);
        }
        [Event::Played(self.runner.take_frames())]
            .into_iter()
            .chain(outcome.map(Event::Judged))
            .collect()
    }
}
