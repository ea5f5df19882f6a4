//! Somebody's time with the tutor. [`Action`]s go in; a [`View`], [`Event`]s and [`Effect`]s come out.
//!
//! The window, the terminal and the tests all send the same actions, and paint the same view.

mod action;
mod advice;
mod backup;
mod blunder;
mod bookmark;
mod chooser;
mod editor;
mod effect;
#[cfg(test)]
mod example;
mod export;
mod files;
mod for_home;
mod game_list;
mod game_screen;
mod games;
mod gate;
mod homework;
mod importing;
mod journal;
mod journey;
mod launch;
mod lessons;
pub mod live;
mod navigation;
mod orders;
mod own_lessons;
mod patience;
mod plan;
mod presentation;
mod printing;
mod program;
mod pupils;
mod report;
mod round;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser has it"))]
mod route;
mod screen;
mod seated;
mod step_screen;
mod stops;
mod study_screen;
mod tally;
mod term;
#[cfg(test)]
pub mod tests;
mod today;
mod tournament;
pub mod view;
mod work;
mod young;

pub use action::{
    Action, BoardAction, EditAction, Fact, Field, FileAction, GameAction, Go, KeptAction,
};
pub use action::{ListAction, LiveAction, SeatAction};
pub use action::{ProgramAction, PupilAction, ReportAction, SlideAction, StepAction, StudyAction};
pub use editor::{Brush, Objective};
pub use effect::{Download, Effect, Event, Picking, Switch};
pub use game_screen::Relay;
pub use importing::ImportJob;
pub use journal::{Journal, Saving};
pub use launch::{Launch, actions_to};
pub use own_lessons::{Direction, OwnAction};
pub use plan::{Level, Mode, Plan};
pub use presentation::{Curtain, Overlay, TimerAction, Tool};
pub use printing::{PrintAction, PrintJob, Printing};
#[cfg(any(test, target_family = "wasm"))]
pub use route::Address;
pub use route::Route;
pub use screen::{Aside, LivePage, Menu, Shelf};
pub use term::TermAction;
pub use tournament::TournamentAction;
pub use view::View;

use std::collections::HashMap;
use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use advice::Advice;
use bookmark::Bookmark;
use chooser::Folder;
use editor::{Editor, Exercise};
use game_list::GameList;
use game_screen::{GameScreen, Question};
use games::GameSetup;
use gate::Gate;
use importing::Importer;
use live::Live;
use presentation::Presentation;
use program::{Device, Languages};
use pupils::Classroom;
use report::ReportPage;
use round::Round;
use screen::{Screen, Stack, Tab};
use step_screen::{Place, StepScreen};
use study_screen::{Focus, Origin, StudyScreen};
use work::Wait;

use crate::board::{Controls, Feedback};
use crate::class::Homework;
use crate::lesson::library::{BrokenFile, SharedLibrary};
use crate::lesson::{Course, Lesson};
use crate::pgn::{Fault, Record};
use crate::progress::{Settings, Timestamp};
use crate::words::{Message, Words, msg};

/// The whole state of the program, apart from how it is painted. It is told the time.
///
/// ```ignore
#[doc = include_str!("example.rs")]
/// ```
pub struct Session {
    course: Arc<Course>,
    library: SharedLibrary,
    broken_files: Vec<BrokenFile>,
    journal: Journal,
    languages: Languages,
    device: Device,
    stack: Stack,
    wait: Option<Wait>,
    /// What stands in each text field.
    typed: HashMap<Field, String>,
    /// The games on the menu that is showing.
    game_list: GameList,
    brought: Vec<Result<Record, Fault>>,
    editor: Editor,
    classroom: Classroom,
    gate: Gate,
    /// How often the learner has lingered since they last did anything.
    pauses: usize,
    homework: Option<Homework>,
    live: Live,
    report: ReportPage,
    importer: Importer,
    own: own_lessons::OwnPage,
    printer: printing::Printer,
    term: term::TermPage,
    shelf: Shelf,
    club: tournament::Club,
    /// The latest presentation that is in no course, for going forward to it again.
    last_presented: Option<Lesson>,
    /// The files that the news tells of, which can be opened from it.
    saved: Vec<PathBuf>,
    /// Shown until it is dismissed or the screen changes.
    news: Option<Feedback>,
    /// How many entries were unsaved when quitting was last warned against.
    warned_of: usize,
    events: Vec<Event>,
    effects: Vec<Effect>,
}

