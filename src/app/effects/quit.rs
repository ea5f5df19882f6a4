//! Closing the window. The session has the last word, since progress may be unsaved.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::app::Phase;
use crate::app::model::{Act, Asked};
use crate::session::{Effect, ProgramAction};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask.run_if(on_message::<WindowCloseRequested>).in_set(Phase::Input))
        .add_systems(Update, quit.in_set(Phase::Arrange));
}

fn ask(mut actions: MessageWriter<Act>) {
    actions.write(Act::of(ProgramAction::Quit));
}

fn quit(mut effects: MessageReader<Asked>, mut exit: MessageWriter<AppExit>) {
    if effects.read().any(|Asked(effect)| *effect == Effect::Quit) {
        exit.write(AppExit::Success);
    }
}
