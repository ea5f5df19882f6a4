//! What only a browser has.

use bevy::prelude::*;
use bevy_egui::egui::output::OutputEvent;
use bevy_egui::{EguiOutput, EguiPostUpdateSet};
use wasm_bindgen::closure::Closure;

use super::errands::Errand;
use super::post::Post;
use super::speech::Speech;
use super::tutor::Page;
use super::voice::Told;
use crate::board::{Feedback, Mood};
use crate::session::Action;
use crate::words::{Language, msg};
use crate::{browser, files};

/// A file is held in memory whole, which a school's computer has little of.
const MAX_UPLOAD_MEGABYTES: usize = 100;

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker)
        .add_systems(Startup, listen)
        .add_systems(OnExit(Page::Starting), browser::ready)
        .add_systems(PostUpdate, announce.after(EguiPostUpdateSet::ProcessOutput));
}

#[derive(Resource)]
pub struct Speaker;

impl Speaker {
    pub fn play(&self, wav: Vec<u8>) {
        browser::play(&wav);
    }

    pub fn can_speak(&self, language: Language) -> bool {
        browser::can_speak(language.code())
    }

    pub fn speak(&self, text: &str, language: Language) {
        browser::speak(text, language.code());
    }

    pub fn hush(&self) {
        browser::hush();
    }
}

fn listen(post: Res<Post>) {
    let (for_files, for_text) = (post.clone(), post.clone());
    let on_file = Closure::new(move |name: String, bytes: Option<Vec<u8>>| match bytes {
        Some(bytes) => for_files.send(Errand::Read(files::take_upload(&name, bytes))),
        None => for_files.send(Action::Announce(Feedback {
            mood: Mood::Refusal,
            title: Some(msg!("file-failed", name = name)),
            body: msg!("upload-too-large", megabytes = MAX_UPLOAD_MEGABYTES),
        })),
    });
    let on_paste = Closure::new(move |text: String| for_text.send(Errand::Take(text)));
    browser::listen(MAX_UPLOAD_MEGABYTES << 20, &on_file, &on_paste);
    on_file.forget();
    on_paste.forget();
}

/// AccessKit has no adapter for the web, so the live region tells where the focus goes as well.
fn announce(output: Single<&EguiOutput>, mut told: MessageReader<Told>, speech: Res<Speech>) {
    let focused = output.platform_output.events.iter().filter_map(|event| match event {
        OutputEvent::FocusGained(widget) => widget.label.as_deref().or(widget.hint_text.as_deref()),
        _ => None,
    });
    for text in told.read().map(|told| told.0.as_str()).chain(focused) {
        browser::announce(text, speech.language().code());
    }
}
