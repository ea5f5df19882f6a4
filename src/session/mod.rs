//! One learner's time with the tutor: actions in, events out, and the state to show.
//!
//! The window, the terminal and the tests all send the same [`Action`]s.

mod action;
mod advice;
mod bookmark;
mod editor;
mod export;
mod games;
mod journal;
mod launch;
mod lessons;
mod plan;
mod round;
mod shelf;
mod show;
mod study;
mod table;
mod tally;
mod teaching;
#[cfg(test)]
pub mod tests;
mod visit;
mod work;

pub use action::{Action, Aside, Board, Event, Menu, Screen};
pub use advice::Advice;
pub use bookmark::Bookmark;
pub use editor::{Brush, Edit, Editor, Exercise, Objective};
pub use journal::Journal;
pub use launch::{Launch, actions_to};
pub use plan::{Level, Mode, Plan};
pub use round::{Answer, Round};
pub use shelf::Shelf;
pub use show::{Cue, Curtain, Overlay, Show, Tool};
pub use study::{Origin, Study};
pub use table::{Question, Request, Table};
pub use visit::{Place, Visit};

use std::mem;

use crate::board::{Feedback, Mood};
use crate::lesson::library::BrokenFile;
use crate::lesson::{Course, Standing, Step};
use crate::pgn::{Fault, Record};
use crate::progress::{EntryKind, Settings, Timestamp};
use crate::skill::Skill;
use crate::words::Message;
use work::Wait;

pub struct Session {
    course: Course,
    broken_files: Vec<BrokenFile>,
    journal: Journal,
    /// The journal only stands in until a pupil has chosen their name.
    awaits_name: bool,
    screen: Screen,
    wait: Option<Wait>,
    /// The games on the menu that is showing.
    shelf: Shelf,
    brought: Vec<Result<Record, Fault>>,
    /// As it was left, so that a position that took long to set up is not lost.
    idle_editor: Editor,
    /// Shown until it is dismissed or the screen changes.
    news: Option<Feedback>,
    /// As of the latest action.
    now: Timestamp,
}

