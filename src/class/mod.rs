//! The pupils who share a computer, and the report on them.

mod backup;
mod export;
mod lock;
mod parallel;
mod pupil_file;
mod report;
mod roster;
#[cfg(test)]
mod tests;

pub use backup::Backup;
pub use export::{csv, html};
pub use lock::Lock;
pub use parallel::in_parallel;
pub use pupil_file::is_progress_file;
pub use report::{Misconception, Report};
pub use roster::{MOST_NAMES, Portrait, Roster, names_in};
