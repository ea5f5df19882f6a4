//! Commands that come from outside a frame: from another thread, or from the browser.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::Phase;
use super::errands::Errand;
use super::kit::Command;
use super::tutor::Act;
use super::workarounds::Awake;

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let event_loop =
        app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Post { sender, event_loop })
        .insert_resource(Inbox(Mutex::new(receiver)))
        .add_systems(Update, deliver.before(Phase::Input));
}

#[derive(Resource, Clone)]
pub struct Post {
    sender: Sender<Command>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

#[derive(Resource)]
struct Inbox(Mutex<Receiver<Command>>);

impl Post {
    /// Also wakes the window.
    pub fn send(&self, command: impl Into<Command>) {
        let _ = self.sender.send(command.into());
        let _ = self.event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }
}

fn deliver(
    mut inbox: ResMut<Inbox>,
    mut actions: MessageWriter<Act>,
    mut errands: MessageWriter<Errand>,
    mut awake: ResMut<Awake>,
) {
    for command in inbox.0.get_mut().iter().flat_map(|receiver| receiver.try_iter()) {
        command.send(&mut actions, &mut errands);
        awake.stay();
    }
}
