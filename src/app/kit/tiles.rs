//! Cards that can be pressed, in rows.

use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::{Button, Command, Kit, Type, paint_art, paint_mini_board};
use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::rules::{Color, Piece};

use crate::board::Scene;
use crate::words::Message;

impl Kit<'_, '_> {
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

    /// Buttons of their usual width, in as many rows as they need.
    pub fn button_grid(&mut self, ui: &mut Ui, buttons: Vec<Button>) {
        let widest = buttons
            .iter()
            .map(|button| self.button_width(ui, button))
            .fold(self.sized(186.0, 156.0), f32::max);
        let places = self.grid(ui, buttons.len(), vec2(widest, self.button_height()));
        buttons
            .into_iter()
            .zip(places)
            .for_each(|(button, place)| _ = self.button_at(ui, place, button));
    }

    /// One of a few values, chosen on this page alone.
    pub fn options<T: PartialEq>(
        &mut self,
        ui: &mut Ui,
        chosen: &mut T,
        options: impl IntoIterator<Item = (Message, T)>,
    ) {
        let (labels, values): (Vec<Message>, Vec<T>) = options.into_iter().unzip();
        let button = |(label, value): (&Message, &T)| {
            Button::new(label.clone(), Command::Nothing).chosen(value == chosen)
        };
        let buttons: Vec<Button> = labels.iter().zip(&values).map(button).collect();
        let widest = labels
            .iter()
            .map(|label| self.galley(ui, label, Type::Label, f32::INFINITY, 1).size().x + 48.0)
            .fold(0.0, f32::max);
        let places = self.grid(ui, labels.len(), vec2(widest, self.button_height()));
        for ((button, place), value) in buttons.into_iter().zip(places).zip(values) {
            if self.button_at(ui, place, button) {
                *chosen = value;
            }
        }
    }

    /// One thing to choose: its name, the answers, and what the chosen one means.
    pub fn choice_row(
        &mut self,
        ui: &mut Ui,
        name: &Message,
        answers: Vec<Button>,
        note: Option<Message>,
    ) {
        let mut room = ui.available_rect_before_wrap();
        if room.width() < 600.0 {
            self.text(ui, name, Type::Label, ui.palette().text);
            room = ui.available_rect_before_wrap();
        } else {
            let label = Rect::from_min_size(room.min, vec2(130.0, self.button_height()));
            self.stack(ui, label, [(name.clone(), Type::Label, 2)]);
            room.min.x = label.right() + 4.0;
        }
        ui.scope_builder(UiBuilder::new().max_rect(room), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            self.buttons(ui, answers.into_iter().map(|answer| answer.about(name)).collect());
            note.into_iter().for_each(|note| self.text(ui, &note, Type::Small, ui.palette().quiet));
        });
    }

    /// An empty card that sends `action`.
    pub fn tile(&mut self, ui: &Ui, rect: Rect, label: &Message, action: impl Into<Command>) {
        let (fill, outline) = match self.pressable(ui, rect, label, action).hovered() {
            true => (ui.palette().action_tint, ui.palette().action),
            false => (ui.palette().card, ui.palette().border),
        };
        ui.painter().rect(rect, 14, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
    }

    /// Paints a piece at the left of a tile. Gives its square, and the room that is left.
    pub fn emblem(&self, ui: &Ui, tile: Rect, piece: Piece) -> (Rect, Rect) {
        let (side, margin) = self.sized((54.0, 11.0), (42.0, 8.0));
        let square =
            Rect::from_min_size(tile.left_center() + vec2(margin, -side / 2.0), Vec2::splat(side));
        ui.painter().rect_filled(square, 10, ui.palette().light_square);
        paint_art(ui, Art::Piece(piece), square.shrink(2.0), Color32::WHITE);
        (square, tile.with_min_x(square.right() + margin - 1.0).with_max_x(tile.right() - 6.0))
    }

    /// Paints a small board at the left of a tile, and gives the room that is left.
    pub fn thumbnail(&self, ui: &Ui, tile: Rect, scene: &Scene, view: Color) -> Rect {
        let square = Rect::from_min_size(tile.min, Vec2::splat(tile.height())).shrink(8.0);
        paint_mini_board(ui, square, scene, view);
        tile.with_min_x(square.right() + 12.0).with_max_x(tile.right() - 6.0)
    }

    /// Paints texts one above the other, in the middle of `room`, each in at most so many rows.
    pub fn stack(
        &self,
        ui: &Ui,
        room: Rect,
        lines: impl IntoIterator<Item = (Message, Type, usize)>,
    ) {
        let lay_out =
            |(text, kind, rows)| (self.galley(ui, &text, kind, room.width(), rows), kind, text);
        let lines: Vec<_> = lines.into_iter().map(lay_out).collect();
        let height: f32 = lines.iter().map(|(line, ..)| line.size().y).sum();
        let mut corner = room.left_center() - vec2(0.0, height / 2.0);
        for (line, kind, text) in lines {
            self.describe(ui, Rect::from_min_size(corner, line.size()), &text, |_| {});
            let below = corner + vec2(0.0, line.size().y);
            ui.painter().galley(
                corner,
                line,
                if kind == Type::Small { ui.palette().quiet } else { ui.palette().text },
            );
            corner = below;
        }
    }
}
