use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::shelf;
use crate::app::art::Icon;
use crate::app::errands::Errand;
use crate::app::kit::{Button, Kit, Type, card};
use crate::app::palette::Themed;
use crate::app::screens::{NARROW, WIDE, file_buttons, heading, notice, page};
use crate::app::tutor::Tutor;

use crate::play::{Coaching, Players, Terms};
use crate::rules::{self, Piece, Role};
use crate::session::{Action, Menu, Session};
use crate::words::msg;

pub fn draw_lobby(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    if let Some(progress) = tutor.progress() {
        return page(&mut kit, "reading", NARROW, |kit, ui| {
            kit.card(ui, card(ui), |kit, ui| {
                kit.progress_bar(ui, &msg!("reading-games"), progress)
            });
            kit.wide_button(ui, Button::new(msg!("button-cancel"), Action::Show(Menu::Play(0))));
        });
    }
    page(&mut kit, "play", WIDE, |kit, ui| {
        notice::float(kit, ui, &tutor);
        if tutor.shelf().page == 0 {
            heading(kit, ui, &msg!("play-whole-game"));
            whole_games(kit, ui, &tutor);
            heading(kit, ui, &msg!("play-mini-games"));
            mini_games(kit, ui, &tutor);
            heading(kit, ui, &msg!("play-bring").title());
            bring(kit, ui);
        }
        if tutor.shelf().pages > 0 {
            heading(kit, ui, &msg!("play-your-games"));
            shelf::show(kit, ui, tutor.shelf(), Menu::Play);
            kit.button_grid(
                ui,
                vec![
                    Button::new(msg!("button-save-all"), Errand::SaveGames(None)).icon(Icon::Save),
                ],
            );
        }
    })
}

fn whole_games(kit: &mut Kit, ui: &mut Ui, session: &Session) {
    let usual = session.usual_terms();
    let for_two = Terms { players: Players::TwoPeople, coaching: Coaching::Off, ..usual.clone() };
    let unfinished = session.shelf().games.iter().find(|listing| listing.is_unfinished);
    let mut places =
        kit.grid(ui, 2 + unfinished.iter().len(), vec2(340.0, kit.sized(104.0, 84.0))).into_iter();
    if let Some((listing, rect)) = unfinished.and_then(|listing| Some((listing, places.next()?))) {
        kit.tile(ui, rect, &msg!("play-carry-on"), listing.open.clone());
        ui.painter().rect_stroke(
            rect,
            14,
            egui::Stroke::new(2.0, ui.palette().action),
            egui::StrokeKind::Inside,
        );
        let room = kit.thumbnail(ui, rect, &listing.scene, listing.view);
        kit.stack(
            ui,
            room,
            [(msg!("play-carry-on"), Type::Heading, 1), (listing.title.clone(), Type::Small, 2)],
        );
    }
    let offers = [
        (msg!("play-computer"), Piece::new(rules::Color::Black, Role::Knight), usual),
        (msg!("play-two"), Piece::new(rules::Color::White, Role::King), for_two),
    ];
    for ((text, piece, terms), rect) in offers.into_iter().zip(places) {
        kit.tile(ui, rect, &text.title(), Action::Prepare(terms));
        let (_, room) = kit.emblem(ui, rect, piece);
        kit.stack(ui, room, [(text.title(), Type::Heading, 1), (text, Type::Small, 2)]);
    }
}

fn mini_games(kit: &mut Kit, ui: &mut Ui, session: &Session) {
    let places = kit.grid(
        ui,
        session.course().mini_games().count(),
        kit.sized(vec2(226.0, 80.0), vec2(156.0, 76.0)),
    );
    for (game, rect) in session.course().mini_games().zip(places) {
        kit.tile(ui, rect, &game.title, Action::Prepare(Terms::of_mini_game(game)));
        let (_, room) = kit.emblem(ui, rect, game.icon());
        kit.stack(ui, room, [(game.title.clone(), Type::Tile, 3)]);
    }
}

fn bring(kit: &mut Kit, ui: &mut Ui) {
    kit.text(ui, &msg!("play-bring"), Type::Small, ui.palette().quiet);
    file_buttons(kit, ui);
}
