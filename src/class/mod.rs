//! The pupils who share a computer, and the report on them.

mod backup;
mod export;
mod hand_ins;
mod homework;
mod links;
mod list;
mod lock;
mod parallel;
mod pupil_file;
mod report;
mod roster;
#[cfg(test)]
mod tests;
mod tournament;

pub use backup::Backup;
pub use export::{csv, html};
pub use hand_ins::{Delivery, Filing};
pub use homework::Homework;
#[cfg(any(fuzzing, test))]
pub use links::pack;
pub use list::{ClassList, Reading};
pub use lock::Lock;
pub use parallel::in_parallel;
pub use pupil_file::is_progress_file;
#[cfg(test)]
pub use report::Work;
pub use report::{Column, Mark, Misconception, Pupil, Report, ReportReader, Sheet, squares};
pub use roster::{MOST_NAMES, Portrait, Roster};
pub use tournament::{Pairing, Round, Score, System, Tournament, TournamentFile};
