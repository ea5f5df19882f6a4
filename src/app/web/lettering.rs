//! Text with letters that our typeface lacks is left to the browser, which has fonts for every script.

use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{Context, FontFamily, LayerId, Rect, Shape};
use serde::Serialize;

use super::page::measures;
use crate::app::palette::css;
use crate::app::widgets::is_foreign;

/// A text for the page to show.
#[derive(PartialEq, Serialize)]
pub struct Lettering {
    text: String,
    #[serde(rename = "box")]
    rect: [f32; 4],
    clip: [f32; 4],
    font: String,
    colour: String,
    wraps: bool,
}

/// Takes such texts out of what egui is about to draw.
pub fn take(context: &Context, zoom: f32) -> Vec<Lettering> {
    let mut layers = context.memory(|memory| Vec::from_iter(memory.layer_ids()));
    layers.push(LayerId::background());
    let mut found = Vec::new();
    context.graphics_mut(|graphics| {
        for layer in layers {
            let list = graphics.entry(layer);
            for index in (0..list.next_idx().0).map(ShapeIdx) {
                list.mutate_shape(index, |shape| {
                    if let Some(lettering) = of(shape, zoom) {
                        found.push(lettering);
                        shape.shape = Shape::Noop;
                    }
                });
            }
        }
    });
    found
}

fn of(ClippedShape { clip_rect, shape }: &ClippedShape, zoom: f32) -> Option<Lettering> {
    let Shape::Text(text) = shape else { return None };
    let rect = Rect::from_min_size(text.pos, text.galley.size());
    if !clip_rect.intersects(rect) || !text.galley.text().contains(is_foreign) {
        return None;
    }
    let font = &text.galley.job.sections.first()?.format.font_id;
    let weight = if font.family == FontFamily::Proportional { "normal" } else { "bold" };
    Some(Lettering {
        text: text.galley.text().to_owned(),
        rect: measures(rect, zoom),
        clip: measures(*clip_rect, zoom),
        font: format!("{weight} {}px/1.3 sans-serif", font.size * zoom),
        colour: css(text.fallback_color),
        wraps: text.galley.rows.len() > 1,
    })
}
