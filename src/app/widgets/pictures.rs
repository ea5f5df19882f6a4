//! Pieces, icons, stars and small boards.

use std::collections::HashMap;

use bevy_egui::egui::{
    Color32, ColorImage, Id, Pos2, Rect, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2,
};
use bevy_egui::egui::{emath::GuiRounding, pos2, vec2};

use crate::app::art::{Art, FINGERTIP};
use crate::app::layout::board_position;
use crate::app::palette::{Themed, board};
use crate::board::{Mark, Sign};
use crate::lesson::Cell;
use crate::rules::{BitBoard, Piece, Square};
use crate::session::view::{Diagram, Icon, Picture};

/// The art that has been rasterised, by its pixels to a square. What was made for earlier sizes of the
/// window is let go, so that resizing costs no memory.
#[derive(Clone, Default)]
struct Textures {
    window: Vec2,
    now: HashMap<(Art, u32), TextureHandle>,
    /// Of the size before this one. Most are still right.
    before: HashMap<(Art, u32), TextureHandle>,
}

impl Textures {
    fn get(&mut self, key: (Art, u32), window: Vec2) -> Option<TextureHandle> {
        if std::mem::replace(&mut self.window, window) != window {
            self.before = std::mem::take(&mut self.now);
        }
        self.now.extend(self.before.remove_entry(&key));
        self.now.get(&key).cloned()
    }
}

/// Paints `art` in `rect`, which has its shape, one texel to a pixel.
pub fn paint_art(ui: &Ui, art: Art, rect: Rect, tint: Color32) {
    let (ctx, scale) = (ui.ctx(), ui.pixels_per_point());
    let squares = vec2(art.size().x, art.size().y);
    let per_square = (rect.width() / squares.x * scale).round();
    let pixels = squares * per_square;
    let (key, window) = ((art, per_square as u32), ctx.viewport_rect().size() * scale);
    let known =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Textures>(Id::NULL).get(key, window));
    let texture = known.or_else(|| {
        let bitmap = art.rasterise(per_square as u32)?;
        let image = ColorImage::from_rgba_unmultiplied(
            [pixels.x as usize, pixels.y as usize],
            &bitmap.rgba,
        );
        let texture = ctx.load_texture("art", image, TextureOptions::LINEAR);
        ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<Textures>(Id::NULL).now.insert(key, texture.clone())
        });
        Some(texture)
    });
    if let Some(texture) = texture {
        let rect = Rect::from_min_size(rect.min.round_to_pixels(scale), pixels / scale);
        ui.painter().image(
            texture.id(),
            rect,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            tint,
        );
    }
}

/// Off the board.
pub fn paint_piece(ui: &Ui, piece: Piece, rect: Rect) {
    ui.painter().rect_filled(rect, rect.width() / 6.0, ui.palette().plate);
    paint_art(ui, Art::Piece(piece), rect, Color32::WHITE);
}

/// A picture that fills this square, with no ground of its own.
pub fn paint_picture(ui: &Ui, picture: &Picture, square: Rect) {
    match picture {
        Picture::Piece(piece) => paint_art(ui, Art::Piece(*piece), square, Color32::WHITE),
        Picture::Face(character) => paint_art(ui, Art::Face(*character), square, Color32::WHITE),
        Picture::Avatar(avatar) => paint_art(ui, Art::Avatar(*avatar), square, Color32::WHITE),
        Picture::Newcomer(who) => paint_art(ui, Art::Newcomer(*who), square, Color32::WHITE),
        Picture::Guide(mood) => paint_art(ui, Art::Guide(*mood), square, Color32::WHITE),
        Picture::Cell(Cell { piece, sign }) => {
            ui.painter().rect_filled(square, square.width() / 6.0, ui.palette().light_square);
            // A small sign stands in the corner of a piece, and fills a square that has none.
            let place = match (piece, sign) {
                (None, Some(Sign::Question)) => Rect::from_center_size(
                    square.lerp_inside(vec2(0.08, 0.92)),
                    square.size() * 1.6,
                ),
                _ => square,
            };
            piece.iter().for_each(|it| paint_art(ui, Art::Piece(*it), square, Color32::WHITE));
            sign.iter().for_each(|it| paint_art(ui, Art::Sign(*it), place, Color32::WHITE));
        }
        Picture::Diagram(diagram) => paint_diagram(ui, square, diagram),
        Picture::Icon(icon) => {
            paint_icon(ui, *icon, square.center(), 0.7 * square.width(), board::RIGHT)
        }
        &Picture::Medal { piece, is_earned } => {
            paint_art(ui, Art::Medal { is_earned }, square, Color32::WHITE);
            let place =
                Rect::from_center_size(square.lerp_inside(vec2(0.5, 0.39)), square.size() * 0.54);
            paint_art(ui, Art::Piece(piece), place, Color32::WHITE);
        }
        Picture::None | Picture::Level(_) => {}
    }
}

