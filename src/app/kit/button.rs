use bevy_egui::egui::accesskit::{Role, Toggled};
use bevy_egui::egui::{Align2, Color32, Rect, Response, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{Command, Kit, Type, paint_icon};
use crate::app::art::Icon;
use crate::app::palette::{Palette, Themed};

use crate::words::Message;

/// The least height and width of anything that can be pressed.
pub const TARGET: f32 = 44.0;
const ICON: f32 = 20.0;
const ICON_GAP: f32 = 7.0;
const PADDING: f32 = 8.0;

#[derive(Clone)]
pub struct Button {
    label: Message,
    /// What tells it from other buttons with the same label.
    subject: Option<Message>,
    action: Command,
    icon: Option<Icon>,
    emphasis: Emphasis,
    is_enabled: bool,
    /// With its icon above a small label.
    is_stacked: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The one obvious next action.
    Main,
    Usual,
    /// A tab that is open, or an answer that is right.
    Chosen,
    /// A tab that is not open.
    Quiet,
}

impl Button {
    pub fn new(label: Message, action: impl Into<Command>) -> Self {
        Self {
            label,
            subject: None,
            action: action.into(),
            icon: None,
            emphasis: Emphasis::Usual,
            is_enabled: true,
            is_stacked: false,
        }
    }

    pub fn about(self, subject: &Message) -> Self {
        Self { subject: Some(subject.clone()), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    /// One of several, of which one is on.
    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.emphasis(Emphasis::Chosen).icon(Icon::Tick) } else { self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Fill, outline and ink.
    fn colours(&self, palette: &Palette, is_hovered: bool) -> [Color32; 3] {
        let &Palette {
            page,
            card,
            border,
            outline,
            text,
            quiet,
            action,
            action_pressed,
            action_tint,
            ..
        } = palette;
        match self.emphasis {
            Emphasis::Main if is_hovered => [action_pressed, action_pressed, card],
            Emphasis::Main => [action, action, card],
            Emphasis::Chosen => [action_tint, action_tint, action],
            Emphasis::Quiet if is_hovered => [page, page, text],
            Emphasis::Quiet => [Color32::TRANSPARENT, Color32::TRANSPARENT, quiet],
            Emphasis::Usual if !self.is_enabled => [page, border, quiet.gamma_multiply(0.6)],
            Emphasis::Usual if is_hovered => [action_tint, action, text],
            Emphasis::Usual => [card, outline, text],
        }
    }
}

impl Kit<'_, '_> {
    /// Tells whether it was pressed.
    pub fn button_at(&mut self, ui: &Ui, rect: Rect, button: Button) -> bool {
        let name = button.label.clone().then(button.subject.clone());
        let response =
            button.is_enabled.then(|| self.pressable(ui, rect, &name, button.action.clone()));
        match &response {
            Some(response) if button.emphasis == Emphasis::Chosen => {
                _ = ui
                    .ctx()
                    .accesskit_node_builder(response.id, |node| node.set_toggled(Toggled::True))
            }
            Some(_) => {}
            None => self.describe(ui, rect, &name, |node| {
                node.set_role(Role::Button);
                node.set_disabled();
            }),
        }
        let is_hovered = response.as_ref().is_some_and(Response::hovered);
        let [fill, outline, ink] = button.colours(ui.palette(), is_hovered);
        ui.painter().rect(rect, 11, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
        match button.icon {
            Some(
                icon @ (Icon::Left | Icon::Right | Icon::Sliders | Icon::Book | Icon::Speaker),
            ) if rect.width() <= TARGET && !button.is_stacked => {
                paint_icon(ui, icon, rect.center(), 1.2 * ICON, ink)
            }
            Some(icon)
                if button.is_stacked
                    || (self.button_width(ui, &button) > rect.width() + 1.0
                        && rect.width() < 130.0) =>
            {
                paint_icon(ui, icon, rect.center() - vec2(0.0, 7.0), ICON, ink);
                let below = rect.center() + vec2(0.0, 12.0);
                ui.painter().text(
                    below,
                    Align2::CENTER_CENTER,
                    self.say(&button.label),
                    self.font(Type::Tiny),
                    ink,
                );
            }
            icon => {
                let lead = icon.map_or(0.0, |_| ICON + ICON_GAP);
                let label = self.galley(
                    ui,
                    &button.label,
                    Type::Label,
                    rect.width() - lead - PADDING,
                    (rect.height() / self.font(Type::Label).size / 1.3).max(1.0) as usize,
                );
                let left = rect.center().x - (lead + label.size().x) / 2.0;
                let (icon_x, label_x) = match icon {
                    Some(Icon::Right | Icon::Skip) => (left + label.size().x + ICON_GAP, left),
                    _ => (left, left + lead),
                };
                if let Some(icon) = icon {
                    paint_icon(ui, icon, pos2(icon_x + ICON / 2.0, rect.center().y), ICON, ink);
                }
                ui.painter().galley(
                    pos2(label_x, rect.center().y - label.size().y / 2.0),
                    label,
                    ink,
                );
            }
        }
        response.is_some_and(|response| response.clicked())
    }

    /// The least width at which the icon fits beside the label.
    pub fn button_width(&self, ui: &Ui, button: &Button) -> f32 {
        let label = self.galley(ui, &button.label, Type::Label, f32::INFINITY, 1);
        label.size().x + button.icon.map_or(0.0, |_| ICON + ICON_GAP) + 2.0 * PADDING
    }

    pub fn button_height(&self) -> f32 {
        self.sized(50.0, TARGET)
    }

    /// Buttons that share a row. Where their labels do not fit beside their icons, they go below.
    pub fn button_row(&mut self, ui: &Ui, row: Rect, mut buttons: Vec<Button>) {
        let count = buttons.len() as f32;
        let gap = self.gap().min((row.width() - count * (TARGET + 2.0)) / count).max(2.0);
        let room = row.width() - gap * (count - 1.0);
        let mut widths: Vec<f32> =
            buttons.iter().map(|button| self.button_width(ui, button)).collect();
        if widths.iter().sum::<f32>() > room {
            let stacked = |button: &Button| match button.emphasis {
                Emphasis::Main => self.button_width(ui, button).max(3.0 * TARGET),
                _ if button.icon.is_none() => self.button_width(ui, button),
                _ => TARGET.max(self.galley(ui, &button.label, Type::Tiny, room, 1).size().x + 6.0),
            };
            widths = buttons.iter().map(stacked).collect();
            buttons
                .iter_mut()
                .for_each(|button| button.is_stacked = button.emphasis != Emphasis::Main);
        }
        let spare = (room - widths.iter().sum::<f32>()) / count;
        let mut left = row.left();
        for (button, width) in buttons.into_iter().zip(widths) {
            self.button_at(
                ui,
                Rect::from_x_y_ranges(left..=left + width + spare, row.y_range()),
                button,
            );
            left += width + spare + gap;
        }
    }

    pub fn has_room_for_two_rows(&self, panel: Rect) -> bool {
        panel.height() >= 400.0
    }

    /// Rows of buttons along the bottom of `room`. Gives where they begin.
    pub fn toolbar(&mut self, ui: &Ui, room: Rect, rows: Vec<Vec<Button>>) -> f32 {
        let (height, gap) = (self.button_height(), self.gap());
        let top = room.bottom() + gap - rows.len() as f32 * (height + gap);
        for (index, buttons) in rows.into_iter().enumerate() {
            let y = top + index as f32 * (height + gap);
            self.button_row(ui, Rect::from_x_y_ranges(room.x_range(), y..=y + height), buttons);
        }
        top
    }

    /// A row of buttons across the `Ui`.
    pub fn buttons(&mut self, ui: &mut Ui, buttons: Vec<Button>) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), self.button_height()));
        self.button_row(ui, row, buttons);
    }

    /// A button across the `Ui`, as tall as its label needs.
    pub fn wide_button(&mut self, ui: &mut Ui, button: Button) -> bool {
        let room = ui.available_width() - ICON - ICON_GAP - PADDING;
        let label = self.galley(ui, &button.label, Type::Label, room, usize::MAX);
        let height = self.button_height().max(label.size().y + 2.0 * PADDING);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        self.button_at(ui, rect, button)
    }
}
