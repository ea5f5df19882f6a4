//! Decides what meets a goal, so that no exercise stores its answer, and finds good moves.
//!
//! Every search is bounded by a count of moves, never by time, so results repeat on any machine.

mod aim;
mod budget;
mod challenge;
mod chance;
mod endgame;
mod evaluate;
#[cfg(test)]
mod example;
mod forced;
mod guidance;
mod ladder;
pub mod material;
mod memory;
mod method;
mod motif;
mod pawn_ending;
mod route;
#[cfg(test)]
mod tests;
mod tree;
mod trio;

pub use aim::{Aim, Victory};
pub use challenge::{Challenge, Goal, Opponent, Outlook, Pitfall, Response, Situation};
pub use chance::Chance;
pub use endgame::Endgame;
pub use evaluate::{PAWN, Phase, Scale, Taste, is_passed};
pub use guidance::MOST_MOVES_SHOWN;
pub use method::Method;
pub use motif::{Attack, Hindered, LineUp, Motif, Sighting, Theme, is_in_danger, is_worth_taking};
pub use pawn_ending::PawnEnding;
pub use tree::{Breadth, Limit, Line, Search};
