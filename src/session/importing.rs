//! Making lessons of a file. A front end runs the job beside the session, since a puzzle file may
//! have a gigabyte.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Done, Effect, Menu, Screen, Session};
use crate::board::{Feedback, Mood};
use crate::files::{self, unreadable};
use crate::import::{Filter, Harvest, Kind, harvest};
use crate::pausing::finish;
use crate::words::{Language, Message, Words, msg};

const REMARKS_SHOWN: usize = 8;
const USUAL_COUNT: usize = 24;

/// The import that is being prepared or run.
pub struct Importer {
    /// It stays, with the filter, until its lessons have been added.
    pub file: Option<(PathBuf, Kind)>,
    pub filter: Filter,
    /// What the file comes to, with the title that its lessons would have.
    pub preview: Option<(Harvest, String)>,
    running: Option<Running>,
}

/// An import that a front end is busy with.
struct Running {
    title: String,
    bytes_read: usize,
    length: usize,
}

/// The slow part of an import, which needs nothing of the session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportJob {
    path: PathBuf,
    filter: Filter,
    language: Language,
}

/// Tells of each read.
struct Metered<R, F>(R, F);

impl<R: Read, F: FnMut(usize)> Read for Metered<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| self.1(count))
    }
}

impl ImportJob {
    /// `on_read` is told how many more bytes have been read.
    pub async fn run(&self, on_read: impl FnMut(usize)) -> Result<Harvest, Message> {
        let file = files::open(&self.path).map_err(unreadable)?;
        harvest(Metered(file, on_read), &self.filter, &Words::new(self.language)).await
    }
}

impl Default for Importer {
    fn default() -> Self {
        let filter = Filter { count: Some(USUAL_COUNT), ..Filter::default() };
        Self { file: None, filter, preview: None, running: None }
    }
}

impl Importer {
    /// The bytes read so far, and in all.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.running.as_ref().map(|running| (running.bytes_read, running.length))
    }

    pub fn note_progress(&mut self, bytes_read: usize) {
        if let Some(running) = &mut self.running {
            running.bytes_read = bytes_read;
        }
    }
}

impl Session {
    pub(super) fn prepare_import(&mut self, path: &Path, kind: Kind) -> Done {
        let is_to_present = self.menu() == Some(Menu::Slides);
        if is_to_present {
            return self.start_import(path.to_owned(), Filter::default());
        }
        self.show(Screen::Menu(Menu::Import));
        (self.importer.file, self.importer.preview) = (Some((path.to_owned(), kind)), None);
        // Which puzzles are wanted is asked first, since finding them may take a minute.
        if kind == Kind::Puzzles { Ok(()) } else { self.import_waiting_file() }
    }

    pub(super) fn set_import_filter(&mut self, filter: Filter) -> Done {
        self.importer.filter = filter;
        self.importer.preview = None;
        match self.importer.file {
            Some((_, Kind::Games | Kind::Positions)) => self.import_waiting_file(),
            _ => Ok(()),
        }
    }

    pub(super) fn import_waiting_file(&mut self) -> Done {
        let filter = self.importer.filter.clone();
        match self.importer.file.clone() {
            Some((path, Kind::Puzzles)) => self.start_import(path, filter),
            Some((path, _)) => self.start_import(path, Filter::of_form(filter.form)),
            None => Ok(()),
        }
    }

    /// An import belongs to its page, and ends when that is left.
    pub(super) fn stop_import(&mut self) {
        self.effects.extend(self.importer.running.take().map(|_| Effect::StopImport));
    }

    pub(super) fn finish_import(&mut self, found: Result<Harvest, Message>) -> Done {
        let Some(Running { title, .. }) = self.importer.running.take() else { return Ok(()) };
        if self.menu() == Some(Menu::Slides) {
            self.present_harvest(&found?, &title)
        } else {
            self.importer.preview = Some((found?, title));
            Ok(())
        }
    }

    pub(super) fn present_pasted(&mut self, text: &str) -> Done {
        let found = finish(harvest(text.as_bytes(), &Filter::default(), self.words()))?;
        self.present_harvest(&found, &self.words().say(&msg!("show-pasted")))
    }

    fn start_import(&mut self, path: PathBuf, filter: Filter) -> Done {
        let length = files::stamp(&path).map_err(unreadable)?.length as usize;
        let title = filter.title(&path, self.words());
        self.importer.running = Some(Running { title, bytes_read: 0, length });
        let language = self.words().language();
        self.effects.push(Effect::StartImport(ImportJob { path, filter, language }));
        Ok(())
    }

    fn present_harvest(&mut self, found: &Harvest, title: &str) -> Done {
        self.present(found.to_present(title)?);
        if found.fault_count > 0 {
            self.news = Some(news_of(found, found.tally()));
        }
        Ok(())
    }

    /// Adds what has been previewed to the user's lessons.
    pub(super) fn keep_import(&mut self) -> Done {
        let Some((found, title)) = &self.importer.preview else { return Ok(()) };
        let mut library = self.library.lock();
        let parts = found.parts(&library.free_id(title), title, self.words());
        let parts = library.unknown(parts);
        for lesson in &parts {
            library.create(&lesson.id, &lesson.text())?;
        }
        drop(library);
        let news = match parts.len() {
            0 => Feedback::neutral(msg!("import-known")),
            _ => Feedback {
                title: Some(msg!("import-done")),
                ..Feedback::success(
                    found.tally().then([msg!("import-where", title = title.as_str())]),
                )
            },
        };
        (self.importer.file, self.importer.preview, self.news) = (None, None, Some(news));
        self.reload_library();
        Ok(())
    }
}

/// With what was left out, and what else the teacher should know.
pub fn news_of(found: &Harvest, lead: Message) -> Feedback {
    let hidden = (found.fault_count + found.notes.len()).saturating_sub(REMARKS_SHOWN);
    let more = (hidden > 0).then(|| msg!("import-more-remarks", count = hidden));
    let remarks = found.remarks().take(REMARKS_SHOWN).cloned();
    let body = Message::paragraphs([lead].into_iter().chain(remarks).chain(more));
    let mood = if found.fault_count == 0 { Mood::Success } else { Mood::Miss };
    Feedback { mood, title: None, body }
}