/// The ghost hand, pressing at `tip`.
pub fn paint_hand(ui: &Ui, tip: Pos2, size: f32) {
    let centre = tip - vec2(FINGERTIP.x, -FINGERTIP.y) * size;
    paint_art(ui, Art::Hand, Rect::from_center_size(centre, Vec2::splat(size)), Color32::WHITE);
}

pub fn paint_icon(ui: &Ui, icon: Icon, centre: Pos2, size: f32, color: Color32) {
    paint_art(ui, Art::Icon(icon), Rect::from_center_size(centre, Vec2::splat(size)), color);
}

/// Three stars, of which `earned` are gold; the others are only outlines.
pub fn paint_stars(ui: &Ui, left_centre: Pos2, size: f32, earned: usize) {
    for index in 0..3 {
        let centre = left_centre + vec2((index as f32 + 0.5) * size, 0.0);
        match index < earned {
            true => paint_icon(ui, Icon::Star, centre, size, ui.palette().star),
            false => paint_icon(ui, Icon::EmptyStar, centre, size * 0.75, ui.palette().outline),
        }
    }
}

pub fn paint_diagram(ui: &Ui, rect: Rect, &Diagram { ref scene, orientation }: &Diagram) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    ui.painter().rect_filled(rect, 5, board::FRAME);
    let size = ((rect.width() - 8.0) / 8.0).floor();
    let cell = |square| {
        let place = board_position(square, orientation) * size;
        Rect::from_center_size(rect.center() + vec2(place.x, -place.y), Vec2::splat(size))
    };
    for square in Square::ALL {
        let fill = match BitBoard::DARK_SQUARES.has(square) {
            _ if scene.marks.contains(&Mark::Light(square)) => board::HIGHLIGHT,
            true => ui.palette().dark_square,
            false => ui.palette().light_square,
        };
        ui.painter().rect_filled(cell(square), 0, fill);
        let star = scene.stars.has(square).then_some(Art::Star);
        if let Some(art) = scene.placement.piece_on(square).map(Art::Piece).or(star) {
            paint_art(ui, art, cell(square), Color32::WHITE);
        }
    }
    for &mark in &scene.marks {
        let (art, place) = match mark {
            Mark::Arrow(from, to, tone) => {
                let reach = (board_position(to, orientation) - board_position(from, orientation))
                    .as_ivec2();
                (Art::Arrow(reach.into(), tone), cell(from).union(cell(to)))
            }
            Mark::Ring(square, tone) => (Art::Ring(tone), cell(square)),
            Mark::Dot(square) if scene.placement.occupied().has(square) => {
                (Art::Halo, cell(square))
            }
            Mark::Dot(square) => (Art::Dot, cell(square)),
            Mark::Cross(square) => (Art::Cross, cell(square)),
            Mark::Tick(square) => (Art::Tick, cell(square)),
            Mark::Sign(square, sign) => (Art::Sign(sign), cell(square)),
            Mark::Light(_) | Mark::Wish(..) | Mark::Ghost(_) | Mark::Count(..) => continue,
        };
        paint_art(ui, art, place, Color32::WHITE);
    }
}

pub fn paint_meter(ui: &Ui, rect: Rect, part: usize, whole: usize) {
    let (track, edge) = (ui.palette().neutral_tint, (1.0, ui.palette().border));
    ui.painter().rect(rect, 5, track, edge, StrokeKind::Inside);
    if part > 0 {
        let width = (rect.width() * part as f32 / whole as f32).max(rect.height());
        ui.painter().rect_filled(rect.with_max_x(rect.left() + width), 5, ui.palette().action);
    }
}
