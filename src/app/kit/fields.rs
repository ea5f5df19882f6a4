//! Typing, and pieces to pick up.

use bevy_egui::egui::{
    Color32, CursorIcon, Id, Key, LayerId, Margin, Order, Rect, RichText, Sense, Stroke,
    StrokeKind, TextEdit, Ui, UiBuilder, Vec2,
};

use super::access::name_button;
use super::{Kit, Type, card, paint_art, paint_piece};
use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::board::Input;
use crate::rules::{Color, Piece};
use crate::session::Action;
use crate::words::Message;

const LONGEST_TEXT: usize = 200;

fn field_id(hint: &str) -> Id {
    Id::new(("field", hint))
}

impl Kit<'_, '_> {
    /// A line of text across the `Ui`. Tells whether Enter was pressed in it.
    pub fn field(&self, ui: &mut Ui, text: &mut String, hint: &Message) -> bool {
        self.styled_field(ui, TextEdit::singleline(text), hint)
    }

    pub fn secret_field(&self, ui: &mut Ui, text: &mut String, hint: &Message) -> bool {
        self.styled_field(ui, TextEdit::singleline(text).password(true), hint)
    }

    pub fn focus_field(&self, ui: &Ui, hint: &Message) {
        ui.memory_mut(|memory| memory.request_focus(field_id(&self.say(hint))));
    }

    fn styled_field(&self, ui: &mut Ui, field: TextEdit, hint: &Message) -> bool {
        let (font, hint) = (self.font(Type::Body), self.say(hint));
        let field = field.id(field_id(&hint)).hint_text(RichText::new(&hint).font(font.clone()));
        let frame = card(ui)
            .stroke(Stroke::new(1.0, ui.palette().outline))
            .corner_radius(11)
            .inner_margin(Margin::same(11));
        let field = field
            .font(font)
            .text_color(ui.palette().text)
            .char_limit(LONGEST_TEXT)
            .frame(frame)
            .desired_width(f32::INFINITY);
        let response = ui.add(field);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(hint));
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                11,
                (2.0, ui.palette().guide),
                StrokeKind::Inside,
            );
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// Click the piece and then a square, or drag it there.
    pub fn piece_slot(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        piece: Piece,
        is_held: bool,
        view: Color,
    ) {
        let response = ui
            .interact(rect, Id::new(piece), Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::Grab);
        let (fill, outline) = match is_held {
            true => (ui.palette().star_tint, Stroke::new(3.0, ui.palette().star)),
            false => (ui.palette().card, Stroke::new(1.0, ui.palette().outline)),
        };
        ui.painter().rect(rect, 11, fill, outline, StrokeKind::Inside);
        paint_piece(
            ui,
            piece,
            Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem() - 10.0)),
        );
        name_button(ui, &response, &self.say(&piece.name()));
        if response.clicked() || response.drag_started() {
            self.act(Action::Input(Input::Hold(piece)));
        }
        let Some(pointer) = response.interact_pointer_pos() else { return };
        if response.dragged() {
            let mut above =
                ui.new_child(UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, response.id)));
            above.set_clip_rect(self.layout.window);
            let carried = Rect::from_center_size(pointer, Vec2::splat(self.layout.square_size()));
            paint_art(&above, Art::Piece(piece), carried, Color32::WHITE);
        } else if let Some(square) =
            self.layout.square_at(pointer, view).filter(|_| response.drag_stopped())
        {
            self.act(Action::Input(Input::Click(square)));
        }
    }
}
