//! The errands that a desktop does in its own way.

use std::path::PathBuf;

use super::{Desk, Done, Errand};
use crate::files;
use crate::session::Action;
use crate::words::{Message, msg};

/// Where people look for what a program has given them.
fn usual_folder() -> PathBuf {
    let home = std::env::home_dir().unwrap_or_else(|| ".".into());
    Some(home.join("Downloads")).filter(|downloads| downloads.is_dir()).unwrap_or(home)
}

/// A desktop has no address, so its links are commands.
pub fn link_to(what: &str) -> String {
    format!("chess-tutor open \"{what}\"")
}

impl Desk<'_> {
    pub(super) fn ask_for_files(&mut self) -> Done {
        self.run(Errand::Browse(Some(usual_folder())))
    }

    pub(super) fn paste(&mut self) -> Done {
        let text = self.clipboard.get_text().unwrap_or_default();
        self.take_text(text)
    }

    pub(super) fn set_clipboard(&mut self, text: &str) {
        self.clipboard.set_text(text);
    }

    pub(super) fn start_lesson(&mut self) -> Done {
        let (id, path) = self.library.lock().start_new()?;
        self.reload();
        self.act(Action::Open(id));
        self.succeed(msg!("lesson-created", path = path.display().to_string()));
        Ok(())
    }

    /// Saves them under one number, and never over another file.
    pub(super) fn hand_over<const N: usize>(
        &mut self,
        name: &str,
        contents: [(&str, Vec<u8>); N],
    ) -> Done {
        let folder = usual_folder();
        let paths = |number: usize| {
            contents.each_ref().map(|(ending, _)| folder.join(format!("{name}-{number}.{ending}")))
        };
        let paths = (1..)
            .map(paths)
            .find(|paths| !paths.iter().any(|path| path.exists()))
            .ok_or_else(|| msg!("errand-failed"))?;
        for (path, (_, bytes)) in paths.iter().zip(&contents) {
            files::create(path, bytes).map_err(|error| files::not_saved(&folder, &error))?;
        }
        self.succeed(msg!(
            "file-saved",
            names = Message::list(paths.iter().map(|path| files::name_of(path))),
            folder = folder.display().to_string()
        ));
        Ok(())
    }
}
