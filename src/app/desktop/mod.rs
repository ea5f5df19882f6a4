//! What only a desktop has.

mod icon;
mod screen_reader;
mod speaker;
mod stopwatch;
mod watcher;

use bevy::prelude::*;

pub use speaker::Speaker;

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start()).add_plugins((
        icon::plugin,
        screen_reader::plugin,
        stopwatch::plugin,
        watcher::plugin,
    ));
}
