//! The bridge between the session and the ECS: actions go in as messages; events and effects come out.

use std::time::Duration;

use bevy::prelude::*;

use super::Phase;
use super::awake::Awake;
use crate::progress::Timestamp;
use crate::session::{self, Action, Effect, GameAction, ProgramAction, Session};

/// While the window is in use, a review that falls due shows within this time.
const LONGEST_WITHOUT_TICK: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.add_message::<Act>()
        .add_message::<Happened>()
        .add_message::<Asked>()
        .add_systems(Update, run_game_clock.in_set(Phase::Animate))
        .add_systems(Update, (tell_the_time, apply_actions).chain().in_set(Phase::Act));
}

/// The session. Only actions and its own work change it.
#[derive(Resource, Deref)]
pub struct Model(Session);

/// An action on its way to the session.
#[derive(Message)]
pub struct Act(pub Action);

/// An event on its way from the session.
#[derive(Message)]
pub struct Happened(pub session::Event);

/// An effect on its way from the session to the plugin that does it.
#[derive(Message)]
pub struct Asked(pub Effect);

impl Model {
    pub fn new(session: Session) -> Self {
        Self(session)
    }

    pub fn work(&mut self) -> Vec<session::Event> {
        self.0.work()
    }
}

impl Act {
    pub fn of(action: impl Into<Action>) -> Self {
        Self(action.into())
    }
}

fn tell_the_time(model: Res<Model>, mut actions: MessageWriter<Act>) {
    let elapsed = Duration::from_secs(Timestamp::now().0.abs_diff(model.now().0));
    if elapsed >= model.tick_interval().min(LONGEST_WITHOUT_TICK) {
        actions.write(Act::of(ProgramAction::Tick));
    }
}

fn run_game_clock(model: Res<Model>, time: Res<Time<Real>>, mut actions: MessageWriter<Act>) {
    if model.has_running_game_clock() {
        actions.write(Act::of(GameAction::Elapse(time.delta())));
    }
}

fn apply_actions(
    mut actions: MessageReader<Act>,
    mut model: ResMut<Model>,
    mut events: MessageWriter<Happened>,
    mut effects: MessageWriter<Asked>,
    mut awake: ResMut<Awake>,
) {
    for Act(action) in actions.read() {
        let happened = model.0.act(action.clone(), Timestamp::now());
        // A running clock alone must not keep the window drawing.
        if !happened.is_empty() || !matches!(action, Action::Game(GameAction::Elapse(_))) {
            awake.stay();
        }
        events.write_batch(happened.into_iter().map(Happened));
        effects.write_batch(model.0.take_effects().into_iter().map(Asked));
    }
}
