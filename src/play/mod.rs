//! Games: their terms, their endings, and the opponent.

mod ending;
mod game_match;
mod mercy;
mod opponent;
mod result;
mod saved;
mod terms;
#[cfg(test)]
mod tests;
mod touch;

pub use ending::{Declaration, Ending};
pub use game_match::{MOVES_FOR_A_CHANCE, Match};
pub use opponent::Thought;
pub use result::{Fate, GameKind, GameResult, Results};
pub use saved::{Change, Saved};
pub use terms::{Classmate, Coaching, Odds, Players, TODAY, Terms, TimeControl};
pub use touch::Touch;
