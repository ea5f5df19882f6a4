//! What the session asks for and cannot do itself. Each plugin does one thing, and answers with an action.

mod background;
pub mod clipboard;
pub mod files;
#[cfg(not(target_family = "wasm"))]
mod full_screen;
mod import;
mod print;
mod quit;

use bevy::prelude::*;

/// Those that touch nothing of the user's.
pub fn plugin(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(full_screen::plugin);
    app.add_plugins((import::plugin, print::plugin, quit::plugin));
}
