use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::cast::Character;
use crate::lesson::MiniGame;
use crate::rules::{Color, Position, written};
use crate::words::{Message, msg};

/// What is agreed before a game. Saved games hold it, so only add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "written::fen")]
    pub start: Position,
    pub mini_game: Option<String>,
    pub players: Players,
    pub clock: Option<TimeControl>,
    pub touch_move: bool,
    pub coaching: Coaching,
}

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Players {
    Computer {
        level: Character,
        #[serde(with = "written::ColorName")]
        learner: Color,
    },
    TwoPeople,
}

/// Each side's minutes, and the seconds added for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u16,
    /// Seconds added after each move.
    pub increment: u16,
}

/// How much the coach says during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Coaching {
    Guided,
    Full,
    Quiet,
    Off,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            start: Position::start(),
            mini_game: None,
            players: Players::Computer { level: Character::WEAKEST, learner: Color::White },
            clock: None,
            touch_move: false,
            coaching: Coaching::Full,
        }
    }
}

impl Terms {
    pub fn of_mini_game(game: &MiniGame) -> Self {
        let level = if game.is_king_hunt() { Character::BEST } else { Character::WEAKEST };
        let players = Players::Computer { level, learner: game.side };
        let coaching = if game.is_guided { Coaching::Guided } else { Coaching::Full };
        Self {
            start: game.start,
            mini_game: Some(game.id.clone()),
            players,
            coaching,
            ..Self::default()
        }
    }
}

impl Players {
    /// The side of the one person who is playing.
    pub fn learner(self) -> Option<Color> {
        if let Self::Computer { learner, .. } = self { Some(learner) } else { None }
    }

    /// The computer's level, if it plays this side.
    pub fn computer_as(self, color: Color) -> Option<Character> {
        match self {
            Self::Computer { level, learner } if learner != color => Some(level),
            _ => None,
        }
    }

    pub fn name(self, color: Color) -> Message {
        match self.computer_as(color) {
            Some(level) => msg!("player-computer", level = level.name()),
            None if self == Self::TwoPeople => msg!("side-name", color = color),
            None => msg!("player-you"),
        }
    }
}

impl TimeControl {
    pub const OFFERED: [Self; 3] = [
        Self { minutes: 5, increment: 3 },
        Self { minutes: 10, increment: 5 },
        Self { minutes: 30, increment: 0 },
    ];

    pub fn at_start(self) -> Duration {
        Duration::from_secs(60 * u64::from(self.minutes))
    }

    /// In words, with a short form as the title.
    pub fn summary(self) -> Message {
        msg!(
            "time-control",
            minutes = u32::from(self.minutes),
            increment = u32::from(self.increment)
        )
    }
}

impl Coaching {
    /// What it means, with its name as the title.
    pub fn summary(self) -> Message {
        match self {
            Self::Guided => msg!("coaching-guided"),
            Self::Full => msg!("coaching-full"),
            Self::Quiet => msg!("coaching-quiet"),
            Self::Off => msg!("coaching-off"),
        }
    }
}
