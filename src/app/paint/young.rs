//! The panel of a child who cannot read: a bar, the guide, the goal or the answers, and one button.

use bevy::prelude::Result;
use bevy_egui::egui::{Color32, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, vec2};

use super::big_buttons::{self, BIG_TARGET};
use super::blocks;
use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::app::widgets::{
    Widgets, card, paint_art, paint_icon, paint_meter, paint_picture, paint_stars,
};
use crate::lesson::Cell;
use crate::session::View;
use crate::session::view::{Block, Icon, Middle, Picture, Speech, TextStyle, TopBar};

/// A panel of this height has room for the goal and the answers both.
const TALL: f32 = 640.0;
/// In a lower one, the button stands beside them.
const LOW: f32 = 335.0;

/// Each part keeps its place whatever the others are, so that nothing moves under a finger.
pub fn panel(widgets: &mut Widgets, view: &View) -> Result {
    let (mut ui, gap) = (widgets.region("panel", widgets.layout.panel)?, widgets.sized(18.0, 8.0));
    blocks::paint_all(widgets, &mut ui, &view.top);
    let (whole, mut room) = (widgets.layout.panel, ui.available_rect_before_wrap());
    room.min.y = whole.top() + BIG_TARGET + gap;
    let said = take_top(&mut room, (whole.height() * 0.27).clamp(84.0, 190.0), gap);
    let side = if whole.height() >= TALL { 92.0 } else { BIG_TARGET + 4.0 };
    let corner = Rect::from_min_max(room.max - vec2(side, side + 4.0), room.max - vec2(0.0, 4.0));
    room.max -=
        if whole.height() < LOW { vec2(side + gap, 4.0) } else { vec2(0.0, side + 4.0 + gap) };

    let is_trouble = |it: &&Block| matches!(it, Block::Notice(..) | Block::Feedback(_));
    let troubles = Vec::from_iter(view.body.iter().filter(is_trouble).cloned());
    let has_answers = view.body.iter().any(|it| matches!(it, Block::Tiles(..)));
    for block in &view.body {
        match block {
            Block::Speech(it) if troubles.is_empty() => speech(widgets, &ui, said, it),
            Block::Goal(cells) if !has_answers => goal(&ui, room, cells),
            Block::Goal(cells) if whole.height() >= TALL => {
                goal(&ui, take_top(&mut room, 112.0, gap), cells)
            }
            Block::Tiles(_, tiles) => big_buttons::answers(widgets, &ui, room, tiles),
            _ => {}
        }
    }
    view.toolbar.rows.concat().iter().for_each(|it| big_buttons::button(widgets, &ui, corner, it));
    if !troubles.is_empty() {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(said));
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .show(&mut ui, |ui| blocks::paint_all(widgets, ui, &troubles));
    }
    Ok(())
}

pub fn top_bar(widgets: &mut Widgets, ui: &mut Ui, TopBar { left, middle, right }: &TopBar) {
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), BIG_TARGET));
    big_buttons::picture_button(widgets, ui, bar.with_max_x(bar.left() + BIG_TARGET), left);
    let between = bar.with_min_x(bar.left() + BIG_TARGET + 16.0);
    match middle {
        Middle::Nothing => {}
        &Middle::Progress(done, all) => {
            paint_meter(ui, between.shrink2(vec2(0.0, 24.0)), done, all)
        }
        Middle::Opponent(who) => {
            let place = Rect::from_center_size(bar.center(), Vec2::splat(BIG_TARGET));
            widgets.describe(ui, place, &who.name(), |_| {});
            paint_art(ui, Art::Face(*who), place, Color32::WHITE);
        }
        Middle::Button(button) => {
            let width = (between.width() - BIG_TARGET - 16.0).min(340.0);
            big_buttons::button(
                widgets,
                ui,
                Rect::from_center_size(bar.center(), vec2(width, BIG_TARGET)),
                button,
            );
        }
    }
    right.iter().for_each(|it| {
        big_buttons::picture_button(widgets, ui, bar.with_min_x(bar.right() - BIG_TARGET), it)
    });
}

/// A press anywhere on the guide or on its words says them again.
fn speech(widgets: &mut Widgets, ui: &Ui, room: Rect, it: &Speech) {
    widgets.listen(ui, room, &it.again);
    let side = room.height().min(room.width() * 0.34);
    let figure = Rect::from_min_size(
        pos2(room.left() - 0.1 * side, room.bottom() - side),
        Vec2::splat(side),
    );
    paint_art(ui, Art::Guide(it.mood), figure, Color32::WHITE);
    let bubble = room.with_min_x(figure.right());
    ui.painter().add(card(ui).corner_radius(20).paint(bubble));
    let (icon, mut inside) = (
        widgets.sized(30.0, 18.0),
        bubble.shrink2(widgets.sized(vec2(20.0, 12.0), vec2(10.0, 4.0))),
    );
    paint_icon(ui, Icon::Speaker, bubble.max - Vec2::splat(0.8 * icon), icon, ui.palette().action);
    if let Some(stars) = it.stars {
        let size = inside.height() * 0.42;
        paint_stars(ui, take_top(&mut inside, size, 0.0).left_center(), size, stars);
    }
    let text =
        widgets.fitted(ui, &it.sentence, TextStyle::Prompt, inside.size() - vec2(icon / 2.0, 0.0));
    let rect =
        Rect::from_min_size(inside.left_center() - vec2(0.0, text.size().y / 2.0), text.size());
    widgets.describe(ui, rect, &it.sentence, |_| {});
    ui.painter().galley(rect.min, text, ui.palette().text);
}

/// It lies flat, with no rim, since it is not for pressing.
fn goal(ui: &Ui, room: Rect, cells: &[Cell]) {
    let count = cells.len() as f32;
    let side = room.height().min(room.width() / 2.6).min(150.0);
    let first = room.center() - vec2((count - 1.0) * 0.8 * side, 0.0);
    for (index, &cell) in cells.iter().enumerate() {
        let centre = first + vec2(index as f32 * 1.6 * side, 0.0);
        paint_picture(ui, &Picture::Cell(cell), Rect::from_center_size(centre, Vec2::splat(side)));
        if index > 0 {
            paint_icon(
                ui,
                Icon::Arrow,
                centre - vec2(0.8 * side, 0.0),
                0.5 * side,
                ui.palette().guide,
            );
        }
    }
}

/// Cuts `height` and then `gap` off the top of `room`.
fn take_top(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = room.with_max_y(room.top() + height);
    room.set_top(taken.bottom() + gap);
    taken
}
