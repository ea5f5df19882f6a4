//! An import, which runs on another thread where there is one, since a puzzle file may have a gigabyte.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::{Desk, Done};
use crate::app::workarounds::Awake;
use crate::board::{Feedback, Mood};
use crate::files::{self, unreadable};
use crate::import::{Filter, Harvest, Kind, harvest};
use crate::session::{Action, Menu, Screen};
use crate::words::{self, msg};

const REMARKS_SHOWN: usize = 8;

#[derive(Resource, Default)]
pub struct Importer {
    /// A puzzle file waits here until it is known which puzzles are wanted.
    pub file: Option<PathBuf>,
    running: Option<Running>,
}

struct Running {
    title: String,
    bytes_read: Arc<AtomicUsize>,
    length: usize,
    /// The page that it belongs to. Leaving that cancels it.
    menu: Menu,
    task: Task<Result<Harvest, words::Message>>,
}

/// Counts what is read, and stops once nobody is watching the count.
struct Metered<R>(R, Arc<AtomicUsize>);

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if Arc::strong_count(&self.1) == 1 {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count, Ordering::Relaxed))
    }
}

impl Importer {
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.running
            .as_ref()
            .map(|running| (running.bytes_read.load(Ordering::Relaxed), running.length))
    }
}

pub fn follow(mut desk: Desk, mut awake: ResMut<Awake>) {
    let Some(mut running) = desk.importer.running.take() else { return };
    awake.stay();
    if !matches!(desk.tutor.screen(), Screen::Menu(menu) if *menu == running.menu) {
        return;
    }
    let Some(found) = check_ready(&mut running.task) else {
        return desk.importer.running = Some(running);
    };
    let finish = |found: Harvest| match running.menu {
        Menu::Slides => desk.present_harvest(&found, &running.title),
        _ => desk.keep_harvest(&found, &running.title),
    };
    if let Err(body) = found.and_then(finish) {
        desk.act(Action::Announce(Feedback {
            mood: Mood::Refusal,
            title: Some(msg!("errand-failed")),
            body,
        }));
    }
}

impl Desk<'_> {
    pub(super) fn prepare_import(&mut self, path: &Path, kind: Kind) -> Done {
        self.importer.file = Some(path.to_owned());
        let is_presenting = matches!(self.tutor.screen(), Screen::Menu(Menu::Slides));
        if !is_presenting {
            self.tutor.act_now(Action::Show(Menu::Import));
        }
        if kind == Kind::Puzzles && !is_presenting {
            Ok(())
        } else {
            self.start_import(Filter::default())
        }
    }

    pub(super) fn start_import(&mut self, filter: Filter) -> Done {
        let (Some(path), &Screen::Menu(menu)) = (self.importer.file.take(), self.tutor.screen())
        else {
            return Ok(());
        };
        let (file, bytes_read) =
            (files::open(&path).map_err(unreadable)?, Arc::<AtomicUsize>::default());
        let length = files::stamp(&path).map_or(0, |it| it.length as usize);
        let title = filter.title(&path, &self.words);
        let (source, words) = (Metered(file, Arc::clone(&bytes_read)), self.words.shared());
        let task =
            AsyncComputeTaskPool::get().spawn(async move { harvest(source, &filter, &words) });
        self.importer.running = Some(Running { title, bytes_read, length, menu, task });
        Ok(())
    }

    pub(super) fn present_harvest(&mut self, found: &Harvest, title: &str) -> Done {
        self.act(Action::PresentLesson(Box::new(found.to_present(title)?)));
        if found.fault_count > 0 {
            self.tell_of(found, found.tally());
        }
        Ok(())
    }

    fn keep_harvest(&mut self, found: &Harvest, title: &str) -> Done {
        let id = self.library.lock().free_id(title);
        for lesson in found.parts(&id, title, &self.words) {
            self.library.lock().create(&lesson.id, &lesson.text())?;
        }
        self.reload();
        self.tell_of(found, found.tally().then([msg!("import-where", title = title)]));
        Ok(())
    }

    fn tell_of(&mut self, found: &Harvest, lead: words::Message) {
        let hidden = (found.fault_count + found.notes.len()).saturating_sub(REMARKS_SHOWN);
        let more = (hidden > 0).then(|| msg!("import-more-remarks", count = hidden));
        let body = words::Message::paragraphs(
            [lead].into_iter().chain(found.remarks().take(REMARKS_SHOWN).cloned()).chain(more),
        );
        let mood = if found.fault_count == 0 { Mood::Success } else { Mood::Miss };
        self.act(Action::Announce(Feedback { mood, title: Some(msg!("import-done")), body }));
    }
}
