//! Keeps the window drawing for as long as anything changes, and no longer.

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

pub fn plugin(app: &mut App) {
    app.insert_resource(Awake(Awake::AT_START)).add_systems(Last, keep_drawing);
}

/// Frames still to draw before the window sleeps. A change reaches the screen a few frames late,
/// through messages, assets and the render thread. Retired when Bevy's reactive mode waits for those.
#[derive(Resource)]
pub struct Awake(u8);

impl Awake {
    const AT_START: u8 = 12;
    const AFTER_CHANGE: u8 = 4;

    pub fn stay(&mut self) {
        self.0 = self.0.max(Self::AFTER_CHANGE);
    }

    #[cfg(any(test, all(target_os = "linux", target_env = "gnu")))]
    pub fn is_asleep(&self) -> bool {
        self.0 == 0
    }
}

fn keep_drawing(
    mut awake: ResMut<Awake>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if events
        .read()
        .any(|event| !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_)))
    {
        awake.stay();
    }
    if awake.0 > 0 {
        awake.0 -= 1;
        redraw.write(RequestRedraw);
    }
}
