//! Tells the session when the learner has paused.

use std::time::Duration;

use bevy::prelude::*;

use super::Phase;
use super::awake::Awake;
use super::model::{Act, Model};
use super::playback::Playback;
use super::pointer::Hand;
use crate::session::ProgramAction;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pause>().add_systems(Update, time_the_pause.in_set(Phase::Arrange));
}

/// For how long nothing has been done or shown.
#[derive(Resource, Default)]
pub struct Pause(Duration);

impl Pause {
    /// How long the window may sleep before the session must be told. It is in whole seconds, since
    /// Bevy draws again whenever the length of its sleep changes.
    pub fn left(&self, model: &Model) -> Option<Duration> {
        let left = model.patience()?.saturating_sub(self.0);
        Some(Duration::from_secs(left.as_secs_f32().ceil() as u64))
    }
}

fn time_the_pause(
    (time, model): (Res<Time<Real>>, Res<Model>),
    (playback, hand): (Res<Playback>, Res<Hand>),
    mut actions: ParamSet<(MessageReader<Act>, MessageWriter<Act>)>,
    mut pause: ResMut<Pause>,
    mut awake: ResMut<Awake>,
) {
    let has_acted = actions.p0().read().filter(|it| it.0.is_the_users()).count() > 0;
    let is_still = !has_acted && !playback.is_playing() && hand.carried().is_none();
    pause.0 = if is_still && model.patience().is_some() {
        pause.0 + time.delta()
    } else {
        Duration::ZERO
    };
    if pause.left(&model) == Some(Duration::ZERO) {
        actions.p1().write(Act::of(ProgramAction::Linger));
        pause.0 = Duration::ZERO;
        awake.stay();
    }
}
