//! Filling the screen, for a presentation.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};

use crate::app::Phase;
use crate::app::model::Asked;
use crate::session::{Effect, Switch};

const FULL_SCREEN: WindowMode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, switch.in_set(Phase::Arrange));
}

fn switch(mut effects: MessageReader<Asked>, mut window: Single<&mut Window>) {
    for Asked(effect) in effects.read() {
        let Effect::FullScreen(switch) = effect else { continue };
        window.mode = match switch {
            Switch::Toggle if window.mode == FULL_SCREEN => WindowMode::Windowed,
            Switch::On | Switch::Toggle => FULL_SCREEN,
            Switch::Off => WindowMode::Windowed,
        };
    }
}
