use bevy_egui::egui::{
    Color32, ColorImage, Id, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2,
};
use bevy_egui::egui::{emath::GuiRounding, pos2, vec2};

use crate::app::art::{Art, Icon};
use crate::app::layout::board_position;
use crate::app::palette;
use crate::lesson::Scene;
use crate::rules::{BitBoard, Color, Square};

/// Paints `art` in the square `rect`, one texel to a pixel.
pub fn paint_art(ui: &Ui, art: Art, rect: Rect, tint: Color32) {
    let (ctx, scale) = (ui.ctx(), ui.pixels_per_point());
    let pixels = (rect.width() * scale).round();
    // Keyed by its size in points, so that resizing the window replaces it rather than adds to it.
    let id = Id::new((art, rect.width().round() as u32));
    let known = ctx.data(|data| data.get_temp::<TextureHandle>(id));
    let texture = known.filter(|texture| texture.size()[0] == pixels as usize).or_else(|| {
        let bitmap = art.rasterise(pixels as u32)?;
        let image = ColorImage::from_rgba_unmultiplied([pixels as usize; 2], &bitmap.rgba);
        let texture = ctx.load_texture("art", image, TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        Some(texture)
    });
    if let Some(texture) = texture {
        let rect =
            Rect::from_min_size(rect.min.round_to_pixels(scale), Vec2::splat(pixels / scale));
        ui.painter().image(
            texture.id(),
            rect,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            tint,
        );
    }
}

pub fn paint_icon(ui: &Ui, icon: Icon, centre: Pos2, size: f32, color: Color32) {
    paint_art(ui, Art::Icon(icon), Rect::from_center_size(centre, Vec2::splat(size)), color);
}

/// Three stars, of which `earned` are gold; the others are smaller as well as paler.
pub fn paint_stars(ui: &Ui, left_centre: Pos2, size: f32, earned: usize) {
    for index in 0..3 {
        let centre = left_centre + vec2((index as f32 + 0.5) * size, 0.0);
        match index < earned {
            true => paint_icon(ui, Icon::Star, centre, size, palette::STAR),
            false => paint_icon(ui, Icon::Star, centre, size * 0.8, palette::BORDER),
        }
    }
}

pub fn paint_mini_board(ui: &Ui, rect: Rect, scene: &Scene, view: Color) {
    ui.painter().rect_filled(rect, 5, palette::FRAME);
    let size = ((rect.width() - 8.0) / 8.0).floor();
    for square in Square::ALL {
        let place = board_position(square, view) * size;
        let cell =
            Rect::from_center_size(rect.center() + vec2(place.x, -place.y), Vec2::splat(size));
        let is_dark = BitBoard::DARK_SQUARES.has(square);
        ui.painter().rect_filled(
            cell,
            0,
            if is_dark { palette::DARK_SQUARE } else { palette::LIGHT_SQUARE },
        );
        let star = scene.stars.has(square).then_some(Art::Star);
        if let Some(art) = scene.placement.piece_on(square).map(Art::Piece).or(star) {
            paint_art(ui, art, cell, Color32::WHITE);
        }
    }
}

pub fn paint_meter(ui: &Ui, rect: Rect, part: usize, whole: usize) {
    ui.painter().rect_filled(rect, 5, palette::BORDER);
    if part > 0 {
        let width = (rect.width() * part as f32 / whole as f32).max(rect.height());
        ui.painter().rect_filled(rect.with_max_x(rect.left() + width), 5, palette::ACTION);
    }
}
