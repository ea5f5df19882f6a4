//! News that stays until it is dismissed.

use bevy_egui::egui::{Align2, Area, Id, Order, Rect, ScrollArea, Shadow, Ui, vec2};

use crate::app::widgets::{Widgets, card};
use crate::board::{Feedback, Mood};
use crate::session::view::Button;

const WIDEST: f32 = 640.0;

/// Beside a board it must cover nothing. On a page it floats, so that no button moves from under
/// the pointer, and so does a failure, which no scrolling may hide.
pub fn paint(widgets: &mut Widgets, ui: &mut Ui, news: &Feedback, buttons: &[Button]) {
    if widgets.view.board.is_none() || news.mood == Mood::Refusal {
        return float(widgets, ui, news, buttons);
    }
    let rect = dismissible(widgets, ui, news, buttons);
    if widgets.is_new(ui, "notice", news.clone()) {
        ui.scroll_to_rect(rect, None);
    }
}

fn float(widgets: &mut Widgets, ui: &Ui, news: &Feedback, buttons: &[Button]) {
    let (window, margin) = (widgets.layout.window, widgets.gap());
    let area = Area::new(Id::new("notice")).order(Order::Foreground).fade_in(false);
    area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -margin)).show(ui.ctx(), |ui| {
        let most = vec2(WIDEST.min(window.width() - 2.0 * margin), 0.6 * window.height());
        let shadow = Shadow { offset: [0, 4], blur: 24, ..ui.visuals().popup_shadow };
        ui.set_max_size(most);
        card(ui).shadow(shadow).show(ui, |ui| {
            let area = ScrollArea::vertical().min_scrolled_height(most.y);
            area.show(ui, |ui| dismissible(widgets, ui, news, buttons));
        });
    });
}

fn dismissible(widgets: &mut Widgets, ui: &mut Ui, news: &Feedback, buttons: &[Button]) -> Rect {
    widgets.feedback_card(ui, news, |widgets, ui| {
        buttons.iter().for_each(|it| widgets.wide_button(ui, it))
    })
}
