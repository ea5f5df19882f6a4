//! The window. Squares, pieces and marks are entities; egui draws the panels around them.

mod art;
mod board;
mod errands;
mod kit;
mod layout;
mod palette;
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod platform;
mod playback;
mod pointer;
mod post;
mod screens;
mod speech;
#[cfg(test)]
mod tests;
mod tutor;
mod voice;
mod window;
mod workarounds;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::session::{Action, Launch, Menu};
use crate::words;

const IS_WEB: bool = cfg!(target_family = "wasm");

/// The order of a frame. The panels follow, in egui's own pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Before anything new starts, so that time spent asleep is not charged to it.
    Animate,
    Input,
    Rules,
    Direct,
    Draw,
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

fn install(app: &mut App, launch: Launch) {
    app.insert_resource(speech::Speech::new(&launch));
    let Launch { mut session, first, asks_who, library, roster, .. } = launch;
    if asks_who {
        session.ask_for_name();
    }
    let is_presenting = matches!(first[..], [Action::Present(_) | Action::PresentLesson(_)]);
    let (first, afterwards) = if asks_who && !is_presenting {
        (vec![Action::Show(Menu::Pupils)], first)
    } else {
        (first, Vec::new())
    };
    app.insert_resource(errands::SharedLibrary::new(library))
        .insert_resource(errands::Office::new(roster, afterwards));
    use Phase::{Animate, Direct, Draw, Input, Rules};
    app.configure_sets(Update, (Animate, Input, Rules, Direct, Draw).chain()).add_plugins((
        tutor::plugin,
        errands::plugin,
        layout::plugin,
        pointer::plugin,
        playback::plugin,
        board::plugin,
        screens::plugin,
        post::plugin,
        speech::plugin,
        voice::plugin,
        workarounds::plugin,
    ));
    // Our systems are short and run in order, so handing each to a thread costs more than it does.
    for label in [Update.intern(), EguiPrimaryContextPass.intern()] {
        app.edit_schedule(label, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
    tutor::begin(app.world_mut(), session, first);
}
