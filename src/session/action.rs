//! What goes into a session, and what comes out.

use std::time::Duration;

use super::{Cue, Edit, Editor, Level, Place, Plan, Request, Round, Show, Study, Table, Visit};
use crate::board::{Controls, Feedback, Frame, Input, Look, Outcome, Scene};
use crate::drill::{Material, Topic};
use crate::lesson::Lesson;
use crate::lesson::library::OwnLessons;
use crate::play::Terms;
use crate::progress::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Menu),
    /// Goes to where the learner stopped.
    Continue,
    /// Opens a lesson by its id, at the first step that is not finished.
    Open(String),
    /// Goes to a step of the open lesson, or to the position after so many plies of a game.
    GoTo(usize),
    Previous,
    /// Goes on, whether or not the step is solved.
    Next,
    Practise(Plan),
    /// Ends a round of drills, and shows how it went.
    Finish,
    /// Shows the terms of a game, to be altered or started.
    Prepare(Terms),
    Start(Terms),
    /// Opens a kept game by its id.
    Resume(String),
    Study(String),
    /// Reads a FEN or some PGN.
    Bring(String),
    StudyBrought(usize),
    /// Plays the studied mistake again, as a puzzle.
    TryAgain,
    Request(Request),
    Present(Material),
    /// One that is in no course, such as a game that was brought.
    PresentLesson(Box<Lesson>),
    Cue(Cue),
    Edit(Edit),
    /// Lays a page over whatever is on the screen.
    LookUp(Aside),
    /// Takes that page away again.
    Return,
    Configure(Settings),
    /// The user's lessons have changed.
    Reload(OwnLessons),
    /// Only tells the time.
    Tick,
    /// Runs a game's clock.
    Elapse(Duration),
    Input(Input),
    Hint,
    ShowMe,
    Undo,
    Restart,
    Replay,
    Flip,
    /// Has something said that only a front end knows, such as where a file was saved.
    Announce(Feedback),
    DismissNotice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A step or game is on the board that was not there before.
    StepBegan,
    /// These frames, if any, are to replace whatever is playing.
    Played(Vec<Frame>),
    /// Already saved by the time that it is announced.
    Judged(Outcome),
    /// A person has won a game.
    Won,
}

/// A page of choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Course,
    Topics,
    Topic(Topic, Level),
    /// With a page of the learner's games.
    Play(usize),
    /// A page of the games that were brought.
    Brought(usize),
    Progress,
    Teach,
    /// Something to present.
    Slides,
    Worksheets,
    /// Links to set as homework.
    Links,
    Import,
    Pupils,
    Report,
}

/// A page that can be looked at in the middle of anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// By its place in the course's reference.
    Reference(usize),
    Settings,
}

pub enum Screen {
    Menu(Menu),
    Step(Box<Visit>),
    /// After a lesson's last step.
    Summary(Box<Lesson>),
    /// After a round of drills.
    Results(Round),
    Setup(Terms),
    Table(Box<Table>),
    Study(Box<Study>),
    Show(Box<Show>),
    Editor(Box<Editor>),
    Aside {
        page: Aside,
        below: Box<Screen>,
    },
}

/// The board of whichever screen has one.
pub struct Board {
    pub scene: Scene,
    pub look: Look,
    /// `None` while it takes no input.
    pub controls: Option<Controls>,
}

impl Screen {
    /// The menu that it belongs under.
    pub fn home(&self) -> Menu {
        match self {
            Self::Menu(Menu::Topic(..)) | Self::Results(_) => Menu::Topics,
            Self::Menu(Menu::Play(_) | Menu::Brought(_))
            | Self::Setup(_)
            | Self::Table(_)
            | Self::Study(_) => Menu::Play(0),
            Self::Menu(
                Menu::Slides
                | Menu::Worksheets
                | Menu::Links
                | Menu::Import
                | Menu::Pupils
                | Menu::Report,
            )
            | Self::Show(_)
            | Self::Editor(_) => Menu::Teach,
            Self::Menu(menu) => *menu,
            Self::Summary(_) => Menu::Course,
            Self::Aside { below, .. } => below.home(),
            Self::Step(visit) => match visit.place {
                Place::Lesson(..) => Menu::Course,
                Place::Round(..) => Menu::Topics,
                Place::Moment(_) => Menu::Play(0),
            },
        }
    }

    pub fn board(&self) -> Option<Board> {
        match self {
            Self::Step(visit) => Some(visit.board()),
            Self::Table(table) => Some(table.board()),
            Self::Study(study) => Some(study.board()),
            Self::Show(show) => Some(show.board()),
            Self::Editor(editor) => Some(editor.board()),
            _ => None,
        }
    }
}
