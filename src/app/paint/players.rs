//! The two players: their names, what they have captured, and their clocks.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, paint_art};
use crate::rules::{Piece, Role};
use crate::session::view::{Player, TextStyle};
use crate::words::msg;

const SHORT_OF_TIME: Duration = Duration::from_secs(30);

pub fn paint(widgets: &Widgets, ui: &mut Ui, [above, below]: &[Player; 2]) {
    let (height, gap) = widgets.sized((44.0, 6.0), (26.0, 2.0));
    let (_, both) = ui.allocate_space(vec2(ui.available_width(), 2.0 * height + gap));
    strip(widgets, ui, both.with_max_y(both.top() + height), above);
    strip(widgets, ui, both.with_min_y(both.bottom() - height), below);
}

fn strip(widgets: &Widgets, ui: &Ui, rect: Rect, player: &Player) {
    let palette = ui.palette();
    let outline = if player.is_to_move { (2.0, palette.action) } else { (1.0, palette.border) };
    ui.painter().rect(rect, 10, palette.card, Stroke::from(outline), StrokeKind::Inside);
    let mut room = rect.shrink2(vec2(widgets.sized(10.0, 6.0), 0.0));
    let size = widgets.sized(30.0, 22.0);
    let write = |at, align, text: String, style, ink| {
        ui.painter().text(at, align, text, widgets.font(style), ink).width()
    };
    room.min.x += 4.0 + row_of(ui, room, &[Piece::new(player.color, Role::King)], size, 0.0);
    if let Some(character) = player.face {
        let side = rect.height() - 4.0;
        let place = Rect::from_min_size(room.left_top() + vec2(0.0, 2.0), Vec2::splat(side));
        paint_art(ui, Art::Face(character), place, Color32::WHITE);
        room.min.x += side + 4.0;
    }
    let name = widgets.say(&player.name);
    room.min.x +=
        8.0 + write(room.left_center(), Align2::LEFT_CENTER, name, TextStyle::Tile, palette.text);
    if let Some((left, time)) = player.time_left.zip(player.clock()) {
        let told = msg!("titled", title = player.name.clone(), body = time.as_str());
        widgets.describe(ui, rect, &told, |_| {});
        let ink = if player.is_to_move { palette.text } else { palette.quiet };
        let ink = if left < SHORT_OF_TIME { palette.danger_text } else { ink };
        write(room.right_center(), Align2::RIGHT_CENTER, time, TextStyle::Heading, ink);
        room.max.x -= widgets.sized(66.0, 52.0);
    }
    let stride = (room.width() - size - 30.0) / player.captures.len().max(1) as f32;
    room.min.x += row_of(ui, room, &player.captures, size, stride.clamp(2.0, size * 0.62));
    if let Some(lead) = &player.lead {
        write(
            room.left_center(),
            Align2::LEFT_CENTER,
            widgets.say(lead),
            TextStyle::Small,
            palette.quiet,
        );
    }
}

/// Paints pieces that overlap at the left of `room`, and gives their width.
fn row_of(ui: &Ui, room: Rect, pieces: &[Piece], size: f32, stride: f32) -> f32 {
    let corner = room.left_center() - vec2(0.0, size / 2.0);
    let width = (pieces.len() as f32 - 1.0) * stride + size;
    if !pieces.is_empty() {
        ui.painter().rect_filled(
            Rect::from_min_size(corner, vec2(width, size)),
            5,
            ui.palette().plate,
        );
    }
    for (index, &piece) in pieces.iter().enumerate() {
        let square =
            Rect::from_min_size(corner + vec2(index as f32 * stride, 0.0), Vec2::splat(size));
        paint_art(ui, Art::Piece(piece), square, Color32::WHITE);
    }
    width
}
