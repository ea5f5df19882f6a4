//! The frame and the 64 squares.

use bevy::prelude::*;

use super::pictures::Picture;
use super::{Board, Layer};
use crate::app::Phase;
use crate::app::art::Art;
use crate::app::layout::{Layout, board_position};
use crate::app::palette::{self, Palette, sprite_color};
use crate::app::playback::{CurrentView, ShownBoard};
use crate::rules::{self, BitBoard, Square};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_view.in_set(Phase::Arrange))
        .add_systems(Update, (fit_board, colour_squares).in_set(Phase::Draw));
}

/// The sprite of one square.
#[derive(Component)]
struct Tile(Square);

/// The rounded frame is two bars, and a disc in each corner.
#[derive(Component, Clone, Copy)]
enum FramePart {
    Bar(Vec2),
    Corner(Vec2),
}

fn follow_view(view: Res<CurrentView>, board: Query<Entity, With<Board>>, mut commands: Commands) {
    match (&view.board, board.single()) {
        (Some(_), Err(_)) => spawn_board(commands),
        (None, Ok(board)) => commands.entity(board).despawn(),
        _ => {}
    }
}

fn spawn_board(mut commands: Commands) {
    let frame = || Sprite::from_color(sprite_color(palette::board::FRAME), Vec2::ONE);
    commands.spawn(Board).with_children(|board| {
        for axis in [Vec2::X, Vec2::Y] {
            board.spawn((FramePart::Bar(axis), frame()));
        }
        for corner in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            board.spawn((FramePart::Corner(corner.into()), Picture(Art::Disc), frame()));
        }
        // A board looks the same from either side, so flipping leaves the tiles alone.
        for square in Square::ALL {
            let place = Layer::Square.at(board_position(square, rules::Color::White));
            board.spawn((Tile(square), frame(), Transform::from_translation(place)));
        }
    });
}

fn fit_board(
    layout: Res<Layout>,
    mut board: Single<&mut Transform, With<Board>>,
    mut frame: Query<(&FramePart, &mut Transform), Without<Board>>,
) {
    let centre = (layout.squares.center() - layout.window.center()) * layout.zoom;
    let scale = Vec2::splat(layout.square_size() * layout.zoom);
    board.set_if_neq(Transform::from_xyz(centre.x, -centre.y, 0.0).with_scale(scale.extend(1.0)));

    let side = layout.frame.width() / layout.square_size();
    let diameter = (side - 8.0).min(0.3);
    for (part, mut transform) in &mut frame {
        let (place, size) = match *part {
            FramePart::Bar(axis) => (Vec2::ZERO, side - axis * diameter),
            FramePart::Corner(corner) => (corner * (side - diameter) / 2.0, Vec2::splat(diameter)),
        };
        transform.set_if_neq(
            Transform::from_translation(Layer::Frame.at(place)).with_scale(size.extend(1.0)),
        );
    }
}

fn colour_squares(
    shown: Res<ShownBoard>,
    view: Res<CurrentView>,
    mut tiles: Query<(&Tile, &mut Sprite)>,
) {
    let palette = Palette::of(view.settings.theme);
    for (Tile(square), mut sprite) in &mut tiles {
        let is_dark = BitBoard::DARK_SQUARES.has(*square) != shown.look.turned;
        let color = sprite_color(if is_dark { palette.dark_square } else { palette.light_square });
        sprite.reborrow().map_unchanged(|sprite| &mut sprite.color).set_if_neq(color);
    }
}
