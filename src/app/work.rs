//! Gives the session's slow work a share of each frame.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Phase;
use super::awake::Awake;
use super::model::{Happened, Model};
use super::playback::Playback;

/// Work gets half of each frame, within these bounds, so that it also ends soon where frames are slow.
const LEAST: Duration = Duration::from_millis(8);
const MOST: Duration = Duration::from_millis(30);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, work.in_set(Phase::Work));
}

/// Present where [`Session::long_review`](crate::session::Session::long_review) is done elsewhere.
#[derive(Resource)]
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser has no threads"))]
pub struct HasReviewer;

fn work(
    reviewer: Option<Res<HasReviewer>>,
    mut model: ResMut<Model>,
    time: Res<Time<Real>>,
    playback: Res<Playback>,
    mut events: ParamSet<(MessageReader<Happened>, MessageWriter<Happened>)>,
    mut awake: ResMut<Awake>,
) {
    // In a game, a move is seen to land before anybody answers it.
    let has_news = events.p0().read().count() > 0;
    if model.is_answering_a_move() && (has_news || playback.is_playing()) {
        return;
    }
    if reviewer.is_some() && model.long_review().is_some() {
        return;
    }
    let (start, allowed) = (Instant::now(), (time.delta() / 2).clamp(LEAST, MOST));
    while model.is_busy() && start.elapsed() < allowed {
        let happened = model.work();
        awake.stay();
        if !happened.is_empty() {
            events.p1().write_batch(happened.into_iter().map(Happened));
            break;
        }
    }
}
