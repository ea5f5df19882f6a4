//! The offer of today's review.

use bevy_egui::egui::{Ui, vec2};

use crate::app::widgets::{Widgets, card};
use crate::session::view::{Icon, Review, TextStyle};

/// In a card wider than this, there is room to name the skills.
const WIDE_CARD: f32 = 560.0;

pub fn paint(widgets: &mut Widgets, ui: &mut Ui, review: &Review) {
    let is_wide = ui.available_width() > WIDE_CARD;
    let (height, button_width) = if is_wide { (104.0, 190.0) } else { (72.0, 120.0) };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter().add(card(ui).paint(rect));
    let room =
        rect.shrink2(vec2(widgets.sized(24.0, 12.0), (height - widgets.button_height()) / 2.0));
    let (text, place) = room.split_left_right_at_x(room.right() - button_width);
    let lines = [(&review.title, TextStyle::Small, 1), (&review.count, TextStyle::Heading, 1)];
    let skills = is_wide.then_some((&review.skills, TextStyle::Small, 1));
    widgets.stack(ui, text.with_max_x(text.right() - 8.0), lines.into_iter().chain(skills));
    let button = review.button.clone();
    widgets.button_at(ui, place, &if is_wide { button.main().icon(Icon::Right) } else { button });
}
