//! The hand that shows what to press.

use bevy::prelude::*;

use super::motion::{Fade, Slide};
use super::pictures::Picture;
use super::{Board, Layer};
use crate::app::Phase;
use crate::app::art::{Art, FINGERTIP};
use crate::app::layout::board_position;
use crate::app::playback::ShownBoard;
use crate::app::pointer::Hand;
use crate::board::Spot;

/// From the middle of a square, so that the piece there can still be seen.
const AIM: Vec2 = Vec2::new(0.12, -0.14);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_scene.in_set(Phase::Draw));
}

#[derive(Component)]
struct GhostHand;

/// It makes way for a real one.
fn follow_scene(
    shown: Res<ShownBoard>,
    real: Res<Hand>,
    board: Single<Entity, With<Board>>,
    mut ghost: Query<(Entity, &mut Slide, &mut Transform, &Sprite), With<GhostHand>>,
    mut commands: Commands,
) {
    let target = match shown.scene.hand.filter(|_| real.carried().is_none()) {
        Some(Spot::Square(square)) => Some(board_position(square, shown.look.orientation)),
        Some(Spot::Answer(_)) | None => None,
    };
    let at = |place| Transform::from_translation(Layer::GhostHand.at(place + AIM - FINGERTIP));
    match (ghost.single_mut(), target) {
        (Ok((_, mut slide, mut transform, _)), Some(target)) => {
            if slide.to != target {
                *slide = Slide::new(slide.place(), target);
            }
            transform.set_if_neq(at(slide.place()));
        }
        (Ok((entity, .., sprite)), None) => {
            commands.entity(entity).remove::<GhostHand>().insert(Fade::vanish(sprite, 0.1));
        }
        (Err(_), Some(target)) => {
            let unseen = Sprite { color: Color::WHITE.with_alpha(0.0), ..default() };
            let looks = (Picture(Art::Hand), unseen, Fade::appear(0.92), at(target));
            commands.spawn((GhostHand, Slide::new(target, target), looks, ChildOf(*board)));
        }
        (Err(_), None) => {}
    }
}
