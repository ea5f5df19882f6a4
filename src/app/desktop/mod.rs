//! What only a desktop has.

mod class;
mod downloads;
mod icon;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod reviewer;
mod screen_reader;
mod speaker;
mod stopwatch;
mod watcher;
#[cfg(windows)]
mod windows;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

#[cfg(test)]
pub use downloads::Dialog;
pub use downloads::Downloads;

use super::effects::clipboard::{self, Clipboard};
use super::effects::files;
use super::voice::Speaker;
use crate::app::model::Act;
use crate::session::Fact;
use crate::words::Words;

pub fn plugin(app: &mut App) {
    #[cfg(windows)]
    windows::close_own_console();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    app.add_plugins(memory::plugin);
    // winit chooses Wayland where there is one, and has no dropping of files there.
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    app.world_mut().write_message(Act::of(Fact::TakesDrops(!is_wayland)));
    app.insert_resource(Speaker(Box::new(speaker::SystemPrograms::start())))
        .insert_resource(Downloads::usual())
        .add_plugins((
            class::plugin,
            clipboard::plugin::<EguiClipboard>,
            files::plugin::<Downloads>,
            icon::plugin,
            reviewer::plugin,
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
