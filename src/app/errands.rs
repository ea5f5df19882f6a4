//! Files and the clipboard, which the session never touches itself.

use std::fs::{self, File};
use std::io::{self};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::Phase;
use super::tutor::{Act, Tutor};
use super::watcher::SharedLibrary;
use crate::files::{create_numbered, name_of};
use crate::lesson::library::Library;
use crate::lesson::{Feedback, Mood, Rigor, is_lesson_file};
use crate::pgn;
use crate::session::Action;
use crate::words::msg;

/// A longer list would take too long to draw, and to look through.
const MOST_ENTRIES: usize = 500;

pub fn plugin(app: &mut App) {
    app.add_message::<Errand>().init_resource::<Chooser>().add_systems(
        Update,
        (take_dropped_files, close_chooser, run_errands).chain().in_set(Phase::Input),
    );
}

#[derive(Message, Clone, Debug)]
pub enum Errand {
    /// Lists a folder's games and lessons, or else those of the usual folder.
    Browse(Option<PathBuf>),
    Read(PathBuf),
    Paste,
    NewLesson,
    /// One kept game, or else all of them.
    Save(Option<String>),
    Copy(String),
}

/// The folder that is being looked through for a file. No system dialog is used, since a bare
/// Linux desktop has none.
#[derive(Resource, Default)]
pub struct Chooser(pub Option<Folder>);

pub struct Folder {
    pub path: PathBuf,
    pub files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    /// How many more there are than are listed.
    pub left_out: usize,
}

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut errands: MessageWriter<Errand>,
) {
    for event in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            errands.write(Errand::Read(path_buf.clone()));
        }
    }
}

fn close_chooser(mut actions: MessageReader<Act>, mut chooser: ResMut<Chooser>) {
    if actions
        .read()
        .filter(|act| {
            matches!(
                act.0,
                Action::Show(_) | Action::Bring(_) | Action::Open(_) | Action::LookUp(_)
            )
        })
        .count()
        > 0
    {
        chooser.0 = None;
    }
}

fn run_errands(
    mut errands: MessageReader<Errand>,
    tutor: Res<Tutor>,
    library: Res<SharedLibrary>,
    mut clipboard: ResMut<EguiClipboard>,
    mut chooser: ResMut<Chooser>,
    mut actions: MessageWriter<Act>,
) {
    let announce =
        |mood, title, body| Some(Action::Announce(Feedback { mood, title: Some(title), body }));
    let failed = |path: &Path, cause| {
        announce(Mood::Refusal, msg!("file-failed", name = name_of(path)), cause)
    };
    for errand in errands.read() {
        let action = match errand {
            Errand::Browse(path) => {
                let path = path.clone().unwrap_or_else(usual_folder);
                match Folder::list(&path) {
                    Ok(folder) => {
                        chooser.0 = Some(folder);
                        None
                    }
                    Err(error) => {
                        failed(&path, msg!("file-unreadable", cause = error.kind().to_string()))
                    }
                }
            }
            Errand::NewLesson => {
                let mut library = library.lock();
                match library.start_new() {
                    Ok((id, path)) => {
                        actions.write_batch(open_own(&mut library, id).map(Act));
                        let text = msg!("lesson-created", path = path.display().to_string());
                        announce(Mood::Success, text.title(), text)
                    }
                    Err(cause) => announce(Mood::Refusal, msg!("file-not-saved").title(), cause),
                }
            }
            Errand::Read(path) if is_lesson_file(path) => {
                let mut library = library.lock();
                match library.adopt(path) {
                    Ok(id) => {
                        actions.write_batch(open_own(&mut library, id).map(Act));
                        None
                    }
                    Err(cause) => failed(path, cause),
                }
            }
            Errand::Read(path) => match pgn::read_file(File::open(path)) {
                Ok(text) => Some(Action::Bring(text)),
                Err(cause) => failed(path, cause),
            },
            Errand::Paste => match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
                Some(text) => Some(Action::Bring(text)),
                None => announce(Mood::Neutral, msg!("paste-empty").title(), msg!("paste-empty")),
            },
            Errand::Save(id) => match save(&usual_folder(), &tutor.pgn(id.as_deref())) {
                Ok(path) => {
                    let text = msg!("file-saved", path = path.display().to_string());
                    announce(Mood::Success, text.title(), text)
                }
                Err(error) => {
                    let text = msg!(
                        "file-not-saved",
                        path = usual_folder().display().to_string(),
                        cause = error.kind().to_string()
                    );
                    announce(Mood::Refusal, text.title(), text)
                }
            },
            Errand::Copy(id) => {
                clipboard.set_text(&tutor.pgn(Some(id)));
                announce(Mood::Success, msg!("game-copied").title(), msg!("game-copied"))
            }
        };
        actions.write_batch(action.map(Act));
    }
}

impl Folder {
    fn list(path: &Path) -> io::Result<Self> {
        let mut entries: Vec<PathBuf> =
            fs::read_dir(path)?.filter_map(|entry| Some(entry.ok()?.path())).collect();
        entries.retain(|entry| !name_of(entry).starts_with('.'));
        entries.sort_by_cached_key(|entry| name_of(entry).to_lowercase());
        let (mut folders, mut files): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|entry| entry.is_dir());
        let is_readable = |file: &PathBuf| {
            file.extension().is_some_and(|ending| {
                ["pgn", "fen", "ron", "txt"].iter().any(|known| ending.eq_ignore_ascii_case(known))
            })
        };
        files.retain(|file| is_readable(file) && file.is_file());
        let left_out = [&mut files, &mut folders]
            .map(|list| list.split_off(list.len().min(MOST_ENTRIES)).len());
        Ok(Self { path: path.to_owned(), files, folders, left_out: left_out.iter().sum() })
    }
}

/// Where people look for what a program has given them.
fn usual_folder() -> PathBuf {
    let home = std::env::home_dir().unwrap_or_else(|| ".".into());
    Some(home.join("Downloads")).filter(|downloads| downloads.is_dir()).unwrap_or(home)
}

fn save(folder: &Path, text: &str) -> io::Result<PathBuf> {
    create_numbered(|number| folder.join(format!("chess-tutor-{number}.pgn")), text.as_bytes())
}

/// Shows one of the user's lessons at once, without waiting for the watcher.
fn open_own(library: &mut Library, id: String) -> [Action; 2] {
    library.refresh(Rigor::Prove);
    [Action::Reload(library.contents()), Action::Open(id)]
}
