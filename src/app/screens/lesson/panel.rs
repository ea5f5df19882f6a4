use bevy::prelude::*;
use bevy_egui::egui::{self, Align, ScrollArea, Ui, UiBuilder, vec2};

use super::{answers, steps, toolbar};
use crate::app::art::Icon;
use crate::app::errands::Errand;
use crate::app::kit::{Button, Kit, Type, card, paint_piece, paint_stars, scroll_by_keys};
use crate::app::palette::Themed;
use crate::app::playback::Playback;
use crate::app::screens::{notice, shortcuts};
use crate::app::tutor::Tutor;
use crate::board::{Controls, Feedback, Mood};
use crate::lesson::{Question, Runner, Standing, Task};
use crate::rules::{Piece, Role};
use crate::session::{Action, Place, Visit};
use crate::words::{self, msg};

pub fn draw_panel(mut kit: Kit, tutor: Res<Tutor>, playback: Res<Playback>) -> Result {
    let Some(visit) = tutor.visit() else { return Ok(()) };
    let (kit, runner) = (&mut kit, &visit.runner);
    let mut ui = kit.region("panel", kit.layout.panel)?;
    kit.forget_pointed_square();
    if !kit.layout.is_compact {
        steps::heading(kit, &mut ui, visit, &tutor);
    }
    let room = ui.available_rect_before_wrap();
    let room = room.with_max_y(toolbar::show(kit, &ui, room, visit) - kit.gap());

    let feedback = playback.feedback(runner.feedback());
    let is_news = kit.is_new(&ui, "feedback", feedback.clone());
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
    let scroll = ScrollArea::vertical()
        .id_salt(&runner.step().id)
        .min_scrolled_height(0.0)
        .auto_shrink(false);
    scroll.show(&mut ui, |ui| {
        scroll_by_keys(ui);
notice::show(kit, ui, &tutor);
        for file in tutor.broken_files_in_view() {
            kit.feedback_card(ui, &file.feedback(), |_, _| {});
        }
        kit.card(ui, card(ui), |kit, ui| prompt(kit, ui, runner));
        answers::show(kit, ui, visit);
        if let Some(feedback) = feedback {
            let rect = feedback_card(kit, ui, &feedback, visit);
            // An opening's captions must not push the prompt out of sight before it is read.
            if is_news && (feedback.title.is_some() || runner.standing() == Standing::Watching) {
                let align = (rect.height() > room.height()).then_some(Align::TOP);
                ui.scroll_to_rect(rect, align);
            }
        }
        if runner.can_replay() && !playback.is_playing() {
            kit.wide_button(
                ui,
                Button::new(msg!("button-replay"), Action::Replay).icon(Icon::Play),
            );
        }
        if tutor.settings().read_aloud {
 kit.wide_button(ui, Button::new(msg!("button-read-again"), Errand::ReadAgain).icon(Icon::Speaker));
 }
 let first_lesson = tutor.course().lessons().next();
        if matches!(&visit.place, Place::Lesson(lesson, 0) if first_lesson.is_some_and(|first| first.id == lesson.id)) {
            ui.add_space(kit.gap());
            kit.text(ui, &msg!("shortcuts"), Type::Small, ui.palette().quiet);
            kit.button_grid(ui, shortcuts::buttons(tutor.course()));
        }
    });
    Ok(())
}

fn prompt(kit: &mut Kit, ui: &mut Ui, runner: &Runner) {
    let step = runner.step();
    let color = step.game.position().turn();
    let side = match step.task {
        Task::Play(_) => Some(msg!("you-play", color = color)),
        Task::Ask(Question::Choice(_)) => None,
        Task::Ask(_) => Some(msg!("to-move", color = color)),
        _ => None,
    };
    let count = match runner.controls() {
        Controls::Moves { count, .. } | Controls::Squares { count } => count,
        _ => None,
    };
    if side.is_some() || count.is_some() {
        let size = kit.sized(26.0, 20.0);
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), size));
        kit.describe(
            ui,
            line,
            &words::Message::paragraphs(side.iter().chain(&count).cloned()),
            |_| {},
        );
        let small = |text| kit.galley(ui, &text, Type::Small, line.width(), 1);
        if let Some(side) = side.map(small) {
            let king = egui::Rect::from_min_size(line.min, egui::Vec2::splat(size));
            paint_piece(ui, Piece::new(color, Role::King), king);
            ui.painter().galley(
                line.left_center() + vec2(size + 5.0, -side.size().y / 2.0),
                side,
                ui.palette().quiet,
            );
        }
        if let Some(count) = count.map(small) {
            ui.painter().galley(
                line.right_center() - count.size() * vec2(1.0, 0.5),
                count,
                ui.palette().quiet,
            );
        }
    }
    kit.text(ui, &step.say, Type::Prompt, ui.palette().text);
    if let Some(more) = &step.more {
        kit.text(ui, more, Type::Body, ui.palette().text);
        kit.narrate(more);
    }
}

fn feedback_card(kit: &mut Kit, ui: &mut Ui, feedback: &Feedback, visit: &Visit) -> egui::Rect {
    let rect = kit.feedback_card(ui, feedback, |_, _| {});
    if let (Standing::Solved(stars), Mood::Success) = (visit.runner.standing(), feedback.mood)
        && matches!(visit.place, Place::Lesson(..))
    {
        let (size, inset) = kit.sized((28.0, vec2(18.0, 29.0)), (22.0, vec2(10.0, 19.0)));
        paint_stars(
            ui,
            rect.right_top() + vec2(-inset.x - 3.0 * size, inset.y),
            size,
            stars as usize,
        );
    }
    rect
}
