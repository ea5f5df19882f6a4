//! The entries of one learner, in an order that does not depend on how they arrived.

use std::collections::HashMap;
use std::ops::Deref;

use super::{Entry, EntryId, EntryKind, HandIn, Key, StoredGame, Summary, Timestamp, games};
use crate::skill::Skill;

/// A learner's entries, which also answers as their [`Summary`].
#[derive(Default)]
pub struct Log {
    /// Only ever added to, so that a store can tell what is new by counting.
    arrivals: Vec<Entry>,
    /// Indexes into `arrivals`, by each entry's [`Order`](super::Order).
    sorted: Vec<usize>,
    by_id: HashMap<EntryId, usize>,
    summary: Summary,
}

impl Log {
    /// The earliest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator + Clone {
        self.sorted.iter().map(|&index| &self.arrivals[index])
    }

    /// An entry that comes after all that are here. It is not added.
    pub fn next_entry(
        &self,
        id: EntryId,
        time: Timestamp,
        what: (Key, Option<Skill>, EntryKind),
    ) -> Entry {
        Entry::new(id, time, self.entries().next_back(), what)
    }

    /// Adds the entries that are new, and counts them. Those that come after all others cost the
    /// same however long the log is.
    pub fn merge(&mut self, entries: impl IntoIterator<Item = Entry>) -> usize {
        let (known, mut is_summarised) = (self.by_id.len(), true);
        for entry in entries {
            let twin = self.get(&entry.id);
            if twin.is_some_and(|it| !entry.supersedes(it)) {
                continue;
            }
            is_summarised = is_summarised
                && twin.is_none()
                && self.entries().next_back().is_none_or(|last| last.order() < entry.order())
                && self.summary.try_to_add(&entry);
            self.by_id.insert(entry.id.clone(), self.arrivals.len());
            self.sorted.push(self.arrivals.len());
            self.arrivals.push(entry);
        }
        if !is_summarised {
            self.sorted = self.by_id.values().copied().collect();
            self.sorted.sort_unstable_by_key(|&index| self.arrivals[index].order());
            self.summary = Summary::of(self.entries());
        }
        self.by_id.len() - known
    }

    /// How things stood at that moment. It is worked out anew, so keep the answer.
    pub fn before(&self, moment: Timestamp) -> Summary {
        Summary::of(self.entries().filter(|entry| entry.time < moment))
    }

    /// The latest first. They are pieced together anew, so keep the answer.
    pub fn games(&self) -> Vec<StoredGame> {
        games::of(self.entries())
    }

    /// Each with its homework's id, the earliest first.
    pub fn hand_ins(&self) -> impl Iterator<Item = (&String, Timestamp, &HandIn)> {
        self.entries().filter_map(|entry| match (&entry.key, &entry.kind) {
            (Key::Homework(id), EntryKind::HandedIn { work }) => Some((id, entry.time, work)),
            _ => None,
        })
    }

    pub(super) fn get(&self, id: &EntryId) -> Option<&Entry> {
        self.by_id.get(id).map(|&index| &self.arrivals[index])
    }

    /// A mark to give to [`Self::arrived_since`] later.
    pub(super) fn arrivals(&self) -> usize {
        self.arrivals.len()
    }

    pub(super) fn arrived_since(&self, mark: usize) -> impl Iterator<Item = &Entry> + Clone {
        let entries = self.arrivals.iter().enumerate().skip(mark);
        entries.filter(|(index, entry)| self.by_id.get(&entry.id) == Some(index)).map(|it| it.1)
    }
}

impl Deref for Log {
    type Target = Summary;

    fn deref(&self) -> &Summary {
        &self.summary
    }
}
