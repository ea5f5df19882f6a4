//! Keeps a profile's file in step with its log, whoever else is writing to it.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::format::{BadHeader, Contents, Header, MAX_BYTES, VERSION, entry_lines, whole_file};
use super::{Entry, EntryId, Log, Profile, Store, Trouble};
use crate::files::{self, Stamp, create_numbered};

/// The [`Store`] that keeps a log in a file, on a disk or in a browser.
pub struct FileStore {
    path: PathBuf,
    header: Header,
    /// Other files of the same pupil, which are taken in and then removed.
    strays: Vec<PathBuf>,
    /// The file as we last left it, so that it is read again only after somebody else wrote.
    seen: Option<Seen>,
}

/// What is known of the file while its stamp stays the same.
#[derive(Clone, Copy)]
struct Seen {
    stamp: Stamp,
    /// It has all of the log's arrivals before this mark.
    saved: usize,
    /// It is in the present format and as we would have left it, so more lines can follow.
    is_appendable: bool,
}

/// What was found on disk.
enum Found {
    Nothing,
    /// With the entries of the log that it lacks.
    Sound {
        is_appendable: bool,
        lacks: Vec<EntryId>,
    },
    Damaged {
        bytes: Vec<u8>,
        rescued: usize,
    },
    Newer,
}

impl FileStore {
    pub fn new(data_folder: &Path, profile: &Profile) -> Self {
        let path = data_folder.join("profiles").join(profile.file_stem() + ".jsonl");
        Self { path, header: Header::new(profile), strays: Vec::new(), seen: None }
    }

