//! What only a browser has.

mod history;
mod lettering;
mod messages;
mod page;

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use super::Phase;
use super::effects::clipboard::{self, Clipboard};
use super::effects::files::{self, UserFiles};
use super::inbox::Inbox;
use super::model::Asked;
use super::voice::{Audio, Speaker, Told};
use crate::browser;
use crate::files::take_upload;
use crate::session::{Action, Download, Effect, FileAction, Picking, ProgramAction, Switch};
use crate::words::{self, Language, Words, msg};

/// A file is held in memory whole, which a school's computer has little of.
const MAX_UPLOAD_MEGABYTES: usize = 100;

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker(Box::new(Browser)))
        .insert_resource(Browser)
        .add_plugins((clipboard::plugin::<Browser>, files::plugin::<Browser>))
        .add_plugins((history::plugin, messages::plugin, page::plugin))
        .add_systems(Startup, listen)
        .add_systems(Update, browser::ready.run_if(run_once).in_set(Phase::Draw))
        .add_systems(Update, (announce, fill_screen).after(Phase::Draw));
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

    fn unsaid(&self) -> usize {
        browser::unsaid()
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
    fn save(&self, Download { name, files }: &Download) -> Result<Action, words::Message> {
        let names = files.iter().map(|(ending, bytes)| {
            let name = format!("{name}.{ending}");
            browser::download(&name, bytes);
            name
        });
        Ok(Action::success(msg!("file-downloaded", names = words::Message::list(names))))
    }

    fn pick(&self, _: Picking, _: &Inbox) {
        browser::choose_files();
    }
}

fn listen(inbox: Res<Inbox>) {
    let (for_files, for_messages) = (inbox.clone(), inbox.clone());
    let on_file = Closure::new(move |name: String, bytes: Option<Vec<u8>>| match bytes {
        Some(bytes) => for_files.send(FileAction::Read(take_upload(&name, bytes))),
        None => for_files.send(Action::failure(
            msg!("file-failed", name = name),
            msg!("upload-too-large", megabytes = MAX_UPLOAD_MEGABYTES),
        )),
    });
    let on_message = Closure::new(move |json: String| {
        messages::WAITING.lock().into_iter().for_each(|mut waiting| waiting.push(json.clone()));
        for_messages.send(ProgramAction::Tick);
    });
    browser::listen(&on_message, &on_file, MAX_UPLOAD_MEGABYTES << 20);
    on_message.forget();
    on_file.forget();
}

fn announce(mut told: MessageReader<Told>) {
    told.read().for_each(|Told(text)| browser::announce(text));
}

/// The page knows whether it fills the screen, since the browser may end that by itself.
fn fill_screen(mut effects: MessageReader<Asked>) {
    for Asked(effect) in effects.read() {
        if let Effect::FullScreen(switch) = effect {
            browser::fill_screen(match switch {
                Switch::On => true,
                Switch::Off => false,
                Switch::Toggle => !browser::is_full_screen(),
            });
        }
    }
}
