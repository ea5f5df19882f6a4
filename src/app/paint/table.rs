//! Pupils against their work, as a heat map. The names and the headings stay put while the rest scrolls.

use bevy_egui::egui::{Align2, Color32, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};

use crate::app::palette::Themed;
use crate::app::widgets::Widgets;
use crate::session::view::{Table, TableRow, TextStyle};
use crate::words::{Message, msg};

const HEAD: f32 = 60.0;
const LOWEST_ROW: f32 = 20.0;
const TALLEST_ROW: f32 = 44.0;
const NARROWEST_CELL: f32 = 84.0;
const WIDEST_CELL: f32 = 104.0;
const REMARK: f32 = 220.0;
/// What stands above the table when its page is at the top.
const ABOVE: f32 = 226.0;

/// Where the parts of a table are.
#[derive(Clone, Copy)]
struct Grid {
    all: Rect,
    row_height: f32,
    name_width: f32,
    cell_width: f32,
}

impl Grid {
    fn row(self, index: usize) -> Rect {
        let top = self.all.top() + HEAD + self.row_height * index as f32;
        Rect::from_x_y_ranges(self.all.x_range(), top..=top + self.row_height)
    }

    /// The one after the last has the remark, and the rest of the width.
    fn cell(self, row: Rect, index: usize, count: usize) -> Rect {
        let left = self.all.left() + self.name_width + self.cell_width * index as f32;
        if index < count {
            row.with_min_x(left).with_max_x(left + self.cell_width)
        } else {
            row.with_min_x(left + 10.0)
        }
    }
}

pub fn paint(widgets: &mut Widgets, ui: &mut Ui, table: &Table) {
    // A finger needs a taller row than an eye does.
    let lowest = if widgets.layout.is_compact { 32.0 } else { LOWEST_ROW };
    let room = widgets.layout.window.height() - ABOVE - HEAD;
    let row_height = (room / table.rows.len().max(1) as f32).floor().clamp(lowest, TALLEST_ROW);
    let (name_width, shown) =
        ((ui.available_width() / 3.0).min(190.0), ui.available_rect_before_wrap());
    let count = table.columns.len() as f32;
    let cell_width = ((shown.width() - name_width - REMARK) / count.max(1.0))
        .floor()
        .clamp(NARROWEST_CELL, WIDEST_CELL);
    let width = shown.width().max(name_width + cell_width * count + REMARK);
    ScrollArea::horizontal().show(ui, |ui| {
        let (_, all) = ui.allocate_space(vec2(width, HEAD + row_height * table.rows.len() as f32));
        let (grid, seen) = (
            Grid { all, row_height, name_width, cell_width },
            ui.clip_rect().intersect(shown.with_min_y(all.top()).with_max_y(all.bottom())),
        );
        ui.painter().rect_filled(seen, 0, ui.palette().card);
        let head = Rect::from_min_size(
            pos2(all.left(), seen.top().min(all.bottom() - HEAD)),
            vec2(width, HEAD),
        );
        let mut part = |clip: Rect| {
            let mut part = ui.new_child(UiBuilder::new().max_rect(all));
            part.set_clip_rect(clip.intersect(seen));
            part
        };
        let (beside, below) =
            (seen.with_min_x(seen.left() + name_width), seen.with_min_y(head.bottom()));
        let [headings, names, cells] =
            [beside, below.with_max_x(beside.left()), beside.intersect(below)].map(&mut part);
        paint_headings(widgets, &headings, table, grid, head);
        for (index, pupil) in table.rows.iter().enumerate() {
            let row = grid.row(index);
            paint_name(
                widgets,
                &names,
                pupil,
                row.with_min_x(seen.left()).with_max_x(beside.left()),
            );
            if cells.is_rect_visible(row) {
                paint_cells(widgets, &cells, table, pupil, grid, row);
            }
        }
    });
}

fn paint_headings(widgets: &Widgets, ui: &Ui, table: &Table, grid: Grid, head: Rect) {
    let count = table.columns.len();
    for (index, (title, measure)) in table.columns.iter().enumerate() {
        let place = grid.cell(head, index, count).shrink2(vec2(4.0, 0.0));
        widgets.stack(ui, place.with_max_y(place.bottom() - 17.0), [(title, TextStyle::Tiny, 3)]);
        let measure = widgets.galley(ui, measure, TextStyle::Tiny, place.width(), 1);
        ui.painter().galley(place.left_bottom() - vec2(0.0, 17.0), measure, ui.palette().quiet);
    }
    widgets.stack(ui, grid.cell(head, count, count), [(&table.remarks, TextStyle::Tile, 2)]);
}

fn paint_name(widgets: &mut Widgets, ui: &Ui, TableRow { open, .. }: &TableRow, place: Rect) {
    let is_hovered = widgets.pressable(ui, place, &open.name(), &open.action).hovered();
    if ui.is_rect_visible(place) {
        ui.painter().rect_filled(
            place,
            0,
            if is_hovered { ui.palette().action_tint } else { Color32::TRANSPARENT },
        );
        ui.painter().hline(place.x_range(), place.top(), (1.0, ui.palette().border));
        let name = widgets.galley(ui, &open.label, TextStyle::Small, place.width() - 14.0, 1);
        ui.painter().galley(
            place.left_center() + vec2(10.0, -name.size().y / 2.0),
            name,
            ui.palette().action,
        );
    }
}

fn paint_cells(widgets: &Widgets, ui: &Ui, table: &Table, pupil: &TableRow, grid: Grid, row: Rect) {
    let (palette, count) = (ui.palette(), table.columns.len());
    ui.painter().hline(row.x_range(), row.top(), (1.0, palette.border));
    for (index, (cell, (title, _))) in pupil.cells.iter().zip(&table.columns).enumerate() {
        let (place, (text, share)) =
            (grid.cell(row, index, count), cell.clone().unwrap_or(("–".to_owned(), -1.0)));
        let (fill, ink) = match share {
            ..0.0 => (Color32::TRANSPARENT, palette.quiet),
            ..0.35 => (palette.danger, palette.card),
            ..0.7 => (palette.star_tint.lerp_to_gamma(palette.star, 0.35), palette.text),
            ..1.0 => (palette.action_tint.lerp_to_gamma(palette.action, 0.2), palette.text),
            _ => (palette.action, palette.card),
        };
        let told = msg!("titled", title = title.clone(), body = Message::Written(text.clone()));
        widgets.describe(ui, place, &told, |_| {});
        ui.painter().rect_filled(place.shrink(1.5), 4, fill);
        ui.painter().text(
            place.center(),
            Align2::CENTER_CENTER,
            text,
            widgets.font(TextStyle::Small),
            ink,
        );
    }
    let rows = if grid.row_height >= TALLEST_ROW { 2 } else { 1 };
    widgets.stack(ui, grid.cell(row, count, count), [(&pupil.remark, TextStyle::Small, rows)]);
}
