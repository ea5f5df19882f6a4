//! With `CHESS_TUTOR_STOPWATCH` set, prints the microseconds that our own systems take in each frame.

use std::io::Write;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::Phase;
use crate::app::Tier;

pub fn plugin(app: &mut App) {
    if std::env::var_os("CHESS_TUTOR_STOPWATCH").is_some() {
        app.insert_resource(Stopwatch { started: Instant::now(), total: Duration::ZERO })
            .add_systems(Update, (start.before(Phase::Animate), stop.after(Phase::Draw)))
            .add_systems(
                EguiPrimaryContextPass,
                (start.before(Tier::Keys), stop.after(Tier::Header)),
            )
            .add_systems(Last, print);
    }
}

/// The time that our systems have taken in this frame.
#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    total: Duration,
}

fn start(mut watch: ResMut<Stopwatch>) {
    watch.started = Instant::now();
}

fn stop(mut watch: ResMut<Stopwatch>) {
    let lap = watch.started.elapsed();
    watch.total += lap;
}

fn print(mut watch: ResMut<Stopwatch>) {
    let _ = writeln!(std::io::stdout(), "{}", std::mem::take(&mut watch.total).as_micros());
}
