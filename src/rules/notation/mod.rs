//! Positions and moves as text: written by the standards, read as people type them.

mod fen;
mod san;
mod spelling;
mod typed;

pub use fen::read_setup;
pub use fen::{looks_like_fen, read_fen, read_picture};
pub use san::san;
pub use typed::{read_attempt, read_attempt_in, read_move, split_moves};

/// Word processors turn a hyphen into any of these.
pub const DASHES: [char; 6] = ['-', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}', '\u{2212}'];

/// Enough of some faulty input to recognise it by, safe to print in a terminal.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 24;
    let ellipsis = text.chars().nth(LENGTH).map(|_| '…');
    text.chars().take(LENGTH).filter(|c| !c.is_control()).chain(ellipsis).collect()
}
