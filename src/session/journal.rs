use fastrand::Rng;

use crate::progress::{Deed, Entry, Log, Profile, Store, Timestamp, Trouble};
use crate::words::Message;

/// A learner's log, kept in step with its store.
pub struct Journal {
    profile: Profile,
    log: Log,
    store: Box<dyn Store>,
    ids: Rng,
    trouble: Option<Trouble>,
    /// A trouble is told once, not at every move.
    is_dismissed: bool,
}

impl Journal {
    /// `seed` makes the entries' ids, so it must differ from run to run.
    pub fn open(profile: Profile, store: Box<dyn Store>, seed: u64) -> Self {
        let (log, ids) = (Log::default(), Rng::with_seed(seed));
        let mut journal = Self { profile, log, store, ids, trouble: None, is_dismissed: false };
        journal.sync();
        journal
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// What the learner should know about their saved progress.
    pub fn notice(&self) -> Option<Message> {
        self.trouble.as_ref().filter(|_| !self.is_dismissed).map(Trouble::message)
    }

    pub(super) fn dismiss_notice(&mut self) {
        self.is_dismissed = true;
    }

    pub(super) fn record(&mut self, step: &str, deed: Deed, time: Timestamp) {
        let id = format!("{:016x}", self.ids.u64(..));
        self.log.add(Entry { id, time, step: step.to_owned(), deed });
        self.sync();
    }

    pub(super) fn sync(&mut self) {
        let trouble = self.store.sync(&mut self.log).err();
        // News of a damaged file stays until it is read; other troubles end when saving works.
        let is_news = matches!(self.trouble, Some(Trouble::SetAside { .. }));
        if trouble != self.trouble && (trouble.is_some() || !is_news) {
            (self.trouble, self.is_dismissed) = (trouble, false);
        }
    }
}
