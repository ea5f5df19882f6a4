//! Files that the user takes away, picks, or drops on the window.

use std::path::Path;

use bevy::prelude::*;

use crate::app::Phase;
use crate::app::inbox::Inbox;
use crate::app::model::{Act, Asked};
use crate::session::{Action, Download, Effect, FileAction, Picking};
use crate::words::{self, msg};

pub fn plugin<F: UserFiles>(app: &mut App) {
    app.add_systems(Update, take_dropped.in_set(Phase::Input))
        .add_systems(Update, save_and_pick::<F>.in_set(Phase::Arrange));
}

/// A platform's way to the user's own files.
pub trait UserFiles: Resource {
    /// Gives the action that says where they went.
    fn save(&self, download: &Download) -> Result<Action, words::Message>;

    /// The answer comes later, by the inbox.
    fn pick(&self, what: Picking, inbox: &Inbox);

    fn open(&self, _: &Path, _: &Inbox) {}
}

fn take_dropped(mut drops: MessageReader<FileDragAndDrop>, mut actions: MessageWriter<Act>) {
    for event in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            actions.write(Act::of(FileAction::Read(path_buf.clone())));
        }
    }
}

fn save_and_pick<F: UserFiles>(
    mut effects: MessageReader<Asked>,
    files: Res<F>,
    inbox: Res<Inbox>,
    mut actions: MessageWriter<Act>,
) {
    for Asked(effect) in effects.read() {
        if let Effect::Save(download) = effect {
            let failure = |why| Action::failure(msg!("errand-failed"), why);
            actions.write(Act(files.save(download).unwrap_or_else(failure)));
        } else if let Effect::Pick(what) = effect {
            files.pick(*what, &inbox);
        } else if let Effect::Open(path) = effect {
            files.open(path, &inbox);
        }
    }
}
