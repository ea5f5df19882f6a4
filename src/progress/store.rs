use super::format::Header;
use super::{Entry, Log};
use crate::words::{Arg, Message, msg};

/// Somewhere that keeps a log between runs.
pub trait Store: Send + Sync {
    /// Adds to `log` what is stored, and stores what is only in `log`.
    /// What could not be stored is tried again by the next call.
    fn sync(&mut self, log: &mut Log) -> Result<(), Trouble>;

    /// Whose log it is, as of the latest [`Self::sync`].
    fn header(&self) -> Option<&Header> {
        None
    }

    /// Keeps one entry outside the log, in place of the one before. If the program ends with a draft
    /// kept, the next run adds it. A running clock is saved so, without a line for every second.
    fn keep_draft(&mut self, _: Option<&Entry>) {}
}

/// Something about their progress that the learner must be told. They can always go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The file was damaged. What could be read of it is kept, and saving works.
    SetAside {
        copy: String,
        rescued: usize,
    },
    Newer {
        file: String,
    },
    CannotSave {
        place: Message,
        cause: Arg,
    },
    NoDataFolder,
}

/// Keeps nothing, on a system that does not say where data belongs.
pub struct NoStore;

impl Store for NoStore {
    fn sync(&mut self, _: &mut Log) -> Result<(), Trouble> {
        Err(Trouble::NoDataFolder)
    }
}

impl Trouble {
    pub fn message(&self) -> Message {
        match self.clone() {
            Self::SetAside { copy, rescued } => {
                msg!("progress-set-aside", copy = copy, rescued = rescued)
            }
            Self::Newer { file } => msg!("progress-newer", file = file),
            Self::CannotSave { place, cause } => {
                msg!("progress-cannot-save", place = place, cause = cause)
            }
            Self::NoDataFolder => msg!("progress-no-folder"),
        }
    }
}
