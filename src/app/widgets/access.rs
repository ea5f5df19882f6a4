//! What makes a widget usable by keyboard and by ear, as well as by pointer.

use bevy_egui::egui::accesskit::{self, Node, Role};
use bevy_egui::egui::{CursorIcon, Id, Key, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui};
use bevy_egui::egui::{WidgetInfo, WidgetType, vec2};

use super::Widgets;
use crate::app::palette::Themed;
use crate::app::pointer::DOUBLE_TAP;
use crate::rules::Square;
use crate::session::Action;
use crate::words::Message;

/// The latest press by a pointer.
#[derive(Clone)]
struct Tap {
    /// The button's name, and the number of its page.
    target: (String, u64),
    at: Pos2,
    time: f64,
    frame: u64,
}

/// When a button went down, where that was not in the frame of its release.
#[derive(Clone, Copy, Default)]
struct Pressed(f64);

pub fn square_id(square: Square) -> Id {
    Id::new(("square", square))
}

/// The same wherever the button stands, so that focus survives a change of layout.
pub fn button_id(label: &str, action: &Action) -> Id {
    Id::new((label, format!("{action:?}")))
}

impl Widgets<'_, '_> {
    /// Makes `rect` send `action` when it is pressed. The caller paints it.
    pub fn pressable(&mut self, ui: &Ui, rect: Rect, label: &Message, action: &Action) -> Response {
        self.press(ui, rect, label, action, Sense::click())
    }

    /// As [`Self::pressable`], for one of many that Tab passes over since buttons do their job too.
    pub fn shortcut(&mut self, ui: &Ui, rect: Rect, label: &Message, action: &Action) -> Response {
        self.press(ui, rect, label, action, Sense::CLICK)
    }

    fn press(
        &mut self,
        ui: &Ui,
        rect: Rect,
        label: &Message,
        action: &Action,
        sense: Sense,
    ) -> Response {
        let label = self.say(label);
        let response = ui.interact(rect, button_id(&label, action), sense);
        name_button(ui, &response, &label);
        self.note_place(ui, || response.id, rect, sense.is_focusable());
        if response.is_pointer_button_down_on() && ui.input(|it| it.pointer.any_pressed()) {
            let time = ui.input(|input| input.time);
            ui.data_mut(|data| _ = data.insert_temp(response.id, Pressed(time)));
        }
        if response.clicked() && !self.is_second_tap(ui, &response, label) {
            self.act(action.clone());
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// Whether a tap was meant for what stood here a moment ago, and not for what has taken its place.
    fn is_second_tap(&self, ui: &Ui, response: &Response, label: String) -> bool {
        let Some(at) = response.interact_pointer_pos() else { return false };
        let (time, frame) = (ui.input(|input| input.time), ui.ctx().cumulative_frame_nr());
        let tap = Tap { target: (label, self.view.page.number), at, time, frame };
        let pressed = ui.data_mut(|data| data.remove_temp(response.id)).unwrap_or(Pressed(time)).0;
        let is_second = ui.data(|data| data.get_temp::<Tap>(Id::NULL)).is_some_and(|first| {
            // Frames count too, since a slow device takes each tap a frame late.
            let is_soon = (0.0..DOUBLE_TAP.as_secs_f64()).contains(&(pressed - first.time))
                || frame - first.frame < 3;
            is_soon && first.target != tap.target && response.rect.contains(first.at)
        });
        if !is_second {
            ui.data_mut(|data| _ = data.insert_temp(Id::NULL, tap));
        }
        is_second
    }

    /// Tells a screen reader of text that is painted and cannot be pressed.
    pub fn describe(&self, ui: &Ui, rect: Rect, text: &Message, adjust: impl FnOnce(&mut Node)) {
        self.note_place(ui, || Id::new(self.say(text)), rect, false);
        let place = (rect.left() - ui.min_rect().left(), rect.top() - ui.min_rect().top());
        let id = ui.unique_id().with((place.0 as i32, place.1 as i32));
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(Role::Label);
            node.set_bounds(bounds(rect));
            adjust(node);
            match node.role() {
                Role::Label => node.set_value(self.say(text)),
                _ => node.set_label(self.say(text)),
            }
        });
    }
}

/// Also shows where the focus is, and keeps it in sight.
pub fn name_button(ui: &Ui, response: &Response, label: &str) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    if response.has_focus() {
        let ring = Stroke::new(3.0, ui.palette().guide);
        ui.painter().rect_stroke(response.rect.expand(1.0), 12, ring, StrokeKind::Outside);
        if response.gained_focus() && !ui.clip_rect().contains_rect(response.rect) {
            ui.scroll_to_rect(response.rect.expand(12.0), None);
        }
    }
}

pub fn bounds(Rect { min, max }: Rect) -> accesskit::Rect {
    accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into())
}

/// For the inside of a scroll area.
pub fn scroll_by_keys(ui: &Ui) {
    for (key, direction) in [(Key::PageUp, 1.0), (Key::PageDown, -1.0)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, direction * ui.clip_rect().height() * 0.8));
        }
    }
}
