//! Things of one size, in as many rows as they need.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::Widgets;
use crate::session::view::{Button, TextStyle};

impl Widgets<'_, '_> {
    /// Places for `count` tiles of at least `least`, in rows that fill the `Ui`.
    pub fn grid(&self, ui: &mut Ui, count: usize, least: Vec2) -> Vec<Rect> {
        let (gap, room) = (self.gap(), ui.available_width());
        let columns = ((room + gap) / (least.x + gap)).floor().max(1.0);
        let size = vec2((room + gap) / columns - gap, least.y);
        let mut row = Rect::NOTHING;
        let place = |index: usize| {
            let column = index % columns as usize;
            if column == 0 {
                row = ui.allocate_space(vec2(room, size.y)).1;
            }
            Rect::from_min_size(row.min + vec2(column as f32 * (size.x + gap), 0.0), size)
        };
        (0..count).map(place).collect()
    }

    pub fn buttons_of_size(&mut self, ui: &mut Ui, buttons: &[Button], least: Vec2) {
        for (button, place) in buttons.iter().zip(self.grid(ui, buttons.len(), least)) {
            self.button_at(ui, place, button);
        }
    }

    /// Buttons of their usual width.
    pub fn button_grid(&mut self, ui: &mut Ui, buttons: &[Button]) {
        let widths = Vec::from_iter(buttons.iter().map(|button| self.button_width(ui, button)));
        let widest = widths.iter().copied().fold(self.sized(186.0, 156.0), f32::max);
        let (count, gap) = (buttons.len() as f32, self.gap());
        let room = ui.available_width() - gap * (count - 1.0);
        // One long label must not push another button into a row of its own.
        if widest * count > room && widths.iter().sum::<f32>() + count * gap <= room {
            return self.buttons(ui, buttons);
        }
        self.buttons_of_size(ui, buttons, vec2(widest, self.button_height()));
    }

    /// Each has room for a tick, so that none moves when another is chosen.
    pub fn options(&mut self, ui: &mut Ui, buttons: &[Button]) {
        let width = |it: &Button| self.text_width(ui, &it.label, TextStyle::Label) + 48.0;
        let widest = buttons.iter().map(width).fold(0.0, f32::max);
        self.buttons_of_size(ui, buttons, vec2(widest, self.button_height()));
    }
}
