//! The languages that there are: one for each folder of `assets/locales/`.

use std::collections::BTreeSet;

/// The path and text of each file under `assets/locales/`, listed by `build.rs`. On the web it
/// has only English.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
/// Each one's code, its name for itself, and the percentage of texts that it has.
const LANGUAGES: &[(&str, &str, u32)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const FOLDER: &str = "assets/locales/";

/// A language that the program has words in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> BTreeSet<Self> {
        LANGUAGES.iter().map(|it| Self(it.0)).collect()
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

    pub fn name(self) -> &'static str {
        LANGUAGES.iter().find(|it| it.0 == self.0).map_or(self.0, |it| it.1)
    }

    /// The percentage of texts that it has, unless it has them all.
    pub fn partial(self) -> Option<u32> {
        LANGUAGES.iter().find(|it| it.0 == self.0).map(|it| it.2).filter(|&percent| percent < 100)
    }

    /// English stands in for one that a browser has yet to fetch.
    pub(super) fn or_stand_in(self) -> Self {
        if self.files().next().is_some() { self } else { Self::ENGLISH }
    }

    /// The texts of its Fluent files.
    pub(super) fn messages(self) -> impl Iterator<Item = &'static str> {
        self.files().filter(|file| file.0.ends_with(".ftl")).map(|file| file.1)
    }

    /// Each lesson's id with the text of its translations' file.
    pub(super) fn lessons(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.files().filter_map(|(name, text)| {
            Some((name.strip_prefix("lessons/")?.strip_suffix(".ron")?, text))
        })
    }

    fn files(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        #[cfg(target_family = "wasm")]
        let all = if self == Self::ENGLISH { FILES } else { fetched(self) };
        #[cfg(not(target_family = "wasm"))]
        let all = FILES;
        all.iter().filter_map(move |&(path, text)| {
            Some((path.strip_prefix(FOLDER)?.strip_prefix(self.0)?.strip_prefix('/')?, text))
        })
    }
}

/// Empty until the page has them. It gives paths and texts in turn, each ended by a null.
#[cfg(target_family = "wasm")]
fn fetched(language: Language) -> &'static [(&'static str, &'static str)] {
    use std::collections::BTreeMap;
    use std::sync::{Mutex, PoisonError};

    static KEPT: Mutex<BTreeMap<Language, &[(&str, &str)]>> = Mutex::new(BTreeMap::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if !kept.contains_key(&language)
        && let Some(text) = crate::browser::language_files(language.0)
    {
        let parts = Vec::from_iter(text.leak().split('\0'));
        kept.insert(
            language,
            Vec::from_iter(parts.as_chunks().0.iter().map(|&[path, text]| (path, text))).leak(),
        );
    }
    kept.get(&language).copied().unwrap_or_default()
}
