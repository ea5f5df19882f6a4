//! The profiles in a data folder.

use std::io;
use std::path::{Path, PathBuf};

use super::pupil_file::{self, PupilFile};
use crate::avatar::Avatar;
use crate::encoding::decode;
use crate::files;
use crate::lesson::Audience;
use crate::progress::format::{Header, whole_file};
use crate::progress::{FileStore, Log, Profile, Settings, Store, Trouble};
use crate::words::{Message, msg};

pub const MOST_NAMES: usize = 1000;

/// The pupils whose progress is in one data folder.
#[derive(Clone)]
pub struct Roster {
    folder: PathBuf,
}

/// A pupil in a list.
#[derive(Clone)]
pub struct Portrait {
    pub profile: Profile,
    pub avatar: Avatar,
    pub audience: Audience,
    /// They have never chosen a picture.
    pub is_new: bool,
}

impl Roster {
    pub fn new(data_folder: PathBuf) -> Self {
        Self { folder: data_folder }
    }

    pub fn store(&self, profile: &Profile) -> FileStore {
        if *profile == Profile::TEACHER {
            return self.staff_room().store(&Profile::stored("Teacher"));
        }
        let own = self.files().into_iter().filter(|file| file.profile.is(profile));
        FileStore::new(&self.folder, profile).in_files(own.map(|file| file.path).collect())
    }

    pub fn profiles_folder(&self) -> PathBuf {
        self.folder.join("profiles")
    }

    /// Where a browser keeps the files that were added to the report.
    pub fn report_folder(&self) -> PathBuf {
        self.folder.join("report")
    }

    pub fn data_folder(&self) -> &Path {
        &self.folder
    }

    /// By name, those with a file that cannot be read too.
    pub fn profiles(&self) -> Vec<Profile> {
        let mut profiles: Vec<Profile> = self.files().into_iter().map(|it| it.profile).collect();
        profiles.dedup_by(|a, b| a.is(b));
        profiles
    }

    /// How each of [`Self::profiles`] appears in a list. No two have one picture while others are free.
    pub fn portraits(&self) -> Vec<Portrait> {
        let mut files = self.files();
        files.dedup_by(|a, b| a.profile.is(&b.profile));
        let all = Vec::from_iter(files.into_iter().map(|file| (file.appearance(), file.profile)));
        let mut taken = Vec::from_iter(all.iter().filter_map(|(settings, _)| settings.avatar));
        let portrait = |(Settings { avatar, audience, .. }, profile): (Settings, Profile)| {
            let is_new = avatar.is_none();
            let avatar = avatar.unwrap_or_else(|| Avatar::for_name(profile.name(), &taken));
            taken.push(avatar);
            Portrait { profile, avatar, audience, is_new }
        };
        all.into_iter().map(portrait).collect()
    }

    pub fn deleted(&self) -> Vec<Profile> {
        self.bin().profiles()
    }

    /// A sentence on each pupil whose file cannot be opened as it is.
    pub fn troubles(&self) -> Vec<Message> {
        let trouble = |file: PupilFile| {
            Some(msg!("titled", title = file.profile.shown(), body = file.header.err()?))
        };
        self.files().into_iter().filter_map(trouble).collect()
    }

    /// Removes the half-written files of copies that were killed.
    pub fn sweep(&self) {
        let inner = [
            self.profiles_folder(),
            self.bin().profiles_folder(),
            self.staff_room().profiles_folder(),
            self.folder.join("lessons"),
        ];
        inner.iter().chain([&self.folder]).for_each(|folder| files::sweep(folder));
    }

    /// Whoever is there already is left as they are. Counts those who were new.
    pub fn add(&self, profiles: &[Profile]) -> Result<usize, Message> {
        let mut known: Vec<String> = self.profiles().iter().map(Profile::spelling).collect();
        let before = known.len();
        for profile in profiles {
            if !known.contains(&profile.spelling()) && !files::exists(&self.path_for(profile)) {
                self.create(&Header::new(profile), &Log::default())?;
                known.push(profile.spelling());
            }
        }
        Ok(known.len() - before)
    }

    /// This name, with a number after it if somebody has it.
    pub fn free_name(&self, wanted: &Profile) -> Profile {
        let taken = self.profiles();
        let is_free = |name: &Profile| {
            !taken.iter().any(|it| it.is(name)) && !files::exists(&self.path_for(name))
        };
        wanted.and_namesakes().find(is_free).unwrap_or(wanted.clone())
    }

    pub fn rename(&self, old: &Profile, new: &Profile) -> Result<(), Message> {
        if !old.is(new) && self.free_name(new) != *new {
            return Err(msg!("pupil-name-taken", name = new.name()));
        }
        let ((store, header, log), to) = (self.open(old)?, self.path_for(new));
        whole_file(&header.renamed(new), &log)
            .and_then(|bytes| files::replace(&to, &bytes))
            .map_err(|error| self.failure(&error))?;
        if store.path() == to { Ok(()) } else { self.remove(&store) }
    }

    /// Moves a pupil to where [`Self::restore`] finds them.
    pub fn delete(&self, profile: &Profile) -> Result<(), Message> {
        self.hand_over(profile, &self.bin())
    }

