//! Games: their terms, their endings, and the opponent.

mod contest;
mod ending;
mod opponent;
mod saved;
mod terms;
#[cfg(test)]
mod tests;
mod touch;

pub use contest::Match;
pub use ending::{Declaration, Ending};
pub use opponent::{Strength, Thought};
pub use saved::{Change, Saved};
pub use terms::{Coaching, Players, Terms, TimeControl};
pub use touch::Touch;
