//! Buttons, alone and in rows.

use bevy_egui::egui::accesskit::{Role, Toggled};
use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{Widgets, paint_icon};
use crate::app::palette::{Palette, Themed};
use crate::session::view::{Button, Emphasis, Icon, TextStyle};
use crate::words::Message;

/// The least height and width of anything that can be pressed.
pub const TARGET: f32 = 44.0;
const ICON: f32 = 20.0;
const ICON_GAP: f32 = 7.0;
const PADDING: f32 = 8.0;

/// Where a button's icon stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IconPlace {
    /// Unless there is no room for that.
    Beside,
    /// Above a small label.
    Above,
}

/// Fill, outline and ink.
fn colours(button: &Button, palette: &Palette, is_hovered: bool) -> [Color32; 3] {
    let &Palette { page, card, text, quiet, action, action_tint, .. } = palette;
    match button.emphasis {
        Emphasis::Main | Emphasis::Usual if !button.is_enabled => {
            [page, palette.border, quiet.gamma_multiply(0.6)]
        }
        Emphasis::Main if is_hovered => [palette.action_pressed, palette.action_pressed, card],
        Emphasis::Main => [action, action, card],
        Emphasis::Chosen => [action_tint, palette.chosen_outline, action],
        Emphasis::Quiet if is_hovered => [page, page, text],
        Emphasis::Quiet => [Color32::TRANSPARENT, Color32::TRANSPARENT, quiet],
        Emphasis::Usual if is_hovered => [action_tint, action, text],
        Emphasis::Usual => [card, palette.outline, text],
    }
}

impl Widgets<'_, '_> {
    pub fn button_at(&mut self, ui: &Ui, rect: Rect, button: &Button) {
        self.paint_button(ui, rect, button, IconPlace::Beside);
    }

    pub fn answer_at(&mut self, ui: &Ui, rect: Rect, button: &Button) {
        let ink = self.paint_ground(ui, rect, button);
        self.label_beside_icon(ui, rect, button, TextStyle::Answer, ink);
    }

    /// Gives the colour for what is written on it.
    fn paint_ground(&mut self, ui: &Ui, rect: Rect, button: &Button) -> Color32 {
        let is_hovered = self.listen(ui, rect, button);
        let [fill, outline, ink] = colours(button, ui.palette(), is_hovered);
        ui.painter().rect(rect, 11, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
        ink
    }

    fn paint_button(&mut self, ui: &Ui, rect: Rect, button: &Button, place: IconPlace) {
        let ink = self.paint_ground(ui, rect, button);
        let is_cramped =
            || rect.width() < 130.0 && self.button_width(ui, button) > rect.width() + 1.0;
        match button.icon {
            // These need no label.
            Some(
                icon @ (Icon::Left | Icon::Right | Icon::Sliders | Icon::Book | Icon::Speaker),
            ) if rect.width() <= TARGET && place == IconPlace::Beside => {
                paint_icon(ui, icon, rect.center(), 1.2 * ICON, ink);
            }
            Some(icon) if place == IconPlace::Above || is_cramped() => {
                paint_icon(ui, icon, rect.center() - vec2(0.0, 7.0), ICON, ink);
                let label =
                    self.fitted(ui, &button.label, TextStyle::Tiny, vec2(rect.width() - 3.0, 16.0));
                ui.painter().galley(
                    rect.center() + vec2(0.0, 12.0) - label.size() / 2.0,
                    label,
                    ink,
                );
            }
            _ => self.label_beside_icon(ui, rect, button, TextStyle::Label, ink),
        }
    }

    /// Makes it work by pointer, key and screen reader. Tells whether it is pointed at.
    pub fn listen(&mut self, ui: &Ui, rect: Rect, button: &Button) -> bool {
        if !button.is_enabled {
            self.note_place(
                ui,
                || super::access::button_id(&self.say(&button.name()), &button.action),
                rect,
                false,
            );
            self.describe(ui, rect, &button.name(), |node| {
                node.set_role(Role::Button);
                node.set_disabled();
            });
            return false;
        }
        let response = self.pressable(ui, rect, &button.name(), &button.action);
        if button.emphasis == Emphasis::Chosen {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(Toggled::True));
        }
        response.hovered()
    }

    fn label_beside_icon(
        &self,
        ui: &Ui,
        rect: Rect,
        button: &Button,
        style: TextStyle,
        ink: Color32,
    ) {
        let lead = button.icon.map_or(0.0, |_| ICON + ICON_GAP);
        let label = self.fitted(ui, &button.label, style, rect.size() - vec2(lead + PADDING, 0.0));
        let left = rect.center().x - (lead + label.size().x) / 2.0;
        let (icon_x, label_x) = match button.icon {
            Some(Icon::Right | Icon::Skip) => (left + label.size().x + ICON_GAP, left),
            _ => (left, left + lead),
        };
        if let Some(icon) = button.icon {
            paint_icon(ui, icon, pos2(icon_x + ICON / 2.0, rect.center().y), ICON, ink);
        }
        ui.painter().galley(pos2(label_x, rect.center().y - label.size().y / 2.0), label, ink);
    }

