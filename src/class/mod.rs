//! The pupils who share a computer, and the report on them.

mod export;
mod lock;
mod report;
mod roster;
#[cfg(test)]
mod tests;

pub use export::{csv, html};
pub use lock::Lock;
pub use report::{Misconception, Report};
pub use roster::{Roster, is_progress_file, names_in};
