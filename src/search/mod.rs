//! Decides what meets a goal, so that no exercise stores its answer, and finds good moves.
//!
//! Every search is bounded by a count of moves, never by time, so results repeat on any machine.

mod aim;
mod budget;
mod challenge;
mod endgame;
mod evaluate;
#[cfg(test)]
mod example;
mod forced;
pub mod material;
mod motif;
mod route;
#[cfg(test)]
mod tests;
mod tree;

pub use aim::{Aim, Victory};
pub use challenge::{Challenge, Goal, Opponent, Outlook, Pitfall, Response, Situation};
pub use endgame::Endgame;
pub use evaluate::{PAWN, Phase, Scale};
pub use motif::{LineUp, Motif};
pub use tree::{Limit, Line, Search};
