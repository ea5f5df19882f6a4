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
mod window;
mod workarounds;

use bevy::prelude::*;

use crate::session::{Action, Session};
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
/// `begin` gives the session and its first actions, and is called only once the window is sure.
pub fn run(
    begin: impl FnOnce() -> (Session, Vec<Action>),
    words: Words,
) -> Result<(), words::Message> {
    let mut app = workarounds::catch_failure_to_start(window::open)?;
    let (session, first) = begin();
    install(&mut app, session, first, words);
    app.run();
    Ok(())
}

fn install(app: &mut App, session: Session, first: Vec<Action>, words: Words) {
    use Phase::{Animate, Direct, Draw, Input, Rules};
    app.configure_sets(Update, (Animate, Input, Rules, Direct, Draw).chain()).add_plugins((
        tutor::plugin,
        errands::plugin,
        layout::plugin,
        pointer::plugin,
        playback::plugin,
        board::plugin,
        screens::plugin,
        workarounds::plugin,
    ));
    tutor::begin(app.world_mut(), session, first, words);
}
