//! Tells of trouble with saving, or of what became of a file.

use bevy_egui::egui::{Align2, Area, Id, Order, Rect, ScrollArea, Shadow, Ui, vec2};

use crate::app::kit::{Button, Kit, card};
use crate::board::Feedback;
use crate::session::{Action, Session};
use crate::words::msg;

const WIDEST: f32 = 640.0;

/// In a panel beside the board, where it must cover nothing.
pub fn show(kit: &mut Kit, ui: &mut Ui, session: &Session) {
    let Some(notice) = session.notice() else { return };
    let rect = dismissible(kit, ui, &notice);
    if kit.is_new(ui, "notice", notice) {
        ui.scroll_to_rect(rect, None);
    }
}

/// Over the foot of a page, so that no button moves from under the pointer.
pub fn float(kit: &mut Kit, ui: &Ui, session: &Session) {
    let Some(notice) = session.notice() else { return };
    let (window, margin) = (kit.layout.window, kit.gap());
    let area = Area::new(Id::new("notice")).order(Order::Foreground).fade_in(false);
    area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -margin)).show(ui.ctx(), |ui| {
        let most = vec2(WIDEST.min(window.width() - 2.0 * margin), 0.6 * window.height());
        ui.set_max_size(most);
        card(ui).shadow(Shadow { offset: [0, 4], blur: 24, ..ui.visuals().popup_shadow }).show(
            ui,
            |ui| {
                ScrollArea::vertical()
                    .min_scrolled_height(most.y)
                    .show(ui, |ui| dismissible(kit, ui, &notice))
            },
        );
    });
}

fn dismissible(kit: &mut Kit, ui: &mut Ui, notice: &Feedback) -> Rect {
    kit.feedback_card(ui, notice, |kit, ui| {
        kit.wide_button(ui, Button::new(msg!("button-ok"), Action::DismissNotice));
    })
}
