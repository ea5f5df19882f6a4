//! The offer of today's review.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::art::Icon;
use crate::app::kit::{Button, Emphasis, Kit, Type, card};
use crate::session::{Action, Plan, Session};
use crate::words::{Message, msg};

fn start() -> Button {
    Button::new(msg!("button-review"), Action::Practise(Plan::Review))
}

fn heading(count: usize) -> [(Message, Type, usize); 2] {
    [
        (msg!("review-title"), Type::Small, 1),
        (msg!("review-count", count = count), Type::Heading, 1),
    ]
}

pub fn card_at(kit: &mut Kit, ui: &Ui, rect: Rect, count: usize) {
    ui.painter().add(card(ui).paint(rect));
    let room = rect.shrink2(vec2(24.0, 18.0));
    let (text, button) = room.split_top_bottom_at_y(room.bottom() - kit.button_height());
    kit.stack(ui, text.with_max_y(text.bottom() - 14.0), heading(count));
    kit.button_at(ui, button, start());
}

/// Across the page, if there is anything to review.
pub fn banner(kit: &mut Kit, ui: &mut Ui, session: &Session) {
    let skills = session.review();
    if skills.is_empty() {
        return;
    }
    let is_wide = ui.available_width() > 560.0;
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), if is_wide { 104.0 } else { 72.0 }));
    ui.painter().add(card(ui).paint(rect));
    let room =
        rect.shrink2(vec2(kit.sized(24.0, 12.0), (rect.height() - kit.button_height()) / 2.0));
    let (text, button) =
        room.split_left_right_at_x(room.right() - if is_wide { 190.0 } else { 120.0 });
    let names = msg!(
        "review-skills",
        skills = Message::list(skills.iter().map(|skill| skill.rule().title()))
    );
    let names = is_wide.then_some((names, Type::Small, 1));
    kit.stack(
        ui,
        text.with_max_x(text.right() - 8.0),
        heading(skills.len()).into_iter().chain(names),
    );
    kit.button_at(
        ui,
        button,
        if is_wide { start().emphasis(Emphasis::Main).icon(Icon::Right) } else { start() },
    );
}
