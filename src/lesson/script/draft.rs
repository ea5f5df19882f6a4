//! Writes lesson files, laid out as a person would write them.

use std::fmt::Write;
use std::sync::Arc;

use super::format::{LessonScript, VERSION};
use super::{Fault, Report, Rigor, Source};
use crate::lesson::{Lesson, Step};
use crate::rules::{Color, Position, Square};
use crate::search::Aim;

/// A step that is about to be written to a lesson file.
#[derive(Clone)]
pub struct StepDraft {
    pub id: String,
    pub say: String,
    pub more: String,
    pub done: String,
    pub board: Position,
    /// In SAN, like all moves here.
    pub moves: String,
    pub view: Option<Color>,
    pub arrows: Vec<(Square, Square)>,
    pub rings: Vec<Square>,
    pub task: TaskDraft,
}

/// The task of a [`StepDraft`].
#[derive(Clone)]
pub enum TaskDraft {
    Tell,
    /// Each move with its caption.
    Demo(Vec<(String, String)>),
    /// At least one aim, and none that names a piece or a square.
    Play(Vec<Aim>, Option<usize>),
    Follow(String),
    OneOf(String),
}

/// A lesson that is about to be written to a file.
pub struct LessonDraft {
    pub id: String,
    pub title: String,
    pub summary: String,
    /// Each as [`StepDraft::text`] gives it.
    pub steps: Vec<String>,
    /// Its words are somebody else's, about positions that its steps may not show.
    pub is_quoted: bool,
}

impl StepDraft {
    pub fn new(
        id: impl Into<String>,
        say: impl Into<String>,
        board: Position,
        task: TaskDraft,
    ) -> Self {
        let [more, done, moves] = Default::default();
        Self {
            id: id.into(),
            say: say.into(),
            more,
            done,
            board,
            moves,
            view: None,
            arrows: Vec::new(),
            rings: Vec::new(),
            task,
        }
    }

    pub fn text(&self) -> String {
        let words = |text: &str| (!text.trim().is_empty()).then(|| quoted(text));
        let arrows: Vec<String> =
            self.arrows.iter().map(|(from, to)| format!("{from}{to}")).collect();
        let rings: Vec<String> = self.rings.iter().map(Square::to_string).collect();
        let board = if self.board == Position::start() {
            "Start".to_owned()
        } else {
            format!("Fen({})", quoted(&self.board.fen()))
        };
        let fields = [
            ("id", words(&self.id)),
            ("say", Some(quoted(&self.say))),
            ("more", words(&self.more)),
            ("board", Some(board)),
            ("moves", words(&self.moves)),
            ("view", self.view.map(|color| format!("{color:?}"))),
            ("arrows", words(&arrows.join(" "))),
            ("rings", words(&rings.join(" "))),
            ("task", self.task.text()),
            ("done", words(&self.done)),
        ];
        let lines: String = fields
            .iter()
            .filter_map(|(name, value)| Some(format!("            {name}: {},\n", value.as_ref()?)))
            .collect();
        format!("        Step(\n{lines}        ),\n")
    }

    /// The step, if `check --strict` would pass it.
    pub fn prove(&self) -> Result<Step, Fault> {
        let [id, title, summary] = ["draft", "Draft", ""].map(String::from);
        let lesson = LessonDraft { id, title, summary, steps: vec![self.text()], is_quoted: true };
        let mut report = Report::default();
        report.read(Source::new("draft", &lesson.text()), Rigor::Prove);
        match report.lessons.pop().filter(|_| report.faults.is_empty()) {
            Some(mut lesson) => Ok(lesson.steps.remove(0)),
            None => Err(report.faults.remove(0)),
        }
    }
}

impl TaskDraft {
    fn text(&self) -> Option<String> {
        Some(match self {
            Self::Tell => return None,
            Self::Demo(moves) => {
                let line = |(san, caption): &(String, String)| {
                    format!("                ({}, {}),\n", quoted(san), quoted(caption))
                };
                format!("Demo([\n{}            ])", moves.iter().map(line).collect::<String>())
            }
            Self::Play(aims, within) => {
                let (goal, others) = aims.split_first()?;
                let others =
                    if others.is_empty() { String::new() } else { format!(", and: {others:?}") };
                format!(
                    "Play(goal: {goal:?}{others}{})",
                    within.map_or(String::new(), |moves| format!(", within: {moves}"))
                )
            }
            Self::Follow(line) => format!("Follow({})", quoted(line)),
            Self::OneOf(moves) => format!("OneOf({})", quoted(moves)),
        })
    }
}

impl LessonDraft {
    /// As a lesson, without saving it.
    pub fn load(&self) -> Option<Lesson> {
        let mut report = Report::default();
        report.read(Source::new("draft", &self.text()), Rigor::Load);
        report.lessons.pop()
    }

    pub fn text(&self) -> String {
        let mut text = format!(
            "Lesson(\n    version: {VERSION},\n    id: {},\n    title: {},\n",
            quoted(&self.id),
            quoted(&self.title)
        );
        if !self.summary.is_empty() {
            let _ = writeln!(text, "    summary: {},", quoted(&self.summary));
        }
        if self.is_quoted {
            text += "    check_text: false,\n";
        }
        text + "    steps: [\n" + &self.steps.concat() + "    ],\n)\n"
    }
}

/// A lesson's text with one more step at the end. Its comments and layout are kept.
pub fn with_step(lesson: &str, step: &StepDraft) -> Option<String> {
    let source = Arc::new(Source::new("lesson", lesson));
    let script: LessonScript = source.parse(&source.text).ok()?;
    let last = script.steps.last()?.trim().get_ron();
    let (before, after) = source.text.split_at(source.offset_of(last) + last.len());
    Some(format!("{before},\n{}{after}", step.text().trim_end_matches([',', '\n'])))
}

/// An id made of a title or a file's name.
pub fn id_from(name: &str) -> Option<String> {
    const LONGEST: usize = 48;
    let name = name.to_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").chars().take(LONGEST).collect())
}

fn quoted(text: &str) -> String {
    let one_line =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    format!(
        "\"{}\"",
        one_line.collect::<Vec<_>>().join(" ").replace('\\', "\\\\").replace('"', "\\\"")
    )
}
