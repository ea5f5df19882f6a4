//! Keeps a profile's file in step with its log, whoever else is writing to it.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::contents::{Contents, MAX_BYTES, json_lines, whole_file};
use super::{Entry, Log, Profile, Store, Trouble};
use crate::files::{self, Stamp, create_numbered};

pub struct FileStore {
    folder: PathBuf,
    profile: Profile,
    /// The file as we last left it, so that it is read again only after somebody else wrote.
    seen: Option<Stamp>,
    stored: HashSet<String>,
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
        let lock =
            files::make_folder(&self.folder).and_then(|()| files::lock(&self.beside("lock")));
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
        self.seen = Some(files::stamp(&self.path())?);
        Ok(trouble)
    }

    fn read(&mut self, log: &mut Log) -> io::Result<Found> {
        let now = match files::stamp(&self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
            now => now?,
        };
        if self.seen.as_ref() == Some(&now) {
            return Ok(Found::Appendable);
        } else if now.length > MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let bytes = files::read(&self.path())?;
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

    fn append(&mut self, log: &Log) -> io::Result<()> {
        let fresh: Vec<&Entry> =
            log.entries().iter().filter(|e| !self.stored.contains(&e.id)).collect();
        if fresh.is_empty() {
            return Ok(());
        }
        files::append(&self.path(), &json_lines(&fresh)?)?;
        self.stored.extend(fresh.into_iter().map(|entry| entry.id.clone()));
        Ok(())
    }

    fn rewrite(&mut self, log: &Log) -> io::Result<()> {
        files::replace(&self.path(), &whole_file(&self.profile, log)?)?;
        self.stored = log.entries().iter().map(|entry| entry.id.clone()).collect();
        Ok(())
    }
}

impl Store for FileStore {
    fn sync(&mut self, log: &mut Log) -> Result<(), Trouble> {
        let trouble = self.exchange(log).unwrap_or_else(|error| {
            Some(Trouble::CannotSave { place: files::place(&self.folder), cause: (&error).into() })
        });
        trouble.map_or(Ok(()), Err)
    }
}
