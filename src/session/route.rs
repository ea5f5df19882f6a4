//! The way back to the open screens, for a browser's history.

use serde::{Deserialize, Serialize};

use super::Printing;
use super::presentation::Timer;
use super::round::RoundRecord;
use super::{Aside, EditAction, Go, Menu, Place, Plan, Round, Screen, Session, SlideAction, Tab};
use crate::drill::{Material, Subject};
use crate::lesson::{Lesson, Phase};
use crate::play::Terms;
use crate::progress::Key;
use crate::rules::{read_fen, read_setup};
use crate::skill::Skill;

/// The open screens from the bottom up, with as much of each as it takes to open it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route(Vec<Landmark>);

/// One screen of a [`Route`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Landmark {
    Menu(Menu),
    Aside(Aside),
    /// Its summary counts as the step after the last.
    Step {
        lesson: String,
        index: usize,
    },
    /// Without a step, it is asking who is there.
    Homework {
        link: String,
        step: Option<usize>,
    },
    /// Without a drill, it is at its results.
    Round {
        record: RoundRecord,
        drill: Option<usize>,
        is_spoilt: bool,
    },
    Setup(Terms),
    /// A game that has had no move is not kept, and begins again on the same terms.
    Game(Key, Terms),
    Study,
    Slides {
        source: Source,
        slide: usize,
        #[serde(default)]
        stage: usize,
        #[serde(default)]
        extras: Vec<(usize, Skill, u64)>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        timer: Option<Timer>,
    },
    /// One of My lessons, laid open.
    OwnLesson(String),
    /// With the seed of its exercises.
    Sheet(Material, u64, Printing),
    Editor {
        fen: String,
    },
    /// One that cannot be opened again, so the screen below stands for it.
    Passing,
}

/// What a presentation was made of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// With the seed of its drills.
    Material(Material, u64),
    Position {
        fen: String,
    },
    /// One of the term, by its number.
    Class(usize),
    /// Games that were brought, which only this session holds.
    Brought,
}

/// What follows the question mark of an address. Opened elsewhere, it leads as near as a link can.
#[derive(Debug, PartialEq, Eq)]
pub struct Address {
    pub name: &'static str,
    pub value: String,
}

impl Route {
    /// Routes with the same key are one entry of the history, such as all the drills of a round.
    pub fn key(&self) -> String {
        Vec::from_iter(self.0.iter().map(Landmark::key)).join(" ")
    }

    /// Whether it leads where a pupil's progress is shown or saved.
    pub(super) fn needs_a_pupil(&self) -> bool {
        self.0.iter().any(|landmark| match landmark {
            Landmark::Menu(menu) => menu.tab() != Tab::Teach,
            Landmark::Homework { step, .. } => step.is_some(),
            Landmark::Slides { .. }
            | Landmark::OwnLesson(_)
            | Landmark::Sheet(..)
            | Landmark::Editor { .. }
            | Landmark::Passing
            | Landmark::Aside(Aside::Reference(_)) => false,
            Landmark::Aside(Aside::Settings)
            | Landmark::Step { .. }
            | Landmark::Round { .. }
            | Landmark::Setup(_)
            | Landmark::Game(..)
            | Landmark::Study => true,
        })
    }
}

impl Landmark {
    fn key(&self) -> String {
        match self {
            Self::Menu(Menu::Topic(topic, _)) => format!("topic/{topic}"),
            Self::Aside(aside) => <&str>::from(aside).to_owned(),
            Self::Round { record, .. } => format!("round/{}", record.seed()),
            Self::Setup(terms) => format!("setup/{:?}/{}", terms.mini_game, terms.start.fen()),
            Self::Game(game, _) => game.to_string(),
            Self::Slides { source, .. } => format!("{source:?}"),
            Self::Sheet(material, ..) => format!("sheet/{material:?}"),
            Self::Editor { .. } => "editor".to_owned(),
            Self::Menu(_)
            | Self::Step { .. }
            | Self::Homework { .. }
            | Self::OwnLesson(_)
            | Self::Study
            | Self::Passing => format!("{self:?}"),
        }
    }
}

impl Session {
    /// `None` while the screen only stands in for one that is on its way.
    pub fn route(&self) -> Option<Route> {
        let is_on_its_way = self.wait.is_some() || !self.classroom.afterwards.is_empty();
        (!is_on_its_way).then(|| self.open_screens())
    }

