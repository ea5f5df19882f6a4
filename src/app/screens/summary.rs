//! The end of a lesson.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::{NARROW, notice, page};
use crate::app::art::Icon;
use crate::app::kit::{Button, Emphasis, Kit, Type, card, paint_piece, paint_stars};
use crate::app::palette::Themed;
use crate::app::tutor::{Page, Tutor};
use crate::board::Stars;
use crate::lesson::Lesson;
use crate::play::Terms;
use crate::progress::Score;
use crate::session::{Action, Advice, Menu, Plan, Screen, Session};
use crate::words::msg;

pub fn plugin(app: &mut App) {
    super::add_pages(app, draw_summary.run_if(in_state(Page::Summary)));
}

fn draw_summary(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let Screen::Summary(lesson) = tutor.screen() else { return Ok(()) };
    let score = tutor.journal().log().score(lesson);
    page(&mut kit, "summary", NARROW, |kit, ui| {
        notice::float(kit, ui, &tutor);
        ui.add_space(((kit.layout.window.height() - 720.0) / 2.0).max(0.0));
        kit.card(ui, card(ui), |kit, ui| {
            _ = ui.vertical_centered(|ui| result(kit, ui, lesson, &tutor))
        });
        if let Some(Advice::Repeat(lessons)) =
            Advice::after(lesson, tutor.course(), tutor.journal().log())
        {
            let repeat = |it: &&Lesson| {
                Button::new(it.title.clone(), Action::Open(it.id.clone())).icon(Icon::Book)
            };
            kit.button_grid(ui, lessons.iter().map(repeat).collect());
        }
        let mut ways = ways_on(lesson, score, &tutor).into_iter();
        ways.next().into_iter().for_each(|main| _ = kit.wide_button(ui, main));
        kit.button_grid(ui, ways.collect());
    })
}

fn result(kit: &mut Kit, ui: &mut Ui, lesson: &Lesson, session: &Session) {
    let (log, score) = (session.journal().log(), session.journal().log().score(lesson));
    let (piece, star) = kit.sized((110.0, 56.0), (56.0, 36.0));
    let (_, tile) =
        ui.allocate_space(egui::Vec2::splat(if lesson.is_test() { 56.0 } else { piece }));
    paint_piece(ui, lesson.icon, tile);
    let lead =
        if score.is_complete { msg!("summary-complete") } else { msg!("summary-incomplete") };
    kit.narrate(&lead);
    if !lesson.is_test() {
        kit.text(ui, &lead, Type::Body, ui.palette().quiet);
    }
    kit.text(ui, &lesson.title, Type::Title, ui.palette().text);
    if let Some(advice) = Advice::after(lesson, session.course(), log) {
        let right = lesson.exercises().filter(|step| log.was_right(step)).count();
        kit.text(
            ui,
            &msg!("test-score", right = right, count = score.exercises),
            Type::Heading,
            ui.palette().text,
        );
        return kit.text(ui, &advice.message(), Type::Body, ui.palette().text);
    }
    let (_, stars) = ui.allocate_space(vec2(3.0 * star, star * 1.2));
    paint_stars(ui, stars.left_center(), star, score.stars);
    if score.exercises > 0 {
        let solved = msg!("home-solved", solved = score.solved, exercises = score.exercises);
        kit.text(ui, &solved, Type::Body, ui.palette().text);
    }
}

fn ways_on(lesson: &Lesson, score: Score, session: &Session) -> Vec<Button> {
    let log = session.journal().log();
    let weakest = lesson
        .steps
        .iter()
        .enumerate()
        .filter(|(_, step)| step.is_exercise())
        .min_by_key(|(_, step)| log.stars(step));
    let improve =
        weakest.filter(|(_, step)| log.stars(step) != Some(Stars::Three)).map(|(index, _)| {
            let label =
                if score.is_complete { msg!("button-more-stars") } else { msg!("button-skipped") };
            Button::new(label, Action::GoTo(index)).icon(Icon::Restart)
        });
    let next = session.course().lesson_after(&lesson.id).map(|next| {
        Button::new(msg!("button-next-lesson", title = next.title.clone()), Action::Next)
            .icon(Icon::Right)
    });
    let home = Button::new(msg!("button-all-lessons"), Action::Show(Menu::Course));
    let practise = lesson.teaches.first().filter(|_| score.is_complete).map(|&skill| {
        Button::new(msg!("button-practise-lesson"), Action::Practise(Plan::Skill(skill)))
    });
    let games = lesson.games.iter().map(|game| {
        let label = msg!("button-mini-game", title = game.title.clone());
        Button::new(label, Action::Prepare(Terms::of_mini_game(game))).icon(Icon::Play)
    });
    let mut ways: Vec<Button> = match Advice::after(lesson, session.course(), log) {
        None => next.into_iter().chain(games).chain(improve).chain(practise).collect(),
        Some(Advice::StartAt(first)) => vec![
            Button::new(msg!("button-start-at", title = first.title.clone()), Action::Next)
                .icon(Icon::Right),
        ],
        Some(Advice::Repeat(lessons)) => {
            let again = Button::new(msg!("button-test-again"), Action::GoTo(0)).icon(Icon::Restart);
            let right = lesson.exercises().filter(|step| log.was_right(step)).count();
            let repeat = lessons.first().filter(|_| 2 * right < score.exercises).map(|first| {
                Button::new(
                    msg!("button-repeat", title = first.title.clone()),
                    Action::Open(first.id.clone()),
                )
                .icon(Icon::Book)
            });
            repeat.into_iter().chain(next).chain((!lessons.is_empty()).then_some(again)).collect()
        }
    };
    ways.push(home);
    ways[0] = ways[0].clone().emphasis(Emphasis::Main);
    ways
}
