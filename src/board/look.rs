use super::{Controls, Scene};
use crate::rules::{Color, Square};

/// All that a painter needs to know of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub scene: Scene,
    pub look: Look,
    /// `None` while it takes no input.
    pub controls: Option<Controls>,
    /// Where a success is celebrated, if not in the middle.
    pub spotlight: Option<Square>,
}

/// How a board is shown, whatever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The side at the bottom.
    pub orientation: Color,
    pub dots: bool,
    pub coordinates: bool,
    /// A quarter turn out, with a dark corner on the right.
    pub turned: bool,
}

/// Whether the user has turned a board round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flip(bool);

impl BoardView {
    pub fn new(scene: Scene, look: Look, controls: Option<Controls>) -> Self {
        Self { spotlight: scene.last_move.map(|(_, to)| to), scene, look, controls }
    }
}

impl Look {
    pub const fn from(orientation: Color) -> Self {
        Self { orientation, dots: true, coordinates: true, turned: false }
    }
}

impl Flip {
    pub fn toggle(&mut self) {
        self.0 = !self.0;
    }

    pub fn apply(self, usual: Look) -> Look {
        if self.0 { Look { orientation: !usual.orientation, ..usual } } else { usual }
    }
}
