use bevy_egui::egui::Ui;

use crate::app::kit::{Button, Kit};
use crate::session::{Action, Session};
use crate::words::msg;

/// Tells of trouble with saving, or of what became of a file, without standing in the way.
pub fn show(kit: &mut Kit, ui: &mut Ui, session: &Session) {
    let Some(notice) = session.notice() else { return };
    let rect = kit.feedback_card(ui, &notice, |kit, ui| {
        kit.wide_button(ui, Button::new(msg!("button-ok"), Action::DismissNotice));
    });
    if kit.is_new(ui, "notice", notice) {
        ui.scroll_to_rect(rect, None);
    }
}
