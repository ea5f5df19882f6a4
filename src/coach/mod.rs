//! Findings about a move, as data. Each carries the moves or squares that show it to be true.

mod examination;
mod finding;
mod habits;
mod mates;
mod praise;
mod puzzle;
mod review;
mod sequence;
#[cfg(test)]
mod tests;
mod threat;

pub use examination::Examination;
pub use finding::{Finding, Kind, Proof};
pub use puzzle::PuzzleMaker;
pub use review::{Moment, Review};
pub use threat::Lookout;
