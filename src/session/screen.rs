//! The screens that there are, and the stack of those that are open.

use std::mem;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Folder, GameScreen, GameSetup, Level, Presentation, Round, StepScreen, StudyScreen};
use crate::drill::Topic;
use crate::lesson::Lesson;

/// What the user is looking at, with all that lasts only as long as they do.
#[derive(IntoStaticStr)]
pub enum Screen {
    Menu(Menu),
    Aside(Aside),
    Step(Box<StepScreen>),
    /// After a lesson's last step.
    Summary(Box<Lesson>),
    /// After a round of drills.
    Results(Round),
    Setup(GameSetup),
    Game(Box<GameScreen>),
    Study(Box<StudyScreen>),
    Presentation(Box<Presentation>),
    /// Its position is the session's, so that one that took long to set up is never lost.
    Editor,
    /// Our own file chooser.
    Chooser(Folder),
}

/// A page of choices, which can be gone to from anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
pub enum Menu {
    /// The path, at the part that has the next stop.
    Course,
    /// This and the diploma take a part's number.
    Part(usize),
    Diploma(usize),
    Lessons,
    /// What has got better today.
    Today,
    Topics,
    Topic(Topic, Level),
    /// With a page of the learner's games.
    Play(usize),
    /// A page of the games that were brought.
    Brought(usize),
    MiniGames,
    Progress,
    /// All of them, tried or not.
    Skills,
    Teach,
    /// Something to present.
    Slides,
    /// All the classes.
    Term,
    /// This and the next take a class's number.
    Class(usize),
    /// Who did its work on paper.
    Ticks(usize),
    Worksheets,
    /// A worksheet's preview.
    Sheet,
    ForHome,
    Tournament,
    /// This and the next are the tournament's pages for the projector.
    Pairings,
    Standings,
    /// Links to set as homework.
    Links,
    Import,
    MyLessons,
    Pupils,
    Report,
    /// By their place in the report.
    Pupil(usize),
    /// Asks who is doing it.
    Homework,
    Backup,
    Live(LivePage),
    /// Asks who is learning.
    Welcome,
    /// Stands between a young child and the pages for grown-ups.
    Gate,
    /// What a young child can do, and what to play with them.
    GrownUp,
}

/// One of the teacher's pages of a live class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum LivePage {
    /// How to join, for the projector.
    Join,
    /// Why nobody can connect.
    Help,
    /// Who is where.
    Room,
    /// Something to work at, for all or for some.
    Tasks,
    Pairs,
    /// One pupil's board, for the projector.
    Watch,
}

/// Which list a teacher is choosing from, to present, print or set something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Shelf {
    #[default]
    Path,
    YoungPath,
    Drills,
    Lessons,
}

/// A page that can be looked at in the middle of anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
pub enum Aside {
    /// By its place in the course's reference.
    Reference(usize),
    Settings,
}

/// One of the main parts of the program, as the header lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Tab {
    Learn,
    Practise,
    Play,
    Progress,
    Teach,
}

/// The screens that are open. Only the top one is seen, and those below wait as they were left.
pub struct Stack {
    top: Layer,
    below: Vec<Layer>,
    opened: u64,
}

/// An open screen, with a number that no other has had.
struct Layer {
    screen: Screen,
    number: u64,
}

impl Tab {
    pub fn menu(self) -> Menu {
        match self {
            Self::Learn => Menu::Course,
            Self::Practise => Menu::Topics,
            Self::Play => Menu::Play(0),
            Self::Progress => Menu::Progress,
            Self::Teach => Menu::Teach,
        }
    }
}

