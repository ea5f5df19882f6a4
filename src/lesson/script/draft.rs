//! Writes lesson files, laid out as a person would write them.

use std::fmt::Write;

use super::format::VERSION;
use super::{Report, Rigor, Source, prove};
use crate::lesson::{Lesson, Step};
use crate::rules::{Color, Move, Position, Square};
use crate::search::Aim;

/// A step that is about to be written to a lesson file.
#[derive(Clone)]
pub struct StepDraft {
    pub id: String,
    pub say: String,
    pub more: String,
    pub done: String,
    /// For the teacher alone.
    pub notes: String,
    /// Each first move with what is said of it.
    pub remarks: Vec<(String, String)>,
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
    Stars(Vec<Square>),
    ClickAll(Vec<Square>),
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
        let [more, done, notes, moves] = Default::default();
        Self {
            id: id.into(),
            say: say.into(),
            more,
            done,
            notes,
            remarks: Vec::new(),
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
        let remarks =
            self.remarks.iter().map(|(san, text)| format!("({}, {})", quoted(san), quoted(text)));
        let remarks = Vec::from_iter(remarks).join(", ");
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
            ("rings", words(&listed(&self.rings))),
            ("task", self.task.text()),
            ("remarks", (!remarks.is_empty()).then(|| format!("[{remarks}]"))),
            ("done", words(&self.done)),
            ("notes", words(&self.notes)),
        ];
        let lines: String = fields
            .iter()
            .filter_map(|(name, value)| Some(format!("            {name}: {},\n", value.as_ref()?)))
            .collect();
        format!("        Step(\n{lines}        ),\n")
    }

    /// The step and its right first moves, or what `check --strict` would say against it.
    pub async fn prove(&self) -> Result<(Step, Vec<Move>), String> {
        let [id, title, summary] = ["draft", "Draft", ""].map(String::from);
        let lesson = LessonDraft { id, title, summary, steps: vec![self.text()], is_quoted: true };
        let mut report = Report::default();
        report.read(Source::new("draft", &lesson.text()), Rigor::Load);
        let step = match report.lessons.pop().filter(|_| report.faults.is_empty()) {
            Some(mut lesson) => lesson.steps.remove(0),
            None => return Err(report.faults.remove(0).text),
        };
        let answers = prove::answers(&step).await.map_err(|problem| problem.text)?;
        Ok((step, answers))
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
            Self::Stars(squares) => format!("Stars({})", quoted(&listed(squares))),
            Self::ClickAll(squares) => format!("ClickAll(Squares({}))", quoted(&listed(squares))),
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

/// An id made of a title or a file's name.
pub fn id_from(name: &str) -> Option<String> {
    const LONGEST: usize = 48;
    let name = name.to_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").chars().take(LONGEST).collect())
}

fn listed(squares: &[Square]) -> String {
    Vec::from_iter(squares.iter().map(Square::to_string)).join(" ")
}

pub(super) fn quoted(text: &str) -> String {
    let one_line =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    format!(
        "\"{}\"",
        one_line.collect::<Vec<_>>().join(" ").replace('\\', "\\\\").replace('"', "\\\"")
    )
}
