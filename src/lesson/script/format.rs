//! A lesson exactly as its file has it. Within one [`VERSION`], only add to these types.

use ron::value::RawValue;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::rules::written::{RoleName, Side};
use crate::rules::{Reason, Role, Status};
use crate::search::Aim;
use crate::skill::Skill;

pub const VERSION: u32 = 1;

/// The one field that is read before the rest of a lesson file.
#[derive(Deserialize)]
#[serde(rename = "Lesson")]
pub struct Versioned {
    pub version: Option<u32>,
}

/// A lesson as its file writes it.
#[derive(Deserialize)]
#[serde(rename = "Lesson", deny_unknown_fields)]
pub struct LessonScript<'a> {
    #[serde(rename = "version")]
    _version: u32,
    pub id: String,
    pub title: String,
    pub order: Option<usize>,
    pub summary: Option<String>,
    pub icon: Option<String>,
    #[serde(default)]
    pub teaches: Vec<Skill>,
    pub notes: Option<String>,
    pub ask: Option<AskScript>,
    pub check_text: Option<bool>,
    #[serde(default)]
    pub young: bool,
    /// Read one by one, so that a fault in one step does not hide those in the others.
    #[serde(borrow)]
    pub steps: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    pub games: Vec<&'a RawValue>,
}

/// A lesson's closing question for a class, as its file writes it.
#[derive(Deserialize)]
#[serde(rename = "Ask", deny_unknown_fields)]
pub struct AskScript {
    pub question: String,
    pub answer: String,
    pub step: Option<String>,
}

/// A mini-game as its file writes it.
#[derive(Deserialize)]
#[serde(rename = "MiniGame", deny_unknown_fields)]
pub struct MiniGameScript {
    pub id: String,
    pub title: String,
    pub rules: String,
    pub board: BoardScript,
    pub turn: Option<Side>,
    pub side: Option<Side>,
    #[serde(default)]
    pub white_wins: Vec<Aim>,
    #[serde(default)]
    pub black_wins: Vec<Aim>,
    pub move_limit: Option<usize>,
    #[serde(default)]
    pub guided: bool,
}

/// A step as its file writes it.
#[derive(Deserialize)]
#[serde(rename = "Step", deny_unknown_fields)]
pub struct StepScript {
    pub id: String,
    pub say: String,
    pub more: Option<String>,
    pub hint: Option<String>,
    pub done: Option<String>,
    /// Moves or squares, and what is said to somebody who answers with one of them.
    #[serde(default)]
    pub remarks: Vec<(String, String)>,
    /// Said of a wrong answer for which the rules give no reason.
    pub otherwise: Option<String>,
    pub board: BoardScript,
    pub turn: Option<Side>,
    pub moves: Option<String>,
    pub task: Option<TaskScript>,
    pub skill: Option<Skill>,
    pub tests: Option<String>,
    pub notes: Option<String>,
    pub arrows: Option<String>,
    pub rings: Option<String>,
    pub lights: Option<String>,
    pub crosses: Option<String>,
    pub reach: Option<String>,
    pub view: Option<Side>,
    pub dots: Option<bool>,
    pub coordinates: Option<bool>,
    pub turned: Option<bool>,
    #[serde(default)]
    pub hand: bool,
}

/// The ways in which a file may give a position.
#[derive(Deserialize)]
#[serde(rename = "board", deny_unknown_fields)]
pub enum BoardScript {
    Start,
    Empty,
    Fen(String),
    Pieces { white: Option<String>, black: Option<String> },
    Diagram(String),
}

/// The tasks that a file may set.
#[derive(Deserialize)]
#[serde(rename = "task", deny_unknown_fields)]
pub enum TaskScript {
    Demo(Vec<(String, String)>),
    Stars(String),
    Play {
        goal: Aim,
        #[serde(default)]
        and: Vec<Aim>,
        within: Option<usize>,
        opponent: Option<OpponentScript>,
    },
    ClickAll(TargetScript),
    ClickOne(TargetScript),
    Place {
        white: Option<String>,
        black: Option<String>,
    },
    Choose(Vec<ChoiceScript>),
    IsItLegal {
        attempt: String,
        answer: Legality,
    },
    NameTheStatus {
        answer: Status,
        options: Option<Vec<Status>>,
    },
    Follow(String),
    OneOf(String),
    NameTheMove(Vec<ChoiceScript>),
    WriteTheMove,
    MayClaim(Reply),
    ClaimDraw,
    OutOfTime(TimeResult),
    WhichPiece {
        on: String,
        answer: RoleScript,
        options: Vec<RoleScript>,
    },
    WhichBoard(Vec<BoardScript>),
}

/// A kind of piece, as a file names it.
#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub struct RoleScript(#[serde(with = "RoleName")] pub Role);

/// How a file says that the other side replies.
#[derive(Deserialize)]
#[serde(rename = "opponent")]
pub enum OpponentScript {
    Best,
    Absent,
    Scripted(String),
}

/// The ways in which a file may name the squares to find.
#[derive(Deserialize)]
#[serde(rename = "target")]
pub enum TargetScript {
    Squares(String),
    Light,
    Dark,
    MovesOf(String),
    AttackersOf(String),
    AttackedBy(String),
    Pinned,
    InDanger(Side),
}

/// An answer as a file writes it. A wrong one comes with its reason.
#[derive(Deserialize)]
#[serde(rename = "choice")]
pub enum ChoiceScript {
    Right(String),
    Wrong(String, String),
}

/// What an author expects the rules to say of a move.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename = "answer")]
pub enum Legality {
    Yes,
    No(Reason),
}

/// What an author expects the answer to a yes-or-no question to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "answer")]
pub enum Reply {
    Yes,
    No,
}

/// What an author expects to come of running out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "answer")]
pub enum TimeResult {
    Loses,
    Draws,
}

/// An item of one of a lesson's lists.
pub trait Part: DeserializeOwned {
    const NAME: &str;

    fn id(&self) -> &str;
}

impl Part for StepScript {
    const NAME: &str = "step";

    fn id(&self) -> &str {
        &self.id
    }
}

impl Part for MiniGameScript {
    const NAME: &str = "game";

    fn id(&self) -> &str {
        &self.id
    }
}
