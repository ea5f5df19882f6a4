//! The panel beside a game that is being gone over.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::panel::Panel;
use crate::app::art::Icon;
use crate::app::errands::Errand;
use crate::app::kit::{Button, Emphasis, Kit, Type, card};
use crate::app::palette::Themed;
use crate::app::screens::notice;
use crate::app::tutor::Tutor;
use crate::coach::{Kind, Moment};
use crate::play::{Players, Terms};
use crate::rules::{Game, Status};
use crate::session::{Action, Origin, Screen, Session, Study};
use crate::words::{self, msg};

pub fn draw_study(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let Screen::Study(study) = tutor.screen() else { return Ok(()) };
    let mut ui = kit.region("study", kit.layout.panel)?;
    if !kit.layout.is_compact {
        let (_, top) = ui.allocate_space(egui::vec2(ui.available_width(), 50.0));
        kit.stack(
            &ui,
            top,
            [(study.title.clone(), Type::Heading, 1), (study.summary.clone(), Type::Small, 1)],
        );
    }
    let sign = |index| match study.finding(index) {
        Some((_, finding)) if finding.is_fault() => "?",
        Some((_, finding)) if finding.kind == Kind::Praise => "!",
        _ => "",
    };
    let panel = Panel {
        game: study.review.game(),
        cursor: study.cursor,
        sign: &sign,
        toolbar: toolbar(study, &tutor),
    };
    panel.show(&mut kit, &mut ui, |kit, ui| {
        notice::show(kit, ui, &tutor);
        match tutor.progress() {
            Some(progress) => {
                _ = kit.card(ui, card(ui), |kit, ui| {
                    kit.progress_bar(ui, &msg!("study-working"), progress)
                })
            }
            None => moments(kit, ui, study),
        }
        if let Some(feedback) = study.feedback() {
            kit.feedback_card(ui, &feedback, |_, _| {});
        }
        let skill = study.moment().and_then(|moment| moment.finding.skill);
        if let Some(lesson) = skill.and_then(|skill| tutor.course().teaching(skill)) {
            let label = msg!("button-the-lesson", title = lesson.title.clone());
            kit.wide_button(
                ui,
                Button::new(label, Action::Open(lesson.id.clone())).icon(Icon::Book),
            );
        }
    });
    Ok(())
}

fn moments(kit: &mut Kit, ui: &mut Ui, study: &Study) {
    let moments = study.moments();
    if moments.is_empty() {
        let text = msg!("study-no-mistakes", color = study.side);
        kit.card(ui, card(ui), |kit, ui| kit.text(ui, &text, Type::Body, ui.palette().text));
        return;
    }
    let button = |Moment { index, ply, .. }: &Moment| {
        let emphasis = if index + 1 == study.cursor { Emphasis::Chosen } else { Emphasis::Usual };
        Button::new(words::Message::Notation(ply.numbered()), Action::GoTo(index + 1))
            .emphasis(emphasis)
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        kit.text(
            ui,
            &msg!("study-moments", color = study.side, count = moments.len()),
            Type::Label,
            ui.palette().text,
        );
        kit.buttons(ui, moments.iter().map(button).collect());
    });
}

fn toolbar(study: &Study, session: &Session) -> Vec<Vec<Button>> {
    let first = if study.moment().is_some() {
        vec![
            Button::new(msg!("moment-again"), Action::TryAgain).emphasis(Emphasis::Main),
            Button::new(msg!("button-show-me"), Action::Replay).icon(Icon::Eye),
        ]
    } else {
        let game = study.review.game();
        let start = game.plies().get(study.cursor).map_or(*game.position(), |ply| ply.before);
        let mut terms = Terms { start, ..session.usual_terms() };
        if let Players::Computer { learner, .. } = &mut terms.players {
            *learner = study.side;
        }
        let goes_on = matches!(Game::new(start).status(), Status::Playing | Status::Check)
            && start.placement().has_both_kings();
        vec![
            Button::new(msg!("button-play-from-here"), Action::Prepare(terms))
                .icon(Icon::Play)
                .enabled(goes_on),
        ]
    };
    let back = |action| Button::new(msg!("button-back"), action).icon(Icon::Left);
    let mut second = match &study.origin {
        Origin::Brought(list) => vec![back(Action::Show(*list))],
        Origin::Kept { id, .. } => vec![
            back(Action::Resume(id.clone())),
            Button::new(msg!("button-copy"), Errand::CopyGame(id.clone())).icon(Icon::Clipboard),
        ],
    };
    if !study.is_one_sided() {
        second.push(
            Button::new(msg!("button-other-side", color = !study.side), Action::Flip)
                .icon(Icon::Flip),
        );
    }
    vec![first, second]
}
