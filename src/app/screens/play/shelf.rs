//! Lists of games.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use crate::app::art::Icon;
use crate::app::kit::{Button, Command, Kit, Type};
use crate::app::palette::Themed;
use crate::app::screens::{WIDE, notice, page};
use crate::app::tutor::Tutor;
use crate::board::Feedback;
use crate::session::{Action, Menu, Shelf};
use crate::words::msg;

pub fn draw_brought(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    page(&mut kit, "brought", WIDE, |kit, ui| {
        notice::float(kit, ui, &tutor);
        kit.text(ui, &msg!("brought-title"), Type::Title, ui.palette().text);
        show(kit, ui, tutor.shelf(), Menu::Brought);
    })
}

pub fn show(kit: &mut Kit, ui: &mut Ui, shelf: &Shelf, menu: fn(usize) -> Menu) {
    for (listing, rect) in
        shelf.games.iter().zip(kit.grid(ui, shelf.games.len(), vec2(340.0, 96.0)))
    {
        kit.tile(ui, rect, &listing.title, listing.open.clone());
        let room = kit.thumbnail(ui, rect, &listing.scene, listing.view);
        kit.stack(
            ui,
            room,
            [(listing.title.clone(), Type::Tile, 2), (listing.summary.clone(), Type::Small, 2)],
        );
    }
    if shelf.pages > 1 {
        let last = shelf.pages - 1;
        let turn = |label, icon, page| {
            Button::new(label, Action::Show(menu(page))).icon(icon).enabled(page != shelf.page)
        };
        let previous = turn(msg!("button-previous"), Icon::Left, shelf.page.saturating_sub(1));
        let next = turn(msg!("button-next"), Icon::Right, last.min(shelf.page + 1));
        let place = Button::new(
            msg!("page-of", page = shelf.page + 1, pages = shelf.pages),
            Command::Nothing,
        )
        .enabled(false);
        kit.buttons(ui, vec![previous, place, next, turn(msg!("button-last"), Icon::Skip, last)]);
    }
    for (mood, body) in shelf.faults.iter().cloned() {
        kit.feedback_card(ui, &Feedback { mood, title: None, body }, |_, _| {});
    }
}
