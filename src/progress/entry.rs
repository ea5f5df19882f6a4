use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::lesson::{Outcome, Stars};
use crate::rules::Reason;

/// One thing that a learner did. Entries never change, so merging two logs is a union by id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub time: Timestamp,
    pub step: String,
    #[serde(flatten)]
    pub deed: Deed,
}

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

/// `tried` is a move in UCI.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Deed {
    Read,
    Skipped,
    Solved { stars: Stars },
    Refused { reason: Reason, tried: Option<String> },
    Missed { tried: Option<String> },
}

impl Timestamp {
    /// For front ends: the core is always told the time.
    pub fn now() -> Self {
        Self(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs()))
    }
}

impl From<Outcome> for Deed {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved(stars) => Self::Solved { stars },
            Outcome::Refused { reason, tried } => {
                Self::Refused { reason, tried: tried.map(|attempt| attempt.to_string()) }
            }
            Outcome::Missed { tried } => {
                Self::Missed { tried: tried.map(|attempt| attempt.to_string()) }
            }
        }
    }
}
