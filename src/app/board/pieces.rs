//! Animation is the difference between two placements, so castling, en passant and undo need no
//! case of their own.

use bevy::prelude::*;

use super::motion::{Fade, Slide};
use super::pictures::Picture;
use super::{Board, Layer};
use crate::app::Phase;
use crate::app::art::Art;
use crate::app::layout::{Layout, board_position};
use crate::app::model::Happened;
use crate::app::playback::ShownBoard;
use crate::app::pointer::Hand;
use crate::rules::{Placed, Role};
use crate::session::Event;

/// How far short of its aim a leaping piece stops, in squares.
const LUNGE_GAP: f32 = 0.55;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (match_placement, position_pieces).chain().in_set(Phase::Draw));
}

/// The piece that a sprite stands for, and its square.
#[derive(Component)]
pub struct Occupant(pub Placed);

fn match_placement(
    shown: Res<ShownBoard>,
    board: Single<(Entity, Ref<Board>)>,
    mut events: MessageReader<Happened>,
    pieces: Query<(Entity, &Occupant, &Slide, &Sprite, &Transform)>,
    mut commands: Commands,
) {
    let is_new_step = events.read().filter(|event| event.0 == Event::BoardBegan).count() > 0;
    if !shown.is_changed() && !is_new_step && !board.1.is_added() {
        return;
    }
    let home = |piece: Placed| board_position(piece.square, shown.look.orientation);
    let mut wanted: Vec<Placed> = shown.scene.placement.all().collect();
    let mut spare: Vec<_> = pieces.iter().collect();
    // Nearest first, so that those which stay put are matched before those which travel.
    let mut pairs = Vec::new();
    for &(entity, &Occupant(old), slide, ..) in &spare {
        for &new in &wanted {
            let distance = home(old).distance(home(new));
            let is_same = match is_new_step {
                true => old == new && slide.to == home(new),
                false => old.piece == new.piece || (is_promotion(old, new) && distance < 1.5),
            };
            pairs.extend(is_same.then_some((old.piece != new.piece, distance, entity, new)));
        }
    }
    pairs.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    for (_, _, entity, new) in pairs {
        if wanted.contains(&new) && spare.iter().any(|piece| piece.0 == entity) {
            wanted.retain(|&piece| piece != new);
            spare.retain(|piece| piece.0 != entity);
            commands.entity(entity).insert((Occupant(new), Picture(Art::Piece(new.piece))));
        }
    }
    for (entity, _, slide, sprite, transform) in spare {
        let below = transform.with_translation(Layer::Leaving.at(slide.place()));
        let fade = Fade::vanish(sprite, if is_new_step { 0.1 } else { 0.3 });
        commands.entity(entity).remove::<(Occupant, Slide)>().insert((fade, below));
    }
    for new in wanted {
        let unseen = Sprite { color: Color::WHITE.with_alpha(0.0), ..default() };
        let (picture, slide) = (Picture(Art::Piece(new.piece)), Slide::new(home(new), home(new)));
        commands.spawn((
            Occupant(new),
            picture,
            slide,
            unseen,
            Fade::appear(1.0),
            ChildOf(board.0),
        ));
    }
}

/// Whether a pawn may have become the other piece, or the other piece a pawn again.
fn is_promotion(old: Placed, new: Placed) -> bool {
    old.piece.color == new.piece.color && [old, new].iter().any(|p| p.piece.role == Role::Pawn)
}

fn position_pieces(
    shown: Res<ShownBoard>,
    hand: Res<Hand>,
    layout: Res<Layout>,
    mut pieces: Query<(&Occupant, &mut Slide, &mut Transform)>,
) {
    for (&Occupant(Placed { square, .. }), mut slide, mut transform) in &mut pieces {
        let trying = shown.scene.trying.filter(|&(from, _)| from == square).map(|(_, to)| to);
        let lunging = shown.scene.lunge.filter(|&(from, _)| from == square).map(|(_, to)| to);
        let [home, aim] = [square, trying.or(lunging).unwrap_or(square)]
            .map(|it| board_position(it, shown.look.orientation));
        let target = if lunging.is_some() { aim.move_towards(home, LUNGE_GAP) } else { aim };
        let (layer, size) = match hand.carried() {
            Some((from, pointer)) if from == square => {
                let place = layout.to_board(pointer).clamp(Vec2::splat(-4.0), Vec2::splat(4.0));
                *slide = Slide::new(place, place);
                (Layer::InHand, 1.12)
            }
            _ => {
                if slide.to != target {
                    *slide = Slide::new(slide.place(), target);
                }
                (
                    if slide.is_moving() || aim != home { Layer::Travelling } else { Layer::Piece },
                    1.0,
                )
            }
        };
        let scale = Vec3::new(size, size, 1.0);
        transform
            .set_if_neq(Transform::from_translation(layer.at(slide.place())).with_scale(scale));
    }
}
