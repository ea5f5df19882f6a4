use std::str::FromStr;

use crate::words::{Message, msg};

const MAX_NAME_LENGTH: usize = 60;
const MAX_SLUG_LENGTH: usize = 24;

/// A learner's name. Names that differ only in case or spacing are one learner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile(String);

impl Profile {
    pub fn name(&self) -> &str {
        &self.0
    }

    /// The usual profile is nobody's name, so it is translated.
    pub fn shown(&self) -> Message {
        if *self == Self::default() {
            msg!("profile-usual")
        } else {
            Message::Written(self.0.clone())
        }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }

    /// A file name that is safe everywhere. The hash keeps apart names that the slug would merge.
    /// Saved progress is found by it, so it must never change.
    pub fn file_stem(&self) -> String {
        let name = self.0.to_lowercase();
        let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
        let slug: String = name.chars().take(MAX_SLUG_LENGTH).map(safe).collect();
        let fnv1a = name.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        format!("{}-{fnv1a:016x}", slug.trim_matches('-')).trim_start_matches('-').to_owned()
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
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if (1..=MAX_NAME_LENGTH).contains(&name.chars().count()) && !name.contains(char::is_control)
        {
            Ok(Self(name))
        } else {
            Err(format!("a name has 1 to {MAX_NAME_LENGTH} printable characters"))
        }
    }
}
