//! All that is heard: sounds, reading aloud, and announcements for a screen reader.

mod narration;
mod sounds;

use bevy::prelude::*;

pub use narration::Narration;
#[cfg(target_family = "wasm")]
pub use narration::Told;
#[cfg(test)]
pub use sounds::Sound;

pub fn plugin(app: &mut App) {
    app.add_plugins((narration::plugin, sounds::plugin));
}
