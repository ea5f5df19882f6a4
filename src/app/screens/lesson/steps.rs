//! The title of the lesson or round, and a bar of its steps.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::kit::{Kit, Type, paint_icon};
use crate::app::palette::Themed;
use crate::app::screens::results::badge;
use crate::lesson::Lesson;
use crate::session::{Action, Place, Plan, Round, Session, Visit};
use crate::words::msg;

/// How many drills the bar shows where a round has no end.
const RECENT: usize = 15;

pub fn heading(kit: &mut Kit, ui: &mut Ui, visit: &Visit, session: &Session) {
    let context = match &visit.place {
        Place::Lesson(lesson, _) => session.course().chapter_title(&lesson.id),
        Place::Round(Round { plan: Plan::Review, .. }, _) => {
            visit.runner.step().skill.map(|skill| skill.rule().title())
        }
        Place::Round(round, _) => Some(round.difficulty.name()),
        Place::Moment(study) => Some(study.title.clone()),
    };
    let place = context
        .map_or(visit.count(), |context| msg!("titled", title = context, body = visit.count()));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        kit.text(ui, &place, Type::Small, ui.palette().quiet);
        kit.text(ui, &visit.title(), Type::Title, ui.palette().text);
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 22.0));
        match &visit.place {
            Place::Lesson(lesson, index) => step_bar(kit, ui, bar, lesson, *index, session),
            Place::Round(round, index) => answer_bar(ui, bar, round, *index),
            Place::Moment(_) => {}
        }
    });
}

fn slots(bar: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let gap = (bar.width() / count as f32 / 5.0).min(5.0);
    let stride = (bar.width() + gap) / count as f32;
    (0..count).map(move |index| {
        Rect::from_min_size(bar.min + vec2(index as f32 * stride, 4.0), vec2(stride - gap, 18.0))
    })
}

/// The current step is taller as well as gold. Each is a shortcut to its step.
fn step_bar(kit: &mut Kit, ui: &Ui, bar: Rect, lesson: &Lesson, current: usize, session: &Session) {
    for (index, (step, slot)) in lesson.steps.iter().zip(slots(bar, lesson.steps.len())).enumerate()
    {
        let label = msg!("step-number", step = index + 1);
        let is_hovered =
            kit.shortcut(ui, slot.expand2(vec2(0.0, 8.0)), &label, Action::GoTo(index)).hovered();
        let color = match session.journal().log().has_finished(step) {
            _ if index == current => ui.palette().star,
            true => ui.palette().action,
            false => ui.palette().border,
        };
        let thinning = if index == current || is_hovered { 3.0 } else { 5.0 };
        ui.painter().rect_filled(slot.shrink2(vec2(0.0, thinning)), 6, color);
    }
}

fn answer_bar(ui: &Ui, bar: Rect, round: &Round, current: usize) {
    if let Some(share) = round.share_of_time_left() {
        let track = bar.shrink2(vec2(0.0, 6.0)).translate(vec2(0.0, 2.0));
        ui.painter().rect_filled(track, 6, ui.palette().border);
        ui.painter().rect_filled(track.split_left_right_at_fraction(share).0, 6, ui.palette().star);
        return;
    }
    let count = round.length.unwrap_or(RECENT);
    for (index, slot) in ((current + 1).saturating_sub(count)..).zip(slots(bar, count)) {
        match round.answers.get(index) {
            Some(answer) => {
                let (icon, fill) = badge(ui, answer);
                ui.painter().rect_filled(slot, 9, fill);
                paint_icon(ui, icon, slot.center(), 15.0, ui.palette().card);
            }
            None if index == current => {
                _ = ui.painter().rect_filled(slot.shrink2(vec2(0.0, 3.0)), 6, ui.palette().star)
            }
            None => {
                _ = ui.painter().rect_filled(slot.shrink2(vec2(0.0, 5.0)), 6, ui.palette().border)
            }
        }
    }
}
