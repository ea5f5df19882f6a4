//! Opens the window, and lets it sleep.

use std::time::Duration;

use crate::app::model::Model;
use crate::app::patience::Pause;
use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{InstanceFlags, MemoryHints, PowerPreference, WgpuSettings};
use bevy::window::WindowResizeConstraints;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::EguiPlugin;

/// Bytes of graphics memory. A block is given back only once it is empty, so a large one would keep
/// the room of every size that the window has had.
const BLOCK: u64 = 4 << 20;

/// An app with a window and a renderer. Bevy panics if it can have neither.
pub fn open() -> App {
    let graphics = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        // A debug build would otherwise ask for validation layers that learners do not have.
        instance_flags: InstanceFlags::empty().with_env(),
        memory_hints: MemoryHints::Manual { suballocated_device_memory_block_size: BLOCK..BLOCK },
        ..default()
    };
    let mut app = with_plugins(plugins(graphics));
    app.add_systems(Last, sleep_between_events);
    app
}

pub fn plugins(graphics: WgpuSettings) -> PluginGroupBuilder {
    // A page cannot refuse to be small.
    let least = if crate::IS_WEB { 1.0 } else { 360.0 };
    let window = Window {
        title: "Chess Tutor".to_owned(),
        name: Some("chess-tutor".to_owned()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: least,
            min_height: least,
            ..default()
        },
        canvas: Some("#tutor".to_owned()),
        fit_canvas_to_parent: true,
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu_hal=off,sctk_adwaita=off".to_owned(),
            ..default()
        })
        .set(RenderPlugin {
            render_creation: graphics.into(),
            // A window that sleeps would stay blank while pipelines compile in the background.
            synchronous_pipeline_compilation: true,
            ..default()
        })
}

pub fn with_plugins(plugins: PluginGroupBuilder) -> App {
    let mut app = App::new();
    app.add_plugins((plugins, EguiPlugin::default())).add_systems(Startup, spawn_camera);
    app
}

fn spawn_camera(mut commands: Commands) {
    // All art is smoothed as it is rasterised, and multisampling is slow without a GPU.
    commands.spawn((Camera2d, Msaa::Off));
}

/// Bevy's own `desktop_app` setting draws every five seconds, which a software renderer makes 2% of a core.
fn sleep_between_events(model: Res<Model>, pause: Res<Pause>, mut settings: ResMut<WinitSettings>) {
    let sleep = model.tick_interval().min(pause.left(&model).unwrap_or(Duration::MAX));
    settings.focused_mode = UpdateMode::reactive_low_power(sleep);
    settings.unfocused_mode = settings.focused_mode;
}
