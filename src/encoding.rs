//! Reads text in whichever encoding an editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub fn decode(bytes: &[u8]) -> String {
    // A byte order mark overrules the guess.
    guess(bytes).decode(bytes).0.into_owned()
}

pub fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
