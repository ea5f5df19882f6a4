//! A term of classes along the path, as `lessons/term.ron` has it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::script::pieces_or_start;
use super::{Course, Step, Task};
use crate::rules::{Game, Role};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// A test holds the file to have no fault.
static TERM: LazyLock<Term> = LazyLock::new(|| {
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(super::course::file("lessons/term.ron")).unwrap_or_default()
});

/// The classes, in order.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Term {
    classes: Vec<ClassPlan>,
}

/// All that a teacher needs to give one class.
#[derive(Debug, Deserialize)]
#[serde(rename = "Class", deny_unknown_fields)]
pub struct ClassPlan {
    /// Ticks are kept under it.
    pub id: String,
    /// The number of the path's part.
    pub part: usize,
    pub title: Text,
    /// It completes "Ann can ...".
    pub can: Text,
    pub skills: Vec<Skill>,
    pub bring: Text,
    /// This and the next are the ids of steps.
    pub(super) warm_up: Vec<String>,
    pub(super) slides: Vec<String>,
    /// Each phase with its minutes.
    pub script: Vec<(Phase, usize, Vec<Line>)>,
    pub activity: Activity,
    /// The id of a stop.
    pub devices: String,
    pub mistakes: Vec<Mistake>,
    /// Something for a parent to play with their child.
    pub home: Text,
}

/// A text of the term, in English.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Text(String);

/// A stretch of a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    WarmUp,
    Slides,
    Boards,
    Practice,
    WrapUp,
}

/// One line of a teacher's script.
#[derive(Debug, Deserialize)]
pub enum Line {
    Say(Text),
    Do(Text),
    /// With the answer to expect.
    Ask(Text, Text),
}

/// What pupils play on real boards.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    pub title: Text,
    /// With neither side's pieces, it starts as a game does.
    white: Option<String>,
    black: Option<String>,
    pub rules: Vec<Text>,
}

/// Something to watch for, and what to say about it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    see: Text,
    say: Text,
}

impl Text {
    pub fn message(&self) -> Message {
        Message::Authored { lesson: "term".to_owned(), text: self.0.clone() }
    }
}

impl Phase {
    pub fn name(self) -> Message {
        match self {
            Self::WarmUp => msg!("phase-warm-up"),
            Self::Slides => msg!("phase-slides"),
            Self::Boards => msg!("phase-boards"),
            Self::Practice => msg!("phase-practice"),
            Self::WrapUp => msg!("phase-wrap-up"),
        }
    }
}

impl Line {
    /// Its title says what kind of line it is.
    pub fn message(&self) -> Message {
        match self {
            Self::Say(text) => msg!("script-say", text = text.message()),
            Self::Do(text) => msg!("script-do", text = text.message()),
            Self::Ask(question, answer) => {
                msg!("script-ask", question = question.message(), answer = answer.message())
            }
        }
    }
}

impl Mistake {
    /// What is seen, and what to say. Their titles say which is which.
    pub fn lines(&self) -> [Message; 2] {
        [
            msg!("script-see", text = self.see.message()),
            msg!("script-say", text = self.say.message()),
        ]
    }
}

impl Activity {
    /// Its set-up, with its title as the prompt and its rules below that.
    pub fn step(&self) -> Option<Step> {
        let game = Game::new(pieces_or_start(&self.white, &self.black)?);
        let rule = |(number, rule): (usize, &Text)| {
            msg!("sheet-prompt", number = number, prompt = rule.message())
        };
        let more = Some(Message::paragraphs((1..).zip(&self.rules).map(rule)));
        Some(Step { more, ..Step::new(game, self.title.message(), Task::Tell) })
    }
}

