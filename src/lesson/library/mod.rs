//! The user's lesson files, read again whenever they change.

mod revising;
mod writing;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use revising::Earlier;
pub use writing::{own_id, template, write_new};

use super::script::{Fault, Source};
use super::{Lesson, Report, Rigor, Severity};
use crate::board::{Feedback, Mood};
use crate::encoding::decode;
use crate::files::{self, Stamp, name_of};
use crate::words::{Message, msg};

/// The user's lesson files, each as it was last read.
#[derive(Clone, Default)]
pub struct Library {
    /// The user's lesson folder, which need not exist.
    folder: Option<PathBuf>,
    /// A file or folder that was named when the program started.
    named: Option<PathBuf>,
    files: BTreeMap<PathBuf, Reading>,
}

/// A [`Library`] that a session and a thread that watches the files can both use.
#[derive(Clone, Default)]
pub struct SharedLibrary(Arc<Mutex<Library>>);

/// What came of reading one lesson file.
#[derive(Clone, Default)]
struct Reading {
    stamp: Option<(Option<Stamp>, Rigor)>,
    /// The last version that was sound.
    lesson: Option<Lesson>,
    faults: Vec<Message>,
}

/// What a library holds just now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnLessons {
    pub lessons: Vec<Lesson>,
    pub broken: Vec<BrokenFile>,
    /// The id of the first lesson at the named place.
    pub named: Option<String>,
}

/// A lesson file of the user's that has errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenFile {
    pub name: String,
    /// The id of its last sound version, which is still in use.
    pub lesson: Option<String>,
    pub faults: Vec<Message>,
}

impl Library {
    pub fn new(folder: Option<PathBuf>, named: Option<PathBuf>) -> Self {
        let whole = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
        Self { folder: folder.map(whole), named: named.map(whole), files: BTreeMap::new() }
    }

    /// Reads what has changed, or was read with less rigor. Tells whether there was any such.
    pub fn refresh(&mut self, rigor: Rigor) -> bool {
        let mut earlier = std::mem::take(&mut self.files);
        let mut has_changed = false;
        for path in self.paths_on_disk() {
            let mut reading = earlier.remove(&path).unwrap_or_default();
            has_changed |= reading.refresh(&path, rigor);
            self.files.insert(path, reading);
        }
        has_changed || !earlier.is_empty()
    }

    fn is_proved(&self) -> bool {
        self.paths_on_disk().iter().eq(self.files.keys())
            && self.files.iter().all(|(path, it)| it.is_fresh(path, Rigor::Prove))
    }

    fn paths_on_disk(&self) -> BTreeSet<PathBuf> {
        let places =
            self.folder.iter().filter(|folder| files::is_folder(folder)).chain(&self.named);
        // A place that cannot be listed is read as a file, which gives the fault.
        places
            .flat_map(|place| Source::files_at(place).unwrap_or_else(|_| vec![place.clone()]))
            .collect()
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.keys().cloned().collect()
    }

    /// Of the file that has this lesson, as long as that is sound.
    pub fn text_of(&self, id: &str) -> Result<String, Message> {
        Ok(decode(&files::read(self.file_of(id)?).map_err(files::unreadable)?))
    }

    fn file_of(&self, id: &str) -> Result<&PathBuf, Message> {
        let has_it =
            |(_, it): &(&PathBuf, &Reading)| it.lesson.as_ref().is_some_and(|it| it.id == id);
        match self.files.iter().find(has_it) {
            Some((path, reading)) if reading.faults.is_empty() => Ok(path),
            found => {
                Err(msg!("lesson-broken", file = found.map_or(id.to_owned(), |it| name_of(it.0))))
            }
        }
    }

    pub fn contents(&self) -> OwnLessons {
        let is_named =
            |path: &Path| self.named.as_ref().is_some_and(|named| path.starts_with(named));
        let mut files: Vec<_> = self.files.iter().collect();
        files.sort_by_key(|(path, _)| !is_named(path));
        let (mut own, mut holders) = (OwnLessons::default(), BTreeMap::<&str, &Path>::new());
        for (path, Reading { lesson, faults, .. }) in files {
            let (mut faults, mut id) = (faults.clone(), None);
            if let Some(lesson) = lesson {
                match *holders.entry(&lesson.id).or_insert(path) {
                    holder if holder == path => {
                        own.lessons.push(lesson.clone());
                        id = Some(lesson.id.clone());
                    }
                    // A copy that is being worked on stands in for the one in the folder.
                    holder if is_named(holder) && !is_named(path) => {}
                    holder => faults.push(msg!(
                        "lesson-id-taken",
                        id = lesson.id.as_str(),
                        file = name_of(holder)
                    )),
                }
            }
            own.named = own.named.or(id.clone().filter(|_| is_named(path)));
            own.broken.extend((!faults.is_empty()).then(|| BrokenFile {
                name: name_of(path),
                lesson: id,
                faults,
            }));
        }
        own.lessons.sort_by_key(|it| it.order.unwrap_or(usize::MAX));
        own
    }
}

impl SharedLibrary {
    pub fn new(library: Library) -> Self {
        Self(Arc::new(Mutex::new(library)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Library> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Proves what has changed, if anything has. It works on a copy, so that nobody waits for the lock.
    pub fn prove(&self) -> Option<MutexGuard<'_, Library>> {
        let mut copy = Some(self.lock()).filter(|it| !it.is_proved())?.clone();
        copy.refresh(Rigor::Prove);
        let mut held = self.lock();
        *held = copy;
        // A file may have been written meanwhile.
        held.refresh(Rigor::Load);
        Some(held)
    }
}

impl BrokenFile {
    pub fn feedback(&self) -> Feedback {
        const MOST_FAULTS: usize = 3;
        let more = self.faults.len().saturating_sub(MOST_FAULTS);
        let more = (more > 0).then(|| msg!("lesson-more-faults", count = more));
        let lines = self
            .faults
            .iter()
            .take(MOST_FAULTS)
            .cloned()
            .chain(more)
            .chain(self.lesson.as_ref().map(|_| msg!("lesson-last-good")));
        let title = msg!("lesson-broken", file = self.name.as_str());
        Feedback { mood: Mood::Refusal, title: Some(title), body: Message::paragraphs(lines) }
    }
}

impl Reading {
    fn is_fresh(&self, path: &Path, rigor: Rigor) -> bool {
        self.stamp.is_some_and(|it| it.0 == files::stamp(path).ok() && it.1 >= rigor)
    }

    fn refresh(&mut self, path: &Path, rigor: Rigor) -> bool {
        if self.is_fresh(path, rigor) {
            return false;
        }
        self.stamp = Some((files::stamp(path).ok(), rigor));
        let mut report = Report::of_paths(&[path], rigor);
        let errors = report.faults.iter().filter(|fault| fault.severity == Severity::Error);
        self.faults = errors.map(Fault::message).collect();
        self.lesson = report.lessons.pop().or(self.lesson.take());
        true
    }
}