/// The end of something that can fail. The error is told to the user.
type Done = Result<(), Message>;

impl Session {
    /// With no other pupils and no lessons of the user's. [`Launch`] makes one that has them.
    pub fn new(course: impl Into<Arc<Course>>, journal: Journal) -> Self {
        Self {
            course: course.into(),
            library: SharedLibrary::default(),
            broken_files: Vec::new(),
            languages: Languages::new(journal.log().settings()),
            journal,
            stack: Stack::new(Screen::Menu(Menu::Course)),
            device: Device::default(),
            last_presented: None,
            saved: Vec::new(),
            wait: None,
            typed: HashMap::new(),
            game_list: GameList::default(),
            brought: Vec::new(),
            editor: Editor::default(),
            classroom: Classroom::default(),
            gate: Gate::default(),
            pauses: 0,
            homework: None,
            live: Live::default(),
            report: ReportPage::default(),
            importer: Importer::default(),
            own: Default::default(),
            printer: Default::default(),
            term: Default::default(),
            shelf: Shelf::default(),
            club: Default::default(),
            news: None,
            warned_of: 0,
            events: Vec::new(),
            effects: Vec::new(),
        }
    }

    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    /// For a front end that watches the user's lessons.
    pub fn library(&self) -> &SharedLibrary {
        &self.library
    }

    pub fn settings(&self) -> &Settings {
        self.journal.log().settings()
    }

    /// Those of the language that the learner reads.
    pub fn words(&self) -> &Arc<Words> {
        self.languages.words()
    }

    /// As of the latest action.
    pub fn now(&self) -> Timestamp {
        self.journal.now()
    }

    /// The state changes at once. The events say what should be seen and heard on the way.
    pub fn act(&mut self, action: impl Into<Action>, now: Timestamp) -> Vec<Event> {
        let (action, was_presenting) = (action.into(), self.is_presenting());
        self.journal.set_time(now);
        if action.is_the_users() {
            self.pauses = 0;
        }
        // An answer that comes after time is up does not count.
        if !self.run_countdown()
            || !matches!(action, Action::Board(_) | Action::Step(_) | Action::Line(_))
        {
            self.handle(action);
        }
        self.ring_timer();
        self.hand_in_if_finished();
        self.guard_gate();
        self.guard_classroom();
        self.keep_class_in_step();
        self.languages.follow(self.journal.log().settings(), self.device);
        if self.news.as_ref().is_none_or(|news| news.body != program::saved_in(&self.saved)) {
            self.saved.clear();
        }
        if self.is_presenting() != was_presenting {
            let switch = if was_presenting { Switch::Off } else { Switch::On };
            self.effects.push(Effect::FullScreen(switch));
        }
        mem::take(&mut self.events)
    }