    pub fn restore(&self, profile: &Profile) -> Result<(), Message> {
        self.bin().hand_over(profile, self)
    }

    /// Merges a file into the pupil that it is of: the same one under any name, or else the one with
    /// its name. Gives that pupil, and the count of entries that were new.
    pub fn import(&self, path: &Path) -> Result<(Profile, usize), Message> {
        self.take_in(pupil_file::open(path)?)
    }

    pub(super) fn import_text(&self, text: &str) -> Result<(Profile, usize), Message> {
        self.take_in(text.as_bytes())
    }

    /// A progress file of each pupil. One in a later format is given as it is.
    pub(super) fn exports(&self) -> Result<Vec<String>, Message> {
        let export = |profile: &Profile| {
            let (mut store, mut log) = (self.store(profile), Log::default());
            let bytes = match (store.sync(&mut log), store.header()) {
                (Ok(()) | Err(Trouble::SetAside { .. }), Some(header)) => whole_file(header, &log),
                _ => files::read(store.path()),
            };
            bytes.map(|bytes| decode(&bytes)).map_err(files::unreadable)
        };
        self.profiles().iter().map(export).collect()
    }

    fn take_in(&self, source: impl io::Read) -> Result<(Profile, usize), Message> {
        let (header, contents) = pupil_file::read(source)?;
        if !contents.is_sound {
            return Err(msg!("pupil-file-damaged"));
        }
        let named = self.profiles().into_iter().find(|known| known.is(&header.profile()));
        let mut log = Log::default();
        log.merge(contents.entries);
        match self.profile_of(&header).or(named) {
            Some(profile) => Ok((profile.clone(), self.merge(&profile, &log)?)),
            None => self.create(&header, &log).map(|()| (header.profile(), log.entries().len())),
        }
    }

    /// Nothing is removed until it is safe in the other roster. Another pupil of the same name there
    /// stays another.
    fn hand_over(&self, profile: &Profile, other: &Self) -> Result<(), Message> {
        let (store, header, log) = self.open(profile)?;
        match (other.profile_of(&header), other.free_name(profile)) {
            (Some(same), _) => _ = other.merge(&same, &log)?,
            (None, free) if free == *profile => other.create(&header, &log)?,
            (None, free) => other.create(&header.renamed(&free), &log)?,
        }
        self.remove(&store)
    }

    /// By name. A file that was copied in under a name of its own is no profile until it is imported.
    fn files(&self) -> Vec<PupilFile> {
        let paths = pupil_file::list(&self.profiles_folder()).unwrap_or_default();
        let mut files: Vec<PupilFile> =
            paths.into_iter().filter_map(PupilFile::named_by_us).collect();
        files.sort_by_cached_key(|file| file.profile.spelling());
        files
    }

    fn profile_of(&self, header: &Header) -> Option<Profile> {
        let is_same = |file: &PupilFile| {
            header.pupil.is_some() && file.header.as_ref().is_ok_and(|it| it.pupil == header.pupil)
        };
        self.files().into_iter().find(is_same).map(|file| file.profile)
    }

    pub(super) fn open(&self, profile: &Profile) -> Result<(FileStore, Header, Log), Message> {
        let (mut store, mut log) = (self.store(profile), Log::default());
        match store.sync(&mut log) {
            // What could be read has been kept, and so has the damaged file.
            Ok(()) | Err(Trouble::SetAside { .. }) => {
                let header = store.header().cloned().unwrap_or_else(|| Header::new(profile));
                Ok((store, header, log))
            }
            Err(trouble) => Err(trouble.message()),
        }
    }

    /// Counts the entries that were new.
    fn merge(&self, profile: &Profile, more: &Log) -> Result<usize, Message> {
        let (mut store, _, mut log) = self.open(profile)?;
        let count = log.merge(more.entries().cloned());
        store.sync(&mut log).map(|()| count).map_err(|trouble| trouble.message())
    }

    fn create(&self, header: &Header, log: &Log) -> Result<(), Message> {
        let path = self.path_for(&header.profile());
        files::make_folder(&self.profiles_folder())
            .and_then(|()| files::create(&path, &whole_file(header, log)?))
            .map_err(|error| self.failure(&error))
    }

    /// Whoever has done nothing yet has no file to remove.
    fn remove(&self, store: &FileStore) -> Result<(), Message> {
        match files::remove(store.path()) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(self.failure(&error)),
            _ => Ok(()),
        }
    }

    fn path_for(&self, profile: &Profile) -> PathBuf {
        FileStore::new(&self.folder, profile).path().to_owned()
    }

    /// Whether the teacher has anything saved.
    pub fn has_teacher(&self) -> bool {
        !self.staff_room().profiles().is_empty()
    }

    /// Where the teacher's own settings and progress are kept, apart from the class.
    pub(super) fn staff_room(&self) -> Self {
        Self::new(self.folder.join("teacher"))
    }

    /// Where deleted pupils are kept.
    pub(super) fn bin(&self) -> Self {
        Self::new(self.folder.join("deleted"))
    }

    fn failure(&self, error: &io::Error) -> Message {
        files::not_saved(&self.folder, error)
    }
}
