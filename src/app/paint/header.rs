//! The bar along the top.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Color32, Rect, Stroke, Ui, Vec2, vec2};

use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::app::playback::CurrentView;
use crate::app::widgets::{TARGET, Widgets, paint_art};
use crate::session::view::{Button, Emphasis, Header, Icon, TextStyle};
use crate::words::{Message, msg};

pub fn paint(mut widgets: Widgets, view: Res<CurrentView>) -> Result {
    let Some(header @ Header { tabs, asides, brief, .. }) = &view.header else { return Ok(()) };
    let (bar, widgets) = (widgets.layout.header, &mut widgets);
    let ui = &widgets.region("header", bar)?;
    ui.painter().rect_filled(bar, 0, ui.palette().card);
    ui.painter().hline(bar.x_range(), bar.bottom() - 0.5, Stroke::new(1.0, ui.palette().border));
    let mut room = bar.shrink2(vec2(widgets.sized(28.0, 8.0), (bar.height() - TARGET) / 2.0));
    let brief = brief.as_ref().filter(|_| widgets.layout.is_compact);
    if room.width() < 640.0 && brief.is_none() {
        widgets.button_row(ui, room, &[&tabs[..], asides].concat());
        return Ok(());
    }
    let is_wide = room.width() > 1100.0;
    let width = |button| if is_wide { widgets.button_width(ui, button) + 8.0 } else { TARGET };
    let widths = Vec::from_iter(asides.iter().map(width));
    let mut corner = room.with_min_x(room.right() - widths.iter().sum::<f32>() - 4.0);
    room.max.x = corner.left() - 4.0;
    match brief {
        Some(brief) => title_bar(widgets, ui, room, brief, tabs),
        None => tab_bar(widgets, ui, room, header),
    }
    for (button, width) in asides.iter().zip(widths) {
        widgets.button_at(ui, take(&mut corner, width, 4.0), button);
    }
    Ok(())
}

/// A compact panel has no room for a title, so it takes the place of the other tabs.
fn title_bar(
    widgets: &mut Widgets,
    ui: &Ui,
    mut room: Rect,
    [title, count]: &[Message; 2],
    tabs: &[Button],
) {
    if let Some(open) = tabs.iter().find(|tab| tab.emphasis == Emphasis::Chosen) {
        let back = open.clone().icon(Icon::Left);
        let width =
            if room.width() < 400.0 { TARGET } else { widgets.button_width(ui, &back) + 4.0 };
        widgets.button_at(ui, take(&mut room, width, 10.0), &back);
    }
    widgets.stack(ui, room, [(title, TextStyle::Tile, 1), (count, TextStyle::Small, 1)]);
}

fn tab_bar(widgets: &mut Widgets, ui: &Ui, mut room: Rect, Header { tabs, pupil, .. }: &Header) {
    if room.width() > 860.0 {
        logo(widgets, ui, &mut room);
    }
    for tab in tabs.iter().map(|tab| Button { icon: None, ..tab.clone() }) {
        let width = widgets.button_width(ui, &tab) + widgets.sized(14.0, 4.0);
        widgets.button_at(ui, take(&mut room, width, 4.0), &tab);
    }
    let width = widgets.button_width(ui, pupil) + 8.0;
    let label =
        if width > room.width() { msg!("teach-pupils").title() } else { pupil.label.clone() };
    if room.width() > TARGET {
        let place = room.with_min_x(room.right() - width.min(room.width()));
        widgets.button_at(ui, place, &Button { label, ..pupil.clone() });
    }
}

fn logo(widgets: &Widgets, ui: &Ui, room: &mut Rect) {
    let square = Rect::from_center_size(take(room, 34.0, 10.0).center(), Vec2::splat(34.0));
    paint_art(ui, Art::Emblem, square, Color32::WHITE);
    let name = &msg!("app-name");
    let width = widgets.text_width(ui, name, TextStyle::Heading) + 1.0;
    widgets.stack(ui, take(room, width, 32.0), [(name, TextStyle::Heading, 1)]);
}

/// Cuts `width` and then `gap` off the left of `room`.
fn take(room: &mut Rect, width: f32, gap: f32) -> Rect {
    let taken = room.with_max_x(room.left() + width);
    room.set_left(taken.right() + gap);
    taken
}
