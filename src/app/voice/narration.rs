//! Panels note their prompts and feedback as they draw them, and whatever is new is told.

use std::mem;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::app::errands::Errand;
use crate::app::platform::Speaker;
use crate::app::playback::Shown;
use crate::app::screens::Tier;
use crate::app::speech::Speech;
use crate::app::tutor::{Act, AtBoard, Happened, Tutor};
use crate::rules::Square;
use crate::session::{Action, Event};

pub fn plugin(app: &mut App) {
    app.init_resource::<Narration>().add_message::<Told>().add_systems(
        EguiPrimaryContextPass,
        (pick_out_news, read_aloud, fill_live_region).chain().after(Tier::Header),
    );
}

#[derive(Resource, Default)]
pub struct Narration {
    now: Vec<String>,
    before: Vec<String>,
    news: Vec<String>,
    last_move: Option<(Square, Square)>,
}

/// For a screen reader.
#[derive(Message)]
pub struct Told(pub String);

impl Narration {
    pub fn note(&mut self, text: String) {
        self.now.extend(Some(text).filter(|text| !text.trim().is_empty()));
    }
}

fn pick_out_news(
    mut narration: ResMut<Narration>,
    mut events: MessageReader<Happened>,
    shown: Res<Shown>,
    at_board: Option<Res<State<AtBoard>>>,
    speech: Res<Speech>,
    mut told: MessageWriter<Told>,
) {
    let Narration { now, before, news, last_move } = &mut *narration;
    let mut has_begun = false;
    for Happened(event) in events.read() {
        match event {
            // Two drills may have one prompt, and two tries one refusal.
            Event::StepBegan => (*before, has_begun) = (Vec::new(), true),
            Event::Judged(_) if before.len() > 1 => _ = before.pop(),
            _ => {}
        }
    }
    *news = now.iter().filter(|text| !before.contains(text)).cloned().collect();
    *before = mem::take(now);

    // What the eye gets from the board comes too, unless the words have just said it.
    let has_moved = mem::replace(last_move, shown.scene.last_move) != *last_move;
    let is_unsaid =
        last_move.is_some_and(|(_, to)| !news.iter().any(|text| text.contains(&to.to_string())));
    let moved = shown.scene.last_move_told().filter(|_| has_moved && is_unsaid && !has_begun);
    let board = has_begun.then(|| shown.scene.description());
    let [moved, board] = [moved, board]
        .map(|text| text.filter(|_| at_board.is_some()).map(|text| speech.say(&text)));
    let all: Vec<String> = moved.into_iter().chain(news.iter().cloned()).chain(board).collect();
    told.write_batch((!all.is_empty()).then(|| Told(all.join("\n"))));
}

fn read_aloud(
    narration: Res<Narration>,
    mut actions: MessageReader<Act>,
    mut errands: MessageReader<Errand>,
    tutor: Res<Tutor>,
    speech: Res<Speech>,
    speaker: Option<Res<Speaker>>,
    mut has_acted: Local<bool>,
) {
    let Some(speaker) = speaker else { return };
    let is_asked = errands.read().filter(|errand| matches!(errand, Errand::ReadAgain)).count() > 0;
    for Act(action) in actions.read() {
        *has_acted |= !matches!(action, Action::Tick | Action::Elapse(_));
        if matches!(action, Action::Show(_) | Action::LookUp(_) | Action::Configure(_)) {
            speaker.hush();
        }
    }
    let texts = if is_asked { &narration.before } else { &narration.news };
    if tutor.settings().read_aloud && !texts.is_empty() {
        // The learner may interrupt; a caption may not.
        if mem::take(&mut *has_acted) || is_asked {
            speaker.hush();
        }
        texts
            .iter()
            .flat_map(|text| text.lines())
            .for_each(|line| speaker.speak(line, speech.language()));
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
