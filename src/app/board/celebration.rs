//! A small burst of stars when a step is solved, and several when a game is won.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::motion::Fade;
use super::pictures::Picture;
use super::{Board, Layer};
use crate::app::Phase;
use crate::app::art::Art;
use crate::app::layout::board_position;
use crate::app::model::Happened;
use crate::app::playback::{CurrentView, ShownBoard};
use crate::board::Outcome;
use crate::session::Event;

const SPARKS: u8 = 12;
/// In squares from the middle of the board.
const FIREWORKS: [Vec2; 5] = [
    Vec2::ZERO,
    Vec2::new(-2.3, 2.2),
    Vec2::new(2.2, 2.4),
    Vec2::new(-2.2, -2.1),
    Vec2::new(2.4, -2.2),
];
const SECONDS: f32 = 0.9;
/// The share of its speed that a spark keeps after a second.
const DRAG: f32 = 0.03;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (fly.in_set(Phase::Animate), burst.in_set(Phase::Draw)));
}

/// A small star that flies out from a success.
#[derive(Component)]
struct Spark {
    velocity: Vec2,
}

fn burst(
    mut events: MessageReader<Happened>,
    shown: Res<ShownBoard>,
    view: Res<CurrentView>,
    board: Single<Entity, With<Board>>,
    mut commands: Commands,
) {
    let origins = |event: &Happened| match event.0 {
        Event::Judged(Outcome::Solved(_)) => {
            vec![
                shown.spotlight.map_or(Vec2::ZERO, |to| board_position(to, shown.look.orientation)),
            ]
        }
        Event::Won => FIREWORKS.into(),
        _ => Vec::new(),
    };
    for origin in events.read().flat_map(origins).filter(|_| !view.settings.reduced_motion) {
        for index in 0..SPARKS {
            let (speed, size) = if index % 2 == 0 { (5.5, 0.45) } else { (3.6, 0.3) };
            let velocity = Vec2::from_angle(TAU * f32::from(index) / f32::from(SPARKS)) * speed;
            let transform = Transform::from_translation(Layer::InHand.at(origin))
                .with_scale(Vec3::new(size, size, 1.0));
            let fade = Fade::vanish(&Sprite::default(), SECONDS);
            commands.spawn((
                Spark { velocity },
                Picture(Art::Star),
                transform,
                fade,
                ChildOf(*board),
            ));
        }
    }
}

fn fly(time: Res<Time>, mut sparks: Query<(&mut Spark, &mut Transform)>) {
    for (mut spark, mut transform) in &mut sparks {
        transform.translation += (spark.velocity * time.delta_secs()).extend(0.0);
        transform.rotate_z(2.0 * time.delta_secs());
        spark.velocity *= DRAG.powf(time.delta_secs());
    }
}
