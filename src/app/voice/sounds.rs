//! Plays the sounds that the board makes.

use bevy::prelude::*;

use super::Speaker;
use crate::app::Phase;
use crate::app::model::Happened;
use crate::app::playback::{CurrentView, ShownBoard};
use crate::board::Scene;
pub use crate::media::Sound;

impl Message for Sound {}

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, (choose, play).chain().in_set(Phase::Draw));
}

fn choose(
    mut events: MessageReader<Happened>,
    shown: Res<ShownBoard>,
    view: Res<CurrentView>,
    mut before: Local<Scene>,
    mut sounds: MessageWriter<Sound>,
) {
    let sound = Sound::of(&before, &shown.scene, events.read().map(|Happened(event)| event));
    before.clone_from(&shown.scene);
    sounds.write_batch(sound.filter(|_| view.settings.sound));
}

fn play(mut sounds: MessageReader<Sound>, speaker: Option<Res<Speaker>>) {
    for (sound, speaker) in sounds.read().zip(speaker.iter().cycle()) {
        speaker.play(sound.wav());
    }
}
