//! What a learner is called, and who they are.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::EntryId;
use crate::words::{Message, msg};

const MAX_NAME_LENGTH: usize = 60;
const MAX_SLUG_LENGTH: usize = 24;
const HASH_DIGITS: usize = 16;

/// A learner's name, which no other has on the same computer. Names that look alike but for case
/// and spacing are one name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Profile(String);

/// Who a learner is, whatever they are called. It goes with their file to other computers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PupilId(String);

impl PupilId {
    pub fn random() -> Self {
        Self(format!("{:016x}", fastrand::u64(..)))
    }

    /// Enough to tell the pupils of a school apart.
    pub fn short(&self) -> String {
        self.0.chars().take(6).collect()
    }

    /// For a file of format 1, which has none. Every copy of that file gives the same.
    pub(super) fn derived(profile: &Profile, first: &EntryId) -> Self {
        Self(format!("{:016x}", fnv1a(&format!("{} {}", profile.spelling(), first.0))))
    }
}

impl Profile {
    /// No pupil can have it, since a name has at least one letter.
    pub const TEACHER: Self = Self(String::new());

    /// A name from a file. One that would be refused today is made into one that can be seen.
    pub fn stored(name: &str) -> Self {
        name.parse().unwrap_or_else(|_| Self(format!("? {:04x}", fnv1a(name) as u16)))
    }

    /// As near to a pupil's name as the name of their file tells. `None` where we did not name it.
    pub fn of_file_stem(stem: &str) -> Option<Self> {
        let (slug, hash) = stem.split_at_checked(stem.len().checked_sub(HASH_DIGITS)?)?;
        if !hash.bytes().all(|it| it.is_ascii_hexdigit()) || slug.ends_with(|it| it != '-') {
            return None;
        }
        let capitalised = |word: &str| {
            let (first, rest) = word.split_at_checked(1)?;
            Some(first.to_uppercase() + rest)
        };
        let words = Vec::from_iter(slug.split('-').filter_map(capitalised)).join(" ");
        let exact = words.parse().ok().filter(|it: &Self| it.file_stem() == stem);
        exact.or_else(|| format!("{words} {}", &hash[..4]).parse().ok())
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// The usual profile is nobody's name, so it is translated.
    pub fn shown(&self) -> Message {
        if *self == Self::default() {
            msg!("profile-usual")
        } else if *self == Self::TEACHER {
            msg!("profile-teacher")
        } else {
            Message::Written(self.0.clone())
        }
    }

    /// The same for all names that count as one.
    pub fn spelling(&self) -> String {
        let visible: String = self.0.chars().filter(|&letter| !is_invisible(letter)).collect();
        single_spaced(&visible.to_lowercase()).nfc().collect()
    }

    pub fn is(&self, other: &Self) -> bool {
        self.spelling() == other.spelling()
    }

    /// This name, and then "Ann (2)", "Ann (3)" and so on, for pupils who share it.
    pub fn and_namesakes(&self) -> impl Iterator<Item = Self> {
        let numbered = |number: usize| {
            let ending = format!(" ({number})");
            let start: String = self.0.chars().take(MAX_NAME_LENGTH - ending.len()).collect();
            Self(start.trim_end().to_owned() + &ending)
        };
        [self.clone()].into_iter().chain((2..).map(numbered))
    }

    /// A file name that is safe everywhere. The hash keeps apart names that the slug would merge.
    /// Saved progress is found by it, so it must never change.
    pub fn file_stem(&self) -> String {
        let name = self.spelling();
        let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
        let slug: String = name.chars().take(MAX_SLUG_LENGTH).map(safe).collect();
        let stem = format!("{}-{:016x}", slug.trim_matches('-'), fnv1a(&name));
        stem.trim_start_matches('-').to_owned()
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self("Learner 1".to_owned())
    }
}

impl FromStr for Profile {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name: String = single_spaced(text).nfc().collect();
        let shows = |c: char| !c.is_whitespace() && !is_invisible(c) && !is_combining_mark(c);
        let length = name.chars().count().min(single_spaced(text).chars().count());
        if name.contains(shows) && length <= MAX_NAME_LENGTH && !name.contains(char::is_control) {
            Ok(Self(name))
        } else {
            Err(format!("a name has 1 to {MAX_NAME_LENGTH} printable characters"))
        }
    }
}

impl TryFrom<String> for Profile {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unicode's default-ignorable code points, and the blank Braille cell.
fn is_invisible(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffb | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

/// A hash that is the same in every version and on every computer.
pub fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
