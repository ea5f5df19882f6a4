//! The guide and the opponents, beside what they say.

use bevy_egui::egui::{Color32, Rect, Ui, UiBuilder, Vec2, vec2};

use super::blocks;
use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, card, paint_art};
use crate::cast::{Character, GuideMood};
use crate::session::view::{Block, Guide, TextStyle};
use crate::words::{Message, msg};

/// The block at this place of the body. All that the guide says leaves room for it, so that no
/// line breaks anew when it goes from the prompt to the feedback.
pub fn block(
    widgets: &mut Widgets,
    ui: &mut Ui,
    guide: Option<Guide>,
    place: usize,
    block: &Block,
) {
    match guide.filter(|it| [it.prompt, it.response].contains(&Some(place))) {
        Some(Guide { mood, prompt, response }) => {
            let face = (response.or(prompt) == Some(place)).then_some(Art::Guide(mood));
            beside(widgets, ui, face, |widgets, ui| blocks::paint(widgets, ui, block));
        }
        None => blocks::paint(widgets, ui, block),
    }
}

pub fn quote(widgets: &mut Widgets, ui: &mut Ui, who: Character, line: &Message) {
    bubble(widgets, ui, Art::Face(who), &msg!("quoted", text = line.clone()));
}

pub fn remark(widgets: &mut Widgets, ui: &mut Ui, mood: GuideMood, line: &Message) {
    bubble(widgets, ui, Art::Guide(mood), line);
}

fn bubble(widgets: &mut Widgets, ui: &mut Ui, face: Art, line: &Message) {
    beside(widgets, ui, Some(face), |widgets, ui| {
        widgets.card(ui, card(ui), |widgets, ui| {
            widgets.text(ui, line, TextStyle::Body, ui.palette().text)
        });
    });
}

fn beside(
    widgets: &mut Widgets,
    ui: &mut Ui,
    face: Option<Art>,
    said: impl FnOnce(&mut Widgets, &mut Ui),
) {
    let room = ui.available_rect_before_wrap();
    let side = if widgets.layout.is_compact || room.width() < 380.0 { 40.0 } else { 62.0 };
    // The pictures have a margin of their own.
    let place = Rect::from_min_size(room.min + vec2(-0.08 * side, 2.0), Vec2::splat(side));
    face.into_iter().for_each(|face| paint_art(ui, face, place, Color32::WHITE));
    ui.scope_builder(UiBuilder::new().max_rect(room.with_min_x(place.right())), |ui| {
        said(widgets, ui)
    });
}
