use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::cast::Character;
use crate::lesson::MiniGame;
use crate::rules::{Color, Position, Square, written};
use crate::search::Chance;
use crate::words::{Message, msg};

/// Stands for a stop, where the game is the day's. No stop's id has a colon.
pub const TODAY: &str = "today:";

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
    /// The stop of the path that it is played for, or [`TODAY`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stop: Option<String>,
    /// What the opponent will steer into, in a game that is a short test.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chance: Option<Chance>,
    /// Where the second of two people plays at a device of their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub classmate: Option<Classmate>,
}

/// The opponent in a game of a live class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classmate {
    pub name: String,
    #[serde(with = "written::ColorName")]
    pub color: Color,
}

/// What an opponent who keeps winning leaves off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Odds {
    Queen,
    QueenAndRooks,
}

impl Odds {
    fn start(self, giver: Color) -> Position {
        let mut setup = Position::start().setup();
        let squares: &[Square] = match self {
            Self::Queen => &[Square::D1],
            Self::QueenAndRooks => &[Square::D1, Square::A1, Square::H1],
        };
        for square in squares.iter().map(|square| square.relative_to(giver)) {
            setup.placement.clear(square);
            setup.castling_rooks -= square.bitboard();
        }
        setup.check().unwrap_or(Position::start())
    }

    /// In the opponent's words, with the button's as the title.
    pub fn offer(self) -> Message {
        match self {
            Self::Queen => msg!("odds-queen"),
            Self::QueenAndRooks => msg!("odds-queen-and-rooks"),
        }
    }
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
            stop: None,
            chance: None,
            classmate: None,
        }
    }
}

impl Terms {
    /// The side of the person whose game this is. `None` where two share a profile.
    pub fn learner(&self) -> Option<Color> {
        self.players.learner().or(self.classmate.as_ref().map(|it| !it.color))
    }

    pub fn name(&self, color: Color) -> Message {
        match (self.players.computer_as(color), &self.classmate) {
            (Some(level), _) => level.name(),
            (_, Some(other)) if other.color == color => Message::Written(other.name.clone()),
            _ if self.learner().is_none() => msg!("side-name", color = color),
            _ => msg!("player-you"),
        }
    }

    /// With the learner on the same side, or else on White's.
    pub fn against(self, level: Character) -> Self {
        let learner = self.players.learner().unwrap_or(Color::White);
        Self { players: Players::Computer { level, learner }, ..self }
    }

    /// From the usual start, less what the computer gives.
    pub fn at_odds(self, odds: Option<Odds>) -> Self {
        let given = odds.zip(self.players.learner()).map(|(odds, learner)| odds.start(!learner));
        Self { start: given.unwrap_or(Position::start()), ..self }
    }

    pub fn odds(&self) -> Option<Odds> {
        let giver = !self.players.learner()?;
        Odds::VARIANTS.iter().copied().find(|odds| odds.start(giver) == self.start)
    }

    /// Chess from the start, at odds or not.
    pub fn is_whole_game(&self) -> bool {
        self.mini_game.is_none() && (self.start == Position::start() || self.odds().is_some())
    }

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
    pub fn opponent(self) -> Option<Character> {
        if let Self::Computer { level, .. } = self { Some(level) } else { None }
    }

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
