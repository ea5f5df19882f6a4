//! One part of the path: a road that winds from stop to stop.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, paint_art, paint_picture, paint_stars};
use crate::cast::GuideMood;
use crate::session::view::{Picture, Stretch, TextStyle, Tile};

/// Where the stops stand: in rows that run right and left in turn.
struct Rows {
    top_left: Pos2,
    columns: usize,
    cell: Vec2,
    /// Of a stop's picture.
    side: f32,
}

impl Rows {
    fn centre(&self, index: usize) -> Pos2 {
        let (row, along) = (index / self.columns, index % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        self.top_left
            + vec2((column as f32 + 0.5) * self.cell.x, row as f32 * self.cell.y + self.side * 0.65)
    }

    /// From a stop to the one after it. At the end of a row it swings out, clear of the stop's title.
    fn road(&self, index: usize) -> Vec<Pos2> {
        let (from, to) = (self.centre(index), self.centre(index + 1));
        if !(index + 1).is_multiple_of(self.columns) {
            return vec![from, to];
        }
        let outward = if (index / self.columns).is_multiple_of(2) { 1.0 } else { -1.0 };
        let bend = |step: u8| {
            let (sine, cosine) = (PI * f32::from(step) / 24.0).sin_cos();
            let across = outward * (self.cell.x / 2.0 + 4.0) * sine.max(0.0).sqrt();
            from + vec2(across, self.cell.y * (1.0 - cosine) / 2.0)
        };
        (0..=24).map(bend).collect()
    }
}

pub fn paint(widgets: &mut Widgets, ui: &mut Ui, stretch: &Stretch) {
    let (width, margin, palette) = (ui.available_width(), widgets.sized(30.0, 16.0), ui.palette());
    let is_narrow = width < 620.0;
    let head = if is_narrow && stretch.next.is_some() { 132.0 } else { widgets.sized(96.0, 80.0) };
    let (side, least) = if is_narrow { (62.0, 104.0) } else { (80.0, 150.0) };
    let columns = (((width - 2.0 * margin) / least) as usize).max(2);
    let cell = vec2((width - 2.0 * margin) / columns as f32, side + 82.0);
    let height = head + stretch.stops.len().div_ceil(columns) as f32 * cell.y + 8.0;
    let (_, whole) = ui.allocate_space(vec2(width, height));
    let ground = palette.scenery[(stretch.number + 5) % palette.scenery.len()];
    ui.painter().rect_filled(whole, 20, ground);
    heading(
        widgets,
        ui,
        whole.shrink2(vec2(margin, 12.0)).with_max_y(whole.top() + head - 8.0),
        stretch,
        is_narrow,
    );

    let rows = Rows { top_left: whole.min + vec2(margin, head), columns, cell, side };
    for (index, pair) in stretch.stops.windows(2).enumerate() {
        let road = rows.road(index);
        let width = widgets.sized(22.0, 14.0);
        ui.painter().line(road.clone(), Stroke::new(width + 3.0, palette.border));
        ui.painter().line(road.clone(), Stroke::new(width, palette.page));
        if pair[0].stars.is_some() && (pair[1].stars.is_some() || pair[1].is_current) {
            ui.painter().line(road, Stroke::new(7.0, palette.action));
        } else {
            ui.painter().extend(Shape::dotted_line(&road, palette.outline, 16.0, 2.5));
        }
    }
    // Trees stand where the last row has no stops.
    for index in stretch.stops.len()..stretch.stops.len().next_multiple_of(columns) {
        let size = Vec2::splat(side * if index % 2 == 0 { 0.9 } else { 0.6 });
        paint_art(
            ui,
            Art::Tree,
            Rect::from_center_size(rows.centre(index) + vec2(0.0, 20.0), size),
            Color32::WHITE,
        );
    }
    for (index, tile) in stretch.stops.iter().enumerate() {
        stop(widgets, ui, &rows, rows.centre(index), tile);
        if tile.is_current && stretch.has_guide {
            let place = Rect::from_center_size(
                rows.centre(index) + side * vec2(-0.84, -0.3),
                Vec2::splat(side * 0.72),
            );
            paint_art(ui, Art::Guide(GuideMood::Talking), place, Color32::WHITE);
        }
    }
}

fn heading(widgets: &mut Widgets, ui: &Ui, mut room: Rect, stretch: &Stretch, is_narrow: bool) {
    let height = widgets.button_height();
    let place = stretch.next.as_ref().map(|button| {
        if is_narrow {
            room.max.y -= height + 4.0;
            return (
                button,
                Rect::from_min_size(
                    room.left_bottom() + vec2(0.0, 4.0),
                    vec2(room.width(), height),
                ),
            );
        }
        let width = (widgets.button_width(ui, button) + 24.0).min(room.width() / 2.0);
        room.max.x -= width;
        (
            button,
            Rect::from_min_size(room.right_center() - vec2(0.0, height / 2.0), vec2(width, height)),
        )
    });
    widgets.stack(
        ui,
        room,
        [(&stretch.lead, TextStyle::Small, 1), (&stretch.title, TextStyle::Title, 1)],
    );
    place.into_iter().for_each(|(button, place)| widgets.button_at(ui, place, button));
}

/// A lesson is round, a game is square, and an exam is its medal. They are light in every theme, as the board is.
fn stop(widgets: &mut Widgets, ui: &Ui, rows: &Rows, centre: Pos2, tile: &Tile) {
    let side = if tile.is_current { rows.side * 1.18 } else { rows.side };
    let square = Rect::from_center_size(centre, Vec2::splat(side));
    let target =
        Rect::from_center_size(centre + vec2(0.0, 25.0), vec2(rows.cell.x - 4.0, rows.side + 62.0));
    let is_hovered =
        widgets.pressable(ui, target, &tile.button.name(), &tile.button.action).hovered();
    if !ui.is_rect_visible(target.expand(30.0)) {
        return;
    }
    let palette = ui.palette();
    let (rim, edge) = match tile.stars {
        _ if tile.is_current => (palette.star, palette.amber),
        None if !is_hovered => (palette.outline, palette.outline),
        _ => (palette.action, palette.action_pressed),
    };
    let is_medal = matches!(tile.picture, Picture::Medal { .. });
    if !is_medal || tile.is_current {
        let radius = if let Picture::Face(_) = tile.picture { side / 4.5 } else { side / 2.0 };
        ui.painter().rect_filled(square.translate(vec2(0.0, 4.0)), radius, edge);
        ui.painter().rect(
            square,
            radius,
            Color32::WHITE,
            Stroke::new(4.0, rim),
            StrokeKind::Inside,
        );
    }
    paint_picture(
        ui,
        &tile.picture,
        square.shrink(if is_medal && !tile.is_current { -4.0 } else { side * 0.14 }),
    );
    let style = if rows.side < 70.0 { TextStyle::Small } else { TextStyle::Tile };
    let title = widgets.centred(
        ui,
        &tile.title,
        style,
        vec2(rows.cell.x - widgets.sized(26.0, 14.0), 44.0),
    );
    let (top, height) = (pos2(centre.x, square.bottom() + 5.0), title.size().y);
    ui.painter().galley(top, title, palette.text);
    if let Some(stars) = tile.stars {
        paint_stars(ui, top + vec2(-30.0, height + 10.0), 20.0, stars);
    }
}
