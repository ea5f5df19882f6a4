//! The pictures that tell a goal or a reason without words.

use strum::{IntoStaticStr, VariantArray};

use crate::words::{Message, msg};

/// A picture on a square. Each has one meaning, on the board and beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Sign {
    /// Go here.
    Star,
    /// Capture this.
    Target,
    /// Check.
    Bolt,
    /// Checkmate.
    Cage,
    /// Stalemate.
    Sleep,
    /// Out of check.
    Lifebuoy,
    /// Promote here.
    Crown,
    /// Castle to here.
    Castle,
    /// Put a piece here.
    Slot,
    /// The question is about this.
    Question,
    /// This has moved before.
    Footprints,
    /// It is too late to capture this.
    Hourglass,
}

macro_rules! drawings {
    ($($name:literal),*) => { [$(include_str!(concat!("../../assets/signs/", $name, ".svg"))),*] };
}

impl Sign {
    /// A whole SVG document, in a square of 100.
    pub fn drawing(self) -> &'static str {
        drawings!(
            "star",
            "target",
            "bolt",
            "cage",
            "sleep",
            "lifebuoy",
            "crown",
            "castle",
            "slot",
            "question",
            "footprints",
            "hourglass"
        )[self as usize]
    }

    pub fn name(self) -> Message {
        msg!("sign-name", sign = <&str>::from(self))
    }
}