impl Session {
    pub fn new(course: Course, journal: Journal) -> Self {
        Self {
            course,
            broken_files: Vec::new(),
            journal,
            awaits_name: false,
            screen: Screen::Menu(Menu::Course),
            wait: None,
            shelf: Shelf::default(),
            brought: Vec::new(),
            idle_editor: Editor::default(),
            news: None,
            now: Timestamp(0),
        }
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn settings(&self) -> &Settings {
        self.journal.log().settings()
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

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// What the learner should be told, whatever the screen.
    pub fn notice(&self) -> Option<Feedback> {
        let trouble =
            |body: Message| Feedback { mood: Mood::Refusal, title: Some(body.title()), body };
        self.news.clone().or_else(|| self.journal.notice().map(trouble))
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

    /// Whether [`Action::Elapse`] should be sent.
    pub fn has_running_game_clock(&self) -> bool {
        matches!(&self.screen, Screen::Table(table) if table.is_clock_running())
    }

    pub fn act(&mut self, action: Action, now: Timestamp) -> Vec<Event> {
        let events = self.carry_out(action, now);
        if self.awaits_name && self.is_on_a_learners_page() {
            self.show_menu(Menu::Pupils);
            return Vec::new();
        }
        events
    }

    fn carry_out(&mut self, action: Action, now: Timestamp) -> Vec<Event> {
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
            Action::DismissNotice if self.news.is_some() => self.news = None,
            Action::DismissNotice => self.journal.dismiss_notice(),
            Action::Announce(news) => self.news = Some(news),
            Action::Show(menu) => self.show_menu(menu),
            Action::Prepare(terms) => self.show(Screen::Setup(terms)),
            Action::Start(terms) => return self.start(terms),
            Action::Resume(id) => return self.resume(id),
            Action::Study(id) => return self.study_kept(id),
            Action::Bring(text) => self.bring(&text),
            Action::StudyBrought(index) => return self.study_brought(index),
            Action::Practise(plan) => {
                self.wait = Round::new(plan, &mut self.journal, now).map(Wait::FirstDrill);
            }
            Action::Finish => self.finish_round(),
            Action::Continue => return self.open(self.bookmark().map(Bookmark::owned)),
            Action::Open(id) => return self.open_by_id(&id),
            Action::Present(material) => return self.present_material(&material),
            Action::PresentLesson(lesson) => return self.present(*lesson),
            Action::Edit(edit) => return self.edit(edit),
            Action::Reload(own) => return self.reload(own),
            Action::Configure(settings) if settings == *self.settings() => {}
            Action::Configure(settings) => {
                self.journal.record("settings", None, EntryKind::Configured { settings }, now);
            }
            Action::LookUp(page) => self.look_up(page),
            Action::Return => return self.put_aside_away(),
            _ if self.wait.is_some() => {}
            action => return self.act_on_screen(action),
        }
        Vec::new()
    }

    fn show(&mut self, screen: Screen) {
        self.save_clocks();
        if let Screen::Editor(editor) = &self.screen {
            self.idle_editor = Editor::clone(editor);
        }
        (self.screen, self.wait, self.news) = (screen, None, None);
    }

    /// Moves are saved as they are made, but time passes between them.
    fn save_clocks(&mut self) {
        if let Screen::Table(table) = &self.screen {
            self.journal.save_game(&table.id, &table.game, self.now);
        }
    }

    fn show_menu(&mut self, menu: Menu) {
        self.show(Screen::Menu(menu));
        self.journal.sync();
        self.shelf = match menu {
            Menu::Play(page) => Shelf::of_kept(self.journal.log(), &self.course, page),
            Menu::Brought(page) => Shelf::of_brought(&self.brought, page),
            _ => Shelf::default(),
        };
    }

    fn begin(&mut self, step: Step, place: Place) -> Vec<Event> {
        let (visit, events) = Visit::begin(step, place);
        self.show(Screen::Step(visit));
        events
    }

    fn act_on_screen(&mut self, action: Action) -> Vec<Event> {
        match (action, &mut self.screen) {
            (action, Screen::Table(table)) => table.act(action, &mut self.journal, self.now),
            (action, Screen::Show(show)) => show.act(action),
            (action, Screen::Editor(editor)) => editor.act(action),
            (Action::TryAgain, Screen::Study(study)) => {
                self.wait = study.puzzle().map(|maker| Wait::Puzzle(Box::new(maker)));
                vec![Event::Played(Vec::new())]
            }
            (action, Screen::Study(study)) => study.act(action),
            (Action::GoTo(index), _) => self.turn_to(|_| Some(index)),
            (Action::Previous, _) => self.turn_to(|index| index.checked_sub(1)),
            (Action::Next, _) => self.next(),
            (action, _) => self.act_in_step(action),
        }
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
                match &visit.place {
                    Place::Round(round, _) if round.is_over() => self.finish_round(),
                    Place::Round(..) => self.wait = Some(Wait::NextDrill),
                    Place::Lesson(..) => return self.turn_to(|index| Some(index + 1)),
                    Place::Moment(_) => {
                        let is_solved = matches!(visit.runner.standing(), Standing::Solved(_));
                        if let Some(Place::Moment(mut study)) = self.take_place() {
                            if is_solved {
                                study.go_to_next_moment();
                            }
                            return self.show_study(study);
                        }
                    }
                }
            }
            Screen::Summary(lesson) => {
                let next = match Advice::after(lesson, &self.course, self.journal.log()) {
                    Some(Advice::StartAt(first)) => Some(first),
                    _ => self.course.lesson_after(&lesson.id),
                };
                let next = next.map(|next| Action::Open(next.id.clone()));
                return self.act(next.unwrap_or(Action::Show(Menu::Course)), self.now);
            }
            Screen::Results(_) => self.show(Screen::Menu(Menu::Topics)),
            Screen::Aside { .. } => return self.put_aside_away(),
            _ => {}
        }
        Vec::new()
    }

    fn look_up(&mut self, page: Aside) {
        self.save_clocks();
        let below = match self.take_screen() {
            Screen::Aside { below, .. } => below,
            screen => Box::new(screen),
        };
        self.show(Screen::Aside { page, below });
    }

    fn put_aside_away(&mut self) -> Vec<Event> {
        self.screen = match self.take_screen() {
            Screen::Aside { below, .. } => *below,
            screen => screen,
        };
        vec![Event::StepBegan]
    }

    fn finish_round(&mut self) {
        let Screen::Step(visit) = &mut self.screen else { return };
        if visit.round().is_none() {
            return;
        } else if visit.is_spoilt() {
            visit.leave(&mut self.journal, self.now);
        }
        match self.take_place() {
            Some(Place::Round(round, _)) if !round.answers.is_empty() => {
                self.show(Screen::Results(round))
            }
            _ => self.show(Screen::Menu(Menu::Topics)),
        }
    }

    /// The caller sets the next screen.
    fn take_screen(&mut self) -> Screen {
        mem::replace(&mut self.screen, Screen::Menu(Menu::Course))
    }

    fn take_place(&mut self) -> Option<Place> {
        match self.take_screen() {
            Screen::Step(visit) => Some(visit.place),
            _ => None,
        }
    }
}
