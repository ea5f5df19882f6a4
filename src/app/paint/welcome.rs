//! The top of the course map, and the offer of today's review.

use bevy_egui::egui::{Rect, Ui, Vec2, pos2, vec2};

use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, card, paint_diagram, paint_icon, paint_meter};
use crate::session::view::{Feature, Icon, Review, StarCount, TextStyle};

/// In a card wider than this, the button stands beside the words.
const WIDE_CARD: f32 = 560.0;

pub fn paint(
    widgets: &mut Widgets,
    ui: &mut Ui,
    feature: &Feature,
    review: Option<&Review>,
    stars: &StarCount,
) {
    let (_, top) = ui.allocate_space(vec2(ui.available_width(), widgets.sized(164.0, 172.0)));
    if top.width() <= 940.0 {
        feature_card(widgets, ui, top, feature);
        return review.into_iter().for_each(|review| review_banner(widgets, ui, review));
    }
    let (left, right) = top.split_left_right_at_fraction(0.68);
    feature_card(widgets, ui, left.with_max_x(left.right() - 16.0), feature);
    ui.painter().add(card(ui).paint(right));
    match review {
        Some(review) => review_card(widgets, ui, right.shrink2(vec2(24.0, 18.0)), review),
        None => star_card(widgets, ui, right.shrink2(vec2(24.0, 20.0)), stars),
    }
}

fn feature_card(widgets: &mut Widgets, ui: &Ui, rect: Rect, feature: &Feature) {
    ui.painter().add(card(ui).paint(rect));
    let mut room = rect.shrink2(widgets.sized(vec2(24.0, 18.0), vec2(12.0, 12.0)));
    if let Some(button) = &feature.button {
        let height = widgets.button_height();
        let place = if room.width() > WIDE_CARD {
            room.max.x -= 180.0;
            Rect::from_min_size(
                pos2(room.right() + 12.0, room.center().y - height / 2.0),
                vec2(168.0, height),
            )
        } else {
            room.max.y -= height + 8.0;
            Rect::from_min_size(room.left_bottom() + vec2(0.0, 8.0), vec2(room.width(), height))
        };
        widgets.button_at(ui, place, button);
    }
    paint_diagram(ui, Rect::from_min_size(room.min, Vec2::splat(room.height())), &feature.diagram);
    room.min.x += room.height() + widgets.sized(22.0, 12.0);
    let is_long = widgets.text_width(ui, &feature.title, TextStyle::Title) > room.width();
    let style = if is_long { TextStyle::Heading } else { TextStyle::Title };
    let lines = [(&feature.lead, TextStyle::Small, 1), (&feature.title, style, 1)];
    let summary = feature.summary.as_ref().map(|summary| (summary, TextStyle::Body, 2));
    widgets.stack(ui, room, lines.into_iter().chain(summary));
}

fn star_card(widgets: &Widgets, ui: &Ui, room: Rect, count: &StarCount) {
    let line = |text, style, offset, ink| {
        ui.painter().galley(
            room.min + offset,
            widgets.galley(ui, text, style, room.width(), 1),
            ink,
        );
    };
    line(&count.title, TextStyle::Small, Vec2::ZERO, ui.palette().quiet);
    paint_icon(ui, Icon::Star, room.min + vec2(15.0, 43.0), 30.0, ui.palette().star);
    line(&count.stars, TextStyle::Prompt, vec2(38.0, 28.0), ui.palette().text);
    let bar = Rect::from_min_size(room.min + vec2(0.0, 80.0), vec2(room.width(), 10.0));
    paint_meter(ui, bar, count.share.0, count.share.1);
    line(&count.solved, TextStyle::Small, vec2(0.0, 100.0), ui.palette().quiet);
}

fn review_card(widgets: &mut Widgets, ui: &Ui, room: Rect, review: &Review) {
    let (text, button) = room.split_top_bottom_at_y(room.bottom() - widgets.button_height());
    let lines = [(&review.title, TextStyle::Small, 1), (&review.count, TextStyle::Heading, 1)];
    widgets.stack(ui, text.with_max_y(text.bottom() - 14.0), lines);
    widgets.button_at(ui, button, &review.button);
}

pub fn review_banner(widgets: &mut Widgets, ui: &mut Ui, review: &Review) {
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
