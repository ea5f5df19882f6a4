//! Everything on the squares but the pieces: highlights, dots, stars, rings and arrows.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::motion::Fade;
use super::pictures::Picture;
use super::{Board, Layer};
use crate::app::Phase;
use crate::app::art::Art;
use crate::app::layout::{Layout, board_position};
use crate::app::palette::{self, sprite_color};
use crate::app::playback::{Playback, ShownBoard};
use crate::app::pointer::{Hand, PointedAt};
use crate::board::{Controls, Mark, Sign, Tone};
use crate::rules::{Placed, Square};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, choose_decals.pipe(match_decals).in_set(Phase::Draw));
}

/// One mark as it is drawn.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Decal {
    pub paint: Paint,
    place: Vec2,
    size: f32,
    layer: Layer,
}

/// What a mark is drawn with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Art(Art),
    Faint(Art),
    /// A colour over the whole square, with its opacity.
    Tint(Color32, f32),
}

/// The marks that one frame should have, as they are collected.
struct Decals<'a> {
    shown: &'a ShownBoard,
    list: Vec<Decal>,
}

impl Decals<'_> {
    fn add(&mut self, paint: Paint, square: Square, layer: Layer) {
        let place = board_position(square, self.shown.look.orientation);
        self.list.push(Decal { paint, place, size: 1.0, layer });
    }

    fn tint(&mut self, square: Square, color: Color32, opacity: f32) {
        self.add(Paint::Tint(color, opacity), square, Layer::Tint);
    }

    /// Fills an empty square, and shrinks into the corner of one that has a piece.
    fn badge(&mut self, art: Art, square: Square, size: f32) {
        let place = board_position(square, self.shown.look.orientation);
        self.list.push(match self.shown.scene.placement.occupied().has(square) {
            true => Decal {
                paint: Paint::Art(art),
                place: place + 0.28,
                size: 0.55,
                layer: Layer::Badge,
            },
            false => Decal { paint: Paint::Art(art), place, size, layer: Layer::UnderPiece },
        });
    }

    fn mark(&mut self, mark: Mark) {
        let scene = &self.shown.scene;
        match mark {
            Mark::Arrow(from, to, tone) => {
                let [from, to] =
                    [from, to].map(|square| board_position(square, self.shown.look.orientation));
                let paint = Paint::Art(Art::Arrow((to - from).as_ivec2().into(), tone));
                self.list.push(Decal {
                    paint,
                    place: from.midpoint(to),
                    size: 1.0,
                    layer: Layer::OverPiece,
                });
            }
            Mark::Ring(square, tone) => {
                self.add(Paint::Art(Art::Ring(tone)), square, Layer::OverPiece)
            }
            Mark::Light(square) => self.tint(square, palette::board::HIGHLIGHT, 0.7),
            Mark::Dot(square) => {
                let has_a_sign =
                    scene.marks.iter().any(|it| matches!(*it, Mark::Sign(at, _) if at == square));
                let is_bare =
                    !has_a_sign && !(scene.placement.occupied() | scene.stars).has(square);
                self.add(
                    Paint::Art(if is_bare { Art::Dot } else { Art::Halo }),
                    square,
                    Layer::UnderPiece,
                );
            }
            Mark::Cross(square) => {
                self.tint(square, palette::board::CLOSED, 0.8);
                self.badge(Art::Cross, square, 0.8);
            }
            Mark::Tick(square) => self.badge(Art::Tick, square, 0.8),
            Mark::Sign(square, sign @ (Sign::Star | Sign::Crown | Sign::Castle | Sign::Slot)) => {
                self.badge(Art::Sign(sign), square, 1.0);
            }
            Mark::Sign(square, sign) => self.add(Paint::Art(Art::Sign(sign)), square, Layer::Badge),
            Mark::Wish(square, sign) => {
                self.add(Paint::Faint(Art::Sign(sign)), square, Layer::Badge)
            }
            Mark::Count(square, number, tone) => {
                // Several on one square take a corner each.
                let centre = board_position(square, self.shown.look.orientation);
                let corners = [[0.3, 0.3], [-0.3, 0.3], [0.3, -0.3], [-0.3, -0.3]];
                let mut places = corners.into_iter().map(|corner| centre + Vec2::from(corner));
                let place = places.find(|place| self.list.iter().all(|it| it.place != *place));
                let paint = Paint::Art(Art::Count(number, tone));
                self.list.extend(place.map(|place| Decal {
                    paint,
                    place,
                    size: 0.6,
                    layer: Layer::InHand,
                }));
            }
            Mark::Ghost(Placed { piece, square }) => {
                self.add(Paint::Faint(Art::Piece(piece)), square, Layer::UnderPiece)
            }
        }
    }
}

