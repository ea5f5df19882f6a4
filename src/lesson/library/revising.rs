//! Changing and deleting the user's lessons, each with a way back.

use std::path::{Path, PathBuf};

use super::Library;
use crate::files::{self, create_numbered, name_of, not_saved, replace};
use crate::lesson::script::{Revision, Source};
use crate::lesson::{Lesson, Report, Rigor, Severity};
use crate::words::{Message, msg};

/// Only `.ron` files are lessons, so this one is out of sight.
const DELETED: &str = "deleted";

/// A lesson's file as it was before a change, and after it.
pub struct Earlier {
    path: PathBuf,
    before: Vec<u8>,
    after: String,
}

impl Library {
    /// Refuses a change that would spoil the lesson.
    pub fn revise(&self, id: &str, revision: &Revision) -> Result<Earlier, Message> {
        let path = self.file_of(id)?.clone();
        let after = revision.apply(&self.text_of(id)?);
        let after = after.ok_or_else(|| msg!("lesson-broken", file = name_of(&path)))?;
        let mut report = Report::default();
        report.read(Source::new(name_of(&path), &after), Rigor::Load);
        if let Some(fault) = report.faults.iter().find(|it| it.severity == Severity::Error) {
            return Err(msg!("lesson-unchanged").then([fault.message()]));
        } else if after.len() > Source::MAX_BYTES {
            return Err(msg!("lesson-full"));
        }
        let before = files::read(&path).map_err(files::unreadable)?;
        replace(&path, after.as_bytes()).map_err(|error| not_saved(folder_of(&path), &error))?;
        Ok(Earlier { path, before, after })
    }

    /// Gives a lesson the place of another, and numbers those whose files say otherwise.
    pub fn reorder(&self, from: usize, to: usize) -> Result<(), Message> {
        let mut lessons = self.contents().lessons;
        if from.max(to) < lessons.len() {
            lessons.swap(from, to);
        }
        // Those without a number keep their order, below the others.
        let numbered = lessons.iter().filter(|it| it.order.is_some()).count();
        let above = (1..).zip(&lessons).take(numbered.max(from.max(to) + 1));
        for (place, lesson) in above.filter(|(place, it)| it.order != Some(*place)) {
            self.revise(&lesson.id, &Revision::Order(place))?;
        }
        Ok(())
    }

    pub fn delete(&self, id: &str) -> Result<(), Message> {
        let (path, folder) = (self.file_of(id)?, self.usable_folder()?);
        moved(path, |number| folder.join(format!("{id}.{number}.{DELETED}")))
    }

    /// Each with the file that it waits in.
    pub fn deleted(&self) -> Vec<(PathBuf, Lesson)> {
        let all = self.folder.iter().flat_map(|folder| files::list(folder).unwrap_or_default());
        let deleted = all.filter(|path| path.extension().is_some_and(|it| it == DELETED));
        deleted
            .filter_map(|path| {
                Some((path.clone(), Report::of_paths(&[path], Rigor::Load).lessons.pop()?))
            })
            .collect()
    }

    pub fn bring_back(&self, path: &Path) -> Result<(), Message> {
        let Some((path, lesson)) = self.deleted().into_iter().find(|it| it.0 == path) else {
            return Ok(());
        };
        if let Some(other) = self.contents().lessons.into_iter().find(|it| it.id == lesson.id) {
            return Err(msg!("lesson-in-the-way", title = other.title));
        }
        moved(&path, |number| {
            path.with_file_name(super::writing::numbered(&lesson.id, number) + ".ron")
        })
    }
}

impl Earlier {
    /// Not over what has been written since.
    pub fn put_back(&self) -> Result<(), Message> {
        if files::read(&self.path).map_err(files::unreadable)? != self.after.as_bytes() {
            return Err(msg!("lesson-changed-since"));
        }
        replace(&self.path, &self.before).map_err(|error| not_saved(folder_of(&self.path), &error))
    }
}

/// The new file is whole before the old one goes.
fn moved(path: &Path, name: impl Fn(usize) -> PathBuf) -> Result<(), Message> {
    files::read(path)
        .and_then(|bytes| create_numbered(name, &bytes))
        .and_then(|_| files::remove(path))
        .map_err(|error| not_saved(folder_of(path), &error))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
