//! Large things to press, each with a picture.

use super::{Button, Icon, Trigger};
use crate::avatar::Avatar;
use crate::board::{Mood, Scene};
use crate::cast::{Character, GuideMood, Newcomer};
use crate::lesson::Cell;
use crate::progress::{Score, SkillLevel};
use crate::rules::{Color, Piece};
use crate::session::Action;
use crate::words::{Message, msg};

/// A card that can be pressed.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// The whole card. Its label is what a screen reader calls it.
    pub button: Button,
    pub picture: Picture,
    pub title: Message,
    pub details: Vec<Message>,
    pub score: Option<Score>,
    /// So many of three.
    pub stars: Option<usize>,
    /// It is the one to go on with. On an answer, the ghost hand points at it.
    pub is_current: bool,
    /// A second thing to do, on a button of its own.
    pub extra: Option<Button>,
    /// Colours it, where it holds news.
    pub mood: Mood,
}

/// What a list of tiles is a list of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
    Lesson,
    /// Their titles are often those of files, and long.
    OwnLesson,
    Topic,
    Mode,
    WholeGame,
    Opponent,
    Part,
    MiniGame,
    KeptGame,
    Skill,
    Tool,
    Material,
    File,
    /// A pupil of a live class. A whole class fits on one screen.
    Seat,
    /// Two pupils' game.
    Pair,
    /// One of a lesson, with its board and its prompt.
    Step,
    /// Side by side and large, with a word below each. They are spoken in turn.
    Answer,
    /// Many small pictures, each with a name.
    Portrait,
}

/// What a tile shows beside its words.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    None,
    Piece(Piece),
    Diagram(Box<Diagram>),
    Icon(Icon),
    Level(SkillLevel),
    Face(Character),
    Avatar(Avatar),
    Newcomer(Newcomer),
    Guide(GuideMood),
    Cell(Cell),
    /// A diploma's.
    Medal {
        piece: Piece,
        is_earned: bool,
    },
}

/// A small board that cannot be played on.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub scene: Scene,
    /// The side at the bottom.
    pub orientation: Color,
}

impl Tile {
    pub fn new(picture: Picture, title: Message, action: impl Into<Action>) -> Self {
        Self {
            button: Button::new(title.clone(), action),
            picture,
            title,
            details: Vec::new(),
            score: None,
            stars: None,
            is_current: false,
            extra: None,
            mood: Mood::Neutral,
        }
    }

    pub fn of_button(picture: Picture, button: Button) -> Self {
        Self { button: button.clone(), ..Self::new(picture, button.label, button.action) }
    }

    /// `about` has the title too.
    pub fn about(picture: Picture, about: Message, action: impl Into<Action>) -> Self {
        Self::new(picture, about.title(), action).detail(about)
    }

    /// A screen reader is told of them too.
    pub fn stars(mut self, stars: Option<usize>) -> Self {
        self.button.subject = stars.map(|stars| msg!("terminal-stars", stars = stars));
        Self { stars, ..self }
    }

    pub fn detail(mut self, detail: Message) -> Self {
        self.details.push(detail);
        self
    }

    pub fn on(self, trigger: impl Into<Trigger>) -> Self {
        Self { button: self.button.on(trigger), ..self }
    }
}
