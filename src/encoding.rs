//! Reads text in whichever encoding an editor saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

pub fn decode(bytes: &[u8]) -> String {
    // A byte order mark overrules the guess.
    guess(bytes).decode(bytes).0.into_owned()
}

pub fn guess(bytes: &[u8]) -> &'static Encoding {
    // The library knows no UTF-16, and the first release opened lessons that have no byte order mark.
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Allow)
        }
    }
}
