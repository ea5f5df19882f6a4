//! Keys that follow Enter or Tab wait until that has had its effect, however fast they came.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use crate::app::awake::Awake;
use crate::app::model::Model;

pub fn plugin(app: &mut App) {
    let system = hold_back
        .in_set(HoldBackKeys)
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, system);
}

/// Keys that are added before this keep their order with all others.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HoldBackKeys;

/// What the keys in the queue are waiting for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Waiting {
    #[default]
    Nothing,
    /// What Enter asked for reaches the session in the frame after it.
    Action,
    /// The board takes nothing until a move has been answered, or the next drill dealt.
    Answer,
}

fn hold_back(
    mut input: Single<&mut EguiInput>,
    model: Res<Model>,
    mut queue: Local<VecDeque<Event>>,
    mut waiting: Local<Waiting>,
    mut awake: ResMut<Awake>,
) {
    let is_key = |event: &mut Event| matches!(event, Event::Key { .. } | Event::Text(_));
    queue.extend(input.events.extract_if(.., is_key));
    *waiting = match *waiting {
        Waiting::Action => Waiting::Answer,
        Waiting::Answer if model.is_about_to_listen() => Waiting::Answer,
        Waiting::Answer | Waiting::Nothing => Waiting::Nothing,
    };
    while *waiting == Waiting::Nothing
        && let Some(event) = queue.pop_front()
    {
        if matches!(event, Event::Key { key: Key::Enter | Key::Tab, pressed: true, .. }) {
            *waiting = Waiting::Action;
        }
        input.events.push(event);
    }
    if !queue.is_empty() {
        awake.stay();
    }
}
