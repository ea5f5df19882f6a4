//! Files that the user takes away, picks, or drops on the window.

use bevy::prelude::*;

use crate::app::Phase;
use crate::app::model::{Act, Asked};
use crate::session::{Action, Download, Effect, FileAction};
use crate::words::{self, msg};

pub fn plugin<F: UserFiles>(app: &mut App) {
    app.add_systems(Update, take_dropped.in_set(Phase::Input))
        .add_systems(Update, save_and_pick::<F>.in_set(Phase::Arrange));
}

/// A platform's way to the user's own files.
pub trait UserFiles: Resource {
    /// Says where they went.
    fn save(&self, download: &Download) -> Result<words::Message, words::Message>;

    /// `None` where the answer comes later, by the inbox.
    fn pick(&self) -> Option<FileAction>;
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
    mut actions: MessageWriter<Act>,
) {
    for Asked(effect) in effects.read() {
        if let Effect::Save(download) = effect {
            actions.write(Act(match files.save(download) {
                Ok(news) => Action::success(news),
                Err(why) => Action::failure(msg!("errand-failed"), why),
            }));
        } else if *effect == Effect::PickFiles {
            actions.write_batch(files.pick().map(Act::of));
        }
    }
}
