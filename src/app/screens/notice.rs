use bevy_egui::egui::Ui;

use crate::app::kit::{Button, Kit};
use crate::lesson::{Feedback, Mood};
use crate::session::{Action, Session};
use crate::words::msg;

/// Tells of trouble with saved progress, without standing in the way.
pub fn show(kit: &mut Kit, ui: &mut Ui, session: &Session) {
    if let Some(body) = session.journal().notice() {
        let feedback = Feedback { mood: Mood::Refusal, title: Some(body.title()), body };
        kit.feedback_card(ui, &feedback, |kit, ui| {
            kit.wide_button(ui, Button::new(msg!("button-ok"), Action::DismissNotice));
        });
    }
}
