//! Everything that exists only because of a dependency's behaviour, each with what retires it.

use std::panic;

use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy_egui::{EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass, egui};

use super::widgets::Widgets;
use crate::session::view::TextStyle;
use crate::words::{self, msg};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (drop_unchanged_modifiers, name_pastes)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(Startup, read_the_clock)
    .add_systems(EguiPrimaryContextPass, use_every_letter.in_set(super::Tier::Keys));
}

/// Bevy panics where there is no display or no graphics driver.
/// Retired when its window and render plugins return errors.
pub fn catch_failure_to_start(open: fn() -> App) -> Result<App, words::Message> {
    if crate::IS_WEB {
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

/// Bevy dates a frame by the drawing of an earlier one, so a window that wakes does not know that it has slept.
/// Without that news it reads the clock. Retired when its reactive mode does so.
fn read_the_clock(mut commands: Commands) {
    commands.remove_resource::<TimeReceiver>();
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

/// bevy_egui 0.42 sends what is pasted as if it were typed, just after the key. Retired when it sends `Paste`.
fn name_pastes(mut inputs: Query<&mut EguiInput>) {
    for mut input in &mut inputs {
        let mut follows_the_key = false;
        for event in &mut input.events {
            if let (egui::Event::Text(text), true) = (&mut *event, follows_the_key) {
                *event = egui::Event::Paste(std::mem::take(text));
            }
            follows_the_key = matches!(event, egui::Event::Key { key: egui::Key::V, pressed: true, modifiers, .. } if modifiers.command);
        }
    }
}

/// bevy_egui 0.42 shows a letter's first use a frame late, which makes new text flicker. So the usual letters
/// are used once beforehand, and `style` has each drawn in one way only. Retired when its font texture keeps up.
fn use_every_letter(
    mut widgets: Widgets,
    mut done_for: Local<Option<(f32, bool, bool)>>,
) -> Result {
    let sizes = Some((
        widgets.layout.pixels_per_point,
        widgets.layout.is_compact,
        widgets.layout.is_for_a_room,
    ));
    let ui = widgets.region("letters", widgets.layout.window)?;
    if (ui.pixels_per_point() - widgets.layout.pixels_per_point).abs() < 0.01
        && std::mem::replace(&mut *done_for, sizes) != sizes
    {
        let letters = words::Message::Written(
            ('!'..='z').chain(" a1 b2 c3 d4 e5 f6 g7 h8 áéíóúñ¿¡«»“”·".chars()).collect(),
        );
        for style in [
            TextStyle::Title,
            TextStyle::Prompt,
            TextStyle::Heading,
            TextStyle::Body,
            TextStyle::Label,
            TextStyle::Tile,
            TextStyle::Small,
        ] {
            widgets.galley(&ui, &letters, style, f32::INFINITY, 1);
        }
    }
    Ok(())
}
