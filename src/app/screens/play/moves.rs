//! The list of a game's moves, which can be stepped through.

use bevy_egui::egui::{Align2, Key, Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::app::art::Icon;
use crate::app::kit::{Button, Kit, TARGET, Type, card};
use crate::app::palette::Themed;
use crate::rules::{Color, Game, Ply};
use crate::session::Action;
use crate::words::{Message, msg};

const NUMBER_WIDTH: f32 = 36.0;
const LEAST_MOVE_WIDTH: f32 = 196.0;
const ROW_HEIGHT: f32 = 32.0;

/// `cursor` is how many plies have been played on the board. `sign` annotates a ply by its index.
pub fn show(
    kit: &mut Kit,
    ui: &mut Ui,
    rect: Rect,
    game: &Game,
    cursor: usize,
    sign: impl Fn(usize) -> &'static str,
) {
    let (plies, gap) = (game.plies(), kit.sized(6.0, 4.0));
    let steps = [
        (
            msg!("button-move-back"),
            Icon::Left,
            Key::ArrowLeft,
            cursor.saturating_sub(1),
            rect.with_max_x(rect.left() + TARGET),
        ),
        (
            msg!("button-move-on"),
            Icon::Right,
            Key::ArrowRight,
            plies.len().min(cursor + 1),
            rect.with_min_x(rect.right() - TARGET),
        ),
    ];
    let has_focus = ui.memory(|memory| memory.focused().is_some());
    for (label, icon, key, to, place) in steps {
        kit.button_at(
            ui,
            place,
            Button::new(label, Action::GoTo(to)).icon(icon).enabled(to != cursor),
        );
        if to != cursor && !has_focus && ui.input(|input| input.key_pressed(key)) {
            kit.act(Action::GoTo(to));
        }
    }
    let list = rect.shrink2(vec2(TARGET + gap, 0.0));
    ui.painter().add(card(ui).paint(list));
    if plies.is_empty() {
        let text = kit.say(&msg!("moves-none-yet"));
        ui.painter().text(
            list.center(),
            Align2::CENTER_CENTER,
            text,
            kit.font(Type::Small),
            ui.palette().quiet,
        );
        return;
    }
    let columns = ((list.width() - 12.0) / LEAST_MOVE_WIDTH).max(1.0) as usize;
    let first = game.start().move_number();
    let slot = |ply: &Ply| (ply.before.move_number() - first) as usize;
    let is_moved = kit.is_new(ui, "moves", (cursor, plies.len(), rect.size()));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(list.shrink(6.0)).id_salt("moves"));
    // Scrolling leaves this much beside a row, which would cut it in a low list.
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).animated(false).show(
        &mut ui,
        |ui| {
            let rows = plies.last().map_or(0, slot) / columns + 1;
            let (_, all) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * ROW_HEIGHT));
            let size = vec2(all.width() / columns as f32, ROW_HEIGHT);
            for (index, ply) in plies.iter().enumerate() {
                let place = vec2((slot(ply) % columns) as f32, (slot(ply) / columns) as f32);
                let pair = Rect::from_min_size(all.min + place * size, size);
                if is_moved && index + 1 == cursor.max(1) {
                    ui.scroll_to_rect(pair, None);
                }
                if ui.is_rect_visible(pair) {
                    let starts_pair = index == 0 || slot(&plies[index - 1]) != slot(ply);
                    let number = starts_pair.then(|| format!("{}.", ply.before.move_number()));
                    let at = pair.left_center() + vec2(NUMBER_WIDTH - 4.0, 0.0);
                    ui.painter().text(
                        at,
                        Align2::RIGHT_CENTER,
                        number.unwrap_or_default(),
                        kit.font(Type::Small),
                        ui.palette().quiet,
                    );
                    let (white, black) = pair
                        .with_min_x(pair.left() + NUMBER_WIDTH)
                        .split_left_right_at_fraction(0.5);
                    let cell = if ply.mover() == Color::White { white } else { black };
                    one_move(
                        kit,
                        ui,
                        cell,
                        kit.say(&Message::Notation(ply.san())) + sign(index),
                        index + 1,
                        cursor,
                    );
                }
            }
        },
    );
}

fn one_move(kit: &mut Kit, ui: &Ui, cell: Rect, text: String, number: usize, cursor: usize) {
    let is_hovered =
        kit.shortcut(ui, cell, &Message::Written(text.clone()), Action::GoTo(number)).hovered();
    let ink = match text.ends_with('?') {
        _ if number == cursor => ui.palette().card,
        true => ui.palette().danger_text,
        false => ui.palette().text,
    };
    if number == cursor || is_hovered {
        ui.painter().rect_filled(
            cell.shrink(2.0),
            7,
            if number == cursor { ui.palette().action } else { ui.palette().action_tint },
        );
    }
    ui.painter().text(
        cell.left_center() + vec2(8.0, 0.0),
        Align2::LEFT_CENTER,
        text,
        kit.font(Type::Tile),
        ink,
    );
}
