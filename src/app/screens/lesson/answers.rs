//! The ways to answer that are not on the board: choices, and the tray of pieces.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2, vec2};

use crate::app::art::Icon;
use crate::app::kit::{Button, Emphasis, Kit, Type, is_number_pressed};
use crate::app::palette::{Themed, board};
use crate::board::{ChoiceState, Controls, Input};
use crate::lesson::Standing;
use crate::rules::Piece;
use crate::session::{Action, Visit};
use crate::words::{Message, msg};

pub fn show(kit: &mut Kit, ui: &mut Ui, visit: &Visit) {
    match visit.runner.controls() {
        Controls::Choices(list) => {
            let is_open = visit.runner.standing() == Standing::Working;
            ui.scope(|ui| choices(kit, ui, list, is_open));
        }
        Controls::Tray { pieces, held } if !pieces.is_empty() => {
            ui.horizontal_wrapped(|ui| {
                for (piece, count) in pieces {
                    tray_slot(kit, ui, visit, piece, count, held == Some(piece));
                }
            });
        }
        _ => {}
    }
}

/// Two to a row where all are short. The number keys choose too.
fn choices(kit: &mut Kit, ui: &mut Ui, list: Vec<(Message, ChoiceState)>, is_open: bool) {
    let (gap, width) = (kit.gap(), ui.available_width());
    let half = (width - gap) / 2.0;
    let is_short =
        |label| kit.galley(ui, label, Type::Label, f32::INFINITY, 1).size().x + 44.0 < half;
    let has_columns = list.len() != 3 && list.iter().all(|(label, _)| is_short(label));
    if !has_columns && list.len() > 3 {
        // A long list must leave room for what is said below it.
        ui.spacing_mut().item_spacing.y = 3.0;
    }
    let mut row = Rect::NOTHING;
    for (index, (label, state)) in list.into_iter().enumerate() {
        let choose = Action::Input(Input::Choose(index));
        if is_open && is_number_pressed(ui, index + 1) {
            kit.act(choose.clone());
        }
        kit.narrate(&msg!("sheet-prompt", number = index + 1, prompt = label.clone()));
        let button = Button::new(label, choose);
        let button = match state {
            ChoiceState::Open => button.enabled(is_open),
            ChoiceState::RuledOut => button.icon(Icon::Cross).enabled(false),
            ChoiceState::Right => button.icon(Icon::Tick).emphasis(Emphasis::Chosen).enabled(false),
        };
        if !has_columns {
            kit.wide_button(ui, button);
        } else if index % 2 == 0 {
            row = ui.allocate_space(vec2(width, kit.button_height())).1;
            kit.button_at(ui, row.with_max_x(row.left() + half), button);
        } else {
            kit.button_at(ui, row.with_min_x(row.right() - half), button);
        }
    }
}

fn tray_slot(kit: &mut Kit, ui: &mut Ui, visit: &Visit, piece: Piece, count: usize, is_held: bool) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(kit.sized(70.0, 50.0)), Sense::hover());
    kit.piece_slot(ui, rect, piece, is_held, visit.view());
    if count > 1 {
        let badge = rect.right_top() + vec2(-11.0, 11.0);
        ui.painter().circle_filled(badge, 10.0, board::FRAME);
        ui.painter().text(
            badge,
            Align2::CENTER_CENTER,
            count,
            kit.font(Type::Small),
            ui.palette().light_square,
        );
    }
}
