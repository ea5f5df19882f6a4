//! What a class is shown: a QR code, and its own answers.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align2, Color32, FontId, Id, Mesh, Rect, Ui, UiBuilder, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::blocks;
use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, card, paint_icon};
use crate::board::Mood;
use crate::session::view::{Block, Icon, Share, TextStyle};
use crate::words::Message;

/// In modules. A scanner needs so much white around a code.
const QUIET_ZONE: i32 = 4;
/// Narrower than this, the words stand below the code.
const WIDE: f32 = 640.0;

pub fn code(widgets: &mut Widgets, ui: &mut Ui, link: &str, beside: &[Block]) {
    widgets.card(ui, card(ui), |widgets, ui| {
        let (room, is_wide) = (ui.available_rect_before_wrap(), ui.available_width() >= WIDE);
        let side = (room.width() * if is_wide { 0.4 } else { 1.0 })
            .min(widgets.layout.window.height() * 0.55)
            .min(400.0);
        let (_, row) = ui.allocate_space(vec2(room.width(), side));
        let left = if is_wide { row.left() } else { row.center().x - side / 2.0 };
        paint_code(ui, link, Rect::from_min_size([left, row.top()].into(), Vec2::splat(side)));
        if is_wide {
            let words = Rect::from_min_max(room.min + vec2(side + 24.0, side * 0.08), row.max);
            let bottom = ui.scope_builder(UiBuilder::new().max_rect(words), |ui| {
                blocks::paint_all(widgets, ui, beside)
            });
            ui.advance_cursor_after_rect(row.union(bottom.response.rect));
        } else {
            blocks::paint_all(widgets, ui, beside);
        }
    });
}

/// Black on white in every theme, and each module a whole number of pixels.
fn paint_code(ui: &Ui, link: &str, place: Rect) {
    let make = || QrCode::encode_text(link, QrCodeEcc::Medium).ok();
    let Some(code) =
        ui.data_mut(|data| data.get_temp_mut_or_insert_with(Id::new(("code", link)), make).clone())
    else {
        return;
    };
    let scale = ui.pixels_per_point();
    let module = (place.width() * scale / (code.size() + 2 * QUIET_ZONE) as f32).floor() / scale;
    let corner =
        (place.center() - Vec2::splat(module * code.size() as f32 / 2.0)).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    for (x, y) in (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y))) {
        if code.get_module(x, y) {
            mesh.add_colored_rect(
                Rect::from_min_size(
                    corner + vec2(x as f32, y as f32) * module,
                    Vec2::splat(module),
                ),
                Color32::BLACK,
            );
        }
    }
    ui.painter().rect_filled(place, 0, Color32::WHITE);
    ui.painter().add(mesh);
}

pub fn share(widgets: &mut Widgets, ui: &mut Ui, share: &Share) {
    let (palette, width) = (ui.palette(), ui.available_width());
    let (icon, ink) = match share.verdict.mood {
        Mood::Success => (Icon::Tick, palette.action),
        Mood::Refusal | Mood::Miss => (Icon::Cross, palette.danger),
        Mood::Neutral | Mood::Hint => (Icon::Cross, palette.quiet),
    };
    let title = share.verdict.title.clone().unwrap_or(Message::Joined(Vec::new()));
    let lines = [
        widgets.galley(ui, &title, TextStyle::Title, width - 104.0, 2),
        widgets.galley(ui, &share.verdict.body, TextStyle::Label, width - 52.0, 4),
    ];
    let height = lines[0].size().y + lines[1].size().y + 30.0;
    let (_, rect) = ui.allocate_space(vec2(width, height));
    ui.painter().add(card(ui).paint(rect));
    match &share.button {
        Some(button) => _ = widgets.pressable(ui, rect, &share.told(), &button.action),
        None => widgets.describe(ui, rect, &share.told(), |_| {}),
    }
    let (corner, below) = (rect.min + vec2(42.0, 6.0), lines[0].size().y);
    paint_icon(ui, icon, corner + vec2(-20.0, 15.0), 28.0, ink);
    let [first, second] = lines;
    ui.painter().galley(corner, first, palette.text);
    ui.painter().galley(corner + vec2(0.0, below), second, palette.quiet);
    let font = FontId { size: 30.0, ..widgets.font(TextStyle::Title) };
    ui.painter().text(
        rect.right_top() + vec2(-12.0, 0.0),
        Align2::RIGHT_TOP,
        share.count,
        font,
        ink,
    );
    let bar = Rect::from_min_size(rect.left_bottom() + vec2(14.0, -17.0), vec2(width - 28.0, 8.0));
    ui.painter().rect_filled(bar, 4, palette.neutral_tint);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * share.count as f32 / share.of.max(1) as f32),
        4,
        ink,
    );
}
