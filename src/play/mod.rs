//! Games: their terms, their endings, and the opponent.

mod ending;
mod game_match;
mod opponent;
mod saved;
mod terms;
#[cfg(test)]
mod tests;
mod touch;

pub use ending::{Declaration, Ending};
pub use game_match::Match;
pub use opponent::Thought;
pub use saved::{Change, Saved};
pub use terms::{Coaching, Players, Terms, TimeControl};
pub use touch::Touch;
