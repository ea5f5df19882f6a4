//! Findings about a move, as data. Each carries the moves or squares that show it to be true.

mod examination;
mod faults;
mod finding;
mod finishing;
mod habits;
mod hint;
mod mates;
mod praise;
mod puzzle;
mod review;
#[cfg(test)]
mod tests;
mod threat;
mod tips;

pub use examination::Examination;
pub use finding::{Finding, Kind, Proof};
pub use hint::reason as reason_for_hint;
pub use puzzle::PuzzleMaker;
pub use review::{Moment, Review, Verdict};
pub use threat::Lookout;
