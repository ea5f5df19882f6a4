//! Practise: the topics, and the ways to practise one.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::{NARROW, WIDE, heading, notice, page, review};
use crate::app::art::Icon;
use crate::app::kit::{Button, Kit, Type, paint_icon};
use crate::app::palette::Themed;
use crate::app::tutor::{Page, Tutor};
use crate::drill::{Difficulty, Topic, TopicGroup};
use crate::session::{Action, Level, Menu, Mode, Plan, Screen, Session};
use crate::words::msg;

pub fn plugin(app: &mut App) {
    super::add_pages(
        app,
        (draw_topics.run_if(in_state(Page::Topics)), draw_topic.run_if(in_state(Page::Topic))),
    );
}

fn draw_topics(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    page(&mut kit, "topics", WIDE, |kit, ui| {
        notice::float(kit, ui, &tutor);
        review::banner(kit, ui, &tutor);
        for shelf in TopicGroup::VARIANTS {
            heading(kit, ui, &shelf.name());
            let places = kit.grid(ui, shelf.topics().count(), vec2(280.0, kit.sized(92.0, 76.0)));
            for (topic, rect) in shelf.topics().zip(places) {
                let summary = topic.summary();
                kit.tile(
                    ui,
                    rect,
                    &summary.title(),
                    Action::Show(Menu::Topic(topic, Level::Adaptive)),
                );
                let (_, room) = kit.emblem(ui, rect, topic.icon());
                kit.stack(ui, room, [(summary.title(), Type::Label, 1), (summary, Type::Small, 2)]);
            }
        }
    })
}

fn draw_topic(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let &Screen::Menu(Menu::Topic(topic, level)) = tutor.screen() else { return Ok(()) };
    page(&mut kit, "topic", NARROW, |kit, ui| {
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), kit.sized(84.0, 70.0)));
        let (_, room) = kit.emblem(ui, top, topic.icon());
        kit.stack(
            ui,
            room,
            [(topic.summary().title(), Type::Title, 1), (topic.summary(), Type::Small, 2)],
        );
        for mode in Mode::of(topic) {
            mode_tile(kit, ui, Plan::Topic(topic, mode, level), &tutor);
        }
        heading(kit, ui, &msg!("level"));
        levels(kit, ui, topic, level, &tutor);
    })
}

fn mode_tile(kit: &mut Kit, ui: &mut Ui, plan: Plan, session: &Session) {
    let summary = plan.mode().summary();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), kit.sized(80.0, 72.0)));
    kit.tile(ui, rect, &summary.title(), Action::Practise(plan));
    let room = rect.shrink2(vec2(kit.sized(22.0, 12.0), 0.0));
    paint_icon(ui, Icon::Right, room.right_center() - vec2(10.0, 0.0), 24.0, ui.palette().action);
    let best = plan.contest().map(|contest| session.journal().log().personal_best(&contest));
    let best = best.filter(|&best| best > 0).map(|best| msg!("personal-best", best = best));
    let lines = [(summary.title(), Type::Heading, 1), (summary.then(best), Type::Small, 2)];
    kit.stack(ui, room.with_max_x(room.right() - 28.0), lines);
}

fn levels(kit: &mut Kit, ui: &mut Ui, topic: Topic, chosen: Level, session: &Session) {
    let fixed = Difficulty::VARIANTS.iter().map(|&it| (Level::Fixed(it), it.name()));
    let button = |(level, name)| {
        Button::new(name, Action::Show(Menu::Topic(topic, level))).chosen(level == chosen)
    };
    let buttons = [(Level::Adaptive, msg!("level-adaptive"))].into_iter().chain(fixed).map(button);
    kit.buttons(ui, buttons.collect());
    let note = match chosen {
        Level::Adaptive => msg!(
            "level-adaptive-note",
            difficulty = session.journal().log().difficulty(topic).name()
        ),
        Level::Fixed(difficulty) => msg!("level-fixed-note", difficulty = difficulty.name()),
    };
    kit.text(ui, &note, Type::Small, ui.palette().quiet);
}
