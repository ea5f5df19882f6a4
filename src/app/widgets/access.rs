//! What makes a widget usable by keyboard and by ear, as well as by pointer.

use bevy_egui::egui::accesskit::{self, Node, Role};
use bevy_egui::egui::{CursorIcon, Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui};
use bevy_egui::egui::{WidgetInfo, WidgetType, vec2};

use super::Widgets;
use crate::app::palette::Themed;
use crate::session::Action;
use crate::words::Message;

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
        if response.clicked() {
            self.act(action.clone());
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// Tells a screen reader of text that is painted and cannot be pressed.
    pub fn describe(&self, ui: &Ui, rect: Rect, text: &Message, adjust: impl FnOnce(&mut Node)) {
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
