use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Area, Color32, Id, Key, Order, Stroke, StrokeKind, vec2};

use super::keyboard::Cursor;
use crate::app::kit::{Kit, Type, card, is_number_pressed, paint_piece};
use crate::app::palette::Themed;
use crate::app::tutor::Tutor;
use crate::board::{Controls, Input};
use crate::rules::{Attempt, PROMOTIONS, Piece, Role};
use crate::session::{Action, Board};
use crate::words::msg;

/// Offers the four pieces near the pawn. A click elsewhere on the board puts the pawn back.
pub fn draw_picker(mut kit: Kit, tutor: Res<Tutor>, cursor: Res<Cursor>) -> Result {
    let Some(Board {
        controls: Some(Controls::Moves { promoting: Some(pawn), side, position, .. }),
        look,
        ..
    }) = tutor.screen().board()
    else {
        return Ok(());
    };
    let layout = *kit.layout;
    let board = kit.region("promotion", layout.squares)?;
    let is_dismissed =
        board.interact(layout.squares, Id::new("not promoting"), egui::Sense::CLICK).clicked();
    if is_dismissed || board.input(|input| input.key_pressed(Key::Escape)) {
        kit.act(Action::Undo);
    }

    let slot = layout.square_size().clamp(58.0, 92.0);
    let size = vec2(4.0 * slot + 16.0, slot + 38.0);
    let landing = layout.square_centre(pawn.to, look.orientation);
    let inwards = (layout.squares.center().y - landing.y).signum() * layout.square_size();
    let place = |ranks: u8| {
        let rect = egui::Rect::from_center_size(
            landing + vec2(0.0, inwards * (f32::from(ranks) + 0.5)),
            size,
        );
        rect.translate(vec2(
            (layout.frame.left() - rect.left()).max(0.0)
                + (layout.frame.right() - rect.right()).min(0.0),
            0.0,
        ))
    };
    // The choice depends on the board, so hide as little of it as can be, and kings least of all.
    let hidden = |rect: &egui::Rect| {
        let covered = rect.expand(layout.square_size() * 0.4);
        let pieces = position.placement().all().filter(|p| p.square != pawn.from);
        let below =
            pieces.filter(|p| covered.contains(layout.square_centre(p.square, look.orientation)));
        below.map(|p| if p.piece.role == Role::King { 9 } else { 1 }).sum::<u32>()
    };
    let corner = (1..=6).map(place).min_by_key(hidden).map_or(landing, |rect| rect.min);
    let area =
        Area::new(Id::new("picker")).order(Order::Foreground).fade_in(false).default_size(size);
    area.fixed_pos(corner).constrain_to(layout.frame).show(board.ctx(), |ui| {
        let (_, rect) = ui.allocate_space(size);
        let shadow = egui::Shadow {
            offset: [0, 4],
            blur: 18,
            spread: 2,
            color: Color32::from_black_alpha(110),
        };
        ui.painter().add(card(ui).shadow(shadow).paint(rect));
        for (index, role) in PROMOTIONS.into_iter().enumerate() {
            let place = egui::Rect::from_min_size(
                rect.min + vec2(8.0 + index as f32 * slot, 8.0),
                vec2(slot, slot + 22.0),
            );
            let name = msg!("role-name", role = role);
            let choice = Action::Input(Input::Move(Attempt { promotion: Some(role), ..pawn }));
            if is_number_pressed(ui, index + 1) {
                kit.act(choice.clone());
            }
            let response = kit.pressable(ui, place, &name, choice);
            if index == 0
                && cursor.is_in_use
                && !ui.is_sizing_pass()
                && kit.is_new(ui, "picker", pawn)
            {
                response.request_focus();
            }
            if response.hovered() {
                ui.painter().rect(
                    place,
                    10,
                    ui.palette().action_tint,
                    Stroke::new(1.0, ui.palette().action),
                    StrokeKind::Inside,
                );
            }
            paint_piece(
                ui,
                Piece::new(side, role),
                place.with_max_y(place.top() + slot).shrink(2.0),
            );
            let font = kit.font(Type::Small);
            ui.painter().text(
                place.center_bottom() - vec2(0.0, 3.0),
                Align2::CENTER_BOTTOM,
                kit.say(&name),
                font,
                ui.palette().text,
            );
        }
    });
    Ok(())
}
