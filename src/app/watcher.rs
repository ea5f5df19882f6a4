//! Notices when one of the user's lesson files is saved.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::Phase;
use super::tutor::Act;
use crate::lesson::Rigor;
use crate::lesson::library::{Library, OwnLessons};
use crate::session::Action;

/// Looking at the files' dates works on every system and network drive, and costs next to nothing.
const INTERVAL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_watching).add_systems(
        Update,
        pass_on_changes.run_if(resource_exists::<Changes>).in_set(Phase::Input),
    );
}

#[derive(Resource, Clone)]
pub struct SharedLibrary(Arc<Mutex<Library>>);

#[derive(Resource)]
struct Changes(Mutex<Receiver<OwnLessons>>);

impl SharedLibrary {
    pub fn new(library: Library) -> Self {
        Self(Arc::new(Mutex::new(library)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Library> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Lessons are proved on this thread too, so that neither start-up nor the window waits for that.
fn start_watching(
    library: Res<SharedLibrary>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    mut commands: Commands,
) {
    let (library, event_loop) = (library.clone(), event_loop.map(|proxy| (**proxy).clone()));
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        // The app holds the only other handle.
        while Arc::strong_count(&library.0) > 1 {
            let mut held = library.lock();
            if held.refresh(Rigor::Prove) && sender.send(held.contents()).is_ok() {
                let _ = event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
            }
            drop(held);
            std::thread::sleep(INTERVAL);
        }
    });
    commands.insert_resource(Changes(Mutex::new(receiver)));
}

fn pass_on_changes(mut changes: ResMut<Changes>, mut actions: MessageWriter<Act>) {
    let latest = changes.0.get_mut().ok().and_then(|receiver| receiver.try_iter().last());
    actions.write_batch(latest.map(|own| Act(Action::Reload(own))));
}
