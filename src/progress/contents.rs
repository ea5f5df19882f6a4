//! A profile's log as JSON lines. `docs/progress.md` describes the format.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Entry, Log, Profile};
use crate::encoding::decode;

const VERSION: u64 = 1;
/// About a million entries; a keen year makes some 20,000.
pub const MAX_BYTES: u64 = 128 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u64,
    #[serde(default)]
    profile: String,
}

/// All that could be read of a file.
pub struct Contents {
    pub profile: Option<Profile>,
    pub entries: Vec<Entry>,
    /// Every line could be read.
    pub is_sound: bool,
    /// It is as we would have left it, and so can take more lines.
    pub is_tidy: bool,
}

impl Contents {
    /// `None` for a file from a newer version.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let text = decode(bytes);
        let mut lines = text
            .lines()
            .flat_map(|line| line.split('\r'))
            .filter(|line| !line.trim().is_empty())
            .peekable();
        let header = lines.peek().and_then(|line| serde_json::from_str::<Header>(line).ok());
        if header.as_ref().is_some_and(|header| header.version > VERSION) {
            return None;
        }
        let header = header.filter(|header| header.version == VERSION);
        let mut is_sound = header.is_some();
        let read = |line| serde_json::from_str(line).inspect_err(|_| is_sound = false).ok();
        let entries = lines.skip(header.iter().len()).filter_map(read).collect();
        Some(Self {
            is_sound,
            is_tidy: text.as_bytes() == bytes && text.ends_with('\n'),
            profile: header.and_then(|header| header.profile.parse().ok()),
            entries,
        })
    }
}

pub fn whole_file(profile: &Profile, log: &Log) -> io::Result<Vec<u8>> {
    let header = Header { version: VERSION, profile: profile.name().to_owned() };
    Ok([json_lines(&[header])?, json_lines(log.entries())?].concat())
}

pub fn json_lines(records: &[impl Serialize]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for record in records {
        serde_json::to_writer(&mut bytes, record)?;
        bytes.push(b'\n');
    }
    Ok(bytes)
}