    pub fn address(&self) -> Address {
        let link = |name, value: &str| Address { name, value: value.to_owned() };
        let of_tab = || link("page", &self.stack.tab().menu().name());
        match self.landmark(self.screen()) {
            Landmark::Menu(menu) => link("page", &menu.name()),
            Landmark::Aside(Aside::Settings) => link("page", "settings"),
            Landmark::OwnLesson(_) => link("page", &Menu::MyLessons.name()),
            Landmark::Sheet(..) => link("page", &Menu::Sheet.name()),
            Landmark::Editor { .. } => link("page", "editor"),
            Landmark::Aside(Aside::Reference(page)) => {
                self.course.reference.get(page).map_or_else(of_tab, |page| link("open", &page.id))
            }
            Landmark::Step { lesson, .. } => {
                // A test or the quick route borrows the steps of other lessons.
                let step = self.step_screen().map(|screen| &screen.runner.step().id);
                link(
                    "open",
                    step.filter(|id| id.starts_with(&format!("{lesson}/"))).unwrap_or(&lesson),
                )
            }
            Landmark::Round { record, .. } => match record.plan {
                Plan::Topic(topic, ..) => link("open", &format!("practise/{topic}")),
                Plan::Homework(topic, seed) => link("open", &format!("practise/{topic}/{seed}")),
                Plan::Stop(index) => {
                    self.course.stops().nth(index).map_or_else(of_tab, |it| link("open", &it.id))
                }
                Plan::Skill(_) | Plan::Review | Plan::WarmUp => of_tab(),
            },
            Landmark::Setup(Terms { mini_game: Some(id), .. }) => link("open", &id),
            Landmark::Slides { source: Source::Class(number), .. } => {
                link("page", &Menu::Class(number).name())
            }
            Landmark::Slides { source: Source::Position { fen }, .. } => link("present", &fen),
            Landmark::Slides { source: Source::Material(Material::Lesson(id), _), .. } => {
                link("present", &id)
            }
            Landmark::Slides {
                source: Source::Material(Material::Drills(Subject::Topic(topic)), _),
                ..
            } => link("present", &format!("practise/{topic}")),
            Landmark::Setup(_)
            | Landmark::Homework { .. }
            | Landmark::Game(..)
            | Landmark::Study
            | Landmark::Slides { .. }
            | Landmark::Passing => of_tab(),
        }
    }

    /// The screens that are open already stay as they are.
    pub(super) fn follow(&mut self, Route(wanted): Route) {
        let Route(open) = self.open_screens();
        let kept = open.iter().zip(&wanted).take_while(|(a, b)| a.key() == b.key()).count();
        if kept == 0 {
            self.show(Screen::Menu(Menu::Course));
        } else {
            (kept..open.len()).for_each(|_| self.go_back());
        }
        wanted.into_iter().skip(kept).for_each(|landmark| self.reopen(landmark));
    }

    fn open_screens(&self) -> Route {
        let mut landmarks =
            Vec::from_iter(self.stack.screens().map(|screen| self.landmark(screen)));
        landmarks.reverse();
        Route(landmarks)
    }

    fn landmark(&self, screen: &Screen) -> Landmark {
        let step = |lesson: &Lesson, index| match &self.homework {
            Some(it) if it.lesson.id == lesson.id => {
                Landmark::Homework { link: it.link.clone(), step: Some(index) }
            }
            _ => Landmark::Step { lesson: lesson.id.clone(), index },
        };
        match screen {
            Screen::Menu(Menu::Homework) if let Some(it) = &self.homework => {
                Landmark::Homework { link: it.link.clone(), step: None }
            }
            Screen::Menu(Menu::MyLessons) if let Some(id) = &self.own.lesson => {
                Landmark::OwnLesson(id.clone())
            }
            Screen::Menu(Menu::Sheet) if let Some((material, seed)) = &self.printer.subject => {
                Landmark::Sheet(material.clone(), *seed, self.printer.choices)
            }
            Screen::Menu(menu) => Landmark::Menu(*menu),
            Screen::Aside(aside) => Landmark::Aside(*aside),
            Screen::Step(screen) => match &screen.place {
                Place::Lesson(lesson, index) => step(lesson, *index),
                Place::Round(round, index) => Landmark::Round {
                    record: round.record(),
                    drill: Some(*index),
                    is_spoilt: screen.is_spoilt(),
                },
                Place::Mistake { .. } => Landmark::Passing,
            },
            Screen::Summary(lesson) => step(lesson, lesson.steps.len()),
            Screen::Results(round) => {
                Landmark::Round { record: round.record(), drill: None, is_spoilt: false }
            }
            Screen::Setup(setup) => Landmark::Setup(setup.terms.clone()),
            Screen::Game(open) => {
                Landmark::Game(Key::Game(open.record.id.clone()), open.game.terms.clone())
            }
            Screen::Study(_) => Landmark::Study,
            Screen::Presentation(it) => Landmark::Slides {
                source: it.source.clone(),
                slide: it.slide,
                stage: it.stage,
                extras: it.extras.clone(),
                timer: it.timer,
            },
            Screen::Editor => Landmark::Editor {
                fen: self.editor.position().map_or(self.editor.setup().fen(), |it| it.fen()),
            },
            Screen::Chooser(_) => Landmark::Passing,
        }
    }

