use bevy_egui::egui::{Key, Rect, Ui};

use crate::app::art::Icon;
use crate::app::kit::{Button, Emphasis, Kit};
use crate::lesson::Standing;
use crate::session::{Action, Place, Visit};
use crate::words::msg;

/// Draws the buttons along the bottom of `room`, and returns where they begin.
///
/// Next never stands where Skip does, so that a double click does not skip the next step.
pub fn show(kit: &mut Kit, ui: &Ui, room: Rect, visit: &Visit) -> f32 {
    let runner = &visit.runner;
    let is_working = runner.standing() == Standing::Working;
    let has_one_row = !kit.has_room_for_two_rows(room);
    let hint = Button::new(msg!("button-hint"), Action::Hint)
        .icon(Icon::Bulb)
        .enabled(visit.offers_help());
    let show_me = Button::new(msg!("button-show-me"), Action::ShowMe)
        .icon(Icon::Eye)
        .enabled(visit.offers_help());
    let undo =
        Button::new(msg!("button-undo"), Action::Undo).icon(Icon::Undo).enabled(runner.can_undo());
    let restart = Button::new(msg!("button-restart"), Action::Restart).icon(Icon::Restart);
    let restart = restart.enabled(runner.step().is_exercise());
    let previous = match visit.place {
        Place::Lesson(_, index) => Button::new(msg!("button-previous"), Action::Previous)
            .icon(Icon::Left)
            .enabled(index > 0),
        Place::Round(..) => Button::new(msg!("button-finish"), Action::Finish).icon(Icon::Flag),
        Place::Moment(_) => Button::new(msg!("button-back"), Action::Next).icon(Icon::Left),
    };
    let flip = Button::new(msg!("button-flip"), Action::Flip).icon(Icon::Flip);
    let skip = Button::new(msg!("button-skip"), Action::Next)
        .icon(Icon::Skip)
        .enabled(visit.offers_help());
    let next =
        Button::new(msg!("button-next"), Action::Next).icon(Icon::Right).emphasis(Emphasis::Main);

    let rows = match (is_working, has_one_row) {
        (true, true) => vec![vec![previous, flip, skip, restart, undo, show_me, hint]],
        (false, true) => vec![vec![previous, flip, restart, next]],
        (true, false) => vec![vec![hint, show_me, undo, restart], vec![previous, flip, skip]],
        (false, false) => vec![vec![next], vec![previous, flip, undo, restart]],
    };
    let top = kit.toolbar(ui, room, rows);
    let has_focus = ui.memory(|memory| memory.focused().is_some());
    if !is_working && !has_focus && ui.input(|input| input.key_pressed(Key::Enter)) {
        kit.act(Action::Next);
    }
    top
}
