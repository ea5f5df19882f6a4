//! What the session asks for and cannot do itself. Each plugin does one thing, and answers with an action.

pub mod clipboard;
pub mod files;
mod full_screen;
mod import;
mod quit;

use bevy::prelude::*;

/// Those that are the same on every platform.
pub fn plugin(app: &mut App) {
    app.add_plugins((full_screen::plugin, import::plugin, quit::plugin));
}