impl Menu {
    /// What an address calls it.
    pub fn name(self) -> String {
        match self {
            Self::Topic(topic, _) => format!("topic/{topic}"),
            Self::Pupil(_) => Self::Report.name(),
            Self::Class(number) | Self::Ticks(number) => format!("class/{number}"),
            Self::Sheet => Self::Worksheets.name(),
            Self::Part(number) => format!("part/{number}"),
            Self::Diploma(number) => format!("diploma/{number}"),
            menu => <&str>::from(menu).to_lowercase(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        use Menu::*;
        let of_part = |(kind, number): (&str, &str)| {
            let number = number.parse().ok()?;
            [("part", Part(number)), ("diploma", Diploma(number)), ("class", Class(number))]
                .into_iter()
                .find(|it| it.0 == kind)
        };
        let learning = [Course, Lessons, Today, Topics, Play(0), MiniGames, Progress, Skills];
        let teaching =
            [GrownUp, Teach, Slides, Worksheets, Links, Import, MyLessons, Pupils, Report, Backup];
        let plain = learning
            .into_iter()
            .chain(teaching)
            .chain([Term, ForHome, Tournament, Pairings, Standings])
            .chain(name.split_once('/').and_then(of_part).map(|it| it.1));
        let topics =
            crate::drill::Topic::VARIANTS.iter().map(|&topic| Self::Topic(topic, Level::Adaptive));
        plain.chain(topics).find(|menu| menu.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn tab(self) -> Tab {
        match self {
            Self::Course
            | Self::Part(_)
            | Self::Diploma(_)
            | Self::Lessons
            | Self::Today
            | Self::Homework
            | Self::Welcome => Tab::Learn,
            Self::Topics | Self::Topic(..) => Tab::Practise,
            Self::Play(_) | Self::Brought(_) | Self::MiniGames => Tab::Play,
            Self::Progress | Self::Skills | Self::GrownUp => Tab::Progress,
            Self::Teach
            | Self::Slides
            | Self::Term
            | Self::Class(_)
            | Self::Ticks(_)
            | Self::Sheet
            | Self::ForHome
            | Self::Tournament
            | Self::Pairings
            | Self::Standings
            | Self::Worksheets
            | Self::Links
            | Self::Import
            | Self::MyLessons
            | Self::Pupils
            | Self::Report
            | Self::Pupil(_)
            | Self::Live(_)
            | Self::Gate
            | Self::Backup => Tab::Teach,
        }
    }
}

impl Screen {
    /// `None` for one that belongs to whatever is below it.
    fn tab(&self) -> Option<Tab> {
        match self {
            Self::Menu(menu) => Some(menu.tab()),
            Self::Step(step) => Some(step.tab()),
            Self::Summary(_) => Some(Tab::Learn),
            Self::Results(round) => Some(round.plan.tab()),
            Self::Setup(setup) if setup.terms.stop.is_some() => Some(Tab::Learn),
            Self::Game(open) if open.game.terms.stop.is_some() => Some(Tab::Learn),
            Self::Setup(_) | Self::Game(_) | Self::Study(_) => Some(Tab::Play),
            Self::Presentation(_) | Self::Editor => Some(Tab::Teach),
            Self::Aside(_) | Self::Chooser(_) => None,
        }
    }
}

impl Stack {
    pub fn new(screen: Screen) -> Self {
        Self { top: Layer { screen, number: 0 }, below: Vec::new(), opened: 0 }
    }

    pub fn top(&self) -> &Screen {
        &self.top.screen
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        &mut self.top.screen
    }

    /// Tells the top screen from every other that has been open.
    pub fn number(&self) -> u64 {
        self.top.number
    }

    /// That of the step that is open, also below another screen.
    pub fn number_of_step(&self) -> Option<u64> {
        let mut layers = self.below.iter().chain([&self.top]);
        layers.rfind(|layer| matches!(layer.screen, Screen::Step(_))).map(|layer| layer.number)
    }

    /// From the top down.
    pub fn screens(&self) -> impl Iterator<Item = &Screen> {
        [&self.top].into_iter().chain(self.below.iter().rev()).map(|layer| &layer.screen)
    }

    pub fn tab(&self) -> Tab {
        self.screens().find_map(Screen::tab).unwrap_or(Tab::Learn)
    }

    pub fn push(&mut self, screen: Screen) {
        let covered = self.replace_top(screen);
        self.below.push(covered);
    }

    /// Closes all the others, and gives back the one that was on top.
    pub fn reset(&mut self, screen: Screen) -> Screen {
        self.below.clear();
        self.replace_top(screen).screen
    }

    /// Does nothing where only one screen is open, and tells whether it did anything.
    pub fn pop(&mut self) -> bool {
        self.below.pop().map(|uncovered| self.top = uncovered).is_some()
    }

    fn replace_top(&mut self, screen: Screen) -> Layer {
        self.opened += 1;
        mem::replace(&mut self.top, Layer { screen, number: self.opened })
    }
}
