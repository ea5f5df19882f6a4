//! The list of a game's moves, which can be stepped through.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::app::palette::Themed;
use crate::app::widgets::{TARGET, Widgets, card};
use crate::rules::Color;
use crate::session::view::{Judgement, ListedMove, MoveList, TextStyle};
use crate::words::msg;

const NUMBER_WIDTH: f32 = 36.0;
const LEAST_MOVE_WIDTH: f32 = 196.0;
const ROW_HEIGHT: f32 = 32.0;

pub fn paint(widgets: &mut Widgets, ui: &mut Ui, rect: Rect, list: &MoveList) {
    widgets.button_at(ui, rect.with_max_x(rect.left() + TARGET), &list.back);
    widgets.button_at(ui, rect.with_min_x(rect.right() - TARGET), &list.forward);
    let room = rect.shrink2(vec2(TARGET + widgets.sized(6.0, 4.0), 0.0));
    ui.painter().add(card(ui).paint(room));
    if list.moves.is_empty() {
        let (text, font) = (widgets.say(&msg!("moves-none-yet")), widgets.font(TextStyle::Small));
        ui.painter().text(room.center(), Align2::CENTER_CENTER, text, font, ui.palette().quiet);
        return;
    }
    let columns = ((room.width() - 12.0) / LEAST_MOVE_WIDTH).max(1.0) as usize;
    let is_moved = widgets.is_new(ui, "moves", (list.cursor, list.moves.len(), rect.size()));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room.shrink(6.0)).id_salt("moves"));
    // Scrolling leaves this much beside a row, which would cut it in a low list.
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).animated(false);
    area.show(&mut ui, |ui| pairs(widgets, ui, list, columns, is_moved));
}

fn pairs(widgets: &mut Widgets, ui: &mut Ui, list: &MoveList, columns: usize, is_moved: bool) {
    let number = |it: &ListedMove| it.ply.before.move_number();
    let pairs = Vec::from_iter(list.moves.chunk_by(|a, b| number(a) == number(b)));
    let height = pairs.len().div_ceil(columns) as f32 * ROW_HEIGHT;
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), height));
    let (size, mut played) = (vec2(all.width() / columns as f32, ROW_HEIGHT), 0);
    for (index, pair) in pairs.into_iter().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(all.min + place * size, size);
        let (white, black) =
            rect.with_min_x(rect.left() + NUMBER_WIDTH).split_left_right_at_fraction(0.5);
        if ui.is_rect_visible(rect) {
            let (at, text) =
                (white.left_center() - vec2(4.0, 0.0), format!("{}.", number(&pair[0])));
            let font = widgets.font(TextStyle::Small);
            ui.painter().text(at, Align2::RIGHT_CENTER, text, font, ui.palette().quiet);
        }
        for listed in pair {
            played += 1;
            if is_moved && played == list.cursor.max(1) {
                ui.scroll_to_rect(rect, None);
            }
            if ui.is_rect_visible(rect) {
                let cell = if listed.ply.mover() == Color::White { white } else { black };
                one_move(widgets, ui, cell, listed, played == list.cursor);
            }
        }
    }
}

fn one_move(widgets: &mut Widgets, ui: &Ui, cell: Rect, listed: &ListedMove, is_shown: bool) {
    let (label, palette) = (listed.label(), ui.palette());
    let is_hovered = widgets.shortcut(ui, cell, &label, &listed.action).hovered();
    let ink = match listed.judgement {
        _ if is_shown => palette.card,
        Some(Judgement::Bad) => palette.danger_text,
        Some(Judgement::Good) | None => palette.text,
    };
    if is_shown || is_hovered {
        ui.painter().rect_filled(
            cell.shrink(2.0),
            7,
            if is_shown { palette.action } else { palette.action_tint },
        );
    }
    let (at, font) = (cell.left_center() + vec2(8.0, 0.0), widgets.font(TextStyle::Tile));
    ui.painter().text(at, Align2::LEFT_CENTER, widgets.say(&label), font, ink);
}
