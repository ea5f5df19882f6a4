//! A pupil's session in a live class. It knows no other pupil, and no file but its own.

use std::sync::Arc;

use super::live::{Stuck, Task, Whereabouts};
use super::tally::Tally;
use super::view::View;
use super::{
    Action, Event, Go, Journal, Level, Menu, Mode, Plan, Relay, Screen, Session, actions_to,
};
use super::{Aside, ProgramAction, StepScreen};
use crate::board::{MISSES_BEFORE_HELP, Outcome};
use crate::lesson::{Course, Standing, Step};
use crate::play::{Classmate, Coaching, Players, Terms};
use crate::progress::Key;
use crate::rules::Conclusion;
use crate::words::{Language, msg};

impl Menu {
    fn is_for_a_seat(self) -> bool {
        matches!(self, Self::Course | Self::Part(_) | Self::Diploma(_) | Self::Today)
    }
}

impl Action {
    /// Whether a pupil's device may be offered it. Nothing else leads out of their own learning.
    pub fn is_for_a_seat(&self) -> bool {
        match self {
            Self::Go(Go::Menu(menu)) => menu.is_for_a_seat(),
            Self::Go(way) => matches!(
                way,
                Go::Back
                    | Go::Aside(Aside::Settings)
                    | Go::Continue
                    | Go::Today
                    | Go::Stop(_)
                    | Go::Chances
                    | Go::Lesson(_)
                    | Go::Practice(_)
                    | Go::Setup(_)
                    | Go::NewGame(_)
                    | Go::Study
            ),
            Self::Program(action) => matches!(
                action,
                ProgramAction::Configure(_)
                    | ProgramAction::ChooseLanguage(_)
                    | ProgramAction::ReadAgain
                    | ProgramAction::DismissNotice
            ),
            Self::Board(_) | Self::Step(_) | Self::Game(_) | Self::Study(_) | Self::Seat(_) => true,
            Self::Type(..) | Self::Line(_) => true,
            Self::Kept(_)
            | Self::Slides(_)
            | Self::Edit(_)
            | Self::Own(_)
            | Self::Pupils(_)
            | Self::Report(_)
            | Self::Live(_)
            | Self::Print(_)
            | Self::Term(_)
            | Self::Shelf(_)
            | Self::Tournament(_)
            | Self::Files(_) => false,
        }
    }
}

impl Session {
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn journal_mut(&mut self) -> &mut Journal {
        &mut self.journal
    }

    pub fn set_course(&mut self, course: Arc<Course>) {
        self.course = course;
    }

    /// For a pupil who has not chosen one.
    pub fn set_usual_language(&mut self, language: Language) {
        self.languages.usual = language;
    }

    /// Of an answer to the class's question.
    pub fn note_answer(&mut self, step: &Step, outcome: Outcome) {
        Tally::default().note(
            outcome,
            &Key::Together(step.id.clone()),
            step.skill,
            &mut self.journal,
        );
    }

    pub fn way_to(&self, task: &Task) -> Vec<Action> {
        match task {
            Task::Path => vec![Go::Continue.into()],
            Task::Open(id) => actions_to(id, &self.course).unwrap_or(vec![Menu::Course.into()]),
            &Task::Drills(topic) => {
                vec![Go::Practice(Plan::Topic(topic, Mode::Round, Level::Adaptive)).into()]
            }
        }
    }

    /// Of a mini-game, or else of a whole game. Without a classmate, the computer plays.
    pub fn terms_in_class(&self, mini_game: Option<&str>, classmate: Option<Classmate>) -> Terms {
        let mini_game = mini_game.and_then(|id| self.course.mini_game(id));
        let terms = mini_game.map_or_else(Terms::default, |game| self.terms_of(game));
        match classmate {
            None if self.is_young() => Terms { coaching: Coaching::Quiet, ..terms },
            None => terms,
            classmate => {
                Terms { players: Players::TwoPeople, coaching: Coaching::Off, classmate, ..terms }
            }
        }
    }

    /// Leads back to the path from a page that a seat does not have.
    pub fn keep_to_learning(&mut self) {
        if self.menu().is_some_and(|menu| !menu.is_for_a_seat()) {
            self.show(Screen::Menu(Menu::Course));
        }
    }

    /// Tells the step that is open from every other.
    pub fn open_step(&self) -> Option<u64> {
        self.stack.number_of_step()
    }

    /// Whether a lesson, a round or a game has just been finished.
    pub fn is_at_an_end(&self) -> bool {
        match self.screen() {
            Screen::Summary(_) | Screen::Results(_) | Screen::Menu(Menu::Diploma(_)) => true,
            Screen::Game(open) => open.game.ending().is_some(),
            _ => false,
        }
    }

    /// The game against a classmate, as it stands here.
    pub fn relay(&self) -> Option<Relay> {
        self.stack.screens().find_map(|screen| match screen {
            Screen::Game(open) if open.game.terms.classmate.is_some() => Some(open.relay()),
            _ => None,
        })
    }

    /// Of the game that is open, once it is over.
    pub fn conclusion(&self) -> Option<Conclusion> {
        self.stack.screens().find_map(|screen| match screen {
            Screen::Game(open) => open.game.conclusion(),
            _ => None,
        })
    }

    pub fn follow_classmate(&mut self, other: &Relay) -> Vec<Event> {
        match self.stack.top_mut() {
            Screen::Game(open) if open.game.terms.classmate.is_some() => {
                open.follow(other, &mut self.journal)
            }
            _ => Vec::new(),
        }
    }

    /// `view` is the session's own.
    pub fn whereabouts(&self, view: &View) -> Whereabouts {
        let latest = self.journal.log().entries().next_back();
        let rule = latest.filter(|entry| entry.is_setback()).and_then(|entry| entry.skill);
        let board = view.board.clone();
        let plain = Whereabouts {
            title: view.name(),
            count: None,
            board,
            prompt: None,
            feedback: None,
            stuck: None,
        };
        match self.screen() {
            Screen::Step(screen) => Whereabouts {
                count: Some(screen.count()),
                prompt: Some(screen.runner.step().say.clone()),
                feedback: screen.runner.feedback().cloned(),
                stuck: is_stuck(screen, self.pauses)
                    .then(|| Stuck(rule.or(screen.runner.step().skill))),
                ..plain
            },
            Screen::Game(open) => Whereabouts {
                title: open.game.title(),
                count: Some(open.game.progress()),
                feedback: open.feedback().cloned(),
                stuck: (open.refusals() >= MISSES_BEFORE_HELP).then_some(Stuck(rule)),
                ..plain
            },
            Screen::Results(round) => Whereabouts {
                title: round.title(),
                count: Some(msg!(
                    "count-endless",
                    score = round.score(),
                    count = round.answers.len()
                )),
                ..plain
            },
            Screen::Summary(lesson) => Whereabouts { title: lesson.title.clone(), ..plain },
            _ => plain,
        }
    }
}

/// After a second miss, a long pause, or two drills running that went wrong.
fn is_stuck(screen: &StepScreen, pauses: usize) -> bool {
    let answers = screen.round().map_or(&[][..], |round| &round.answers);
    let is_losing = answers.last_chunk::<2>().is_some_and(|two| two.iter().all(|it| !it.is_right));
    let is_idle = screen.has_lingered || pauses > 1;
    is_losing
        || (screen.runner.standing() == Standing::Working
            && (screen.runner.misses() >= MISSES_BEFORE_HELP || is_idle))
}
