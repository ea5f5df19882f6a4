//! One learner's time with the tutor: actions in, events out, and the state to show.
//!
//! The window, the terminal and the tests all send the same [`Action`]s.

mod bookmark;
mod journal;
mod plan;
mod round;
mod tally;
#[cfg(test)]
pub mod tests;
mod visit;

pub use bookmark::Bookmark;
pub use journal::Journal;
pub use plan::{Level, Mode, Plan};
pub use round::{Answer, Round};
pub use visit::{Place, Visit};

use std::mem;

use crate::drill::Topic;
use crate::lesson::{Course, Frame, Input, Lesson, Outcome};
use crate::progress::Timestamp;
use crate::skill::Skill;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Menu),
    /// Goes to where the learner stopped.
    Continue,
    /// Opens a lesson by its id, at the first step that is not finished.
    Open(String),
    /// Goes to a step of the open lesson.
    GoTo(usize),
    Previous,
    /// Goes on, whether or not the step is solved.
    Next,
    Practise(Plan),
    /// Ends a round of drills, and shows how it went.
    Finish,
    /// Only tells the time.
    Tick,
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

/// A page of choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Course,
    Topics,
    Topic(Topic, Level),
    Progress,
}

pub enum Screen {
    Menu(Menu),
    Step(Box<Visit>),
    /// After a lesson's last step.
    Summary(Lesson),
    /// After a round of drills.
    Results(Round),
}

impl Screen {
    /// The menu that it belongs under.
    pub fn home(&self) -> Menu {
        match self {
            Self::Menu(Menu::Topic(..)) | Self::Results(_) => Menu::Topics,
            Self::Menu(menu) => *menu,
            Self::Step(visit) if visit.round().is_some() => Menu::Topics,
            Self::Step(_) | Self::Summary(_) => Menu::Course,
        }
    }
}

/// What [`Session::work`] is making. The screen stays as it is until that is ready.
enum Wait {
    FirstDrill(Round),
    NextDrill,
}

pub struct Session {
    course: Course,
    journal: Journal,
    screen: Screen,
    wait: Option<Wait>,
    /// As of the latest action.
    now: Timestamp,
}

