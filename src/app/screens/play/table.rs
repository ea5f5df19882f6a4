//! The panel beside a game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::panel::Panel;
use super::players;
use crate::app::art::Icon;
use crate::app::errands::Errand;
use crate::app::kit::{Button, Emphasis, Kit, Type, card, is_number_pressed};
use crate::app::palette::Themed;
use crate::app::screens::notice;
use crate::app::tutor::Tutor;
use crate::play::{Coaching, Players};
use crate::session::{Action, Question, Request, Screen, Session, Table};
use crate::words::msg;

pub fn draw_table(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let Screen::Table(table) = tutor.screen() else { return Ok(()) };
    let mut ui = kit.region("table", kit.layout.panel)?;
    players::show(&mut kit, &mut ui, table);
    let game = table.game.game();
    let cursor = table.browsing.unwrap_or(game.plies().len());
    let panel = Panel { game, cursor, sign: &|_| "", toolbar: toolbar(table, &tutor) };
    panel.show(&mut kit, &mut ui, |kit, ui| {
        notice::show(kit, ui, &tutor);
        news(kit, ui, table);
    });
    Ok(())
}

fn news(kit: &mut Kit, ui: &mut Ui, table: &Table) {
    if table.browsing.is_some() {
        kit.card(ui, card(ui), |kit, ui| {
            kit.text(ui, &msg!("looking-back"), Type::Body, ui.palette().text)
        });
        return;
    }
    let top = ui.next_widget_position();
    if matches!(table.question, None | Some(Question::AnyThreat)) {
        let frame = if table.is_won() {
            card(ui).fill(ui.palette().action_tint).stroke((2.0, ui.palette().action))
        } else {
            card(ui)
        };
        kit.card(ui, frame, |kit, ui| {
            let (lead, news) = table.prompt();
            kit.text(ui, &lead, Type::Prompt, ui.palette().text);
            if let Some(news) = news {
                kit.text(ui, &news, Type::Body, ui.palette().text);
                kit.narrate(&news);
            }
        });
    }
    if table.question == Some(Question::AnyThreat) {
        quiz(kit, ui);
    }
    let feedback = table.feedback().map(|feedback| kit.feedback_card(ui, feedback, |_, _| {}));
    if kit.is_new(
        ui,
        "news",
        (
            table.feedback().cloned(),
            table.game.game().plies().len(),
            table.game.ending(),
            table.question,
        ),
    ) {
        let wanted = feedback
            .filter(|_| table.question != Some(Question::AnyThreat))
            .unwrap_or(egui::Rect::from_pos(top));
        ui.scroll_to_rect(
            wanted,
            (wanted.height() > ui.clip_rect().height()).then_some(egui::Align::TOP),
        );
    }
    if let Some(game) = table
        .game
        .mini_game()
        .filter(|_| table.game.ending().is_none() && table.question.is_none() && feedback.is_none())
    {
        kit.card(ui, card(ui), |kit, ui| {
            kit.text(ui, &game.title, Type::Label, ui.palette().text);
            kit.text(ui, &game.rules, Type::Small, ui.palette().quiet);
        });
    }
}

/// Answered as a lesson's question is: right below it, or by number.
fn quiz(kit: &mut Kit, ui: &mut Ui) {
    let [yes, no] = Question::AnyThreat.answers();
    let answers = [(1, yes, Request::Yes, Icon::Alert), (2, no, Request::No, Icon::Tick)];
    let buttons = answers.map(|(number, label, request, icon)| {
        if is_number_pressed(ui, number) {
            kit.act(Action::Request(request));
        }
        Button::new(label, Action::Request(request)).icon(icon)
    });
    kit.buttons(ui, buttons.into());
    kit.text(ui, &msg!("quiz-answer-first"), Type::Small, ui.palette().quiet);
}

/// Undo never stands where an answer to the coach does, so that a double click undoes nothing.
fn toolbar(table: &Table, session: &Session) -> Vec<Vec<Button>> {
    let (game, is_free) = (&table.game, table.awaits_move());
    let ask = |label, request| Button::new(label, Action::Request(request));
    let flip = Button::new(msg!("button-flip"), Action::Flip).icon(Icon::Flip);
    let undo = Button::new(msg!("button-undo"), Action::Undo)
        .icon(Icon::Undo)
        .enabled(game.takeback().is_some());
    if table.browsing.is_some() {
        let back = Button::new(msg!("button-back-to-game"), Action::GoTo(usize::MAX));
        vec![vec![back.emphasis(Emphasis::Main)], vec![flip]]
    } else if let Some(question) = table.question {
        let [yes, no] = question.answers();
        let (yes, no) = (ask(yes, Request::Yes), ask(no, Request::No).icon(Icon::Right));
        match question {
            Question::TakeBack => {
                let replay = Button::new(msg!("button-replay"), Action::Replay)
                    .icon(Icon::Play)
                    .enabled(table.can_replay());
                vec![vec![yes.icon(Icon::Undo).emphasis(Emphasis::Main), no], vec![replay, flip]]
            }
            Question::AnyThreat => vec![vec![flip, undo]],
            Question::AcceptDraw => vec![vec![yes.icon(Icon::Equals), no]],
            Question::ReallyResign => vec![vec![yes.icon(Icon::Flag), no.emphasis(Emphasis::Main)]],
        }
    } else if game.ending().is_some() {
        let terms = session.rematch(game);
        let label = match terms.players {
            Players::Computer { level, .. } if terms != game.terms => {
                msg!("button-try-level", level = level.summary().title())
            }
            _ => msg!("button-play-again"),
        };
        let again = Button::new(label, Action::Prepare(terms)).icon(Icon::Restart);
        if game.is_chess() && !game.game().plies().is_empty() {
            let study = Button::new(msg!("button-study"), Action::Study(table.id.clone()))
                .emphasis(Emphasis::Main);
            let save = Button::new(msg!("button-save"), Errand::SaveGames(Some(table.id.clone())))
                .icon(Icon::Save);
            vec![vec![study, again], vec![undo, flip, save]]
        } else {
            vec![vec![again.emphasis(Emphasis::Main)], vec![undo, flip]]
        }
    } else {
        let hint = Button::new(msg!("button-hint"), Action::Hint).icon(Icon::Bulb).enabled(is_free);
        let threat = ask(msg!("button-threat"), Request::Threat).icon(Icon::Eye).enabled(is_free);
        let draw =
            if table.can_claim() { msg!("button-claim-draw") } else { msg!("button-offer-draw") };
        let draw = ask(draw, Request::Draw).icon(Icon::Equals).enabled(is_free);
        let resign = ask(msg!("button-resign"), Request::Resign).icon(Icon::Flag).enabled(is_free);
        match game.is_chess() {
            true => vec![vec![hint, threat], vec![flip, undo, coach_button(table), draw, resign]],
            false => vec![vec![hint], vec![flip, undo, draw, resign]],
        }
    }
}

/// Each press turns the coach down a step, and from off to full again.
fn coach_button(table: &Table) -> Button {
    let next = match table.game.terms.coaching {
        Coaching::Guided => Coaching::Full,
        Coaching::Full => Coaching::Quiet,
        Coaching::Quiet => Coaching::Off,
        Coaching::Off => Coaching::Full,
    };
    Button::new(msg!("button-coach"), Action::Request(Request::Coach(next))).icon(Icon::Speech)
}
