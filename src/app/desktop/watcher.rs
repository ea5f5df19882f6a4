//! Notices when one of the user's lesson files is saved.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::inbox::Inbox;
use crate::app::model::Model;
use crate::session::ProgramAction;

/// Looking at the files' dates works on every system and network drive, and costs next to nothing.
const INTERVAL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_watching);
}

/// Lessons are proved on this thread too, so that neither start-up nor the window waits for that.
fn start_watching(model: Res<Model>, inbox: Res<Inbox>) {
    let (library, inbox) = (model.library().clone(), inbox.clone());
    std::thread::spawn(move || {
        loop {
            if let Some(held) = library.prove() {
                inbox.send(ProgramAction::Reload(held.contents()));
            }
            std::thread::sleep(INTERVAL);
        }
    });
}
