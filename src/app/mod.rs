//! The window. Squares, pieces and marks are entities; egui draws the panels around them.

mod art;
mod board;
mod errands;
mod kit;
mod layout;
mod palette;
mod playback;
mod pointer;
mod screens;
#[cfg(test)]
mod tests;
mod tutor;
mod watcher;
mod window;
mod workarounds;

use bevy::prelude::*;

use crate::session::Launch;
use crate::words::{self, Words};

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
pub fn run(begin: impl FnOnce() -> Launch, words: Words) -> Result<(), words::Message> {
    let mut app = workarounds::catch_failure_to_start(window::open)?;
    install(&mut app, begin(), words);
    app.run();
    Ok(())
}

fn install(app: &mut App, Launch { session, first, library, roster }: Launch, words: Words) {
    app.insert_resource(watcher::SharedLibrary::new(library))
        .insert_resource(errands::Office::new(roster));
    use Phase::{Animate, Direct, Draw, Input, Rules};
    app.configure_sets(Update, (Animate, Input, Rules, Direct, Draw).chain()).add_plugins((
        tutor::plugin,
        errands::plugin,
        layout::plugin,
        pointer::plugin,
        playback::plugin,
        board::plugin,
        screens::plugin,
        watcher::plugin,
        workarounds::plugin,
    ));
    tutor::begin(app.world_mut(), session, first, words);
}
