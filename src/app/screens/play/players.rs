//! The two players: their names, what they have captured, and their clocks.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::art::Art;
use crate::app::kit::{Kit, Type, paint_art};
use crate::app::palette::Themed;
use crate::play::Match;
use crate::rules::{Color, Piece, Role};
use crate::search::material::lead;
use crate::session::Table;
use crate::words::msg;

const SHORT_OF_TIME: Duration = Duration::from_secs(30);

/// The side at the top of the board comes first.
pub fn show(kit: &mut Kit, ui: &mut Ui, table: &Table) {
    let (height, gap) = kit.sized((44.0, 6.0), (26.0, 2.0));
    let (_, both) = ui.allocate_space(vec2(ui.available_width(), 2.0 * height + gap));
    strip(kit, ui, both.with_max_y(both.top() + height), &table.game, !table.view());
    strip(kit, ui, both.with_min_y(both.bottom() - height), &table.game, table.view());
}

fn strip(kit: &Kit, ui: &Ui, rect: Rect, game: &Match, color: Color) {
    let position = game.game().position();
    let is_to_move = position.turn() == color && game.ending().is_none();
    let outline = if is_to_move {
        Stroke::new(2.0, ui.palette().action)
    } else {
        Stroke::new(1.0, ui.palette().border)
    };
    ui.painter().rect(rect, 10, ui.palette().card, outline, StrokeKind::Inside);
    let mut room = rect.shrink2(vec2(kit.sized(10.0, 6.0), 0.0));
    let size = kit.sized(30.0, 22.0);
    let piece_at = |left: f32, piece| {
        let square =
            Rect::from_min_size([left, rect.center().y - size / 2.0].into(), Vec2::splat(size));
        paint_art(ui, Art::Piece(piece), square, Color32::WHITE);
    };
    let write = |at, align, text: String, kind, ink| {
        ui.painter().text(at, align, text, kit.font(kind), ink).width()
    };
    let plate = |left: f32, width: f32| {
        let place =
            Rect::from_min_size([left, rect.center().y - size / 2.0].into(), vec2(width, size));
        ui.painter().rect_filled(place, 5, ui.palette().plate);
    };
    plate(room.left(), size);
    piece_at(room.left(), Piece::new(color, Role::King));
    room.min.x += size + 4.0;
    let name = kit.say(&game.terms.players.name(color));
    room.min.x +=
        8.0 + write(room.left_center(), Align2::LEFT_CENTER, name, Type::Tile, ui.palette().text);
    if let Some(left) = game.time_left(color) {
        let seconds = left.as_millis().div_ceil(1000);
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        kit.describe(
            ui,
            rect,
            &msg!("titled", title = game.terms.players.name(color), body = time.as_str()),
            |_| {},
        );
        let ink = if left < SHORT_OF_TIME {
            ui.palette().danger_text
        } else if is_to_move {
            ui.palette().text
        } else {
            ui.palette().quiet
        };
        write(room.right_center(), Align2::RIGHT_CENTER, time, Type::Heading, ink);
        room.max.x -= kit.sized(66.0, 52.0);
    }
    let captures = game.captures(color);
    let stride =
        ((room.width() - size - 30.0) / captures.len().max(1) as f32).clamp(2.0, size * 0.62);
    if !captures.is_empty() {
        plate(room.left(), (captures.len() - 1) as f32 * stride + size);
    }
    for (index, &role) in captures.iter().enumerate() {
        piece_at(room.left() + index as f32 * stride, Piece::new(!color, role));
    }
    // A lead means nothing in a mini-game whose sides do not start level.
    let is_fair = game.mini_game().is_none_or(|it| lead(it.start.placement(), color) == 0);
    let lead = lead(position.placement(), color);
    if lead > 0 && is_fair {
        let at = room.left_center() + vec2(captures.len() as f32 * stride + size - stride, 0.0);
        write(
            at,
            Align2::LEFT_CENTER,
            kit.say(&msg!("points-ahead", points = lead.unsigned_abs())),
            Type::Small,
            ui.palette().quiet,
        );
    }
}
