//! The six opponents, the guide, and those who may be learning.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::words::{Message, msg};

/// A computer opponent, the weakest first. Saved games and commands give it as its level, from 1.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(try_from = "u8", into = "u8")]
#[strum(serialize_all = "lowercase")]
pub enum Character {
    Chick = 1,
    Rabbit,
    Frog,
    Fox,
    Bear,
    Owl,
}

/// How the path's file writes a [`Character`].
#[derive(Deserialize)]
#[serde(remote = "Character")]
pub enum CharacterName {
    Chick,
    Rabbit,
    Frog,
    Fox,
    Bear,
    Owl,
}

/// A moment at which an opponent has something to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    Captured,
    LostAPiece,
    Won,
    Lost,
    Drew,
}

/// The guide's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GuideMood {
    Talking,
    Thinking,
    Cheering,
    Oops,
}

/// An answer to "Who is learning?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Newcomer {
    Child,
    Reader,
    Teacher,
}

macro_rules! portraits {
    ($($name:literal),*) => { [$(include_str!(concat!("../assets/cast/", $name, ".svg"))),*] };
}

impl Character {
    pub const WEAKEST: Self = Self::Chick;
    pub const BEST: Self = Self::Owl;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn stronger(self) -> Option<Self> {
        Self::all().find(|&other| other > self)
    }

    pub fn weaker(self) -> Option<Self> {
        Self::all().rfind(|&other| other < self)
    }

    pub fn name(self) -> Message {
        self.summary().title()
    }

    /// How it plays, with its name as the title.
    pub fn summary(self) -> Message {
        msg!("character", who = <&str>::from(self))
    }

    pub fn says(self, occasion: Occasion) -> Message {
        let who = <&str>::from(self);
        match occasion {
            Occasion::Greeting => msg!("character-greets", who = who),
            Occasion::Captured => msg!("character-captures", who = who),
            Occasion::LostAPiece => msg!("character-loses-a-piece", who = who),
            Occasion::Won => msg!("character-wins", who = who),
            Occasion::Lost => msg!("character-loses", who = who),
            Occasion::Drew => msg!("character-draws"),
        }
    }

    /// A whole SVG document, in a square of 100.
    pub fn portrait(self) -> &'static str {
        portraits!("chick", "rabbit", "frog", "fox", "bear", "owl")[self as usize - 1]
    }
}

impl GuideMood {
    /// A whole SVG document, in a square of 100.
    pub fn portrait(self) -> &'static str {
        portraits!("guide-talking", "guide-thinking", "guide-cheering", "guide-oops")[self as usize]
    }
}

impl Newcomer {
    pub fn name(self) -> Message {
        match self {
            Self::Child => msg!("who-child"),
            Self::Reader => msg!("who-reader"),
            Self::Teacher => msg!("who-teacher"),
        }
    }

    /// A whole SVG document, in a square of 100.
    pub fn portrait(self) -> &'static str {
        portraits!("who-child", "who-reader", "who-teacher")[self as usize]
    }
}

impl TryFrom<u8> for Character {
    type Error = String;

    fn try_from(level: u8) -> Result<Self, String> {
        Self::all()
            .find(|&known| known as u8 == level)
            .ok_or_else(|| format!("the levels are 1 to {}", Self::BEST as u8))
    }
}

impl From<Character> for u8 {
    fn from(character: Character) -> Self {
        character as u8
    }
}
