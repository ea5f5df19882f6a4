//! The choice of what a pawn becomes.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{
    Align2, Area, Color32, Id, Key, Order, Rect, Response, Sense, Shadow, StrokeKind, Ui, Vec2,
    vec2,
};

use super::keyboard::Cursor;
use crate::app::layout::Layout;
use crate::app::paint::big_buttons::BIG_TARGET;
use crate::app::palette::Themed;
use crate::app::playback::ShownBoard;
use crate::app::widgets::{Widgets, card, paint_hand, paint_piece};
use crate::board::{BoardView, Controls, Input, Spot};
use crate::rules::{Attempt, PROMOTIONS, Piece, Placed, Role};
use crate::session::BoardAction;
use crate::session::view::TextStyle;
use crate::words::msg;

const NUMBER_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

/// Offers the four pieces near the pawn. A click elsewhere on the board puts the pawn back.
pub fn draw_picker(mut widgets: Widgets, shown: Res<ShownBoard>, cursor: Res<Cursor>) -> Result {
    let Some(Controls::Moves { promoting: Some(pawn), side, .. }) = shown.controls else {
        return Ok(());
    };
    let layout = *widgets.layout;
    let board = widgets.region("promotion", layout.squares)?;
    let is_dismissed =
        board.interact(layout.squares, Id::new("not promoting"), Sense::CLICK).clicked();
    if is_dismissed || board.input(|input| input.key_pressed(Key::Escape)) {
        widgets.act(BoardAction::Undo);
    }
    let slot = layout.square_size().clamp(BIG_TARGET, 92.0);
    let size = vec2(4.0 * slot + 16.0, slot + 38.0);
    let area =
        Area::new(Id::new("picker")).order(Order::Foreground).fade_in(false).default_size(size);
    area.fixed_pos(place(&layout, &shown, pawn, size).min).constrain_to(layout.frame).show(
        board.ctx(),
        |ui| {
            let (_, rect) = ui.allocate_space(size);
            let shadow = Shadow {
                offset: [0, 4],
                blur: 18,
                spread: 2,
                color: Color32::from_black_alpha(110),
            };
            ui.painter().add(card(ui).shadow(shadow).paint(rect));
            for (index, (role, key)) in PROMOTIONS.into_iter().zip(NUMBER_KEYS).enumerate() {
                let corner = rect.min + vec2(8.0 + index as f32 * slot, 8.0);
                let place = Rect::from_min_size(corner, vec2(slot, slot + 22.0));
                let choice = Input::Move(Attempt { promotion: Some(role), ..pawn });
                if ui.input(|input| input.key_pressed(key)) {
                    widgets.act(choice.clone());
                }
                let response = offer(&mut widgets, ui, place, Piece::new(side, role), choice);
                if shown.scene.hand == Some(Spot::Answer(index)) {
                    paint_hand(ui, place.lerp_inside(vec2(0.5, 0.55)), 0.7 * slot);
                }
                if index == 0
                    && cursor.is_in_use
                    && !ui.is_sizing_pass()
                    && widgets.is_new(ui, "picker", pawn)
                {
                    response.request_focus();
                }
            }
        },
    );
    Ok(())
}

/// The choice depends on the board, so it hides as little of that as it can, and kings least of all.
fn place(layout: &Layout, board: &BoardView, pawn: Attempt, size: Vec2) -> Rect {
    let centre = |square| layout.square_centre(square, board.look.orientation);
    let inwards = (layout.squares.center().y - centre(pawn.to).y).signum() * layout.square_size();
    let place = |ranks: u8| {
        let rect = Rect::from_center_size(
            centre(pawn.to) + vec2(0.0, inwards * (f32::from(ranks) + 0.5)),
            size,
        );
        let into_frame = (layout.frame.left() - rect.left()).max(0.0)
            + (layout.frame.right() - rect.right()).min(0.0);
        rect.translate(vec2(into_frame, 0.0))
    };
    let hidden = |rect: &Rect| {
        let covered = rect.expand(layout.square_size() * 0.4);
        let is_hidden = |it: &Placed| {
            ![pawn.from, pawn.to].contains(&it.square) && covered.contains(centre(it.square))
        };
        let pieces = board.scene.placement.all().filter(is_hidden);
        pieces.map(|it| if it.piece.role == Role::King { 9 } else { 1 }).sum::<u32>()
    };
    (1..=6).map(place).min_by_key(hidden).unwrap_or(place(1))
}

fn offer(widgets: &mut Widgets, ui: &Ui, place: Rect, piece: Piece, choice: Input) -> Response {
    let (name, palette) = (msg!("role-name", role = piece.role), ui.palette());
    let response = widgets.pressable(ui, place, &name, &choice.into());
    if response.hovered() {
        ui.painter().rect(
            place,
            10,
            palette.action_tint,
            (1.0, palette.action),
            StrokeKind::Inside,
        );
    }
    paint_piece(ui, piece, place.with_max_y(place.top() + place.width()).shrink(2.0));
    let (at, font) = (place.center_bottom() - vec2(0.0, 3.0), widgets.font(TextStyle::Small));
    ui.painter().text(at, Align2::CENTER_BOTTOM, widgets.say(&name), font, palette.text);
    response
}