impl Session {
    pub fn new(course: Course, journal: Journal) -> Self {
        Self { course, journal, screen: Screen::Menu(Menu::Course), wait: None, now: Timestamp(0) }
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

    pub fn now(&self) -> Timestamp {
        self.now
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

    /// The skills that [`Plan::Review`] would bring back.
    pub fn review(&self) -> Vec<Skill> {
        round::todays_review(&self.journal, self.now).into_iter().map(|(skill, _)| skill).collect()
    }

    /// Whether [`Action::Tick`] should be sent every second.
    pub fn has_running_clock(&self) -> bool {
        self.visit().and_then(Visit::round).is_some_and(|round| round.seconds_left().is_some())
    }

    /// Whether [`Self::work`] has anything to do.
    pub fn is_busy(&self) -> bool {
        self.wait.is_some()
    }

    pub fn act(&mut self, action: Action, now: Timestamp) -> Vec<Event> {
        self.now = now;
        if let Screen::Step(visit) = &mut self.screen
            && let Some(round) = visit.round_mut()
        {
            round.tick(now);
            if round.seconds_left() == Some(0) {
                self.finish_round();
                return Vec::new();
            }
        }
        match action {
            Action::Tick => {}
            Action::DismissNotice => self.journal.dismiss_notice(),
            Action::Show(menu) => {
                self.journal.sync();
                self.show(Screen::Menu(menu));
            }
            Action::Practise(plan) => {
                self.wait = Round::new(plan, &mut self.journal, now).map(Wait::FirstDrill);
            }
            Action::Finish => self.finish_round(),
            Action::Continue => return self.open(self.bookmark().map(Bookmark::owned)),
            Action::Open(id) => {
                let bookmark =
                    self.course.lesson(&id).map(|it| Bookmark::within(it, self.journal.log()));
                return self.open(bookmark.map(Bookmark::owned));
            }
            _ if self.is_busy() => {}
            Action::GoTo(index) => return self.turn_to(|_| Some(index)),
            Action::Previous => return self.turn_to(|index| index.checked_sub(1)),
            Action::Next => return self.next(),
            action => return self.act_in_step(action),
        }
        Vec::new()
    }

    /// Does a millisecond or two of whatever is too slow to do within an action.
    pub fn work(&mut self) -> Vec<Event> {
        let round = match (&mut self.wait, &mut self.screen) {
            (Some(Wait::FirstDrill(round)), _) => Some(round),
            (Some(Wait::NextDrill), Screen::Step(visit)) => visit.round_mut(),
            _ => None,
        };
        let Some(step) = round.and_then(|round| round.try_next(&self.journal)) else {
            return Vec::new();
        };
        let round = match self.wait.take() {
            Some(Wait::FirstDrill(round)) => Some(round),
            _ => self.take_round(),
        };
        let Some(round) = round else { return Vec::new() };
        let index = round.answers.len();
        let (visit, events) = Visit::begin(step, Place::Round(round, index));
        self.show(Screen::Step(visit));
        events
    }

    /// For a front end that can wait.
    pub fn act_and_work(&mut self, action: Action, now: Timestamp) -> Vec<Event> {
        let mut events = self.act(action, now);
        while self.is_busy() {
            events.extend(self.work());
        }
        events
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.wait) = (screen, None);
    }

    fn act_in_step(&mut self, action: Action) -> Vec<Event> {
        let Screen::Step(visit) = &mut self.screen else { return Vec::new() };
        let events = visit.act(action, &mut self.journal, self.now);
        // Against the clock, nobody wants to press Next.
        if visit.is_judged() && self.has_running_clock() {
            self.wait = Some(Wait::NextDrill);
        }
        events
    }

    fn next(&mut self) -> Vec<Event> {
        match &mut self.screen {
            Screen::Step(visit) => {
                visit.leave(&mut self.journal, self.now);
                match visit.round().map(Round::is_over) {
                    Some(true) => self.finish_round(),
                    Some(false) => self.wait = Some(Wait::NextDrill),
                    None => return self.turn_to(|index| Some(index + 1)),
                }
            }
            Screen::Summary(lesson) => {
                let next =
                    self.course.lesson_after(&lesson.id).map(|next| Action::Open(next.id.clone()));
                return self.act(next.unwrap_or(Action::Show(Menu::Course)), self.now);
            }
            Screen::Results(_) => self.show(Screen::Menu(Menu::Topics)),
            Screen::Menu(_) => {}
        }
        Vec::new()
    }

    /// Goes to another step of the lesson that is open. Its summary counts as the step after the last.
    fn turn_to(&mut self, destination: impl FnOnce(usize) -> Option<usize>) -> Vec<Event> {
        let (lesson, index) = match &self.screen {
            Screen::Step(visit) if let Place::Lesson(lesson, index) = &visit.place => {
                (lesson, *index)
            }
            Screen::Summary(lesson) => (lesson, lesson.steps.len()),
            _ => return Vec::new(),
        };
        self.open(destination(index).map(|index| (lesson.clone(), index)))
    }

    fn open(&mut self, place: Option<(Lesson, usize)>) -> Vec<Event> {
        let Some((lesson, index)) = place else { return Vec::new() };
        let Some(step) = lesson.steps.get(index).cloned() else {
            self.show(Screen::Summary(lesson));
            return Vec::new();
        };
        let (visit, events) = Visit::begin(step, Place::Lesson(lesson, index));
        self.show(Screen::Step(visit));
        events
    }

    fn finish_round(&mut self) {
        if let Screen::Step(visit) = &mut self.screen
            && visit.round().is_some()
            && visit.is_spoilt()
        {
            visit.leave(&mut self.journal, self.now);
        }
        match self.take_round() {
            Some(round) if round.answers.is_empty() => self.show(Screen::Menu(Menu::Topics)),
            Some(round) => self.show(Screen::Results(round)),
            None => {}
        }
    }

    /// Leaves the screen to be set by the caller, if there was a round on it.
    fn take_round(&mut self) -> Option<Round> {
        self.visit()?.round()?;
        match mem::replace(&mut self.screen, Screen::Menu(Menu::Topics)) {
            Screen::Step(visit) => visit.into_round(),
            _ => None,
        }
    }
}
