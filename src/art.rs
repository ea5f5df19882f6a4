//! The pictures that the window and paper share, as SVG in a square of 100.

use crate::rules::Piece;

macro_rules! piece_set {
    ($($color:literal),*) => {[$([
        include_str!(concat!("../assets/pieces/", $color, "-pawn.svg")),
        include_str!(concat!("../assets/pieces/", $color, "-knight.svg")),
        include_str!(concat!("../assets/pieces/", $color, "-bishop.svg")),
        include_str!(concat!("../assets/pieces/", $color, "-rook.svg")),
        include_str!(concat!("../assets/pieces/", $color, "-queen.svg")),
        include_str!(concat!("../assets/pieces/", $color, "-king.svg")),
    ]),*]};
}

const PIECES: [[&str; 6]; 2] = piece_set!("white", "black");

/// Paths.
pub const STAR: &str =
    "M50 8l12.3 27.6 30 3.2-22.4 20.2 6.2 29.6L50 73.5 23.9 88.6l6.2-29.6L7.7 38.8l30-3.2z";
pub const TICK: &str = "M24 53l18 18 35-39";
pub const CROSS: &str = "M27 27l46 46M73 27l-46 46";

/// A whole document.
pub fn piece(piece: Piece) -> &'static str {
    PIECES[piece.color as usize][piece.role as usize]
}

/// Makes any text safe inside SVG or HTML.
pub fn escaped(text: &str) -> String {
    let text =
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}
