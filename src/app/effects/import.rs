//! Runs an import in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use futures_lite::future::or;

use super::background;
use crate::app::Phase;
use crate::app::model::{Act, Asked};
use crate::import::Harvest;
use crate::pausing::pause;
use crate::session::{Effect, FileAction, ImportJob};
use crate::words;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Phase::Arrange));
}

/// An import that is under way. It stops at its next pause when this is dropped.
struct Running {
    bytes_read: Arc<AtomicUsize>,
    result: Receiver<Result<Harvest, words::Message>>,
}

impl Running {
    fn start(job: ImportJob) -> Self {
        let (bytes_read, (sender, result)) = (Arc::<AtomicUsize>::default(), mpsc::channel());
        let counter = Arc::clone(&bytes_read);
        background::run(async move || {
            let count = |bytes| _ = counter.fetch_add(bytes, Ordering::Relaxed);
            let is_dropped = async {
                while Arc::strong_count(&counter) > 1 {
                    pause().await;
                }
            };
            or(is_dropped, async { _ = sender.send(job.run(count).await) }).await;
        });
        Self { bytes_read, result }
    }
}

fn follow(
    mut effects: MessageReader<Asked>,
    mut running: Local<Option<Running>>,
    mut actions: MessageWriter<Act>,
) {
    for Asked(effect) in effects.read() {
        if let Effect::StartImport(job) = effect {
            *running = Some(Running::start(job.clone()));
        } else if *effect == Effect::StopImport {
            *running = None;
        }
    }
    let Some(Running { bytes_read, result }) = &*running else { return };
    if let Ok(found) = result.try_recv() {
        actions.write(Act::of(FileAction::Imported(Box::new(found))));
        *running = None;
    } else {
        actions.write(Act::of(FileAction::ImportProgress(bytes_read.load(Ordering::Relaxed))));
    }
}
