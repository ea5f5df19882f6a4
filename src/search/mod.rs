//! Decides what meets a goal, so that no exercise stores its answer.
//!
//! Every search is bounded by a count of moves, never by time, so results repeat on any machine.

mod aim;
mod budget;
mod challenge;
mod forced;
pub mod material;
mod motif;
mod route;
#[cfg(test)]
mod tests;

pub use aim::Aim;
pub use challenge::{Challenge, Goal, Opponent, Outlook, Response, Situation};
pub use motif::{LineUp, Motif};
