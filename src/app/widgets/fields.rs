//! Typing, and pieces to pick up.

use bevy_egui::egui::{
    Color32, CursorIcon, Id, Key, LayerId, Margin, Order, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, TextEdit, Ui, UiBuilder, Vec2, vec2,
};

use super::access::name_button;
use super::{Widgets, card, paint_art, paint_piece};
use crate::IS_WEB;
use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::board::Input;
use crate::session::Action;
use crate::session::view::{Emphasis, Slot, TextField, TextStyle};
use crate::words::Message;

const LONGEST_TEXT: usize = 200;

impl Widgets<'_, '_> {
    /// A line of text across the `Ui`.
    pub fn field(&mut self, ui: &mut Ui, field: &TextField) {
        if IS_WEB {
            return self.leave_room_for(ui, field);
        }
        let (id, frame) = (Id::new(field.field), ui.ctx().cumulative_frame_nr());
        // egui may paint a frame twice, before the session has heard of the change.
        let edited = ui.data(|data| data.get_temp::<(u64, String)>(id)).filter(|it| it.0 == frame);
        let mut text = edited.map_or_else(|| field.text.clone(), |it| it.1);
        let edit = TextEdit::singleline(&mut text).id(id).password(field.is_secret());
        let response = self.styled_field(ui, edit, &field.hint);
        if response.changed() {
            ui.data_mut(|data| _ = data.insert_temp(id, (frame, text.clone())));
            self.act(Action::Type(field.field, text.clone()));
        }
        let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if let Some(action) =
            field.submit.as_ref().filter(|_| is_entered && !text.trim().is_empty())
        {
            self.act(action.clone());
        }
        if field.wants_focus && (self.is_new(ui, "focused field", field.field) || is_entered) {
            response.request_focus();
        }
    }

    /// A browser's own field lies over it, which knows every keyboard.
    fn leave_room_for(&self, ui: &mut Ui, field: &TextField) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), self.button_height()));
        let response = ui.interact(rect, Id::new(field.field), Sense::focusable_noninteractive());
        // It would lie over a notice too.
        let is_covered =
            ui.ctx().layer_id_at(rect.center_bottom()).is_some_and(|it| it != ui.layer_id());
        self.note_place(ui, || response.id, if is_covered { Rect::ZERO } else { rect }, true);
        name_button(ui, &response, &self.say(&field.hint));
    }

    fn styled_field(&self, ui: &mut Ui, field: TextEdit, hint: &Message) -> Response {
        let (font, hint) = (self.font(TextStyle::Body), self.say(hint));
        let field = field.hint_text(RichText::new(&hint).font(font.clone()));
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
        response
    }

    /// Click the piece and then a square, or drag it there.
    pub fn piece_slot(&mut self, ui: &mut Ui, rect: Rect, slot: &Slot) {
        let (piece, is_held) = (slot.piece, slot.button.emphasis == Emphasis::Chosen);
        let id = super::access::button_id(&self.say(&slot.button.label), &slot.button.action);
        self.note_place(ui, || id, rect, true);
        let response =
            ui.interact(rect, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Grab);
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
        name_button(ui, &response, &self.say(&slot.button.label));
        let was_down = ui.data_mut(|data| {
            std::mem::replace(
                data.get_temp_mut_or_default(id),
                response.is_pointer_button_down_on(),
            )
        });
        let is_dropped =
            was_down && !response.clicked() && ui.input(|it| it.pointer.primary_released());
        // egui sees no drag where the whole of it falls between two frames.
        if response.clicked() || response.drag_started() || (is_dropped && !response.drag_stopped())
        {
            self.act(slot.button.action.clone());
        }
        let Some(pointer) = ui.input(|it| it.pointer.interact_pos()) else { return };
        if response.dragged() {
            let mut above =
                ui.new_child(UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, response.id)));
            above.set_clip_rect(self.layout.window);
            let carried = Rect::from_center_size(pointer, Vec2::splat(self.layout.square_size()));
            paint_art(&above, Art::Piece(piece), carried, Color32::WHITE);
        } else if is_dropped
            && let Some(board) = &self.view.board
            && let Some(square) = self.layout.square_at(pointer, board.look.orientation)
        {
            self.act(Input::Click(square));
        }
    }
}
