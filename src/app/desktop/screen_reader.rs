//! bevy_egui 0.42 gives AccessKit its tree, but passes no action back, and Bevy 0.19 does not wake
//! for one. Retired when they do.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use crate::app::awake::Awake;
use crate::app::inbox::Inbox;
use crate::session::ProgramAction;

const WHILE_LISTENED_TO: Duration = Duration::from_millis(40);
const OTHERWISE: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    let systems = (build_tree_on_request, forward_actions);
    app.add_systems(
        PreUpdate,
        systems.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(Update, wake_for_requests.run_if(resource_changed::<WinitActionRequestHandlers>));
}

/// Naming every widget in every frame is wasted where nobody listens.
fn build_tree_on_request(
    requested: Res<AccessibilityRequested>,
    mut context: Single<&mut EguiContext>,
) {
    match requested.get() {
        true => context.get_mut().enable_accesskit(),
        false => context.get_mut().disable_accesskit(),
    }
}

fn forward_actions(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut awake: ResMut<Awake>,
) {
    for request in requests.read() {
        input.events.push(egui::Event::AccessKitActionRequest(request.0.clone()));
        awake.stay();
    }
}

fn wake_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    inbox: Res<Inbox>,
    mut is_started: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !*is_started).cloned() else { return };
    *is_started = true;
    let (requested, inbox) = (requested.clone(), inbox.clone());
    std::thread::spawn(move || {
        let mut was_requested = false;
        while let Ok(is_waiting) = queue.lock().map(|queue| !queue.is_empty()) {
            if is_waiting || std::mem::replace(&mut was_requested, requested.get()) != was_requested
            {
                inbox.send(ProgramAction::Tick);
            }
            std::thread::sleep(if was_requested { WHILE_LISTENED_TO } else { OTHERWISE });
        }
    });
}
