//! Buttons and answers that a small finger cannot miss, each told by its picture.

use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, paint_art, paint_hand, paint_icon, paint_picture};
use crate::session::view::{Button, Emphasis, Icon, Picture, TextStyle, Tile};

/// The least height and width of whatever a young child presses.
pub const BIG_TARGET: f32 = 64.0;
const LABEL: f32 = 30.0;

/// With no words. The ghost hand points at the main one.
pub fn button(widgets: &mut Widgets, ui: &Ui, rect: Rect, button: &Button) {
    let picture = button.icon.map_or(Picture::None, Picture::Icon);
    face(widgets, ui, rect, (&picture, button), 0.0);
}

pub fn picture_button(widgets: &mut Widgets, ui: &Ui, rect: Rect, tile: &Tile) {
    face(widgets, ui, rect, (&tile.picture, &tile.button), 0.0);
}

/// Side by side, as large as `room` lets them be.
pub fn answers(widgets: &mut Widgets, ui: &Ui, room: Rect, tiles: &[Tile]) {
    let (count, gap) = (tiles.len() as f32, widgets.sized(18.0, 6.0));
    let width = ((room.width() + gap) / count - gap).min(260.0);
    let size = vec2(width, room.height().min(width + 2.0 * LABEL));
    let first = room.center() - vec2((count - 1.0) / 2.0 * (width + gap), 0.0);
    let place = |index: usize| {
        Rect::from_center_size(first + vec2(index as f32 * (width + gap), 0.0), size)
    };

    let is_board = |tile: &Tile| matches!(tile.picture, Picture::Diagram(_));
    for (index, tile) in tiles.iter().enumerate() {
        labelled(widgets, ui, place(index), tile, size.y > 130.0 && !is_board(tile));
    }
    if let Some(index) = tiles.iter().position(|tile| tile.is_current) {
        point_at(ui, place(index));
    }
}

/// On a page, where nothing limits their height.
pub fn answers_in_a_row(widgets: &mut Widgets, ui: &mut Ui, tiles: &[Tile]) {
    let height = widgets.sized(280.0_f32, 160.0).min(widgets.layout.window.height() / 2.4);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    answers(widgets, ui, room, tiles);
}

pub fn portraits(widgets: &mut Widgets, ui: &mut Ui, tiles: &[Tile]) {
    let least = widgets.sized(vec2(136.0, 124.0), vec2(104.0, 108.0));
    for (tile, place) in tiles.iter().zip(widgets.grid(ui, tiles.len(), least)) {
        labelled(widgets, ui, place, tile, true);
    }
}

fn labelled(widgets: &mut Widgets, ui: &Ui, rect: Rect, tile: &Tile, has_label: bool) {
    let label = if has_label { LABEL + 8.0 } else { 0.0 };
    let ink = face(widgets, ui, rect, (&tile.picture, &tile.button), label);
    if has_label {
        let style = if rect.width() > 150.0 { TextStyle::Heading } else { TextStyle::Tile };
        let text = widgets.centred(ui, &tile.title, style, vec2(rect.width() - 12.0, LABEL + 10.0));
        let top = pos2(rect.center().x, rect.bottom() - 8.0 - (LABEL + text.size().y) / 2.0);
        ui.painter().galley(top, text, ink);
    }
    if widgets.is_being_said(&tile.title) {
        ui.painter().rect_stroke(rect, 20, Stroke::new(6.0, ui.palette().star), StrokeKind::Inside);
    }
    if tile.button.emphasis == Emphasis::Chosen {
        let corner = rect.right_top() + vec2(-16.0, 16.0);
        paint_art(ui, Art::Tick, Rect::from_center_size(corner, Vec2::splat(44.0)), Color32::WHITE);
    }
}

/// Leaves so much room below the picture, and gives the colour for what is written there.
fn face(
    widgets: &mut Widgets,
    ui: &Ui,
    rect: Rect,
    (picture, button): (&Picture, &Button),
    below: f32,
) -> Color32 {
    let (is_hovered, palette) = (widgets.listen(ui, rect, button), ui.palette());
    let (fill, edge, ink) = match (button.emphasis, button.icon) {
        (Emphasis::Main, _) => (palette.action, palette.action_pressed, palette.card),
        (Emphasis::Chosen, _) => (palette.action_tint, palette.action, palette.text),
        _ if is_hovered => (palette.action_tint, palette.action, palette.text),
        (_, Some(Icon::Bulb)) => (palette.star_tint, palette.star, palette.text),
        _ => (palette.card, palette.outline, palette.text),
    };

    ui.painter().rect_filled(rect.translate(vec2(0.0, 4.0)), 20, edge);
    ui.painter().rect(rect, 20, fill, Stroke::new(2.5, edge), StrokeKind::Inside);
    let room = rect.with_max_y(rect.bottom() - below).shrink(7.0);
    let square = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
    match *picture {
        Picture::Icon(icon) => {
            let color = match icon {
                Icon::Tick => palette.action,
                Icon::Cross => palette.danger,
                _ => ink,
            };
            paint_icon(ui, icon, square.center(), 0.8 * square.width(), color);
        }
        _ => paint_picture(ui, picture, square),
    }
    if button.emphasis == Emphasis::Main {
        point_at(ui, square);
    } else if !button.is_enabled && button.emphasis != Emphasis::Chosen {
        ui.painter().rect_filled(
            rect.with_max_y(rect.bottom() + 4.0),
            20,
            palette.page.gamma_multiply(0.75),
        );
    }
    ink
}

fn point_at(ui: &Ui, rect: Rect) {
    paint_hand(ui, rect.lerp_inside(vec2(0.72, 0.52)), (rect.height() * 0.6).clamp(40.0, 84.0));
}
