//! The bridge between the session and the ECS: actions go in as messages, and events come out.

use bevy::prelude::*;

use super::Phase;
use super::workarounds::Awake;
use crate::progress::Timestamp;
use crate::session::{self, Action, Screen, Session};
use crate::words::Words;

pub fn plugin(app: &mut App) {
    app.add_message::<Act>()
        .add_message::<Happened>()
        .init_state::<Page>()
        .add_systems(Update, apply_actions.in_set(Phase::Rules));
}

#[derive(Resource, Deref)]
pub struct Tutor(Session);

#[derive(Resource, Deref)]
pub struct Speech(Words);

#[derive(Message)]
pub struct Act(pub Action);

#[derive(Message)]
pub struct Happened(pub session::Event);

/// Follows the session's [`Screen`].
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    /// Until the first actions have been applied.
    #[default]
    Starting,
    Home,
    Step,
    Summary,
}

/// Somebody who has never been here starts learning at once; others see the course.
pub fn begin(world: &mut World, session: Session, mut first: Vec<Action>, words: Words) {
    if first.is_empty() {
        let is_new = session.journal().log().entries().is_empty();
        first.push(if is_new { Action::Continue } else { Action::Home });
    }
    world.insert_resource(Tutor(session));
    world.insert_resource(Speech(words));
    world.write_message_batch(first.into_iter().map(Act));
}

fn apply_actions(
    mut actions: MessageReader<Act>,
    mut tutor: ResMut<Tutor>,
    mut events: MessageWriter<Happened>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for Act(action) in actions.read() {
        events.write_batch(tutor.0.act(action.clone(), Timestamp::now()).into_iter().map(Happened));
        let page = match tutor.screen() {
            Screen::Home => Page::Home,
            Screen::Step(_) => Page::Step,
            Screen::Summary(_) => Page::Summary,
        };
        // Turned at once rather than next frame, so that no frame shows an empty page.
        commands.queue(move |world: &mut World| {
            world.resource_mut::<NextState<Page>>().as_mut().set_if_neq(page);
            world.run_schedule(StateTransition);
        });
        awake.stay();
    }
}