fn choose_decals(
    shown: Res<ShownBoard>,
    hand: Res<Hand>,
    layout: Res<Layout>,
    playback: Res<Playback>,
    pointed_at: Res<PointedAt>,
) -> Vec<Decal> {
    let (scene, mut decals) = (&shown.scene, Decals { shown: &shown, list: Vec::new() });
    for square in scene.last_move.into_iter().flat_map(<[Square; 2]>::from) {
        decals.tint(square, palette::board::HIGHLIGHT, 0.5);
    }
    for square in scene.stars {
        decals.badge(Art::Star, square, 1.0);
    }
    if let Some(king) = scene.check {
        decals.add(Paint::Art(Art::CheckGlow), king, Layer::Glow);
    }
    for &mark in &scene.marks {
        decals.mark(mark);
    }
    if let Some(square) = pointed_at.0 {
        decals.mark(Mark::Light(square));
        decals.mark(Mark::Ring(square, Tone::Guide));
    }
    if let Some(Controls::Moves { position, selected, .. }) = shown.controls
        && !playback.is_playing()
        && let Some(from) = hand.carried().map(|(square, _)| square).or(selected)
    {
        decals.tint(from, palette::board::HIGHLIGHT, 0.6);
        for to in position.destinations(from).into_iter().filter(|_| shown.look.dots) {
            decals.mark(Mark::Dot(to));
        }
        if let Some(below) =
            hand.carried().and_then(|(_, at)| layout.square_at(at, shown.look.orientation))
        {
            decals.tint(below, Color32::WHITE, 0.25);
        }
    }
    decals.list
}

fn match_decals(
    In(mut wanted): In<Vec<Decal>>,
    board: Query<Entity, With<Board>>,
    decals: Query<(Entity, &Decal, &Sprite)>,
    mut commands: Commands,
) {
    let Ok(board) = board.single() else { return };
    for (entity, decal, sprite) in &decals {
        if wanted.contains(decal) {
            wanted.retain(|other| other != decal);
        } else {
            let fade = match decal.paint {
                Paint::Art(Art::Star) => Fade::vanish(sprite, 0.35).growing(0.9),
                _ => Fade::vanish(sprite, 0.1),
            };
            commands.entity(entity).remove::<Decal>().insert(fade);
        }
    }
    while let Some(decal) = wanted.pop() {
        wanted.retain(|other| *other != decal);
        let scale = Vec3::new(decal.size, decal.size, 1.0);
        let transform = Transform::from_translation(decal.layer.at(decal.place)).with_scale(scale);
        let unseen = |color| Sprite::from_color(sprite_color(color).with_alpha(0.0), Vec2::ONE);
        let mut entity = commands.spawn((decal, transform, ChildOf(board)));
        match decal.paint {
            Paint::Art(art) => {
                entity.insert((Picture(art), unseen(Color32::WHITE), Fade::appear(1.0)))
            }
            Paint::Faint(art) => {
                entity.insert((Picture(art), unseen(Color32::WHITE), Fade::appear(0.42)))
            }
            Paint::Tint(color, opacity) => entity.insert((unseen(color), Fade::appear(opacity))),
        };
    }
}
