//! One line of the log.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use super::profile::fnv1a;
use super::{HandIn, Key, SettingsChange, Timestamp};
use crate::board::Stars;
use crate::play::{Change, GameResult};
use crate::rules::{Attempt, Reason};
use crate::skill::Skill;

/// Far beyond any calendar, and low enough that counting on from it cannot overflow.
const LAST_SECOND: u64 = 1 << 42;

/// One thing that a learner did. Entries never change, so merging two logs is a union by id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    pub time: Timestamp,
    /// Greater than that of every entry that its device knew of. Format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    counter: Option<u64>,
    #[serde(rename = "step")]
    pub key: Key,
    #[serde(default, deserialize_with = "if_known", skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
    #[serde(flatten)]
    pub kind: EntryKind,
    /// Without a counter: how many entries of the same second came before it.
    #[serde(skip)]
    pub(super) place: u32,
    /// As it was first written, so that what this version does not understand is kept.
    #[serde(skip)]
    line: String,
}

/// Names one entry for good, on every device.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntryId(pub(super) String);

/// Where an entry stands among all others. It depends on that entry alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Order<'a> {
    counter: u64,
    place: u32,
    id: &'a EntryId,
}

/// What happened, with its details. A file holds its name in the field `outcome`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum EntryKind {
    Read,
    Skipped,
    /// The answer was shown, or a drill of a round needed a hint.
    Helped,
    Solved {
        stars: Stars,
        /// With no mistake and no help.
        #[serde(default)]
        first_try: bool,
    },
    Refused {
        #[serde(default, deserialize_with = "if_known")]
        reason: Option<Reason>,
        #[serde(default, deserialize_with = "if_known")]
        tried: Option<Attempt>,
    },
    Missed {
        #[serde(default, deserialize_with = "if_known")]
        tried: Option<Attempt>,
    },
    /// The mistake with this id turned out to be a slip of the hand.
    Slip {
        of: EntryId,
    },
    /// A personal best.
    Best {
        score: usize,
    },
    /// The learner joined or left the quick route or a stop, by working at what the key names, or
    /// began a homework.
    Opened,
    /// The learner came to the end of the stop or the lesson that the key names. An exam that was
    /// failed has no stars.
    Finished {
        stars: usize,
    },
    /// The learner pressed Today, and this was to be done.
    Planned {
        agenda: Agenda,
    },
    Ended {
        result: GameResult,
    },
    HandedIn {
        work: HandIn,
    },
    /// The teacher has ticked a class off, or taken the tick away. In the teacher's own log, the
    /// class has been given. In a pupil's, they did its work on paper.
    Ticked {
        is_done: bool,
    },
    /// A game began, or went on.
    Played {
        /// The change before it. A game's first has none, and nor has any of format 1.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        after: Option<EntryId>,
        #[serde(flatten)]
        change: Change,
    },
    /// The game that ends in this change is no longer listed, or is listed again.
    Deleted {
        latest: EntryId,
    },
    Restored {
        latest: EntryId,
    },
    Configured {
        settings: SettingsChange,
    },
    /// Written by a later version. It is kept, and counts for nothing here.
    #[serde(other)]
    Unknown,
}

/// What one day has to do. Stops are given by their ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agenda {
    pub has_warm_up: bool,
    pub learn: String,
    /// `None` for a game that is no stop of the path.
    pub play: Option<String>,
}

/// As much as is needed to keep a line whose meaning is unknown.
#[derive(Deserialize)]
struct Outline {
    #[serde(default, deserialize_with = "if_known")]
    id: Option<EntryId>,
    #[serde(default, deserialize_with = "if_known")]
    time: Option<Timestamp>,
    #[serde(default, deserialize_with = "if_known")]
    counter: Option<u64>,
}

impl EntryId {
    pub fn new(random: u64) -> Self {
        Self(format!("{random:016x}"))
    }
}

impl Entry {
    /// One that comes after `latest`, whatever the clock says.
    ///
    /// The counter keeps pace with the clock where it can, so that the entries of two devices that
    /// have never met fall in the order in which they happened.
    pub(super) fn new(
        id: EntryId,
        time: Timestamp,
        latest: Option<&Self>,
        (key, skill, kind): (Key, Option<Skill>, EntryKind),
    ) -> Self {
        let next = latest.map_or(0, |latest| latest.order().counter.saturating_add(1));
        let counter = Some(next.max(counter_at(time)));
        let entry = Self { id, time, counter, key, skill, kind, place: 0, line: String::new() };
        Self { line: serde_json::to_string(&entry).unwrap_or_default(), ..entry }
    }

    /// `None` for damage: a line that is no JSON object.
    pub fn read(line: &str) -> Option<Self> {
        if !line.starts_with('{') {
            return None;
        }
        let mut entry = serde_json::from_str(line).ok().or_else(|| Self::unknown(line))?;
        // The word "settings" could also be the id of a lesson.
        if let EntryKind::Configured { .. } = entry.kind {
            entry.key = Key::Settings;
        }
        Some(Self { line: line.to_owned(), ..entry })
    }

    fn unknown(line: &str) -> Option<Self> {
        let Outline { id, time, counter } = serde_json::from_str(line).ok()?;
        Some(Self {
            id: id.unwrap_or_else(|| EntryId::new(fnv1a(line))),
            time: time.unwrap_or(Timestamp(0)),
            counter,
            key: Key::Unknown(String::new()),
            skill: None,
            kind: EntryKind::Unknown,
            place: 0,
            line: String::new(),
        })
    }

    pub fn order(&self) -> Order<'_> {
        let counter = self.counter.unwrap_or(counter_at(self.time));
        Order { counter, place: self.place, id: &self.id }
    }

    pub fn line(&self) -> &str {
        &self.line
    }

    /// Two files may place one entry differently. Either will do, if the choice is always the same.
    pub(super) fn supersedes(&self, twin: &Self) -> bool {
        (self.order(), self.line()) > (twin.order(), twin.line())
    }

    pub(super) fn has_counter(&self) -> bool {
        self.counter.is_some()
    }

    /// Whether it shows that its skill is not yet held.
    pub fn is_setback(&self) -> bool {
        use EntryKind::{Helped, Missed, Refused, Skipped};
        matches!(self.kind, Refused { .. } | Missed { .. } | Helped | Skipped)
    }

    /// The move of a mistake, where it was a move.
    pub fn wrong_move(&self) -> Option<Attempt> {
        match self.kind {
            EntryKind::Refused { tried, .. } | EntryKind::Missed { tried } => tried,
            _ => None,
        }
    }
}

fn counter_at(time: Timestamp) -> u64 {
    time.0.min(LAST_SECOND) * 1000
}

/// A value that this version does not know counts as absent, and spoils nothing around it.
pub(super) fn if_known<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    /// A value of the expected kind, or any other.
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Value<T> {
        Known(T),
        Other(IgnoredAny),
    }
    Ok(match Value::deserialize(deserializer)? {
        Value::Known(value) => Some(value),
        Value::Other(_) => None,
    })
}
