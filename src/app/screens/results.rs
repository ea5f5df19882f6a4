//! The end of a round of drills.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Ui, vec2};

use super::{heading, notice, page};
use crate::app::art::Icon;
use crate::app::kit::{Button, Emphasis, Kit, Type, card, paint_icon, paint_mini_board};
use crate::app::palette::Themed;
use crate::app::tutor::{Page, Tutor};
use crate::board::{Mark, Tone};
use crate::lesson::Task;
use crate::rules::BitBoard;
use crate::session::{Action, Answer, Menu, Plan, Round, Screen, Session};
use crate::words::msg;

/// An endless round may have hundreds.
const MOST_BOARDS: usize = 12;

pub fn plugin(app: &mut App) {
    super::add_pages(app, draw_results.run_if(in_state(Page::Results)));
}

fn draw_results(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let Screen::Results(round) = tutor.screen() else { return Ok(()) };
    page(&mut kit, "results", 760.0, |kit, ui| {
        notice::float(kit, ui, &tutor);
        kit.card(ui, card(ui), |kit, ui| {
            ui.vertical_centered(|ui| {
                kit.text(ui, &round.plan.title(), Type::Small, ui.palette().quiet);
                kit.text(ui, &round.result().title(), Type::Title, ui.palette().text);
                kit.text(ui, &round.result(), Type::Body, ui.palette().text);
            });
        });
        kit.narrate(&round.result());
        kit.buttons(ui, ways_on(round, &tutor));
        let latest = &round.answers[round.answers.len().saturating_sub(MOST_BOARDS)..];
        let side = kit.sized(if latest.len() > 10 { 112.0 } else { 136.0 }, 104.0);
        for (answer, place) in
            latest.iter().zip(kit.grid(ui, latest.len(), egui::Vec2::splat(side)))
        {
            thumbnail(ui, Rect::from_center_size(place.center(), egui::Vec2::splat(side)), answer);
        }
        if !round.missed_skills().is_empty() {
            heading(kit, ui, &msg!("results-to-remember"));
        }
        for rule in round.missed_skills().into_iter().map(|skill| skill.rule()) {
            kit.card(ui, card(ui), |kit, ui| {
                kit.text(ui, &rule.title(), Type::Label, ui.palette().text);
                kit.text(ui, &rule, Type::Body, ui.palette().text);
            });
        }
    })
}

/// A drill that took a second try or a hint is one to come back to, not one to cross out.
pub fn badge(ui: &Ui, answer: &Answer) -> (Icon, Color32) {
    if answer.is_right {
        (Icon::Tick, ui.palette().action)
    } else {
        (Icon::Restart, ui.palette().amber)
    }
}

fn thumbnail(ui: &Ui, rect: Rect, answer: &Answer) {
    let step = &answer.step;
    let sought = match &step.task {
        Task::Click(hunt) => hunt.target.squares(step.game.position()),
        _ => BitBoard::EMPTY,
    };
    let rings = sought.into_iter().map(|square| Mark::Ring(square, Tone::Guide));
    let scene = step.preview().marked(step.marks.iter().copied().chain(rings));
    paint_mini_board(ui, rect, &scene, step.look.orientation);
    let (icon, fill) = badge(ui, answer);
    let centre = rect.right_top() + vec2(-9.0, 9.0);
    ui.painter().circle(centre, 13.0, fill, egui::Stroke::new(2.0, ui.palette().page));
    paint_icon(ui, icon, centre, 17.0, ui.palette().card);
}

fn ways_on(round: &Round, session: &Session) -> Vec<Button> {
    let again = |label| Button::new(label, Action::Practise(round.plan)).icon(Icon::Restart);
    let to = |label, menu| Button::new(label, Action::Show(menu));
    match round.plan {
        Plan::Topic(..) | Plan::Homework(..) => vec![
            to(msg!("button-all-topics"), Menu::Topics),
            again(msg!("button-again")).emphasis(Emphasis::Main),
        ],
        Plan::Skill(_) => vec![
            to(msg!("tab-progress"), Menu::Progress),
            again(msg!("button-again")).emphasis(Emphasis::Main),
        ],
        Plan::Review => {
            let more = (!session.review().is_empty()).then(|| again(msg!("button-more-review")));
            more.into_iter()
                .chain([to(msg!("button-all-lessons"), Menu::Course).emphasis(Emphasis::Main)])
                .collect()
        }
    }
}
