use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, Stroke, Ui, vec2};

use super::Tier;
use crate::app::art::{Art, Icon};
use crate::app::kit::{Button, Emphasis, Kit, TARGET, Type, paint_art};
use crate::app::palette::Themed;
use crate::app::tutor::{Page, Tutor};

use crate::session::{Action, Aside, Menu, Screen, Visit};
use crate::words::msg;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_header.run_if(not(in_state(Page::Show))).in_set(Tier::Header),
    );
}

fn draw_header(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let bar = kit.layout.header;
    let ui = &kit.region("header", bar)?;
    ui.painter().rect_filled(bar, 0, ui.palette().card);
    ui.painter().hline(bar.x_range(), bar.bottom() - 0.5, Stroke::new(1.0, ui.palette().border));
    let mut room = bar.shrink2(vec2(kit.sized(28.0, 8.0), (bar.height() - TARGET) / 2.0));
    let aside = if let Screen::Aside { page, .. } = tutor.screen() { Some(*page) } else { None };
    let lit = |is_lit| if is_lit { Emphasis::Chosen } else { Emphasis::Quiet };
    let toggle = |label, icon, page, is_open| {
        Button::new(label, if is_open { Action::Return } else { Action::LookUp(page) })
            .icon(icon)
            .emphasis(lit(is_open))
    };
    let asides = [
        toggle(
            msg!("button-look-up"),
            Icon::Book,
            Aside::Reference(0),
            matches!(aside, Some(Aside::Reference(_))),
        ),
        toggle(msg!("settings"), Icon::Sliders, Aside::Settings, aside == Some(Aside::Settings)),
    ];
    let tabs = [
        (msg!("tab-learn"), Menu::Course, Icon::Bulb),
        (msg!("tab-practise"), Menu::Topics, Icon::Restart),
        (msg!("tab-play"), Menu::Play(0), Icon::Play),
        (msg!("tab-progress"), Menu::Progress, Icon::Flag),
        (msg!("tab-teach"), Menu::Teach, Icon::Speech),
    ];
    let open = Some(tutor.screen().home()).filter(|_| aside.is_none());
    if let (Screen::Menu(_), Some((name, ..))) =
        (tutor.screen(), tabs.iter().find(|tab| Some(tab.1) == open))
    {
        kit.narrate(name);
    }
    let tabs = tabs.map(|(name, menu, icon)| {
        (Button::new(name, Action::Show(menu)).emphasis(lit(Some(menu) == open)), menu, icon)
    });
    let visit = tutor.visit().filter(|_| kit.layout.is_compact);
    if room.width() < 640.0 && visit.is_none() {
        kit.button_row(
            ui,
            room,
            tabs.into_iter().map(|(tab, _, icon)| tab.icon(icon)).chain(asides).collect(),
        );
        return Ok(());
    }
    let is_wide = room.width() > 1100.0;
    let width = |button| if is_wide { kit.button_width(ui, button) + 8.0 } else { TARGET };
    let widths = asides.each_ref().map(width);
    let mut corner = room.with_min_x(room.right() - widths.iter().sum::<f32>() - 4.0);
    room.max.x = corner.left() - 4.0;
    match visit {
        Some(visit) => title_bar(
            &mut kit,
            ui,
            room,
            visit,
            tabs.into_iter().find(|tab| Some(tab.1) == open).map(|tab| tab.0),
        ),
        None => tab_bar(&mut kit, ui, room, tabs.map(|tab| tab.0), &tutor),
    }
    for (button, width) in asides.into_iter().zip(widths) {
        kit.button_at(ui, take(&mut corner, width, 4.0), button);
    }
    Ok(())
}

/// A compact panel has no room for a title, so it takes the place of the other tabs.
fn title_bar(kit: &mut Kit, ui: &Ui, mut room: Rect, visit: &Visit, home: Option<Button>) {
    if let Some(back) = home.map(|tab| tab.icon(Icon::Left)) {
        let width = if room.width() < 400.0 { TARGET } else { kit.button_width(ui, &back) + 4.0 };
        let place = take(&mut room, width, 10.0);
        kit.button_at(ui, place, back);
    }
    kit.stack(ui, room, [(visit.title(), Type::Tile, 1), (visit.count().title(), Type::Small, 1)]);
}

fn tab_bar(kit: &mut Kit, ui: &Ui, mut room: Rect, tabs: [Button; 5], tutor: &Tutor) {
    if room.width() > 860.0 {
        logo(kit, ui, &mut room);
    }
    for tab in tabs {
        let place = take(&mut room, kit.button_width(ui, &tab) + kit.sized(14.0, 4.0), 4.0);
        kit.button_at(ui, place, tab);
    }
    let name = tutor.learner().map_or(msg!("pupils-who").title(), |learner| learner.shown());
    let pupil =
        Button::new(name, Action::Show(Menu::Pupils)).icon(Icon::Person).emphasis(Emphasis::Quiet);
    let width = kit.button_width(ui, &pupil) + 8.0;
    let pupil = if width > room.width() {
        Button::new(msg!("teach-pupils").title(), Action::Show(Menu::Pupils))
            .icon(Icon::Person)
            .emphasis(Emphasis::Quiet)
    } else {
        pupil
    };
    if room.width() > TARGET {
        kit.button_at(ui, room.with_min_x(room.right() - width.min(room.width())), pupil);
    }
}

fn logo(kit: &Kit, ui: &Ui, room: &mut Rect) {
    let square = Rect::from_center_size(take(room, 34.0, 10.0).center(), egui::Vec2::splat(34.0));
    paint_art(ui, Art::Emblem, square, egui::Color32::WHITE);
    let name = kit.galley(ui, &msg!("app-name"), Type::Heading, f32::INFINITY, 1).size().x;
    kit.stack(ui, take(room, name + 1.0, 32.0), [(msg!("app-name"), Type::Heading, 1)]);
}

/// Cuts `width` and then `gap` off the left of `room`.
fn take(room: &mut Rect, width: f32, gap: f32) -> Rect {
    let taken = room.with_max_x(room.left() + width);
    room.set_left(taken.right() + gap);
    taken
}
