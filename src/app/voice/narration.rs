//! Tells whatever is new in the view, aloud and to a screen reader.

use std::mem;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::Speaker;
use crate::app::awake::Awake;
use crate::app::model::{Act, Asked, Happened};
use crate::app::playback::CurrentView;
use crate::app::{Phase, Tier};
use crate::progress::Settings;
use crate::session::view::{Block, Narrator, News, TileKind};
use crate::session::{Effect, Fact};

pub fn plugin(app: &mut App) {
    let aloud = (follow_page_and_settings, read_aloud, follow_the_voice)
        .chain()
        .run_if(resource_exists::<Speaker>);
    app.init_resource::<Narration>()
        .init_resource::<Speaking>()
        .add_message::<Told>()
        .add_systems(Update, (pick_out_news, aloud).chain().in_set(Phase::Draw))
        .add_systems(EguiPrimaryContextPass, fill_live_region.after(Tier::Header));
}

/// What has been told, and what of it is new in this frame.
#[derive(Resource, Default)]
struct Narration {
    narrator: Narrator,
    news: Vec<String>,
    /// Those that the voice has been given, and may not have finished.
    queue: Vec<String>,
}

/// The text that the voice is at, while there are answers to light with it.
#[derive(Resource, Default)]
pub struct Speaking(pub Option<String>);

/// News for a screen reader.
#[derive(Message)]
pub struct Told(pub String);

fn pick_out_news(
    view: Res<CurrentView>,
    mut events: MessageReader<Happened>,
    mut narration: ResMut<Narration>,
    mut told: MessageWriter<Told>,
) {
    narration.news.clear();
    if view.is_changed() {
        let events = Vec::from_iter(events.read().map(|Happened(event)| event.clone()));
        let News { texts, with_board } = narration.narrator.news(&view, &events, &view.words);
        narration.news = texts;
        told.write_batch((!with_board.is_empty()).then(|| Told(with_board.join("\n"))));
    }
}

/// What was being said no longer applies, and the language may be another.
fn follow_page_and_settings(
    view: Res<CurrentView>,
    speaker: Res<Speaker>,
    mut before: Local<(&'static str, Settings)>,
    mut actions: MessageWriter<Act>,
) {
    if (before.0, &before.1) == (view.page.name, &view.settings) {
        return;
    }
    *before = (view.page.name, view.settings.clone());
    speaker.hush();
    if view.settings.read_aloud {
        actions.write(Act::of(Fact::HasVoice(speaker.can_speak(view.words.language()))));
    }
}

fn read_aloud(
    mut narration: ResMut<Narration>,
    mut actions: MessageReader<Act>,
    mut effects: MessageReader<Asked>,
    view: Res<CurrentView>,
    speaker: Res<Speaker>,
    mut has_acted: Local<bool>,
) {
    let is_asked = effects.read().filter(|it| it.0 == Effect::ReadAloud).count() > 0;
    *has_acted |= actions.read().filter(|it| it.0.is_the_users()).count() > 0;
    let Narration { narrator, news, queue } = &mut *narration;
    let texts = if is_asked { narrator.told() } else { news };
    if view.settings.read_aloud && !texts.is_empty() {
        // The learner may interrupt; a caption may not.
        if mem::take(&mut *has_acted) || is_asked {
            speaker.hush();
        }
        for line in texts.iter().flat_map(|text| text.lines()) {
            speaker.speak(line, view.words.language());
            queue.push(line.to_owned());
        }
    }
}

fn follow_the_voice(
    mut narration: ResMut<Narration>,
    view: Res<CurrentView>,
    speaker: Res<Speaker>,
    mut speaking: ResMut<Speaking>,
    mut awake: ResMut<Awake>,
) {
    if narration.queue.is_empty() {
        return;
    }
    let said = narration.queue.len().saturating_sub(speaker.unsaid());
    narration.queue.drain(..said);
    let has_answers = view
        .body
        .iter()
        .any(|it| matches!(it, Block::Tiles(TileKind::Answer, tiles) if tiles.len() > 1));
    speaking.0 = narration.queue.first().filter(|_| has_answers).cloned();
    if speaking.0.is_some() {
        awake.stay();
    }
}

/// A node that is new is announced even if its text is not.
fn fill_live_region(
    mut contexts: EguiContexts,
    mut told: MessageReader<Told>,
    mut latest: Local<(u64, String)>,
) -> Result {
    for Told(text) in told.read() {
        *latest = (latest.0 + 1, text.clone());
    }
    contexts.ctx_mut()?.accesskit_node_builder(egui::Id::new(("live", latest.0)), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(latest.1.as_str());
    });
    Ok(())
}
