//! The columns of the home screen, and what stands on its cards.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, UiBuilder, Vec2, vec2};

use super::blocks;
use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, paint_art, paint_icon, paint_picture};
use crate::cast::Character;
use crate::session::view::{Block, ChecklistItem, Icon, TextStyle};
use crate::words::Message;

const SIDE: f32 = 340.0;
const LEAST_MAIN: f32 = 480.0;

pub fn columns(widgets: &mut Widgets, ui: &mut Ui, lead: &Block, main: &[Block], side: &[Block]) {
    let room = ui.available_rect_before_wrap();
    if room.width() < SIDE + LEAST_MAIN {
        return [lead]
            .into_iter()
            .chain(main)
            .chain(side)
            .for_each(|it| blocks::paint(widgets, ui, it));
    }
    let (left, right) = room.split_left_right_at_x(room.right() - SIDE);
    // The lead comes first for the Tab key too.
    let mut beside = ui.new_child(UiBuilder::new().id_salt("beside").max_rect(right));
    blocks::paint(widgets, &mut beside, lead);
    let mut middle = ui
        .new_child(UiBuilder::new().id_salt("main").max_rect(left.with_max_x(left.right() - 20.0)));
    blocks::paint_all(widgets, &mut middle, main);
    blocks::paint_all(widgets, &mut beside, side);
    ui.advance_cursor_after_rect(middle.min_rect().union(beside.min_rect()));
}

pub fn checklist(widgets: &mut Widgets, ui: &mut Ui, items: &[ChecklistItem]) {
    let (side, palette) = (widgets.sized(56.0, 42.0), ui.palette());
    for item in items {
        let (_, row) =
            ui.allocate_space(vec2(ui.available_width(), side + widgets.sized(8.0, 4.0)));
        let square = Rect::from_min_size(row.min, Vec2::splat(side));
        ui.painter().rect_filled(square, 12, palette.light_square);
        paint_picture(ui, &item.picture, square.shrink(4.0));
        let room = square.with_min_x(square.right() + 12.0).with_max_x(row.right() - 36.0);
        widgets.stack(
            ui,
            room,
            [(&item.title, TextStyle::Label, 1), (&item.detail, TextStyle::Small, 1)],
        );
        let centre = room.right_center() + vec2(20.0, 0.0);
        if item.is_done {
            ui.painter().circle_filled(centre, 16.0, palette.action);
            paint_icon(ui, Icon::Tick, centre, 22.0, palette.card);
            widgets.describe(
                ui,
                Rect::from_center_size(centre, Vec2::splat(32.0)),
                &item.told(),
                |_| {},
            );
        } else {
            ui.painter().circle_stroke(centre, 15.0, (2.0, palette.outline));
        }
    }
}

/// So many places of one width, across the `Ui`.
fn places(ui: &mut Ui, count: usize, height: f32) -> impl Iterator<Item = Rect> + use<> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let size = vec2(row.width() / count as f32, height);
    (0..count)
        .map(move |index| Rect::from_min_size(row.min + vec2(index as f32 * size.x, 0.0), size))
}

pub fn week(widgets: &Widgets, ui: &mut Ui, days: &[(Message, bool)]) {
    for ((name, has_played), place) in days.iter().zip(places(ui, days.len(), 52.0)) {
        let (centre, palette) = (place.center_top() + vec2(0.0, 17.0), ui.palette());
        match has_played {
            true => paint_icon(ui, Icon::Star, centre, 32.0, palette.star),
            false => paint_icon(ui, Icon::EmptyStar, centre, 25.0, palette.outline),
        }
        let font = widgets.font(TextStyle::Tiny);
        ui.painter().text(
            place.center_bottom(),
            Align2::CENTER_BOTTOM,
            widgets.say(name),
            font,
            palette.quiet,
        );
    }
}

pub fn faces(widgets: &Widgets, ui: &mut Ui, faces: &[(Character, bool)]) {
    for (&(character, is_beaten), place) in faces.iter().zip(places(ui, faces.len(), 48.0)) {
        let square = Rect::from_center_size(place.center(), Vec2::splat(place.width().min(48.0)));
        // Faint, or a pale face would look lit on a dark card.
        let (face, opacity) =
            if is_beaten { (Art::Face(character), 1.0) } else { (Art::GreyFace(character), 0.6) };
        paint_art(ui, face, square, Color32::WHITE.gamma_multiply(opacity));
        if is_beaten {
            widgets.describe(ui, square, &character.name(), |_| {});
        }
    }
}
