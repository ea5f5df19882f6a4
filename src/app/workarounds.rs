//! Everything that exists only because of a dependency's behaviour, each with what retires it.

use std::panic;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass, egui};

use super::kit::{Kit, Type};
use crate::words::{self, msg};

pub fn plugin(app: &mut App) {
    app.insert_resource(Awake(Awake::AT_START))
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(EguiPrimaryContextPass, use_every_letter.before(super::screens::Tier::Board))
        .add_systems(Last, keep_drawing);
}

/// Bevy panics where there is no display or no graphics driver.
/// Retired when its window and render plugins return errors.
pub fn catch_failure_to_start(open: fn() -> App) -> Result<App, words::Message> {
    if super::IS_WEB {
        return Ok(open());
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(open);
    panic::set_hook(usual_hook);
    result.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let cause = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        if cause.contains("event loop") {
            msg!("no-display")
        } else if cause.contains("GPU") || cause.contains("surface") {
            msg!("no-graphics")
        } else {
            msg!("no-window", cause = cause)
        }
    })
}

/// bevy_egui 0.42 sends `ModifiersChanged` every frame, so egui never lets the window sleep.
/// Retired when it sends only changes.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
            _ => true,
        });
    }
}

/// bevy_egui 0.42 shows a letter's first use a frame late, which makes new text flicker. So the usual letters
/// are used once beforehand, and `style` has each drawn in one way only. Retired when its font texture keeps up.
fn use_every_letter(mut kit: Kit, mut done_for: Local<Option<(f32, bool, bool)>>) -> Result {
    let sizes =
        Some((kit.layout.pixels_per_point, kit.layout.is_compact, kit.layout.is_for_a_room));
    let ui = kit.region("letters", kit.layout.window)?;
    if (ui.pixels_per_point() - kit.layout.pixels_per_point).abs() < 0.01
        && std::mem::replace(&mut *done_for, sizes) != sizes
    {
        let letters = words::Message::Written(
            ('!'..='z').chain(" a1 b2 c3 d4 e5 f6 g7 h8".chars()).collect(),
        );
        for kind in [Type::Prompt, Type::Heading, Type::Body, Type::Label, Type::Tile, Type::Small]
        {
            kit.galley(&ui, &letters, kind, f32::INFINITY, 1);
        }
    }
    Ok(())
}

/// Frames still to draw before the window sleeps. A change reaches the screen a few frames late,
/// through states, assets and the render thread. Retired when Bevy's reactive mode waits for those.
#[derive(Resource)]
pub struct Awake(u8);

impl Awake {
    const AT_START: u8 = 12;
    const AFTER_CHANGE: u8 = 4;

    pub fn stay(&mut self) {
        self.0 = self.0.max(Self::AFTER_CHANGE);
    }

    #[cfg(test)]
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
