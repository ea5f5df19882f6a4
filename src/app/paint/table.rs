//! Pupils against lessons.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, card};
use crate::progress::Score;
use crate::session::view::{Table, TextStyle};
use crate::words::msg;

const ROW: f32 = 44.0;
const NAME: f32 = 230.0;
const CELL: f32 = 84.0;
const REMARK: f32 = 260.0;

pub fn paint(widgets: &Widgets, ui: &mut Ui, table: &Table) {
    ScrollArea::horizontal().show(ui, |ui| whole(widgets, ui, table));
}

fn whole(widgets: &Widgets, ui: &mut Ui, Table { lessons, remarks, rows }: &Table) {
    let before_remark = NAME + CELL * lessons.len() as f32;
    let width = ui.available_width().max(before_remark + REMARK);
    let (_, all) = ui.allocate_space(vec2(width, ROW * (rows.len() + 1) as f32 + 16.0));
    ui.painter().add(card(ui).paint(all));
    let cell = |row: Rect, index: usize| {
        Rect::from_min_size(
            row.min + vec2(NAME + CELL * index as f32, 0.0),
            vec2(CELL, row.height()),
        )
    };
    let remark = |row: Rect| row.with_min_x(row.left() + before_remark + 12.0).shrink(4.0);
    let head = all.with_max_y(all.top() + ROW + 12.0);
    for (index, title) in lessons.iter().enumerate() {
        let width = widgets.galley(ui, title, TextStyle::Tiny, CELL - 8.0, 3).size().x + 1.0;
        let place = Rect::from_center_size(cell(head, index).center(), vec2(width, ROW));
        widgets.stack(ui, place, [(title, TextStyle::Tiny, 3)]);
    }
    widgets.stack(ui, remark(head), [(remarks, TextStyle::Tile, 1)]);
    for (index, pupil) in rows.iter().enumerate() {
        let row = Rect::from_min_size(
            head.left_bottom() + vec2(0.0, ROW * index as f32),
            vec2(width, ROW),
        );
        if !ui.is_rect_visible(row) {
            continue;
        }
        ui.painter().hline(row.x_range(), row.top(), (1.0, ui.palette().border));
        let name = row.with_max_x(row.left() + NAME).shrink2(vec2(10.0, 0.0));
        widgets.stack(ui, name, [(&pupil.name, TextStyle::Tile, 1)]);
        for (index, (score, title)) in pupil.scores.iter().zip(lessons).enumerate() {
            let told = msg!("titled", title = title.clone(), body = score.fraction());
            widgets.describe(ui, cell(row, index), &told, |_| {});
            paint_score(widgets, ui, cell(row, index), score);
        }
        widgets.stack(ui, remark(row), [(&pupil.remark, TextStyle::Small, 2)]);
    }
}

fn paint_score(widgets: &Widgets, ui: &Ui, cell: Rect, score: &Score) {
    let (fill, ink) = match score.solved {
        _ if score.is_complete => (ui.palette().action, ui.palette().card),
        0 => (ui.palette().page, ui.palette().quiet),
        _ => (ui.palette().star_tint, ui.palette().text),
    };
    ui.painter().rect_filled(cell.shrink(5.0), 7, fill);
    let font = widgets.font(TextStyle::Small);
    ui.painter().text(cell.center(), Align2::CENTER_CENTER, score.fraction(), font, ink);
}
