//! The languages that there are: one for each folder of `assets/locales/`.

use std::collections::{BTreeSet, HashMap};

/// The path and text of each file under `assets/locales/`, listed by `build.rs`.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const FOLDER: &str = "assets/locales/";

/// A language that the program has words in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(&'static str);

/// From the checksums of a lesson's English texts to their translations. A text that changes is
/// thus shown in English until it is translated again, and never wrongly.
pub type Translations = HashMap<u32, String>;

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> BTreeSet<Self> {
        FILES
            .iter()
            .filter_map(|file| file.0.strip_prefix(FOLDER)?.split('/').next())
            .map(Self)
            .collect()
    }

    /// For a code such as `es`, `es-MX` or `es_MX.UTF-8`, if we have that language.
    pub fn of(code: &str) -> Option<Self> {
        let full = code.trim().split(['.', '@']).next()?.replace('_', "-");
        let find = |code: &str| Self::all().into_iter().find(|it| it.0.eq_ignore_ascii_case(code));
        find(&full).or_else(|| find(full.split('-').next()?))
    }

    /// The first of a user's preferences that we have.
    pub fn best_of(codes: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        codes.into_iter().find_map(|code| Self::of(code.as_ref())).unwrap_or(Self::ENGLISH)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// Its name for itself, found without the cost of reading all its messages.
    pub fn name(self) -> &'static str {
        let mut lines = self.messages().flat_map(str::lines);
        lines.find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(self.0)
    }

    /// The texts of its Fluent files.
    pub(super) fn messages(self) -> impl Iterator<Item = &'static str> {
        self.files().filter(|file| file.0.ends_with(".ftl")).map(|file| file.1)
    }

    /// Each lesson's id with its translations.
    pub(super) fn lessons(
        self,
    ) -> impl Iterator<Item = (&'static str, ron::error::SpannedResult<Translations>)> {
        self.files().filter_map(|(name, text)| {
            Some((name.strip_prefix("lessons/")?.strip_suffix(".ron")?, ron::from_str(text)))
        })
    }

    fn files(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        FILES.iter().filter_map(move |&(path, text)| {
            Some((path.strip_prefix(FOLDER)?.strip_prefix(self.0)?.strip_prefix('/')?, text))
        })
    }
}
