//! The window's icon, which Bevy leaves to winit. Wayland and macOS take theirs from the desktop instead.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::app::art::Art;

const PIXELS: u32 = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_main_thread: NonSendMarker) {
    let icon = Art::Emblem
        .rasterise(PIXELS)
        .and_then(|bitmap| Icon::from_rgba(bitmap.rgba, PIXELS, PIXELS).ok());
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
