//! The folder that is being looked through for a file. It stands in where the system has no dialog.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::files::name_of;

/// A longer list would take too long to draw, and to look through.
const MOST_ENTRIES: usize = 500;
const ENDINGS: [&str; 11] =
    ["pgn", "fen", "epd", "fns", "zst", "csv", "tsv", "ron", "jsonl", "json", "txt"];

/// What the file chooser lists of a folder.
pub struct Folder {
    pub path: PathBuf,
    pub files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    /// How many more there are than are listed.
    pub left_out: usize,
}

impl Folder {
    pub(super) fn list(path: &Path) -> io::Result<Self> {
        let mut entries: Vec<PathBuf> =
            fs::read_dir(path)?.filter_map(|entry| Some(entry.ok()?.path())).collect();
        entries.retain(|entry| !name_of(entry).starts_with('.'));
        entries.sort_by_cached_key(|entry| name_of(entry).to_lowercase());
        let (mut folders, mut files): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|entry| entry.is_dir());
        files.retain(|file| {
            file.is_file()
                && file
                    .extension()
                    .is_some_and(|it| ENDINGS.iter().any(|known| it.eq_ignore_ascii_case(known)))
        });
        let left_out = [&mut files, &mut folders]
            .map(|list| list.split_off(list.len().min(MOST_ENTRIES)).len());
        Ok(Self { path: path.to_owned(), files, folders, left_out: left_out.iter().sum() })
    }
}
