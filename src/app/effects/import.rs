//! Runs an import on another thread, where there is one.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::app::Phase;
use crate::app::model::{Act, Asked};
use crate::import::Harvest;
use crate::session::{Effect, FileAction, ImportJob};
use crate::words;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Phase::Arrange));
}

/// An import that is under way. It stops when this is dropped.
struct Running {
    bytes_read: Arc<AtomicUsize>,
    task: Task<Result<Harvest, words::Message>>,
}

impl Running {
    fn start(job: ImportJob) -> Self {
        let bytes_read = Arc::<AtomicUsize>::default();
        let counter = Arc::downgrade(&bytes_read);
        let goes_on = move |bytes| {
            counter.upgrade().map(|it| it.fetch_add(bytes, Ordering::Relaxed)).is_some()
        };
        Self {
            bytes_read,
            task: AsyncComputeTaskPool::get().spawn(async move { job.run(goes_on) }),
        }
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
    let Some(Running { bytes_read, task }) = &mut *running else { return };
    if let Some(found) = check_ready(task) {
        actions.write(Act::of(FileAction::Imported(Box::new(found))));
        *running = None;
    } else {
        actions.write(Act::of(FileAction::ImportProgress(bytes_read.load(Ordering::Relaxed))));
    }
}
