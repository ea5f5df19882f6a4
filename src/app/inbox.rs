//! Actions that come from outside a frame: from another thread, or from the browser.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::Phase;
use super::awake::Awake;
use super::model::Act;
use crate::session::Action;

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let event_loop =
        app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Inbox { sender, event_loop })
        .insert_resource(Waiting(Mutex::new(receiver)))
        .add_systems(Update, deliver.before(Phase::Input));
}

/// Takes actions from any thread.
#[derive(Resource, Clone)]
pub struct Inbox {
    sender: Sender<Action>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

/// The other end of the [`Inbox`].
#[derive(Resource)]
struct Waiting(Mutex<Receiver<Action>>);

impl Inbox {
    /// Also wakes the window.
    pub fn send(&self, action: impl Into<Action>) {
        let _ = self.sender.send(action.into());
        let _ = self.event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }
}

fn deliver(
    mut waiting: ResMut<Waiting>,
    mut actions: MessageWriter<Act>,
    mut awake: ResMut<Awake>,
) {
    for action in waiting.0.get_mut().iter().flat_map(|receiver| receiver.try_iter()) {
        actions.write(Act(action));
        awake.stay();
    }
}
