use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::Settings;
use crate::board::Stars;
use crate::play::Change;
use crate::rules::Reason;
use crate::skill::Skill;

/// One thing that a learner did. Entries never change, so merging two logs is a union by id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub time: Timestamp,
    pub step: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
    #[serde(flatten)]
    pub kind: EntryKind,
}

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

/// `tried` is a move in UCI.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum EntryKind {
    Read,
    Skipped,
    Solved {
        stars: Stars,
        /// With no mistake and no help.
        #[serde(default)]
        first_try: bool,
    },
    Refused {
        reason: Reason,
        tried: Option<String>,
    },
    Missed {
        tried: Option<String>,
    },
    /// The mistake with this id turned out to be a slip of the hand.
    Slip {
        of: String,
    },
    /// A personal best.
    Best {
        score: usize,
    },
    /// The learner joined or left the quick route, by opening the lesson that `step` names.
    Opened,
    /// A game began, or went on.
    Played(Change),
    /// The learner changed their settings to these.
    Configured {
        settings: Settings,
    },
}

impl Timestamp {
    /// For front ends: the core is always told the time.
    pub fn now() -> Self {
        Self(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs()))
    }

    /// The day on this computer's calendar.
    pub fn date(self) -> Date {
        let instant = i64::try_from(self.0)
            .ok()
            .and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
        instant.unwrap_or_default().to_zoned(self.zone()).date()
    }

    #[cfg(not(target_family = "wasm"))]
    fn zone(self) -> TimeZone {
        TimeZone::system()
    }

    #[cfg(target_family = "wasm")]
    fn zone(self) -> TimeZone {
        let offset = jiff::tz::Offset::from_seconds(crate::browser::utc_offset(self.0 as f64));
        offset.map_or(TimeZone::UTC, TimeZone::fixed)
    }
}
