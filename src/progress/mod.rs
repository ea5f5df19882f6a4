//! What a learner has done: a log of entries, from which stars and the rest are derived.
//!
//! The same entries give the same learner, in whatever order they arrived. `docs/progress.md`
//! describes the format.

mod entry;
mod file_store;
pub mod format;
mod games;
mod hand_in;
mod history;
mod key;
mod log;
mod mastery;
mod profile;
mod rating;
mod settings;
mod store;
mod summary;
#[cfg(test)]
mod tests;
mod time;

pub use entry::{Agenda, Entry, EntryId, EntryKind};
pub use file_store::FileStore;
pub use games::StoredGame;
pub use hand_in::{HandIn, Mistake};
pub use history::{Finish, History};
pub use key::{Contest, GameId, Key};
pub use log::Log;
pub use mastery::{SkillLevel, Skills};
pub use profile::{Profile, PupilId, fnv1a};
pub use settings::{Settings, SettingsChange, TextSize, Theme};
pub use store::{NoStore, Store, Trouble};
pub use summary::{Score, Summary};
pub use time::Timestamp;
