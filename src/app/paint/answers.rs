//! The answers to a learner's question.

use bevy_egui::egui::{Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};

use crate::app::widgets::Widgets;
use crate::session::view::{Button, TextStyle};

/// Of a panel, so much is kept for the question above its answers.
const LEAST_FOR_THE_PROMPT: f32 = 70.0;

/// From a corner at zero. Two to a row where all are short.
fn places(widgets: &Widgets, ui: &Ui, width: f32, buttons: &[Button]) -> Vec<Rect> {
    let half = (width - widgets.gap()) / 2.0;
    let is_short = |it: &Button| widgets.text_width(ui, &it.label, TextStyle::Answer) + 44.0 < half;
    let (columns, width) =
        if buttons.len() != 3 && buttons.iter().all(is_short) { (2, half) } else { (1, width) };
    // A long list must leave room for what is said about it.
    let gap = if columns == 1 && buttons.len() > 3 { 3.0 } else { widgets.gap() };
    let (mut places, mut top) = (Vec::new(), 0.0);
    for row in buttons.chunks(columns) {
        let height = widgets.height_for(ui, &row[0].label, TextStyle::Answer, width);
        let left = |column: usize| column as f32 * (width + widgets.gap());
        places.extend(
            (0..row.len()).map(|it| Rect::from_min_size(pos2(left(it), top), vec2(width, height))),
        );
        top += height + gap;
    }
    places
}

pub fn height(widgets: &Widgets, ui: &Ui, width: f32, buttons: &[Button]) -> f32 {
    places(widgets, ui, width, buttons).last().map_or(0.0, Rect::bottom)
}

pub fn paint(widgets: &mut Widgets, ui: &mut Ui, buttons: &[Button]) {
    let width = ui.available_width();
    let (_, all) = ui.allocate_space(vec2(width, height(widgets, ui, width, buttons)));
    for (button, place) in buttons.iter().zip(places(widgets, ui, width, buttons)) {
        widgets.answer_at(ui, place.translate(all.min.to_vec2()), button);
    }
}

/// Along the bottom of `room`, where no scrolling takes them away. Gives where they begin.
pub fn pin(widgets: &mut Widgets, ui: &mut Ui, room: Rect, buttons: &[Button]) -> f32 {
    let needed = height(widgets, ui, room.width(), buttons);
    let top = (room.bottom() - needed).max(room.top() + LEAST_FOR_THE_PROMPT);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room.with_min_y(top)).id_salt("answers"));
    if top + needed <= room.bottom() + 0.5 {
        paint(widgets, &mut ui, buttons);
    } else {
        let area = ScrollArea::vertical().id_salt(widgets.view.page).min_scrolled_height(0.0);
        area.show(&mut ui, |ui| paint(widgets, ui, buttons));
    }
    top
}
