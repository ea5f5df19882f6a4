use crate::rules::Color;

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
