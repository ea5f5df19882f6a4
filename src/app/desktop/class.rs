//! Runs the live class, when the session asks for one.

use bevy::prelude::*;

use crate::app::Phase;
use crate::app::inbox::Inbox;
use crate::app::model::{Act, Asked, Model};
use crate::live::{BIND_VARIABLE, Host, Listening, was_cut_off};
use crate::progress::Timestamp;
use crate::session::{Action, Effect};
use crate::words::msg;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, prepare).add_systems(Update, follow.in_set(Phase::Arrange));
}

#[derive(Resource)]
struct Class(Host);

/// A class that was on when the program was cut off goes on by itself, since its pupils are waiting.
fn prepare(
    model: Res<Model>,
    inbox: Res<Inbox>,
    mut effects: MessageWriter<Asked>,
    mut commands: Commands,
) {
    // Something that is no address must not come to mean all of them.
    let address = std::env::var(BIND_VARIABLE)
        .ok()
        .map(|it| it.parse().unwrap_or(std::net::Ipv4Addr::LOCALHOST.into()));
    let inbox = inbox.clone();
    commands.insert_resource(Class(Host::new(Listening { address, port: None }, move |action| {
        inbox.send(action)
    })));
    if model.roster().is_some_and(|roster| was_cut_off(roster.data_folder(), Timestamp::now())) {
        effects.write(Asked(Effect::StartClass));
    }
}

fn follow(
    mut effects: MessageReader<Asked>,
    mut class: ResMut<Class>,
    model: Res<Model>,
    mut actions: MessageWriter<Act>,
) {
    for Asked(effect) in effects.read() {
        if let Err(why) = class.0.take(effect, &model) {
            actions.write(Act(Action::failure(msg!("errand-failed"), why)));
        }
    }
}
