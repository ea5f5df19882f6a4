//! The summary of the rules, and the glossary.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Margin, Ui};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{WIDE, page};
use crate::app::art::Icon;
use crate::app::kit::{Button, Emphasis, Kit, Type, card, paint_mini_board};
use crate::app::palette::Themed;
use crate::app::tutor::{Page, Tutor};
use crate::lesson::Step;
use crate::session::{Action, Aside, Screen};
use crate::words::msg;

/// A shorter page can be looked through by eye.
const CARDS_WORTH_SEARCHING: usize = 24;

pub fn plugin(app: &mut App) {
    super::add_pages(app, draw_reference.run_if(in_state(Page::Reference)));
}

fn draw_reference(mut kit: Kit, tutor: Res<Tutor>, mut sought: Local<String>) -> Result {
    let (&Screen::Aside { page: Aside::Reference(open), .. }, pages) =
        (tutor.screen(), &tutor.course().reference)
    else {
        return Ok(());
    };
    let cards = pages.get(open).map_or(&[][..], |page| &page.steps);
    page(&mut kit, &format!("reference {open}"), WIDE, |kit, ui| {
        let back = Button::new(msg!("button-back"), Action::Return)
            .icon(Icon::Left)
            .emphasis(Emphasis::Main);
        let tabs = pages.iter().enumerate().map(|(index, page)| {
            let emphasis = if index == open { Emphasis::Chosen } else { Emphasis::Usual };
            Button::new(page.title.clone(), Action::LookUp(Aside::Reference(index)))
                .emphasis(emphasis)
        });
        kit.buttons(ui, [back].into_iter().chain(tabs).collect());
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            kit.act(Action::Return);
        }
        if kit.is_new(ui, "reference", open) {
            sought.clear();
        }
        if cards.len() > CARDS_WORTH_SEARCHING {
            kit.field(ui, &mut sought, &msg!("glossary-search"));
        }
        let sought = alphabetical(sought.trim());
        let mut found: Vec<&Step> = cards
            .iter()
            .filter(|card| alphabetical(&kit.say(&card.say)).contains(&sought))
            .collect();
        if cards.len() > CARDS_WORTH_SEARCHING {
            found.sort_by_cached_key(|card| alphabetical(&kit.say(&card.say)));
        }
        if found.is_empty() {
            kit.text(ui, &msg!("glossary-nothing"), Type::Body, ui.palette().quiet);
        }
        let columns = (ui.available_width() / 480.0).max(1.0) as usize;
        for row in found.chunks(columns) {
            ui.columns(columns, |uis| {
                row.iter().zip(uis).for_each(|(step, ui)| entry(kit, ui, step))
            });
        }
    })
}

/// Without the case and accents that neither order nor a search should heed.
fn alphabetical(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

fn entry(kit: &mut Kit, ui: &mut Ui, step: &Step) {
    card(ui).inner_margin(Margin::same(10)).show(ui, |ui| {
        let side = kit.sized(200.0, 136.0);
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            let scene = step.preview().marked(step.marks.iter().copied());
            if !scene.placement.occupied().is_empty() || !scene.marks.is_empty() {
                let (_, board) = ui.allocate_space(egui::Vec2::splat(side));
                kit.describe(ui, board, &scene.description(), |_| {});
                paint_mini_board(ui, board, &scene, step.look.orientation);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                kit.text(ui, &step.say, Type::Heading, ui.palette().text);
                step.more.iter().for_each(|more| {
                    kit.text(ui, more, kit.sized(Type::Body, Type::Small), ui.palette().text)
                });
            });
        });
    });
}
