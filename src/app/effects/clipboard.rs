//! Copying and pasting.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use crate::app::Phase;
use crate::app::model::{Act, Asked, Model};
use crate::session::{Action, Effect, FileAction};
use crate::words::{Words, msg};

pub fn plugin<C: Clipboard>(app: &mut App) {
    app.add_systems(Update, copy_and_paste::<C>.in_set(Phase::Arrange));
}

/// A platform's clipboard.
pub trait Clipboard: Resource<Mutability = Mutable> {
    fn copy(&mut self, text: &str);

    /// `None` where the text comes later, by the inbox.
    fn paste(&mut self, words: &Words) -> Option<String>;

    /// A desktop has no address, so its links are commands.
    fn link_to(&self, what: &str) -> String {
        format!("chess-tutor open \"{what}\"")
    }
}

fn copy_and_paste<C: Clipboard>(
    mut effects: MessageReader<Asked>,
    mut clipboard: ResMut<C>,
    model: Res<Model>,
    mut actions: MessageWriter<Act>,
) {
    for Asked(effect) in effects.read() {
        if let Effect::Copy(text) = effect {
            clipboard.copy(text);
            actions.write(Act(Action::success(msg!("copied"))));
        } else if let Effect::CopyLink(text) | Effect::CopyAddress(text) = effect {
            let link = if let Effect::CopyLink(_) = effect {
                clipboard.link_to(text)
            } else {
                text.clone()
            };
            clipboard.copy(&link);
            // One that carries a lesson would fill the screen.
            let link =
                String::from_iter(link.chars().take(120).chain(link.chars().nth(120).map(|_| '…')));
            actions.write(Act(Action::success(msg!("link-copied", link = link))));
        } else if *effect == Effect::Paste {
            actions
                .write_batch(clipboard.paste(model.words()).map(FileAction::Pasted).map(Act::of));
        }
    }
}
