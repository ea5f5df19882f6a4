//! Adding to the user's lessons, without ever losing what is there.

use std::io;
use std::path::{Path, PathBuf};

use super::{Library, Reading};
use crate::encoding::decode;
use crate::files::{self, create_numbered, name_of, not_saved, replace};
use crate::lesson::draft::{self, LessonDraft, StepDraft};
use crate::lesson::script::{Revision, Source};
use crate::lesson::{Course, Lesson, Report, Rigor};
use crate::words::{Message, msg};

const TEMPLATE: &str = include_str!("../../../assets/new-lesson.ron");
const TEMPLATE_ID: &str = "my-lesson";

impl Library {
    /// Copies a sound lesson into the folder, and gives its id. An earlier version is kept beside it.
    pub fn adopt(&mut self, path: &Path) -> Result<String, Message> {
        let mut reading = Reading::default();
        reading.refresh(path, Rigor::Load);
        let id = reading.lesson.ok_or(Message::Joined(reading.faults))?.id;
        self.refresh(Rigor::Load);
        let folder = self.usable_folder()?;
        let holds_it = |(path, reading): (&PathBuf, &Reading)| {
            (path.starts_with(&folder) && reading.lesson.as_ref()?.id == id).then(|| path.clone())
        };
        let copy = || {
            let bytes = files::read(path)?;
            match self.files.iter().find_map(holds_it) {
                Some(earlier) if files::read(&earlier)? == bytes => Ok(()),
                Some(earlier) => {
                    create_numbered(
                        |number| earlier.with_extension(format!("old-{number}")),
                        &files::read(&earlier)?,
                    )?;
                    replace(&earlier, &bytes)
                }
                None => {
                    create_numbered(|number| folder.join(numbered(&id, number) + ".ron"), &bytes)
                        .map(drop)
                }
            }
        };
        copy().map_err(|error| not_saved(&folder, &error))?;
        Ok(id)
    }

    /// Takes in a lesson file of a backup. One with its id that is here already stays, and a
    /// different text is kept beside it.
    pub fn restore(&self, name: &str, text: &str) -> Result<(), Message> {
        let folder = self.usable_folder()?;
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let beside = files::list(&folder).unwrap_or_default();
        let has_it = |path: &PathBuf| files::read(path).is_ok_and(|bytes| decode(&bytes) == text);
        if beside.iter().chain(self.files.keys()).any(has_it) {
            return Ok(());
        }
        let mut report = Report::default();
        report.read(Source::new(name, text), Rigor::Load);
        let has_its_id = |it: &Lesson| report.lessons.iter().any(|new| new.id == it.id);
        let held = self.files.iter().find(|(_, it)| it.lesson.as_ref().is_some_and(has_its_id));
        let name = |number| match held {
            Some((holder, _)) => holder.with_extension(format!("old-{number}")),
            None => folder.join(numbered(&own_id(stem), number) + ".ron"),
        };
        create_numbered(name, text.as_bytes()).map(drop).map_err(|error| not_saved(&folder, &error))
    }

    /// Writes a lesson to start from into the folder, and gives its id and its file.
    pub fn start_new(&mut self) -> Result<(String, PathBuf), Message> {
        let id = self.free_id(TEMPLATE_ID);
        Ok((id.clone(), self.create(&id, &TEMPLATE.replace(TEMPLATE_ID, &id))?))
    }

    /// An id like this name that no lesson has.
    pub fn free_id(&mut self, name: &str) -> String {
        self.refresh(Rigor::Load);
        let (id, taken) = (own_id(name), self.contents().lessons);
        let is_free = |id: &String| {
            taken
                .iter()
                .all(|lesson| lesson.id != *id && !lesson.id.starts_with(&format!("{id}-part-")))
        };
        (1..).map(|number| numbered(&id, number)).find(is_free).unwrap_or(id)
    }

    /// Writes a lesson into the folder, never over another.
    pub fn create(&self, id: &str, text: &str) -> Result<PathBuf, Message> {
        let folder = self.usable_folder()?;
        create_numbered(|number| folder.join(numbered(id, number) + ".ron"), text.as_bytes())
            .map_err(|error| not_saved(&folder, &error))
    }

    /// Adds a step to the lesson with this title, or else starts one. Gives the lesson's id and the step's place.
    pub fn add_step(
        &mut self,
        title: &str,
        mut step: StepDraft,
    ) -> Result<(String, usize), Message> {
        let new_id = self.free_id(title);
        let has_title = |lesson: &Lesson| matches!(&lesson.title, Message::Written(it) if it.to_lowercase() == title.trim().to_lowercase());
        let Some(lesson) = self.contents().lessons.into_iter().find(has_title) else {
            let draft = LessonDraft {
                id: new_id,
                title: title.to_owned(),
                summary: String::new(),
                steps: vec![step.text()],
                is_quoted: true,
            };
            return self.create(&draft.id, &draft.text()).map(|_| (draft.id, 0));
        };
        let is_free = |id: &String| {
            lesson.steps.iter().all(|known| known.id != format!("{}/{id}", lesson.id))
        };
        step.id = (1..).map(|number| numbered(&step.id, number)).find(is_free).unwrap_or_default();
        self.revise(&lesson.id, &Revision::Add(step))?;
        Ok((lesson.id, lesson.steps.len()))
    }

    /// Those of these that no lesson has the steps of, whatever it is called by now.
    pub fn unknown(&self, mut drafts: Vec<LessonDraft>) -> Vec<LessonDraft> {
        for bytes in self.files.keys().filter_map(|path| files::read(path).ok()) {
            let text = decode(&bytes);
            drafts.retain(|draft| !draft.steps.iter().all(|step| text.contains(step.trim())));
        }
        drafts
    }

    pub(super) fn usable_folder(&self) -> Result<PathBuf, Message> {
        let folder = self.folder.clone().ok_or_else(|| msg!("progress-no-folder"))?;
        files::make_folder(&folder).map_err(|error| not_saved(&folder, &error))?;
        Ok(folder)
    }
}

/// A small commented lesson, with an id made of the file's name.
pub fn template(path: &Path) -> String {
    TEMPLATE.replace(TEMPLATE_ID, &own_id(name_of(path).to_lowercase().trim_end_matches(".ron")))
}

/// An id made of a name, which does not take the place of a built-in lesson.
pub fn own_id(name: &str) -> String {
    match draft::id_from(name) {
        Some(id) if Course::has_built_in(&id) => format!("my-{id}"),
        id => id.unwrap_or(TEMPLATE_ID.to_owned()),
    }
}

/// Never over a file that is there.
pub fn write_new(path: &Path) -> io::Result<()> {
    files::create(path, template(path).as_bytes())
}

pub(super) fn numbered(name: &str, number: usize) -> String {
    if number == 1 { name.to_owned() } else { format!("{name}-{number}") }
}
