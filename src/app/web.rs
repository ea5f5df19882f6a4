//! What only a browser has.

use bevy::prelude::*;
use bevy_egui::egui::output::OutputEvent;
use bevy_egui::{EguiOutput, EguiPostUpdateSet};
use wasm_bindgen::closure::Closure;

use super::Phase;
use super::effects::clipboard::{self, Clipboard};
use super::effects::files::{self, UserFiles};
use super::inbox::Inbox;
use super::playback::CurrentView;
use super::voice::{Audio, Speaker, Told};
use crate::browser;
use crate::files::take_upload;
use crate::session::{Action, Download, FileAction};
use crate::words::{self, Language, Words, msg};

/// A file is held in memory whole, which a school's computer has little of.
const MAX_UPLOAD_MEGABYTES: usize = 100;

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker(Box::new(Browser)))
        .insert_resource(Browser)
        .add_plugins((clipboard::plugin::<Browser>, files::plugin::<Browser>))
        .add_systems(Startup, listen)
        .add_systems(Update, browser::ready.run_if(run_once).in_set(Phase::Draw))
        .add_systems(PostUpdate, announce.after(EguiPostUpdateSet::ProcessOutput));
}

/// The page that the program runs in.
#[derive(Resource)]
struct Browser;

impl Audio for Browser {
    fn play(&self, wav: Vec<u8>) {
        browser::play(&wav);
    }

    fn can_speak(&self, language: Language) -> bool {
        browser::can_speak(language.code())
    }

    fn speak(&self, text: &str, language: Language) {
        browser::speak(text, language.code());
    }

    fn hush(&self) {
        browser::hush();
    }
}

impl Clipboard for Browser {
    fn copy(&mut self, text: &str) {
        browser::copy(text);
    }

    fn paste(&mut self, words: &Words) -> Option<String> {
        browser::paste(&words.say(&msg!("paste-here")));
        None
    }

    fn link_to(&self, what: &str) -> String {
        browser::link_to(what)
    }
}

impl UserFiles for Browser {
    fn save(&self, Download { name, files }: &Download) -> Result<words::Message, words::Message> {
        let names = files.iter().map(|(ending, bytes)| {
            let name = format!("{name}.{ending}");
            browser::download(&name, bytes);
            name
        });
        Ok(msg!("file-downloaded", names = words::Message::list(names)))
    }

    fn pick(&self) -> Option<FileAction> {
        browser::choose_files();
        None
    }
}

fn listen(inbox: Res<Inbox>) {
    let (for_files, for_text) = (inbox.clone(), inbox.clone());
    let on_file = Closure::new(move |name: String, bytes: Option<Vec<u8>>| match bytes {
        Some(bytes) => for_files.send(FileAction::Read(take_upload(&name, bytes))),
        None => for_files.send(Action::failure(
            msg!("file-failed", name = name),
            msg!("upload-too-large", megabytes = MAX_UPLOAD_MEGABYTES),
        )),
    });
    let on_paste = Closure::new(move |text: String| for_text.send(FileAction::Pasted(text)));
    browser::listen(MAX_UPLOAD_MEGABYTES << 20, &on_file, &on_paste);
    on_file.forget();
    on_paste.forget();
}

/// AccessKit has no adapter for the web, so the live region tells where the focus goes as well.
fn announce(output: Single<&EguiOutput>, mut told: MessageReader<Told>, view: Res<CurrentView>) {
    let focused = output.platform_output.events.iter().filter_map(|event| match event {
        OutputEvent::FocusGained(widget) => widget.label.as_deref().or(widget.hint_text.as_deref()),
        _ => None,
    });
    for text in told.read().map(|told| told.0.as_str()).chain(focused) {
        browser::announce(text, view.words.language().code());
    }
}
