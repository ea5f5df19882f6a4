//! How the parts of a view share the window: as a page, a panel or a slide.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Color32, Id, LayerId, Order, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::{answers, blocks, moves, speech, young};
use bevy_egui::egui::scroll_area::{DragScroll, ScrollSource};

use crate::app::layout::Layout;
use crate::app::playback::CurrentView;
use crate::app::widgets::{TARGET, Widgets, scroll_by_keys};
use crate::session::view::{Arrangement, Block, PageId, Shape, Toolbar, Width};
use crate::session::{Action, View};

/// A panel of this height has room for two rows of buttons.
const TALL: f32 = 400.0;
/// Enough for the longest prompt, and for the feedback below its answers.
const ROOMY: f32 = 300.0;

pub fn paint(mut widgets: Widgets, view: Res<CurrentView>) -> Result {
    let widgets = &mut widgets;
    widgets.forget_pointed_square();
    match &view.shape {
        Shape::Page(width) => page(widgets, &view, *width, 0.0),
        Shape::Centred => {
            let above = ((widgets.layout.window.height() - 720.0) / 2.0).max(0.0);
            page(widgets, &view, Width::Narrow, above)
        }
        Shape::Panel => panel(widgets, &view, widgets.gap()),
        Shape::Tools => panel(widgets, &view, widgets.sized(9.0, 6.0)),
        Shape::Pictures => young::panel(widgets, &view),
        Shape::Slide => slide(widgets, &view),
        Shape::Blank(action) => blank(widgets, action),
    }
}

/// Each kind of page is found where it was left, unless it now shows something else.
fn scroll_area(ui: &Ui, page: PageId) -> ScrollArea {
    let area =
        ScrollArea::vertical().id_salt(page.name).min_scrolled_height(0.0).auto_shrink(false);
    // egui would wait for a first touch, and so lose the first swipe.
    let area =
        area.scroll_source(ScrollSource { drag: DragScroll::Always, ..ScrollSource::default() });
    let id = Id::new(("scrolled", page.name));
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), page));
    if before == page { area } else { area.vertical_scroll_offset(0.0) }
}

fn page(widgets: &mut Widgets, view: &View, width: Width, space_above: f32) -> Result {
    let mut body = widgets.layout.window.with_min_y(widgets.layout.header.bottom());
    let margin = widgets.sized(24.0, 10.0);
    if !view.top.is_empty() {
        let mut ui = widgets.region("top", body.shrink(margin))?;
        blocks::paint_all(widgets, &mut ui, &view.top);
        body.min.y = ui.min_rect().bottom() + 6.0;
    }
    let mut ui = widgets.region("page", body)?;
    ui.set_clip_rect(body);
    let widest: f32 = match width {
        Width::Narrow => 560.0,
        Width::Medium => 760.0,
        Width::Wide => 1188.0,
    };
    scroll_area(&ui, view.page).show(&mut ui, |ui| {
        scroll_by_keys(ui);
        let room = ui.available_rect_before_wrap().shrink(margin);
        let size = vec2(widest.min(room.width()), room.height());
        let column = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            ui.add_space(space_above);
            blocks::paint_all(widgets, ui, &view.body);
        });
        ui.add_space(margin);
    });
    Ok(())
}

/// In a low panel the moves scroll with the body.
fn panel(widgets: &mut Widgets, view: &View, spacing: f32) -> Result {
    let mut ui = widgets.region("panel", widgets.layout.panel)?;
    blocks::paint_all(widgets, &mut ui, &view.top);
    let mut room = ui.available_rect_before_wrap();
    let is_tall = room.height() >= TALL;
    room.max.y = toolbar(widgets, &ui, room, &view.toolbar) - widgets.gap();
    // In a roomy panel the answers stand right below their question.
    let spare = room.height() - answers::height(widgets, &ui, room.width(), view.answers());
    let pins_answers = !view.answers().is_empty() && spare < ROOMY * widgets.layout.text_scale;
    if pins_answers {
        room.max.y = answers::pin(widgets, &mut ui, room, view.answers()) - widgets.gap();
    }
    let is_pinned =
        |block: &&Block| pins_answers && matches!(block, Block::Buttons(Arrangement::Answers, _));
    if let Some(list) = view.moves.as_ref().filter(|_| is_tall) {
        let height = if room.height() > TALL { 108.0 } else { TARGET };
        moves::paint(widgets, &mut ui, room.with_min_y(room.bottom() - height), list);
        room.max.y -= height + widgets.gap();
    }
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
    scroll_area(&ui, view.page).show(&mut ui, |ui| {
        scroll_by_keys(ui);
        ui.spacing_mut().item_spacing.y = spacing;
        for (place, block) in view.body.iter().enumerate().filter(|(_, it)| !is_pinned(it)) {
            speech::block(widgets, ui, view.guide, place, block);
        }
        if let Some(list) = view.moves.as_ref().filter(|_| !is_tall) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
            moves::paint(widgets, ui, rect, list);
        }
    });
    Ok(())
}

/// Gives where it begins.
fn toolbar(widgets: &mut Widgets, ui: &Ui, room: Rect, toolbar: &Toolbar) -> f32 {
    // Below a board the room changes from step to step, and the buttons must not.
    let Layout { is_compact, panel, frame, .. } = *widgets.layout;
    let has_two_rows = room.height() >= TALL && !is_compact && panel.top() < frame.bottom();
    match &toolbar.short {
        Some(_) if has_two_rows => widgets.toolbar(ui, room, &toolbar.rows),
        Some(short) => {
            let row = room.with_min_y(room.bottom() - widgets.button_height());
            widgets.even_row(ui, row, short);
            row.top()
        }
        None if room.height() >= TALL => widgets.toolbar(ui, room, &toolbar.rows),
        None => widgets.toolbar(ui, room, &[toolbar.in_one_row()]),
    }
}

/// The buttons take the header's place.
fn slide(widgets: &mut Widgets, view: &View) -> Result {
    let (bar, buttons) = (widgets.layout.header, view.toolbar.in_one_row());
    let mut ui = widgets.region("slide", widgets.layout.panel)?;
    let per_row = buttons.len().div_ceil(if bar.height() > 2.0 * TARGET { 2 } else { 1 });
    let rows = Vec::from_iter(buttons.chunks(per_row.max(1)).map(Vec::from));
    widgets.toolbar(&ui, bar.shrink2(vec2(8.0, 4.0)), &rows);
    scroll_area(&ui, view.page).show(&mut ui, |ui| blocks::paint_all(widgets, ui, &view.body));
    Ok(())
}

fn blank(widgets: &mut Widgets, action: &Action) -> Result {
    let (window, id) = (widgets.layout.window, Id::new("blank"));
    let ui = widgets.region("slide", window)?;
    let above_all = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, id));
    above_all.rect_filled(window.expand(9.0), 0, Color32::BLACK);
    if ui.interact(window, id, Sense::CLICK).clicked() {
        widgets.act(action.clone());
    }
    Ok(())
}
