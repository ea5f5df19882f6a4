//! What an entry of the log is about.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::drill::{Subject, Topic};
use crate::lesson::Step;
use crate::play::TODAY;

/// What an entry is about. A file holds it as one string, in the field `step`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Key {
    Lesson(String),
    /// By its whole id, `LESSON/STEP`.
    Step(String),
    /// By its whole id. A drill on one skill has no topic.
    Drill(Option<Topic>, String),
    Game(GameId),
    /// A move of a game, by the number of its ply from 1.
    Move(GameId, usize),
    Contest(Contest),
    /// A question that a live class answered together, by its step's id. It is no step of the
    /// learner's own way, so it neither finishes one nor moves their bookmark.
    Together(String),
    /// By its id.
    Homework(String),
    /// One of the term, by its id.
    Class(String),
    Settings,
    /// The day's plan and its warm-up.
    Today,
    /// Something that only a later version knows.
    Unknown(String),
}

/// Names one game for good, on every device.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(String);

/// A way to practise that has a personal best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contest {
    Streak(Topic),
    Timed(Topic),
}

impl GameId {
    pub fn new(random: u64) -> Self {
        Self(format!("{random:016x}"))
    }

    /// Stands for any game that was read from a file, and is not kept.
    pub fn brought() -> Self {
        Self("brought".to_owned())
    }
}

impl Key {
    pub fn of(step: &Step) -> Self {
        step.id.clone().into()
    }

    fn with_prefix(prefix: &str, rest: &str) -> Option<Self> {
        Some(match (prefix, rest.split_once('/')) {
            ("today", None) if rest.is_empty() => Self::Today,
            ("together", _) => Self::Together(rest.to_owned()),
            ("homework", None) => Self::Homework(rest.to_owned()),
            ("class", None) => Self::Class(rest.to_owned()),
            ("game", None) => Self::Game(GameId(rest.to_owned())),
            ("game", Some((game, ply))) => Self::Move(GameId(game.to_owned()), ply.parse().ok()?),
            ("streak", None) => Self::Contest(Contest::Streak(rest.parse().ok()?)),
            ("timed", None) => Self::Contest(Contest::Timed(rest.parse().ok()?)),
            _ => return None,
        })
    }
}

impl From<String> for Key {
    fn from(text: String) -> Self {
        if let Some(subject) = Subject::named_in(&text) {
            return Self::Drill(subject.parse().ok(), text);
        }
        // No lesson's id has a colon.
        match text.split_once(':') {
            Some((prefix, rest)) => Self::with_prefix(prefix, rest).unwrap_or(Self::Unknown(text)),
            None if text.contains('/') => Self::Step(text),
            None => Self::Lesson(text),
        }
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lesson(id) | Self::Step(id) | Self::Drill(_, id) | Self::Unknown(id) => {
                f.write_str(id)
            }
            Self::Game(GameId(game)) => write!(f, "game:{game}"),
            Self::Move(GameId(game), ply) => write!(f, "game:{game}/{ply}"),
            Self::Contest(Contest::Streak(topic)) => write!(f, "streak:{topic}"),
            Self::Contest(Contest::Timed(topic)) => write!(f, "timed:{topic}"),
            Self::Together(step) => write!(f, "together:{step}"),
            Self::Homework(id) => write!(f, "homework:{id}"),
            Self::Class(id) => write!(f, "class:{id}"),
            Self::Settings => f.write_str("settings"),
            Self::Today => f.write_str(TODAY),
        }
    }
}
