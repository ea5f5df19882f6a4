//! The folder where people look for what a program has given them.

use std::path::PathBuf;

use bevy::prelude::Resource;

use crate::app::effects::files::UserFiles;
use crate::files;
use crate::session::{Download, FileAction};
use crate::words::{Message, msg};

/// Where files are saved, and where choosing one begins.
#[derive(Resource)]
pub struct Downloads(pub PathBuf);

impl Downloads {
    pub fn usual() -> Self {
        let home = std::env::home_dir().unwrap_or_else(|| ".".into());
        Self(Some(home.join("Downloads")).filter(|downloads| downloads.is_dir()).unwrap_or(home))
    }
}

impl UserFiles for Downloads {
    /// Under one number, and never over another file.
    fn save(&self, Download { name, files }: &Download) -> Result<Message, Message> {
        let paths = |number: usize| {
            Vec::from_iter(
                files.iter().map(|(ending, _)| self.0.join(format!("{name}-{number}.{ending}"))),
            )
        };
        let paths = (1..)
            .map(paths)
            .find(|paths| !paths.iter().any(|path| path.exists()))
            .unwrap_or_default();
        for (path, (_, bytes)) in paths.iter().zip(files) {
            files::create(path, bytes).map_err(|error| files::not_saved(&self.0, &error))?;
        }
        let names = Message::list(paths.iter().map(|path| files::name_of(path)));
        Ok(msg!("file-saved", names = names, folder = self.0.display().to_string()))
    }

    fn pick(&self) -> Option<FileAction> {
        Some(FileAction::Browse(self.0.clone()))
    }
}
