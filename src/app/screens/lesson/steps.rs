//! The lesson's title, and a bar of its steps.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::kit::{Kit, Type};
use crate::app::palette;
use crate::session::{Action, Session, Visit};
use crate::words::msg;

pub fn heading(kit: &mut Kit, ui: &mut Ui, visit: &Visit, session: &Session) {
    let lesson = &visit.lesson;
    let chapter =
        session.course().chapter_of(&lesson.id).map_or(&lesson.title, |chapter| &chapter.title);
    let place = msg!(
        "step-of",
        place = chapter.clone(),
        step = visit.index + 1,
        steps = lesson.steps.len()
    );
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        kit.text(ui, &place, Type::Small, palette::QUIET);
        kit.text(ui, &lesson.title, Type::Title, palette::TEXT);
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 22.0));
        step_bar(kit, ui, bar, visit, session);
    });
}

/// The current step is taller as well as gold. Each is a shortcut to its step.
fn step_bar(kit: &mut Kit, ui: &Ui, bar: Rect, visit: &Visit, session: &Session) {
    let steps = &visit.lesson.steps;
    let gap = (bar.width() / steps.len() as f32 / 5.0).min(5.0);
    let stride = (bar.width() + gap) / steps.len() as f32;
    for (index, step) in steps.iter().enumerate() {
        let slot = Rect::from_min_size(
            bar.min + vec2(index as f32 * stride, 4.0),
            vec2(stride - gap, 18.0),
        );
        let label = msg!("step-number", step = index + 1);
        let is_hovered =
            kit.pressable(ui, slot.expand2(vec2(0.0, 8.0)), &label, Action::GoTo(index)).hovered();
        let color = match session.journal().log().has_finished(step) {
            _ if index == visit.index => palette::STAR,
            true => palette::ACTION,
            false => palette::BORDER,
        };
        let thinning = if index == visit.index || is_hovered { 3.0 } else { 5.0 };
        ui.painter().rect_filled(slot.shrink2(vec2(0.0, thinning)), 6, color);
    }
}