    /// Those that have been asked for since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    fn handle(&mut self, action: Action) {
        match action {
            Action::Go(way) => self.go(way),
            Action::Program(action) => self.act_on_program(action),
            Action::Type(field, text) => _ = self.typed.insert(field, text),
            Action::Line(line) => self.take_line(&line),
            Action::Pupils(action) => self.attempt(|it| it.act_on_pupils(action)),
            Action::Own(action) => self.attempt(|it| it.act_on_own_lessons(action)),
            Action::Report(action) => self.attempt(|it| it.act_on_report(action)),
            Action::Live(action) => self.attempt(|it| it.act_on_live(action)),
            Action::Print(action) => self.attempt(|it| it.act_on_printing(action)),
            Action::Term(action) => self.attempt(|it| it.act_on_term(action)),
            Action::Tournament(action) => self.attempt(|it| it.act_on_tournament(action)),
            Action::Shelf(shelf) => self.shelf = shelf,
            // These are for the class that seats this session.
            Action::Seat(_) => {}
            Action::Kept(action) => self.act_on_kept(action),
            Action::Files(action) => self.act_on_files(action),
            // The screen is about to be left, and a second click must not act on it.
            Action::Board(_)
            | Action::Step(_)
            | Action::Game(_)
            | Action::Study(_)
            | Action::Slides(_)
                if self.wait.is_some() => {}
            Action::Board(action) => self.act_on_board(action),
            Action::Step(action) => self.act_on_steps(action),
            Action::Study(action) => self.act_on_study(action),
            Action::Game(action) => {
                if let Screen::Game(game) = self.stack.top_mut() {
                    self.events.extend(game.act(action, &mut self.journal));
                }
            }
            Action::Slides(SlideAction::OneMore) => {
                let seed = self.journal.fresh_seed();
                self.one_more_slide(None, seed);
            }
            Action::Slides(action) => {
                if let Screen::Presentation(presentation) = self.stack.top_mut() {
                    self.events.extend(presentation.act(action, self.journal.now()));
                }
            }
            Action::Edit(action) => self.edit(action),
        }
    }

    fn act_on_board(&mut self, action: BoardAction) {
        if let BoardAction::Input(_) = action {
            self.note_route();
        }
        let journal = &mut self.journal;
        match self.stack.top_mut() {
            Screen::Step(step) => {
                self.events.extend(step.act_on_board(action, journal));
                // Against the clock, nobody wants to press Next.
                if step.is_judged() && step.is_timed() {
                    self.wait = Some(Wait::NextDrill);
                }
            }
            Screen::Game(game) => self.events.extend(game.act_on_board(action, journal)),
            Screen::Study(study) => self.events.extend(study.act_on_board(action)),
            Screen::Presentation(slides) => self.events.extend(slides.act_on_board(action)),
            Screen::Editor => self.editor.act_on_board(action),
            Screen::Menu(_)
            | Screen::Aside(_)
            | Screen::Summary(_)
            | Screen::Results(_)
            | Screen::Setup(_)
            | Screen::Chooser(_) => {}
        }
    }

    /// A question about the board is answered in a notice. Anything else is for the board to read.
    fn take_line(&mut self, line: &str) {
        let Some(board) = self.view().board else { return };
        let (controls, words) = (board.controls.unwrap_or(Controls::None), self.words().clone());
        self.news = None;
        if let Some(answer) = board.scene.answer(line, words.letters()) {
            self.news = Some(Feedback::neutral(answer));
            self.events.push(Event::Answered);
        } else if let Some(inputs) = controls.read(line.trim(), &words) {
            inputs.into_iter().for_each(|input| self.handle(input.into()));
        } else {
            self.news =
                Some(Feedback::neutral(controls.instructions().unwrap_or(msg!("query-help"))));
            self.events.push(Event::Answered);
        }
    }

    /// Tells the user if it fails.
    fn attempt(&mut self, task: impl FnOnce(&mut Self) -> Done) {
        if let Err(why) = task(self) {
            self.news = Some(Feedback::failure(msg!("errand-failed"), why));
        }
    }

    fn screen(&self) -> &Screen {
        self.stack.top()
    }

    fn menu(&self) -> Option<Menu> {
        if let Screen::Menu(menu) = self.screen() { Some(*menu) } else { None }
    }

    fn is_presenting(&self) -> bool {
        matches!(self.screen(), Screen::Presentation(_))
    }

    fn typed(&self, field: Field) -> &str {
        self.typed.get(&field).map_or("", String::as_str)
    }

    fn take_typed(&mut self, field: Field) -> String {
        self.typed.remove(&field).unwrap_or_default().trim().to_owned()
    }
}
