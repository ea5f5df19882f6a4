//! What only a desktop has.

mod downloads;
mod icon;
mod screen_reader;
mod speaker;
mod stopwatch;
mod watcher;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

pub use downloads::Downloads;

use super::effects::clipboard::{self, Clipboard};
use super::effects::files;
use super::voice::Speaker;
use crate::words::Words;

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker(Box::new(speaker::SystemPrograms::start())))
        .insert_resource(Downloads::usual())
        .add_plugins((
            clipboard::plugin::<EguiClipboard>,
            files::plugin::<Downloads>,
            icon::plugin,
            screen_reader::plugin,
            stopwatch::plugin,
            watcher::plugin,
        ));
}

impl Clipboard for EguiClipboard {
    fn copy(&mut self, text: &str) {
        self.set_text(text);
    }

    fn paste(&mut self, _: &Words) -> Option<String> {
        Some(self.get_text().unwrap_or_default())
    }
}