    /// For a pupil whose progress is in these files. Format 1 gave each spelling of a name its own.
    pub fn in_files(mut self, mut paths: Vec<PathBuf>) -> Self {
        if !files::exists(&self.path) {
            self.path = paths.pop().unwrap_or(self.path);
        }
        paths.retain(|path| *path != self.path);
        Self { strays: paths, ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn draft_path(&self) -> PathBuf {
        self.path.with_extension("draft")
    }

    fn exchange(&mut self, log: &mut Log) -> io::Result<Option<Trouble>> {
        // Read even without the lock, so that a read-only folder still shows its progress.
        let lock = files::make_folder(self.folder())
            .and_then(|()| files::lock(&self.path.with_extension("lock")));
        let taken_in = if self.seen.is_none() { self.take_in_others(log) } else { Vec::new() };
        let mut trouble = None;
        match (self.read(log)?, lock) {
            (Found::Newer, _) => {
                return Ok(Some(Trouble::Newer { file: self.path.display().to_string() }));
            }
            (_, Err(error)) => return Err(error),
            (Found::Nothing, Ok(_)) if log.entries().len() == 0 => {}
            (Found::Nothing, Ok(_lock)) => self.rewrite(log)?,
            (Found::Sound { is_appendable, lacks }, Ok(_lock)) => {
                self.add(log, &lacks, is_appendable)?
            }
            (Found::Damaged { bytes, rescued }, Ok(_lock)) => {
                let name = |number| self.path.with_extension(format!("damaged-{number}"));
                let copy = create_numbered(name, &bytes)?.display().to_string();
                trouble = Some(Trouble::SetAside { copy, rescued });
                self.rewrite(log)?;
            }
        }
        taken_in.iter().for_each(|path| _ = files::remove(path));
        Ok(trouble)
    }

    /// Merges the strays, and a draft that a closed copy left. Gives the files that were read whole.
    fn take_in_others(&self, log: &mut Log) -> Vec<PathBuf> {
        let mut whole = Vec::new();
        for path in &self.strays {
            if let Ok(contents) = files::open(path).and_then(Contents::read) {
                log.merge(contents.entries);
                whole.extend(contents.is_sound.then(|| path.clone()));
            }
        }
        if let Ok(contents) = files::open(&self.draft_path()).and_then(Contents::read) {
            log.merge(contents.entries);
            whole.push(self.draft_path());
        }
        whole
    }

    fn read(&mut self, log: &mut Log) -> io::Result<Found> {
        let stamp = match files::stamp(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
            stamp => stamp?,
        };
        if let Some(Seen { saved, is_appendable, .. }) = self.seen.filter(|it| it.stamp == stamp) {
            let lacks = log.arrived_since(saved).map(|entry| entry.id.clone()).collect();
            return Ok(Found::Sound { is_appendable, lacks });
        } else if stamp.length > MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let bytes = files::read(&self.path)?;
        let Contents { header, entries, is_sound } = Contents::read(&bytes[..])?;
        match header {
            Err(BadHeader::Newer(_)) => return Ok(Found::Newer),
            Err(BadHeader::Missing | BadHeader::NotUtf8) => {}
            Ok(header) => self.header = header,
        }
        let (lacks, rescued) = (lacking_from(&entries, log), entries.len());
        log.merge(entries);
        if !is_sound {
            return Ok(Found::Damaged { bytes, rescued });
        }
        let is_appendable =
            self.header.version == VERSION && bytes.starts_with(b"{") && bytes.ends_with(b"\n");
        // Until what it lacks has been added, it must be read again to find that out.
        self.seen = Some(Seen { stamp, saved: log.arrivals(), is_appendable });
        self.seen.take_if(|_| !lacks.is_empty());
        Ok(Found::Sound { is_appendable, lacks })
    }

    /// A file that lacks nothing is left as it is, in whichever format.
    fn add(&mut self, log: &Log, lacks: &[EntryId], is_appendable: bool) -> io::Result<()> {
        let fresh = || lacks.iter().filter_map(|id| log.get(id));
        if lacks.is_empty() {
            return Ok(());
        } else if !is_appendable || !fresh().all(Entry::has_counter) {
            return self.rewrite(log);
        }
        let lines = entry_lines(fresh())?;
        let known = self.seen.map(|seen| seen.stamp.length);
        let before = known.map_or_else(|| files::stamp(&self.path).map(|it| it.length), Ok)?;
        files::append(&self.path, lines.as_bytes())?;
        self.note_saved(log, before + lines.len() as u64)
    }

    fn rewrite(&mut self, log: &Log) -> io::Result<()> {
        let bytes = whole_file(&self.header, log)?;
        files::replace(&self.path, &bytes)?;
        self.note_saved(log, bytes.len() as u64)
    }

    /// Where there are no locks, another copy may have written too. Then the length tells.
    fn note_saved(&mut self, log: &Log, length: u64) -> io::Result<()> {
        let stamp = files::stamp(&self.path)?;
        let seen = Seen { stamp, saved: log.arrivals(), is_appendable: true };
        self.seen = (stamp.length == length).then_some(seen);
        Ok(())
    }
}

/// The entries of the log that are not among these, or that supersede their twin among these.
fn lacking_from(entries: &[Entry], log: &Log) -> Vec<EntryId> {
    let is_as_late = |entry: &&Entry| log.get(&entry.id).is_some_and(|it| !it.supersedes(entry));
    let stored: HashSet<&EntryId> = entries.iter().filter(is_as_late).map(|it| &it.id).collect();
    log.arrived_since(0).map(|entry| &entry.id).filter(|id| !stored.contains(id)).cloned().collect()
}

impl Store for FileStore {
    fn sync(&mut self, log: &mut Log) -> Result<(), Trouble> {
        let trouble = self.exchange(log).unwrap_or_else(|error| {
            Some(Trouble::CannotSave { place: files::place(self.folder()), cause: (&error).into() })
        });
        trouble.map_or(Ok(()), Err)
    }

    fn header(&self) -> Option<&Header> {
        Some(&self.header)
    }

    fn keep_draft(&mut self, draft: Option<&Entry>) {
        // Trouble with the folder is told when the next real entry is saved.
        let _ = match draft {
            Some(entry) => files::overwrite(&self.draft_path(), entry.line().as_bytes()),
            None => files::remove(&self.draft_path()),
        };
    }
}
