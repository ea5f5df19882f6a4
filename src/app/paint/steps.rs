//! Where a lesson or a round stands: its title, its bar, whose turn it is, and the drills answered.

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, Vec2, vec2};

use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, paint_diagram, paint_icon, paint_piece};
use crate::rules::{Color, Piece, Role};
use crate::session::view::{Bar, Button, Diagram, Icon, StepState, TextStyle};
use crate::words::{Message, msg};

pub fn title(
    widgets: &mut Widgets,
    ui: &mut Ui,
    context: Option<&Message>,
    [title, count]: [&Message; 2],
    bar: Option<&Bar>,
) {
    let place = context
        .map_or(count.clone(), |it| msg!("titled", title = it.clone(), body = count.clone()));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets.text(ui, &place, TextStyle::Small, ui.palette().quiet);
        widgets.text(ui, title, TextStyle::Title, ui.palette().text);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0));
        match bar {
            Some(Bar::Steps(steps)) => step_bar(widgets, ui, rect, steps),
            Some(Bar::Drills(drills)) => drill_bar(ui, rect, drills),
            Some(Bar::Time(share)) => {
                let track = rect.shrink2(vec2(0.0, 6.0)).translate(vec2(0.0, 2.0));
                ui.painter().rect_filled(track, 6, ui.palette().border);
                ui.painter().rect_filled(
                    track.split_left_right_at_fraction(*share).0,
                    6,
                    ui.palette().star,
                );
            }
            None => {}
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

/// A drill that took a second try or a hint is one to come back to, not one to cross out.
fn look(ui: &Ui, state: StepState) -> (Color32, Option<Icon>) {
    match state {
        StepState::Open => (ui.palette().border, None),
        StepState::Current => (ui.palette().star, None),
        StepState::Done => (ui.palette().action, Some(Icon::Tick)),
        StepState::Helped => (ui.palette().amber, Some(Icon::Restart)),
    }
}

/// The current step is taller as well as gold.
fn paint_slot(ui: &Ui, slot: Rect, state: StepState, is_hovered: bool) {
    let thinning = if state == StepState::Current || is_hovered { 3.0 } else { 5.0 };
    ui.painter().rect_filled(slot.shrink2(vec2(0.0, thinning)), 6, look(ui, state).0);
}

fn step_bar(widgets: &mut Widgets, ui: &Ui, bar: Rect, steps: &[(StepState, Button)]) {
    for ((state, button), slot) in steps.iter().zip(slots(bar, steps.len())) {
        let response =
            widgets.shortcut(ui, slot.expand2(vec2(0.0, 8.0)), &button.label, &button.action);
        paint_slot(ui, slot, *state, response.hovered());
    }
}

fn drill_bar(ui: &Ui, bar: Rect, drills: &[StepState]) {
    for (&state, slot) in drills.iter().zip(slots(bar, drills.len())) {
        if let (fill, Some(icon)) = look(ui, state) {
            ui.painter().rect_filled(slot, 9, fill);
            paint_icon(ui, icon, slot.center(), 15.0, ui.palette().card);
        } else {
            paint_slot(ui, slot, state, false);
        }
    }
}

pub fn turn(
    widgets: &Widgets,
    ui: &mut Ui,
    side: Option<&(Color, Message)>,
    count: Option<&Message>,
) {
    let size = widgets.sized(26.0, 20.0);
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), size));
    let both = side.map(|(_, text)| text).into_iter().chain(count).cloned();
    widgets.describe(ui, line, &Message::paragraphs(both), |_| {});
    let small = |text| widgets.galley(ui, text, TextStyle::Small, line.width(), 1);
    if let Some((color, text)) = side {
        paint_piece(
            ui,
            Piece::new(*color, Role::King),
            Rect::from_min_size(line.min, Vec2::splat(size)),
        );
        let text = small(text);
        let corner = line.left_center() + vec2(size + 5.0, -text.size().y / 2.0);
        ui.painter().galley(corner, text, ui.palette().quiet);
    }
    if let Some(count) = count.map(small) {
        let corner = line.right_center() - count.size() * vec2(1.0, 0.5);
        ui.painter().galley(corner, count, ui.palette().quiet);
    }
}

pub fn answers(widgets: &Widgets, ui: &mut Ui, answers: &[(Diagram, bool)]) {
    let size = Vec2::splat(widgets.sized(if answers.len() > 10 { 112.0 } else { 136.0 }, 104.0));
    for ((diagram, is_right), place) in answers.iter().zip(widgets.grid(ui, answers.len(), size)) {
        let rect = Rect::from_center_size(place.center(), size);
        paint_diagram(ui, rect, diagram);
        if let (fill, Some(icon)) =
            look(ui, if *is_right { StepState::Done } else { StepState::Helped })
        {
            let centre = rect.right_top() + vec2(-9.0, 9.0);
            ui.painter().circle(centre, 13.0, fill, Stroke::new(2.0, ui.palette().page));
            paint_icon(ui, icon, centre, 17.0, ui.palette().card);
        }
    }
}