impl ClassPlan {
    pub fn all() -> &'static [Self] {
        &TERM.classes
    }

    pub fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().get(number.checked_sub(1)?)
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|it| it.id == id)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        Self::all().iter().take_while(|it| it.id != self.id).count() + 1
    }

    /// "Class 3: The pawn"
    pub fn heading(&self) -> Message {
        msg!("class-heading", number = self.number(), title = self.title.message())
    }

    pub fn aim(&self) -> Message {
        msg!("class-aim", can = self.can.message())
    }

    /// Whether it is the last of its part, and so stands for the part's exam.
    pub fn ends_its_part(&self) -> bool {
        Self::numbered(self.number() + 1).is_none_or(|next| next.part != self.part)
    }

    /// Those that a later class teaches. Pawns stand about from the first.
    pub fn unmet_pieces(&self) -> Vec<Role> {
        let teaches = |classes: &[Self], role| {
            classes.iter().any(|it| it.skills.contains(&Skill::moving(role)))
        };
        let so_far = Self::all().get(..self.number()).unwrap_or_default();
        Role::ALL.into_iter().filter(|&role| role != Role::Pawn && !teaches(so_far, role)).collect()
    }

    pub fn minutes(&self, phase: Phase) -> usize {
        self.script.iter().filter(|it| it.0 == phase).map(|it| it.1).sum()
    }

    /// "Minutes 4 to 15"
    pub fn timing(&self, phase: Phase) -> Message {
        let from: usize = self.script.iter().take_while(|it| it.0 != phase).map(|it| it.1).sum();
        msg!("phase-timing", from = from, to = from + self.minutes(phase))
    }

    /// All that the projector shows, in order. Each has the script of its phase as its notes.
    pub fn slides(&self, course: &Course) -> Vec<(Phase, Step)> {
        let borrowed = |ids: &[String]| {
            let steps = || course.lessons().flat_map(|lesson| &lesson.steps);
            Vec::from_iter(ids.iter().filter_map(|id| steps().find(|it| it.id == *id).cloned()))
        };
        let (taught, activity) = (borrowed(&self.slides), self.activity.step());
        let beside = |step: Option<&Step>, say, more| {
            let game = Game::new(*step?.game.position());
            Some(Step { more: Some(more), look: step?.look, ..Step::new(game, say, Task::Tell) })
        };
        let work = msg!("class-work", stop = self.device_work(course));
        let rules = Message::paragraphs(self.skills.iter().map(|it| it.rule()));
        let mut slides = Vec::new();
        for (phase, _, lines) in &self.script {
            let steps = match phase {
                Phase::WarmUp => borrowed(&self.warm_up),
                Phase::Slides => taught.clone(),
                Phase::Boards => Vec::from_iter(activity.clone()),
                Phase::Practice => {
                    let first =
                        course.stop(&self.devices).and_then(|it| it.lesson()?.steps.first());
                    Vec::from_iter(beside(first.or(taught.first()), work.title(), work.clone()))
                }
                Phase::WrapUp => {
                    Vec::from_iter(beside(activity.as_ref(), msg!("class-remember"), rules.clone()))
                }
            };
            let notes = Message::paragraphs(lines.iter().map(|it| it.message().labelled()));
            let noted = |step| (*phase, Step { notes: Some(notes.clone()), ..step });
            slides.extend(steps.into_iter().map(noted));
        }
        slides
    }

    /// The title of the stop that pupils do on their devices.
    pub fn device_work(&self, course: &Course) -> Message {
        course.stop(&self.devices).map_or(self.title.message(), |stop| stop.title.clone())
    }

    /// All that its author wrote.
    #[cfg(test)]
    pub(super) fn texts(&self) -> impl Iterator<Item = &Text> {
        let script = self.script.iter().flat_map(|it| &it.2).flat_map(|line| match line {
            Line::Say(text) | Line::Do(text) => [text, text],
            Line::Ask(question, answer) => [question, answer],
        });
        [&self.title, &self.can, &self.bring, &self.home, &self.activity.title]
            .into_iter()
            .chain(script)
            .chain(&self.activity.rules)
            .chain(self.mistakes.iter().flat_map(|it| [&it.see, &it.say]))
    }
}
