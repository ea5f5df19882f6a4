use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Rect, Stroke, Ui, pos2, vec2};

use crate::app::art::{Art, Icon};
use crate::app::kit::{Button, Emphasis, Kit, TARGET, Type, paint_art};
use crate::app::palette;
use crate::app::tutor::{Page, Tutor};
use crate::rules::{self, Piece, Role};
use crate::session::{Action, Menu, Screen};
use crate::words::{self, msg};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_header.run_if(not(in_state(Page::Show))));
}

fn draw_header(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let bar = kit.layout.header;
    let ui = &kit.region("header", bar)?;
    ui.painter().rect_filled(bar, 0, palette::CARD);
    ui.painter().hline(bar.x_range(), bar.bottom() - 0.5, Stroke::new(1.0, palette::BORDER));
    let mut room = bar.shrink2(vec2(kit.sized(28.0, 8.0), (bar.height() - TARGET) / 2.0));
    let is_looking_up = matches!(tutor.screen(), Screen::Reference { .. });
    let lit = |is_lit| if is_lit { Emphasis::Chosen } else { Emphasis::Quiet };
    let look_up = Button::new(
        msg!("button-look-up"),
        if is_looking_up { Action::Return } else { Action::LookUp(0) },
    );
    let look_up = look_up.icon(Icon::Book).emphasis(lit(is_looking_up));
    let tabs = [
        (msg!("tab-learn"), Menu::Course, Icon::Bulb),
        (msg!("tab-practise"), Menu::Topics, Icon::Restart),
        (msg!("tab-play"), Menu::Play(0), Icon::Play),
        (msg!("tab-progress"), Menu::Progress, Icon::Flag),
        (msg!("tab-teach"), Menu::Teach, Icon::Speech),
    ];
    let open = Some(tutor.screen().home()).filter(|_| !is_looking_up);
    let tabs = tabs.map(|(name, menu, icon)| {
        (Button::new(name, Action::Show(menu)).emphasis(lit(Some(menu) == open)), menu, icon)
    });
    let visit = tutor.visit().filter(|_| kit.layout.is_compact);
    if room.width() < 560.0 && visit.is_none() {
        kit.button_row(
            ui,
            room,
            tabs.into_iter().map(|(tab, _, icon)| tab.icon(icon)).chain([look_up]).collect(),
        );
        return Ok(());
    }
    let width = if room.width() < 560.0 { TARGET } else { kit.button_width(ui, &look_up) + 8.0 };
    kit.button_at(ui, room.with_min_x(room.right() - width), look_up);
    room.max.x -= width + 4.0;
    // A compact panel has no room for a title, so it takes the place of the other tabs.
    if let Some(visit) = visit {
        for (tab, ..) in tabs.into_iter().filter(|tab| Some(tab.1) == open) {
            let back = tab.icon(Icon::Left);
            let place = take(&mut room, kit.button_width(ui, &back) + 4.0, 10.0);
            kit.button_at(ui, place, back);
        }
        let place = msg!("titled", title = visit.count().title(), body = visit.title());
        let label = kit.galley(ui, &place, Type::Label, room.width(), 1);
        ui.painter().galley(
            pos2(room.right() - label.size().x, room.center().y - label.size().y / 2.0),
            label,
            palette::QUIET,
        );
        return Ok(());
    }
    if room.width() > 800.0 {
        logo(&kit, ui, &mut room);
    }
    for (tab, ..) in tabs {
        let place = take(&mut room, kit.button_width(ui, &tab) + kit.sized(20.0, 4.0), 4.0);
        kit.button_at(ui, place, tab);
    }
    let name = words::Message::Written(tutor.journal().profile().name().to_owned());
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
    Ok(())
}

fn logo(kit: &Kit, ui: &Ui, room: &mut Rect) {
    let square = Rect::from_center_size(take(room, 34.0, 6.0).center(), egui::Vec2::splat(34.0));
    paint_art(
        ui,
        Art::Piece(Piece::new(rules::Color::Black, Role::Knight)),
        square,
        Color32::WHITE,
    );
    let name = kit.galley(ui, &msg!("app-name"), Type::Heading, f32::INFINITY, 1).size().x;
    kit.stack(ui, take(room, name + 1.0, 32.0), [(msg!("app-name"), Type::Heading, 1)]);
}

/// Cuts `width` and then `gap` off the left of `room`.
fn take(room: &mut Rect, width: f32, gap: f32) -> Rect {
    let taken = room.with_max_x(room.left() + width);
    room.set_left(taken.right() + gap);
    taken
}
