//! A profile's log as JSON lines. `docs/progress.md` describes the format.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Entry, Log, Profile, PupilId};

/// The first release removes the lines that it does not know from a file of format 1, and leaves a
/// later format alone. So whatever is written is at least format 2, in which such lines are kept.
pub const VERSION: u64 = 2;
/// About a million entries; a keen year makes some 20,000.
pub const MAX_BYTES: u64 = 128 << 20;

/// The first line of a file: whose progress it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub version: u64,
    #[serde(default)]
    profile: String,
    /// Absent only from an empty file of format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pupil: Option<PupilId>,
    /// Of two files of one pupil, the one that was renamed more often has the present name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub renames: Option<u32>,
    /// What a later version has added.
    #[serde(flatten)]
    others: Map<String, Value>,
}

/// Why a file has no header that can be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadHeader {
    /// The file is empty or damaged, or holds something else.
    Missing,
    /// An editor has saved it in an encoding that cannot be told from the file itself.
    NotUtf8,
    /// It is in a later format, with the pupil's name if that can be made out.
    Newer(Option<Profile>),
}

/// All that could be read of a file.
pub struct Contents {
    pub header: Result<Header, BadHeader>,
    pub entries: Vec<Entry>,
    /// Every line could be read, the header too.
    pub is_sound: bool,
}

/// A line that gives the next entry its place in its second, where the lines before imply another.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    place: u32,
}

/// What every format's header has.
#[derive(Deserialize)]
struct Version {
    version: u64,
    #[serde(default)]
    profile: Value,
}

impl Header {
    /// For a pupil who has had no file.
    pub fn new(profile: &Profile) -> Self {
        Self {
            version: VERSION,
            profile: profile.name().to_owned(),
            pupil: Some(PupilId::random()),
            renames: None,
            others: Map::new(),
        }
    }

    /// Reads no further than it must.
    pub fn read(source: impl Read) -> io::Result<Result<Self, BadHeader>> {
        let start: Vec<_> = lines(source).take(2).collect::<io::Result<_>>()?;
        Ok(Contents::of_lines(start.into_iter().map(Ok))?.header)
    }

    pub fn profile(&self) -> Profile {
        Profile::stored(&self.profile)
    }

    pub fn renamed(self, profile: &Profile) -> Self {
        let renames = Some(self.renames.unwrap_or(0).saturating_add(1));
        Self { profile: profile.name().to_owned(), renames, ..self }
    }

    fn of_line(line: &[u8]) -> Result<Self, BadHeader> {
        match serde_json::from_slice(line) {
            Ok(Version { version, profile }) if version > VERSION => {
                Err(BadHeader::Newer(profile.as_str().map(Profile::stored)))
            }
            _ if line.contains(&0) || str::from_utf8(line).is_err() => {
                let is_ours = line.iter().filter(|&&byte| byte != 0).take(5).eq(b"{\"ver");
                Err(if is_ours { BadHeader::NotUtf8 } else { BadHeader::Missing })
            }
            _ => serde_json::from_slice::<Self>(line)
                .ok()
                .filter(|header| header.version > 0 && !header.profile.is_empty())
                .ok_or(BadHeader::Missing),
        }
    }
}

impl Contents {
    pub fn read(source: impl Read) -> io::Result<Self> {
        Self::of_lines(lines(source))
    }

    fn of_lines(mut lines: impl Iterator<Item = io::Result<Vec<u8>>>) -> io::Result<Self> {
        let first = lines.next().transpose()?.unwrap_or_default();
        let header = Header::of_line(&first);
        let mut contents = Self { is_sound: header.is_ok(), header, entries: Vec::new() };
        let unread = match contents.header {
            Err(BadHeader::Newer(_)) => return Ok(contents),
            Err(_) => Some(Ok(first)),
            Ok(_) => None,
        };
        let mut place = None;
        for line in unread.into_iter().chain(lines) {
            contents.take_line(&line?, &mut place);
        }
        if let (Ok(header), Some(first)) = (&mut contents.header, contents.entries.first()) {
            let derived = PupilId::derived(&header.profile(), &first.id);
            header.pupil.get_or_insert(derived);
        }
        Ok(contents)
    }

    /// A bad byte spoils its own line, and no other.
    fn take_line(&mut self, line: &[u8], place: &mut Option<u32>) {
        if let Ok(given) = serde_json::from_slice::<Place>(line) {
            *place = Some(given.place);
            return;
        }
        // A second header means that two files were joined, perhaps of two pupils.
        let is_header = line.starts_with(b"{\"version\"");
        match str::from_utf8(line).ok().filter(|_| !is_header).and_then(Entry::read) {
            Some(mut entry) => {
                let implied = implied_place(self.entries.last(), &entry);
                entry.place = place.take().unwrap_or(implied);
                self.entries.push(entry);
            }
            None => self.is_sound = false,
        }
    }
}

/// Times have whole seconds, so entries without a counter keep their file's order within one.
fn implied_place(previous: Option<&Entry>, entry: &Entry) -> u32 {
    previous
        .filter(|previous| previous.time == entry.time)
        .filter(|previous| !previous.has_counter() && !entry.has_counter())
        .map_or(0, |previous| previous.place.saturating_add(1))
}

/// Those that are not blank. The file is UTF-8, unless a byte order mark says otherwise.
fn lines(source: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let text = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source.take(MAX_BYTES));
    BufReader::new(text).split(b'\n').flat_map(|line| match line {
        Err(error) => vec![Err(error)],
        Ok(line) => line
            .split(|&byte| byte == b'\r')
            .map(<[u8]>::trim_ascii)
            .filter(|line| !line.is_empty())
            .map(|line| Ok(line.to_vec()))
            .collect(),
    })
}

/// In the present format, whichever the header was read in.
pub fn whole_file(header: &Header, log: &Log) -> io::Result<Vec<u8>> {
    let pupil = header.pupil.clone().or_else(|| Some(PupilId::random()));
    let header = serde_json::to_string(&Header { version: VERSION, pupil, ..header.clone() })?;
    Ok((header + "\n" + &entry_lines(log.arrived_since(0))?).into_bytes())
}

/// Entries that all have a counter can follow any line. Others must follow the header.
pub fn entry_lines<'a>(entries: impl Iterator<Item = &'a Entry>) -> io::Result<String> {
    let (mut text, mut previous) = (String::new(), None);
    for entry in entries {
        if entry.place != implied_place(previous, entry) {
            text += &(serde_json::to_string(&Place { place: entry.place })? + "\n");
        }
        text.extend([entry.line(), "\n"]);
        previous = Some(entry);
    }
    Ok(text)
}
