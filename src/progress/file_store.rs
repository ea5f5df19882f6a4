//! Keeps a profile's file in step with its log, whoever else is writing to it.

use std::collections::HashSet;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::contents::{Contents, MAX_BYTES, json_lines, whole_file};
use super::{Entry, Log, Profile, Store, Trouble};

use crate::files::{create_numbered, replace};

/// Another copy holds the lock for a few milliseconds. One that is stuck must not freeze us.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

pub struct FileStore {
    folder: PathBuf,
    profile: Profile,
    /// The file as we last left it, so that it is read again only after somebody else wrote.
    seen: Option<Fingerprint>,
    stored: HashSet<String>,
}

#[derive(PartialEq, Eq)]
struct Fingerprint {
    length: u64,
    modified: Option<SystemTime>,
}

/// What was found on disk.
enum Found {
    Nothing,
    /// Sound, and ready for more lines.
    Appendable,
    /// Sound, but saved by an editor in another encoding or without its last line break.
    Edited,
    Damaged(Vec<u8>),
    Newer,
}

impl FileStore {
    pub fn new(data_folder: &Path, profile: Profile) -> Self {
        Self { folder: data_folder.join("profiles"), profile, seen: None, stored: HashSet::new() }
    }

    pub fn path(&self) -> PathBuf {
        self.beside("jsonl")
    }

    fn beside(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}.{ending}", self.profile.file_stem()))
    }

    fn exchange(&mut self, log: &mut Log) -> io::Result<Option<Trouble>> {
        // Read even without the lock, so that a read-only folder still shows its progress.
        let lock = self.lock();
        let found = self.read(log)?;
        if let Found::Newer = found {
            return Ok(Some(Trouble::Newer { file: self.path().display().to_string() }));
        }
        let _lock = lock?;
        let mut trouble = None;
        match found {
            Found::Appendable => self.append(log)?,
            Found::Nothing if log.entries().is_empty() => return Ok(None),
            Found::Damaged(bytes) => {
                let copy =
                    create_numbered(|number| self.beside(&format!("damaged-{number}")), &bytes)?
                        .display()
                        .to_string();
                trouble = Some(Trouble::SetAside { copy, rescued: self.stored.len() });
                self.rewrite(log)?;
            }
            _ => self.rewrite(log)?,
        }
        self.seen = Some(fingerprint(&self.path())?);
        Ok(trouble)
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file =
            OpenOptions::new().create(true).append(true).read(true).open(self.beside("lock"))?;
        for _ in 0..LOCK_PATIENCE.as_millis() / LOCK_RETRY.as_millis() {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
                Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                    return Err(error);
                }
                _ => return Ok(file),
            }
        }
        Err(io::Error::other("another copy of Chess Tutor is holding the file"))
    }

    fn read(&mut self, log: &mut Log) -> io::Result<Found> {
        let now = match fingerprint(&self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
            now => now?,
        };
        if self.seen.as_ref() == Some(&now) {
            return Ok(Found::Appendable);
        } else if now.length > MAX_BYTES {
            return Err(io::Error::other("the file is over the limit of 128 MB"));
        }
        let bytes = fs::read(self.path())?;
        let Some(Contents { entries, is_sound, is_tidy, .. }) = Contents::read(&bytes) else {
            return Ok(Found::Newer);
        };
        self.stored = entries.iter().map(|entry| entry.id.clone()).collect();
        entries.into_iter().for_each(|entry| log.add(entry));
        Ok(match is_sound {
            false => Found::Damaged(bytes),
            true if is_tidy => Found::Appendable,
            true => Found::Edited,
        })
    }

    /// One write of whole lines, undone if it fails part of the way.
    fn append(&mut self, log: &Log) -> io::Result<()> {
        let fresh: Vec<&Entry> =
            log.entries().iter().filter(|e| !self.stored.contains(&e.id)).collect();
        if fresh.is_empty() {
            return Ok(());
        }
        let mut file = OpenOptions::new().append(true).open(self.path())?;
        let length = file.metadata()?.len();
        if let Err(error) = file.write_all(&json_lines(&fresh)?).and_then(|()| file.sync_data()) {
            OpenOptions::new().write(true).open(self.path())?.set_len(length)?;
            return Err(error);
        }
        self.stored.extend(fresh.into_iter().map(|entry| entry.id.clone()));
        Ok(())
    }

    fn rewrite(&mut self, log: &Log) -> io::Result<()> {
        replace(&self.path(), &whole_file(&self.profile, log)?)?;
        // Makes the new name durable. Not every system can open a folder.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        self.stored = log.entries().iter().map(|entry| entry.id.clone()).collect();
        Ok(())
    }
}

impl Store for FileStore {
    fn sync(&mut self, log: &mut Log) -> Result<(), Trouble> {
        let trouble = self.exchange(log).unwrap_or_else(|error| {
            let place = self.folder.display().to_string();
            // The text of an error may name a temporary file, which would make it new each time.
            let cause = match error.kind() {
                ErrorKind::Other => error.to_string(),
                kind => kind.to_string(),
            };
            Some(Trouble::CannotSave { place, cause })
        });
        trouble.map_or(Ok(()), Err)
    }
}

fn fingerprint(path: &Path) -> io::Result<Fingerprint> {
    let metadata = fs::metadata(path)?;
    Ok(Fingerprint { length: metadata.len(), modified: metadata.modified().ok() })
}
