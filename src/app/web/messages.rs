//! What the page tells the program: `assets/web/outbox.js` sends it.

use std::sync::Mutex;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, ActionRequest, TreeId};
use bevy_egui::egui::{Event, Id, Key, Modifiers};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};
use serde::Deserialize;

use super::page::{Target, Targets};
use crate::app::awake::Awake;
use crate::app::model::Act;
use crate::app::paint::HoldBackKeys;
use crate::board::Input;
use crate::browser;
use crate::session::{Action, Fact, Go, ProgramAction};

/// Those that have come since the last frame.
pub static WAITING: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn plugin(app: &mut App) {
    let system = receive.after(EguiPreUpdateSet::ProcessInput).before(HoldBackKeys);
    app.init_resource::<Heard>().add_systems(PreUpdate, system);
}

/// What has been taken in so far.
#[derive(Resource, Default)]
pub struct Heard {
    /// The page trusts a text or a focus of ours only once we have heard all that it sent.
    pub count: u64,
    /// The browser has gone back or forward, so where that leads is no new entry of its history.
    pub has_travelled: bool,
}

/// One thing that happened in the page. An element is named by its key.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Message {
    Press(String),
    Focus(Option<String>),
    Type(String, String),
    Line(String),
    Key(String),
    Paste(String),
    Route(String),
    UsesTouch(bool),
    StorageChanged,
    LanguageFetched,
}

fn receive(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    targets: Res<Targets>,
    mut heard: ResMut<Heard>,
    mut actions: MessageWriter<Act>,
    mut awake: ResMut<Awake>,
) {
    let (mut input, mut context) = egui.into_inner();
    // The canvas never has the browser's focus: the elements over it do.
    input.focused = true;
    let waiting = WAITING.lock().map(|mut it| std::mem::take(&mut *it)).unwrap_or_default();
    let mut act = |action: Action| _ = actions.write(Act(action));
    for json in waiting {
        heard.count += 1;
        awake.stay();
        let Ok(message) = serde_json::from_str(&json) else { continue };
        match message {
            Message::Press(key) => match targets.0.get(&key) {
                Some(&(id, Target::Square(square))) => {
                    input.events.push(focus(id));
                    act(Input::Click(square).into());
                }
                Some((_, Target::Button(action) | Target::Field(_, action))) => {
                    action.iter().cloned().for_each(&mut act)
                }
                None => {}
            },
            Message::Focus(key) => {
                context.get_mut().memory_mut(|memory| memory.stop_text_input());
                let target = key.and_then(|key| targets.0.get(&key));
                input.events.extend(target.map(|(id, _)| focus(*id)));
            }
            Message::Type(key, text) => {
                if let Some((_, Target::Field(field, _))) = targets.0.get(&key) {
                    act(Action::Type(*field, text));
                }
            }
            Message::Line(line) => act(Action::Line(line)),
            Message::Key(name) => input.events.extend(key_events(name)),
            Message::Paste(text) => input.events.push(Event::Paste(text)),
            Message::Route(json) => {
                heard.has_travelled = true;
                serde_json::from_str(&json)
                    .into_iter()
                    .for_each(|route| act(Go::Route(route).into()));
            }
            Message::UsesTouch(it) => act(Fact::UsesTouch(it).into()),
            Message::LanguageFetched => act(ProgramAction::Tick.into()),
            Message::StorageChanged => {
                act(Fact::KeepsStorage(browser::is_storage_persistent()).into());
                act(ProgramAction::StorageChanged.into());
            }
        }
    }
}

fn focus(id: Id) -> Event {
    let action = accesskit::Action::Focus;
    let (target_tree, target_node) = (TreeId::ROOT, id.accesskit_id());
    Event::AccessKitActionRequest(ActionRequest { action, target_tree, target_node, data: None })
}

/// `name` is the browser's: a letter, or a word such as `ArrowUp`.
fn key_events(name: String) -> Vec<Event> {
    let event = |key, pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let strokes =
        Key::from_name(&name).into_iter().flat_map(|key| [event(key, true), event(key, false)]);
    strokes.chain((name.chars().count() == 1).then_some(Event::Text(name))).collect()
}
