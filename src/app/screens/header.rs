use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Rect, Stroke, Ui, pos2, vec2};

use crate::app::art::{Art, Icon};
use crate::app::kit::{Button, Emphasis, Kit, TARGET, Type, paint_art};
use crate::app::palette;
use crate::app::tutor::Tutor;
use crate::rules::{self, Piece, Role};
use crate::session::{Action, Menu, Screen};
use crate::words::{self, msg};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_header);
}

fn draw_header(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let bar = kit.layout.header;
    let ui = &kit.region("header", bar)?;
    ui.painter().rect_filled(bar, 0, palette::CARD);
    ui.painter().hline(bar.x_range(), bar.bottom() - 0.5, Stroke::new(1.0, palette::BORDER));
    let mut room = bar.shrink2(vec2(kit.sized(28.0, 8.0), (bar.height() - TARGET) / 2.0));
    let tabs = [
        (msg!("tab-learn"), Menu::Course),
        (msg!("tab-practise"), Menu::Topics),
        (msg!("tab-play"), Menu::Play(0)),
        (msg!("tab-progress"), Menu::Progress),
    ];
    let open = tutor.screen().home();
    let is_looking_up = matches!(tutor.screen(), Screen::Reference { .. });
    let look_up = Button::new(
        msg!("button-look-up"),
        if is_looking_up { Action::Return } else { Action::LookUp(0) },
    )
    .icon(Icon::Book)
    .emphasis(if is_looking_up { Emphasis::Chosen } else { Emphasis::Quiet });
    let width = if room.width() > 520.0 { kit.button_width(ui, &look_up) + 8.0 } else { TARGET };
    kit.button_at(ui, room.with_min_x(room.right() - width), look_up);
    room.max.x -= width + kit.sized(16.0, 4.0);
    // A compact panel has no room for a title, so it takes the place of the other tabs.
    if let Some(visit) = tutor.visit().filter(|_| kit.layout.is_compact) {
        for (name, menu) in tabs.into_iter().filter(|tab| tab.1 == open) {
            let back =
                Button::new(name, Action::Show(menu)).emphasis(Emphasis::Chosen).icon(Icon::Left);
            let place = take(&mut room, kit.button_width(ui, &back) + 4.0, 10.0);
            kit.button_at(ui, place, back);
        }
        let place = msg!("titled", title = visit.count().title(), body = visit.title());
        label_at_right(&kit, ui, room, &place, Type::Label);
        return Ok(());
    }
    if room.width() > 640.0 {
        let logo =
            Rect::from_center_size(take(&mut room, 34.0, 6.0).center(), egui::Vec2::splat(34.0));
        paint_art(
            ui,
            Art::Piece(Piece::new(rules::Color::Black, Role::Knight)),
            logo,
            Color32::WHITE,
        );
        let name = kit.galley(ui, &msg!("app-name"), Type::Heading, f32::INFINITY, 1).size().x;
        kit.stack(ui, take(&mut room, name + 1.0, 32.0), [(msg!("app-name"), Type::Heading, 1)]);
    }
    for (name, menu) in tabs {
        let emphasis =
            if menu == open && !is_looking_up { Emphasis::Chosen } else { Emphasis::Quiet };
        let tab = Button::new(name, Action::Show(menu)).emphasis(emphasis);
        let place =
            take(&mut room, kit.button_width(ui, &tab) + kit.sized(20.0, 0.0), kit.sized(4.0, 2.0));
        kit.button_at(ui, place, tab);
    }
    if room.width() > 80.0 {
        let name = words::Message::Written(tutor.journal().profile().name().to_owned());
        label_at_right(&kit, ui, room, &name, Type::Body);
    }
    Ok(())
}

/// Cuts `width` and then `gap` off the left of `room`.
fn take(room: &mut Rect, width: f32, gap: f32) -> Rect {
    let taken = room.with_max_x(room.left() + width);
    room.set_left(taken.right() + gap);
    taken
}

fn label_at_right(kit: &Kit, ui: &Ui, room: Rect, text: &words::Message, kind: Type) {
    let label = kit.galley(ui, text, kind, room.width(), 1);
    let corner = pos2(room.right() - label.size().x, room.center().y - label.size().y / 2.0);
    ui.painter().galley(corner, label, palette::QUIET);
}