    fn reopen(&mut self, landmark: Landmark) {
        match landmark {
            Landmark::Menu(Menu::MyLessons) => self.open_own_lesson(None),
            Landmark::OwnLesson(id) => self.open_own_lesson(Some(id)),
            Landmark::Menu(menu) => self.go(Go::Menu(menu)),
            Landmark::Aside(aside) => self.go(Go::Aside(aside)),
            Landmark::Step { lesson, index } => {
                self.open(self.course.lesson(&lesson).map(|it| (it.clone(), index)))
            }
            Landmark::Round { record, drill, is_spoilt } => {
                self.reopen_round(&record, drill, is_spoilt)
            }
            Landmark::Homework { link, step } => {
                self.go(Go::Homework(link));
                self.open(self.homework.as_ref().map(|it| it.lesson.clone()).zip(step));
            }
            Landmark::Setup(terms) => self.set_up(terms),
            Landmark::Game(key, terms) => {
                let games = self.journal.log().games();
                match games.into_iter().find(|game| Key::Game(game.id.clone()) == key) {
                    Some(game) => self.resume_game(&game.latest),
                    None => self.start_game(terms),
                }
            }
            Landmark::Study => self.study_game(),
            Landmark::Slides { source, slide, stage, extras, timer } => {
                self.reopen_slides(source);
                for (like, skill, seed) in extras {
                    self.handle(SlideAction::Jump(like).into());
                    self.one_more_slide(Some(skill), seed);
                }
                self.handle(SlideAction::Jump(slide).into());
                (0..stage).for_each(|_| self.handle(SlideAction::Next.into()));
                if let Screen::Presentation(presentation) = self.stack.top_mut() {
                    presentation.timer = timer;
                }
            }
            Landmark::Sheet(material, seed, choices) => {
                (self.printer.subject, self.printer.choices) = (Some((material, seed)), choices);
                self.go(Go::Menu(Menu::Sheet));
            }
            Landmark::Editor { fen } => {
                self.go(Go::Editor);
                read_setup(&fen).into_iter().for_each(|setup| self.edit(EditAction::Set(setup)));
            }
            Landmark::Passing => {}
        }
    }

    pub(super) fn reopen_round(
        &mut self,
        record: &RoundRecord,
        drill: Option<usize>,
        is_spoilt: bool,
    ) {
        match (Round::replay(record, drill, self), drill) {
            (Some((round, Some(step))), Some(index)) => {
                self.begin(step, Place::Round(round, index))
            }
            (Some((round, _)), _) => self.show(Screen::Results(round)),
            (None, _) => self.show(Screen::Menu(Menu::Topics)),
        }
        // A reload must not wipe out a mistake.
        if let (true, Screen::Step(step)) = (is_spoilt, self.stack.top_mut()) {
            step.spoil();
        }
    }

    fn reopen_slides(&mut self, source: Source) {
        match source {
            Source::Material(material, seed) => self.present_material(material, seed),
            Source::Position { fen } => {
                read_fen(&fen).into_iter().for_each(|(it, _)| self.present(Lesson::of_position(it)))
            }
            Source::Class(number) => self.present_class(number, Phase::WarmUp),
            Source::Brought => {
                self.last_presented.take().into_iter().for_each(|lesson| self.present(lesson))
            }
        }
    }
}