    /// The least width at which the icon fits beside the label.
    pub fn button_width(&self, ui: &Ui, button: &Button) -> f32 {
        let label = self.galley(ui, &button.label, TextStyle::Label, f32::INFINITY, 1);
        label.size().x + button.icon.map_or(0.0, |_| ICON + ICON_GAP) + 2.0 * PADDING
    }

    pub fn button_height(&self) -> f32 {
        self.sized(50.0, TARGET)
    }

    /// Buttons that share a row. Where their labels do not fit beside their icons, they go below.
    pub fn button_row(&mut self, ui: &Ui, row: Rect, buttons: &[Button]) {
        let count = buttons.len() as f32;
        let gap = self.gap().min((row.width() - count * (TARGET + 2.0)) / count).max(2.0);
        let room = row.width() - gap * (count - 1.0);
        let mut widths: Vec<f32> =
            buttons.iter().map(|button| self.button_width(ui, button)).collect();
        let is_tight = widths.iter().sum::<f32>() > room;
        if is_tight {
            let stacked = |button: &Button| match button.emphasis {
                Emphasis::Main => self.button_width(ui, button).max(2.5 * TARGET),
                _ if button.icon.is_none() => self.button_width(ui, button),
                _ => TARGET
                    .max(self.galley(ui, &button.label, TextStyle::Tiny, room, 1).size().x + 6.0),
            };
            widths = buttons.iter().map(stacked).collect();
        }
        let needed: f32 = widths.iter().sum();
        let (spare, shrinking) = ((room - needed).max(0.0) / count, (room / needed).min(1.0));
        let mut left = row.left();
        for (button, width) in buttons.iter().zip(widths.iter().map(|width| width * shrinking)) {
            let place = if is_tight && button.emphasis != Emphasis::Main {
                IconPlace::Above
            } else {
                IconPlace::Beside
            };
            self.paint_button(
                ui,
                Rect::from_x_y_ranges(left..=left + width + spare, row.y_range()),
                button,
                place,
            );
            left += width + spare + gap;
        }
    }

    /// Rows of buttons along the bottom of `room`. Gives where they begin.
    pub fn toolbar(&mut self, ui: &Ui, room: Rect, rows: &[Vec<Button>]) -> f32 {
        let (height, gap) = (self.button_height(), self.gap());
        let top = room.bottom() + gap - rows.len() as f32 * (height + gap);
        for (index, buttons) in rows.iter().enumerate() {
            let y = top + index as f32 * (height + gap);
            self.button_row(ui, Rect::from_x_y_ranges(room.x_range(), y..=y + height), buttons);
        }
        top
    }

    /// A row of buttons across the `Ui`.
    pub fn buttons(&mut self, ui: &mut Ui, buttons: &[Button]) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), self.button_height()));
        self.button_row(ui, row, buttons);
    }

    /// Of a button of this width, with room for an icon.
    pub fn height_for(&self, ui: &Ui, label: &Message, style: TextStyle, width: f32) -> f32 {
        let label = self.galley(ui, label, style, width - ICON - ICON_GAP - PADDING, usize::MAX);
        self.button_height().max(label.size().y + PADDING)
    }

    /// Each keeps its place whatever the others are: the main one has two shares of the row, and the rest one.
    pub fn even_row(&mut self, ui: &Ui, row: Rect, buttons: &[Button]) {
        let shares = |button: &Button| if button.emphasis == Emphasis::Main { 2.0 } else { 1.0 };
        let count: f32 = buttons.iter().map(shares).sum();
        let gap = self.gap().min((row.width() - count * (TARGET + 2.0)) / count).max(2.0);
        let (stride, mut left) = ((row.width() + gap) / count, row.left());
        for button in buttons {
            let rect =
                Rect::from_x_y_ranges(left..=left + shares(button) * stride - gap, row.y_range());
            let place = if stride < 110.0 && button.emphasis != Emphasis::Main {
                IconPlace::Above
            } else {
                IconPlace::Beside
            };
            self.paint_button(ui, rect, button, place);
            left = rect.right() + gap;
        }
    }

    /// A button across the `Ui`, as tall as its label needs.
    pub fn wide_button(&mut self, ui: &mut Ui, button: &Button) {
        let height = self.height_for(ui, &button.label, TextStyle::Label, ui.available_width());
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        self.button_at(ui, rect, button);
    }
}
