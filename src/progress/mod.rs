//! What a learner has done: a log of entries, from which stars and the rest are derived.

pub mod contents;
mod entry;
mod file_store;
mod log;
mod mastery;
mod profile;
mod rating;
mod settings;
mod store;
#[cfg(test)]
mod tests;

pub use entry::{Entry, EntryKind, Timestamp};
pub use file_store::FileStore;
pub use log::{Log, Score, StoredGame};
pub use mastery::{SkillLevel, Skills, slips};
pub use profile::Profile;
pub use settings::{Settings, TextSize, Theme};
pub use store::{NoStore, Store, Trouble};
