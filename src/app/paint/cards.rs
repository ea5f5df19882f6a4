//! Blocks that belong together, and the answer to what the user did.

use bevy_egui::egui::{Align, Margin, Ui, Vec2, vec2};

use super::blocks;
use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, card, paint_diagram, paint_stars};
use crate::board::{Feedback, Stars};
use crate::session::view::{Block, Card, CardKind, Diagram, Text, TextStyle};

pub fn one(widgets: &mut Widgets, ui: &mut Ui, Card { kind, blocks, .. }: &Card) {
    let fill = |widgets: &mut Widgets, ui: &mut Ui| blocks::paint_all(widgets, ui, blocks);
    match kind {
        CardKind::Plain | CardKind::Task => _ = widgets.card(ui, card(ui), fill),
        CardKind::Result => {
            widgets.card(ui, card(ui), |widgets, ui| {
                ui.vertical_centered(|ui| fill(widgets, ui)).inner
            });
        }
        CardKind::Victory => {
            let frame = card(ui).fill(ui.palette().action_tint).stroke((2.0, ui.palette().action));
            widgets.card(ui, frame, fill);
        }
        CardKind::Entry(diagram) => entry(widgets, ui, diagram.as_deref(), blocks),
    }
}

pub fn side_by_side(widgets: &mut Widgets, ui: &mut Ui, cards: &[Card]) {
    let has_diagrams = cards.iter().any(|card| matches!(card.kind, CardKind::Entry(_)));
    let least_width = if has_diagrams { 400.0 } else { 380.0 };
    let columns = (ui.available_width() / least_width).max(1.0) as usize;
    for row in cards.chunks(columns) {
        ui.columns(columns, |uis| {
            for (card, ui) in row.iter().zip(uis) {
                ui.vertical(|ui| one(widgets, ui, card));
            }
        });
    }
}

fn entry(widgets: &mut Widgets, ui: &mut Ui, diagram: Option<&Diagram>, blocks: &[Block]) {
    card(ui).inner_margin(Margin::same(10)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            if let Some(diagram) = diagram {
                let (_, place) = ui.allocate_space(Vec2::splat(widgets.sized(200.0, 136.0)));
                widgets.describe(ui, place, &diagram.scene.description(), |_| {});
                paint_diagram(ui, place, diagram);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for block in blocks {
                    // A diagram leaves a small screen little room beside it.
                    if let Block::Text(Text { message, style: TextStyle::Body, .. }) = block {
                        let style = widgets.sized(TextStyle::Body, TextStyle::Small);
                        widgets.text(ui, message, style, ui.palette().text);
                    } else {
                        blocks::paint(widgets, ui, block);
                    }
                }
            });
        });
    });
}

pub fn response(
    widgets: &mut Widgets,
    ui: &mut Ui,
    feedback: &Feedback,
    stars: Option<Stars>,
    is_urgent: bool,
) {
    let rect = widgets.feedback_card(ui, feedback, |_, _| {});
    if let Some(stars) = stars {
        let (size, inset) = widgets.sized((28.0, vec2(18.0, 29.0)), (22.0, vec2(10.0, 19.0)));
        paint_stars(
            ui,
            rect.right_top() + vec2(-inset.x - 3.0 * size, inset.y),
            size,
            stars as usize,
        );
    }
    if widgets.is_new(ui, "response", (widgets.view.page, feedback.clone())) && is_urgent {
        ui.scroll_to_rect(rect, (rect.height() > ui.clip_rect().height()).then_some(Align::TOP));
    }
}
