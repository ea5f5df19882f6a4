//! The window. Squares, pieces and marks are entities; egui paints the rest of the view around them.

// Each module imports only from those above it.
mod awake;

mod palette;

mod art;

mod model;

mod inbox;

mod playback;

mod work;

mod layout;

mod pointer;

mod fingers;

mod patience;

mod effects;

mod board;

mod voice;

mod widgets;

mod workarounds;

mod paint;

mod window;

#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
mod platform;

#[cfg(test)]
mod tests;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::session::Launch;
use crate::words;

/// The order of a frame. The panels follow, in egui's own pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Before anything new starts, so that time spent asleep is not charged to it.
    Animate,
    Input,
    Act,
    Work,
    /// The view is taken from the session.
    View,
    Arrange,
    Draw,
}

/// The order in which egui paints, which is the order of the Tab key.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tier {
    Keys,
    Board,
    Page,
    Header,
    /// Where everything was painted is known.
    Places,
}

/// Runs the window until it is closed, or says why there cannot be one.
/// `begin` is called only once the window is sure.
pub fn run(begin: impl FnOnce() -> Launch) -> Result<(), words::Message> {
    let mut app = workarounds::catch_failure_to_start(window::open)?;
    install(&mut app, begin());
    app.add_plugins(platform::plugin);
    app.run();
    Ok(())
}

/// All but what touches the user's files, clipboard and loudspeaker, which the platform adds.
fn install(app: &mut App, launch: Launch) {
    use Phase::{Act, Animate, Arrange, Draw, Input, View, Work};
    let (session, first) = launch.asking_who();
    let tiers = (Tier::Keys, Tier::Board, Tier::Page, Tier::Header, Tier::Places);
    app.insert_resource(playback::CurrentView::of(&session))
        .insert_resource(model::Model::new(session))
        .configure_sets(Update, (Animate, Input, Act, Work, View, Arrange, Draw).chain())
        .configure_sets(EguiPrimaryContextPass, tiers.chain())
        .add_plugins((
            awake::plugin,
            model::plugin,
            inbox::plugin,
            playback::plugin,
            work::plugin,
            layout::plugin,
            pointer::plugin,
            fingers::plugin,
            patience::plugin,
            effects::plugin,
            board::plugin,
            voice::plugin,
            workarounds::plugin,
            paint::plugin,
        ));
    // Our systems are short and run in order, so handing each to a thread costs more than it does.
    for label in [Update.intern(), EguiPrimaryContextPass.intern()] {
        app.edit_schedule(label, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
    app.world_mut().write_message_batch(first.into_iter().map(model::Act));
}
