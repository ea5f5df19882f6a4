use super::{Attempt, Color, File, Rank, Square};
use crate::words::Arg;

/// The side of the board on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    Kingside,
    Queenside,
}

/// The squares of one castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling {
    pub king_from: Square,
    pub king_to: Square,
    pub rook_from: Square,
    /// Also the square that the king crosses.
    pub rook_to: Square,
}

impl Wing {
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    pub fn castling(self, color: Color) -> Castling {
        let on = |file| Square::new(file, Rank::First.relative_to(color));
        let [king_to, rook_from, rook_to] = match self {
            Self::Kingside => [File::G, File::H, File::F],
            Self::Queenside => [File::C, File::A, File::D],
        }
        .map(on);
        Castling { king_from: on(File::E), king_to, rook_from, rook_to }
    }
}

impl Castling {
    pub fn attempt(self) -> Attempt {
        Attempt::new(self.king_from, self.king_to)
    }
}

impl From<Wing> for Arg {
    fn from(wing: Wing) -> Self {
        format!("{wing:?}").to_lowercase().into()
    }
}
