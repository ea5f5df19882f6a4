//! Rounded boxes, and feedback in the colours of its mood.

use bevy_egui::egui::{Frame, Margin, Rect, Stroke, Ui, vec2};

use super::{Widgets, paint_icon, paint_meter};
use crate::app::palette::Themed;
use crate::board::{Feedback, Mood};
use crate::session::view::{Icon, TextStyle};
use crate::words::Message;

pub fn card(ui: &Ui) -> Frame {
    Frame::new()
        .fill(ui.palette().card)
        .stroke(Stroke::new(1.0, ui.palette().border))
        .corner_radius(14)
}

impl Widgets<'_, '_> {
    /// A card across the `Ui`.
    pub fn card(
        &mut self,
        ui: &mut Ui,
        frame: Frame,
        fill: impl FnOnce(&mut Self, &mut Ui),
    ) -> Rect {
        let margin = self.sized(Margin::symmetric(22, 16), Margin::symmetric(14, 8));
        let contents = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = self.sized(6.0, 2.0);
            fill(self, ui);
        };
        frame.inner_margin(margin).show(ui, contents).response.rect
    }

    pub fn progress_bar(&mut self, ui: &mut Ui, what: &Message, (part, whole): (usize, usize)) {
        self.text(ui, what, TextStyle::Body, ui.palette().text);
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 10.0));
        paint_meter(ui, bar, part, whole);
    }

    /// Each mood has its own icon as well as its own colour.
    pub fn feedback_card(
        &mut self,
        ui: &mut Ui,
        feedback: &Feedback,
        more: impl FnOnce(&mut Self, &mut Ui),
    ) -> Rect {
        let palette = ui.palette();
        let (accent, ink, tint, icon) = match feedback.mood {
            Mood::Neutral => (palette.outline, palette.text, palette.neutral_tint, None),
            Mood::Hint => (palette.guide, palette.guide, palette.guide_tint, Some(Icon::Bulb)),
            Mood::Miss => (palette.star, palette.star_text, palette.star_tint, Some(Icon::Undo)),
            Mood::Refusal => {
                (palette.danger, palette.danger_text, palette.danger_tint, Some(Icon::Alert))
            }
            Mood::Success => {
                (palette.action, palette.action, palette.action_tint, Some(Icon::Tick))
            }
        };
        let rect = self.card(ui, Frame::new().fill(tint).corner_radius(14), |widgets, ui| {
            if let Some(title) = &feedback.title {
                ui.horizontal_top(|ui| {
                    ui.spacing_mut().item_spacing.x = 8.0;
                    if let Some(icon) = icon {
                        let size =
                            1.2 * widgets.font(TextStyle::Heading).size * widgets.layout.text_scale;
                        let (_, place) = ui.allocate_space(vec2(size, size + 3.0));
                        paint_icon(ui, icon, place.center(), size, accent);
                    }
                    widgets.text(ui, title, TextStyle::Heading, ink);
                });
            }
            widgets.text(ui, &feedback.body, TextStyle::Body, palette.text);
            more(widgets, ui);
        });
        let edge = ui
            .painter()
            .with_clip_rect(rect.with_max_x(rect.left() + 6.0).intersect(ui.clip_rect()));
        edge.rect_filled(rect, 14, accent);
        rect
    }
}
