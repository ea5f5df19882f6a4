//! The profiles in a data folder.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::files::{self, name_of};
use crate::progress::contents::{Contents, MAX_BYTES, whole_file};
use crate::progress::{FileStore, Log, Profile, Store};
use crate::rules::excerpt;
use crate::words::{Message, msg};

/// A header is far shorter.
const HEADER_BYTES: u64 = 1024;
const MOST_NAMES: usize = 1000;

#[derive(Clone)]
pub struct Roster {
    folder: PathBuf,
}

impl Roster {
    pub fn new(data_folder: PathBuf) -> Self {
        Self { folder: data_folder }
    }

    pub fn store(&self, profile: &Profile) -> FileStore {
        FileStore::new(&self.folder, profile.clone())
    }

    pub fn profiles_folder(&self) -> PathBuf {
        self.folder.join("profiles")
    }

    pub fn data_folder(&self) -> &Path {
        &self.folder
    }

    /// By name.
    pub fn profiles(&self) -> Vec<Profile> {
        profiles_in(&self.profiles_folder())
    }

    pub fn deleted(&self) -> Vec<Profile> {
        profiles_in(&self.bin().profiles_folder())
    }

    /// Whoever is there already is left as they are. Tells whether this one was new.
    pub fn add(&self, profile: &Profile) -> Result<bool, Message> {
        let path = self.store(profile).path();
        if files::exists(&path) {
            return Ok(false);
        }
        let create = || files::create(&path, &whole_file(profile, &Log::default())?);
        files::make_folder(&self.profiles_folder())
            .and_then(|()| create())
            .map(|()| true)
            .map_err(|error| self.failure(&error))
    }

    pub fn rename(&self, old: &Profile, new: &Profile) -> Result<(), Message> {
        let (from, to) = (self.store(old).path(), self.store(new).path());
        if from != to && files::exists(&to) {
            return Err(msg!("pupil-name-taken", name = new.name()));
        }
        self.add(old)?;
        let log = self.log(old)?;
        let write = || files::replace(&to, &whole_file(new, &log)?);
        write()
            .and_then(|()| if from == to { Ok(()) } else { files::remove(&from) })
            .map_err(|error| self.failure(&error))
    }

    /// Moves a pupil to where [`Self::restore`] finds them.
    pub fn delete(&self, profile: &Profile) -> Result<(), Message> {
        self.hand_over(profile, &self.bin())
    }

    pub fn restore(&self, profile: &Profile) -> Result<(), Message> {
        self.bin().hand_over(profile, self)
    }

    /// One file with all of a pupil's progress.
    pub fn export(&self, profile: &Profile) -> Result<Vec<u8>, Message> {
        whole_file(profile, &self.log(profile)?).map_err(|error| self.failure(&error))
    }

    /// Merges a file into the profile that it names. Gives that, and the count of entries that were new.
    pub fn import(&self, path: &Path) -> Result<(Profile, usize), Message> {
        let (profile, Contents { entries, is_sound, .. }) = read_file(path)?;
        if !is_sound {
            return Err(msg!("pupil-file-damaged"));
        }
        let mut log = self.log(&profile)?;
        let known = log.entries().len();
        entries.into_iter().for_each(|entry| log.add(entry));
        self.save(&profile, &mut log)?;
        Ok((profile, log.entries().len() - known))
    }

    /// Nothing is removed until it is safe in the other roster, where it joins whatever is there.
    fn hand_over(&self, profile: &Profile, other: &Self) -> Result<(), Message> {
        self.add(profile)?;
        other.save(profile, &mut self.log(profile)?)?;
        files::remove(&self.store(profile).path()).map_err(|error| self.failure(&error))
    }

    fn log(&self, profile: &Profile) -> Result<Log, Message> {
        let mut log = Log::default();
        self.store(profile).sync(&mut log).map_err(|trouble| trouble.message())?;
        Ok(log)
    }

    fn save(&self, profile: &Profile, log: &mut Log) -> Result<(), Message> {
        self.add(profile)?;
        self.store(profile).sync(log).map_err(|trouble| trouble.message())
    }

    fn bin(&self) -> Self {
        Self::new(self.folder.join("deleted"))
    }

    fn failure(&self, error: &io::Error) -> Message {
        files::not_saved(&self.folder, error)
    }
}

pub fn is_progress_file(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    !name.starts_with('.') && (name.ends_with(".jsonl") || name.ends_with(".jsonl.txt"))
}

pub(super) fn progress_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(files::list(folder)?.into_iter().filter(|path| is_progress_file(path)).collect())
}

pub(super) fn read_file(path: &Path) -> Result<(Profile, Contents), Message> {
    if files::stamp(path).is_ok_and(|stamp| stamp.length > MAX_BYTES) {
        return Err(msg!("file-too-large", megabytes = (MAX_BYTES >> 20) as usize));
    }
    read_start(path, MAX_BYTES)
}

fn read_start(path: &Path, most: u64) -> Result<(Profile, Contents), Message> {
    let mut bytes = Vec::new();
    let read = files::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    read.map_err(files::unreadable)?;
    let contents = Contents::read(&bytes).ok_or_else(|| msg!("pupil-file-newer"))?;
    Ok((contents.profile.clone().ok_or_else(|| msg!("pupil-file-unknown"))?, contents))
}

fn profiles_in(folder: &Path) -> Vec<Profile> {
    let files = progress_files(folder).unwrap_or_default();
    // A file that was copied in under another name is no profile until it is imported.
    let own = |path: &PathBuf| {
        Some(read_start(path, HEADER_BYTES).ok()?.0)
            .filter(|it| name_of(path) == it.file_stem() + ".jsonl")
    };
    let mut profiles: Vec<Profile> = files.iter().filter_map(own).collect();
    profiles.sort_by_cached_key(|profile| profile.name().to_lowercase());
    profiles
}

/// A class list has a name on each line; cells copied from a spreadsheet are joined.
pub fn names_in(list: &str) -> Result<Vec<Profile>, Message> {
    let lines = list
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\",;".contains(c)));
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    if !(1..=MOST_NAMES).contains(&lines.len()) {
        return Err(msg!("pupil-list-size", most = MOST_NAMES));
    }
    lines
        .into_iter()
        .map(|line| line.parse().map_err(|_| msg!("pupil-bad-name", text = excerpt(line))))
        .collect()
}
