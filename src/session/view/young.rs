//! The blocks that take the place of the header and the prompt, for a child who cannot read.

use super::{Button, Tile};
use crate::cast::{Character, GuideMood};
use crate::words::Message;

/// Large buttons along the top.
#[derive(Clone, Debug, PartialEq)]
pub struct TopBar {
    pub left: Tile,
    pub middle: Middle,
    pub right: Option<Tile>,
}

/// What stands between the buttons of a [`TopBar`].
#[derive(Clone, Debug, PartialEq)]
pub enum Middle {
    Nothing,
    /// The steps that are done, and how many there are.
    Progress(usize, usize),
    Opponent(Character),
    Button(Box<Button>),
}

/// The guide, and the one sentence that it is saying.
#[derive(Clone, Debug, PartialEq)]
pub struct Speech {
    pub mood: GuideMood,
    pub sentence: Message,
    /// So many of three, once they are earned.
    pub stars: Option<usize>,
    /// The guide itself, which says it again.
    pub again: Button,
}

impl TopBar {
    pub fn buttons(&self) -> Vec<&Button> {
        let middle = if let Middle::Button(button) = &self.middle { Some(&**button) } else { None };
        [&self.left.button]
            .into_iter()
            .chain(middle)
            .chain(self.right.iter().map(|it| &it.button))
            .collect()
    }
}
