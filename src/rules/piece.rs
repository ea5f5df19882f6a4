use super::{Color, Role, Square};
use crate::words::{Arg, Message, msg};

/// What a pawn may become, likeliest first.
pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// A kind of piece in one colour, such as a white rook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub color: Color,
    pub role: Role,
}

/// A piece and the square where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    pub piece: Piece,
    pub square: Square,
}

impl Piece {
    pub const fn new(color: Color, role: Role) -> Self {
        Self { color, role }
    }

    /// Reads a letter as FEN writes it: capitals are White.
    pub fn from_letter(letter: char) -> Option<Self> {
        let role = Role::try_from(letter.to_ascii_lowercase()).ok()?;
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(Self { color, role })
    }

    pub fn letter(self) -> char {
        match self.color {
            Color::White => char::from(self.role).to_ascii_uppercase(),
            Color::Black => self.role.into(),
        }
    }

    pub const fn on(self, square: Square) -> Placed {
        Placed { piece: self, square }
    }

    /// "black bishop"
    pub fn name(self) -> Message {
        msg!("piece", color = self.color, role = self.role)
    }
}

/// "the black bishop on a6"
impl From<Placed> for Arg {
    fn from(Placed { piece, square }: Placed) -> Self {
        msg!("piece-on", color = piece.color, role = piece.role, square = square).into()
    }
}

impl From<Square> for Arg {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

// Roles and colours go to the locale files as keys, so that each language can make its words agree.
impl From<Role> for Arg {
    fn from(role: Role) -> Self {
        format!("{role:?}").to_lowercase().into()
    }
}

impl From<Color> for Arg {
    fn from(color: Color) -> Self {
        format!("{color:?}").to_lowercase().into()
    }
}
