use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use crate::words::{Message, msg};

/// A moment by this computer's clock, in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// For front ends: the core is always told the time.
    pub fn now() -> Self {
        Self(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs()))
    }

    /// "3 May 2027"
    pub fn in_words(self) -> Message {
        let date = self.date();
        msg!(
            "date",
            day = date.day().to_string(),
            month = u32::from(date.month().unsigned_abs()),
            year = date.year().to_string()
        )
    }

    /// When its day began, on this computer's calendar.
    pub fn midnight(self) -> Self {
        let start = self.date().to_zoned(self.zone()).map(|it| it.timestamp().as_second());
        start.map_or(self, |seconds| Self(u64::try_from(seconds).unwrap_or(0)))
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
