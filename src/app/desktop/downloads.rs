//! The user's own files: the Downloads folder, the system's file dialog, and opening what was saved.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use bevy::prelude::Resource;

use crate::app::effects::files::UserFiles;
use crate::app::inbox::Inbox;
use crate::files;
use crate::session::{Action, Download, FileAction, Picking, ProgramAction};
use crate::words::{Message, msg};

/// A dialog that fails answers as one that is cancelled does, but sooner than any person could.
const SOONEST_CANCELLED: Duration = Duration::from_millis(700);

static IS_DIALOG_OPEN: AtomicBool = AtomicBool::new(false);

/// Where files are saved, and how they are chosen.
#[derive(Resource)]
pub struct Downloads {
    pub folder: PathBuf,
    pub dialog: Dialog,
}

/// Whose dialog asks for a file. Tests use ours, and start no other program.
#[derive(PartialEq)]
pub enum Dialog {
    /// With ours to fall back on.
    System,
    #[cfg(test)]
    Ours,
}

impl Downloads {
    pub fn usual() -> Self {
        let home = std::env::home_dir().unwrap_or_else(|| ".".into());
        // Elsewhere the name is translated only where it is shown.
        #[cfg(target_os = "linux")]
        let named = xdg_user::downloads().ok().flatten();
        #[cfg(not(target_os = "linux"))]
        let named = None;
        let folder =
            named.into_iter().chain([home.join("Downloads")]).find(|it: &PathBuf| it.is_dir());
        Self { folder: folder.unwrap_or(home), dialog: Dialog::System }
    }
}

impl UserFiles for Downloads {
    /// Under one number, and never over another file.
    fn save(&self, Download { name, files }: &Download) -> Result<Action, Message> {
        let paths = |number: usize| {
            Vec::from_iter(
                files
                    .iter()
                    .map(|(ending, _)| self.folder.join(format!("{name}-{number}.{ending}"))),
            )
        };
        let paths = (1..)
            .map(paths)
            .find(|paths| !paths.iter().any(|path| path.exists()))
            .unwrap_or_default();
        for (path, (_, bytes)) in paths.iter().zip(files) {
            files::create(path, bytes).map_err(|error| files::not_saved(&self.folder, &error))?;
        }
        Ok(ProgramAction::Saved(paths).into())
    }

    fn pick(&self, what: Picking, inbox: &Inbox) {
        let (folder, inbox) = (self.folder.clone(), inbox.clone());
        match self.dialog {
            Dialog::System if IS_DIALOG_OPEN.swap(true, Ordering::Relaxed) => {}
            Dialog::System => {
                std::thread::spawn(move || {
                    ask(what, folder).into_iter().for_each(|answer| inbox.send(answer));
                    IS_DIALOG_OPEN.store(false, Ordering::Relaxed);
                });
            }
            #[cfg(test)]
            Dialog::Ours => inbox.send(FileAction::Browse(folder)),
        }
    }

    fn open(&self, path: &Path, inbox: &Inbox) {
        if self.dialog != Dialog::System {
            return;
        }
        let (path, inbox) = (path.to_owned(), inbox.clone());
        std::thread::spawn(move || {
            if open::that(&path).is_err() {
                let why = msg!("file-not-opened", path = path.display().to_string());
                inbox.send(Action::failure(msg!("errand-failed"), why));
            }
        });
    }
}

fn ask(what: Picking, folder: PathBuf) -> Option<FileAction> {
    let (dialog, start) = (rfd::FileDialog::new().set_directory(&folder), Instant::now());
    let chosen = match what {
        Picking::File => dialog.pick_file(),
        Picking::Folder => dialog.pick_folder(),
    };
    let has_failed = start.elapsed() < SOONEST_CANCELLED;
    chosen.map(FileAction::Read).or(has_failed.then_some(FileAction::Browse(folder)))
}
