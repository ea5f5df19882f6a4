//! All that is heard: sounds, reading aloud, and announcements for a screen reader.

mod narration;
mod sounds;

use bevy::prelude::*;

pub use narration::Speaking;
#[cfg(target_family = "wasm")]
pub use narration::Told;
#[cfg(test)]
pub use sounds::Sound;

use crate::words::Language;

pub fn plugin(app: &mut App) {
    app.add_plugins((narration::plugin, sounds::plugin));
}

/// A platform's way to be heard.
pub trait Audio: Send + Sync {
    fn play(&self, wav: Vec<u8>);

    fn can_speak(&self, language: Language) -> bool;

    /// After whatever is being said.
    fn speak(&self, text: &str, language: Language);

    fn hush(&self);

    /// How many of the texts given to [`Self::speak`] are still to be finished.
    fn unsaid(&self) -> usize;
}

/// The loudspeaker. Without one the program is silent.
#[derive(Resource, Deref)]
pub struct Speaker(pub Box<dyn Audio>);
