//! The choices before a game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use strum::VariantArray;

use crate::app::art::Icon;
use crate::app::kit::{Button, Emphasis, Kit, Type, paint_mini_board};
use crate::app::palette::Themed;
use crate::app::screens::{notice, page};
use crate::app::tutor::Tutor;
use crate::board::Scene;
use crate::lesson::MiniGame;
use crate::play::{Coaching, Match, Players, Strength, Terms, TimeControl};
use crate::rules::{self, Position};
use crate::session::{Action, Screen};
use crate::words::{self, msg};

/// One thing to choose: its name, the terms that each answer gives, and what the chosen one means.
struct Setting {
    name: words::Message,
    answers: Vec<(words::Message, Terms)>,
    note: Option<words::Message>,
}

pub fn draw_setup(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let Screen::Setup(terms) = tutor.screen() else { return Ok(()) };
    let game = Match::new(terms.clone(), tutor.mini_game_of(terms).cloned());
    let start = Button::new(msg!("button-start-game"), Action::Start(terms.clone()));
    let start = start.emphasis(Emphasis::Main).icon(Icon::Right);
    page(&mut kit, "setup", 760.0, |kit, ui| {
        notice::float(kit, ui, &tutor);
        introduce(kit, ui, &game);
        // Where the page may scroll, nobody should have to look for it.
        let starts_above = kit.layout.window.height() < 780.0 || ui.available_width() < 600.0;
        if starts_above {
            kit.wide_button(ui, start.clone());
        }
        for setting in settings(&game) {
            choose(kit, ui, setting, terms);
        }
        if !starts_above {
            kit.wide_button(ui, start);
        }
    })
}

fn introduce(kit: &mut Kit, ui: &mut Ui, game: &Match) {
    let Terms { start, players, .. } = game.terms;
    let text = match game.mini_game() {
        Some(mini_game) => mini_game.rules.clone(),
        None if start == Position::start() => msg!("setup-from-start"),
        None => msg!("setup-from-position", color = start.turn()),
    };
    let title = game.mini_game().map_or(msg!("play-whole-game"), |it| it.title.clone());
    kit.narrate(&words::Message::paragraphs([title.clone(), text.clone()]));
    let is_plain = game.mini_game().is_none() && start == Position::start();
    ui.horizontal_top(|ui| {
        if !is_plain {
            let (_, board) = ui.allocate_space(egui::Vec2::splat(kit.sized(136.0, 104.0)));
            paint_mini_board(
                ui,
                board,
                &Scene::of(&start),
                players.learner().unwrap_or(rules::Color::White),
            );
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            kit.text(ui, &title, Type::Title, ui.palette().text);
            kit.text(ui, &text, Type::Body, ui.palette().text);
        });
    });
}

fn settings(game: &Match) -> Vec<Setting> {
    let terms = &game.terms;
    let with_players = |players| Terms { players, ..terms.clone() };
    let first_offer = game.mini_game().map_or_else(Terms::default, Terms::of_mini_game).players;
    let against_computer =
        if terms.players == Players::TwoPeople { first_offer } else { terms.players };
    let answers = vec![
        (msg!("setup-computer"), with_players(against_computer)),
        (msg!("setup-person"), with_players(Players::TwoPeople)),
    ];
    let mut settings = vec![Setting { name: msg!("setup-opponent"), answers, note: None }];
    if let Players::Computer { level, learner } = terms.players
        && !game.mini_game().is_some_and(MiniGame::is_king_hunt)
    {
        let at = |level: Strength| {
            (
                words::Message::Written(u8::from(level).to_string()),
                with_players(Players::Computer { level, learner }),
            )
        };
        settings.push(Setting {
            name: msg!("setup-level"),
            answers: Strength::all().map(at).collect(),
            note: Some(level.summary()),
        });
        let side = |learner| {
            (msg!("side-name", color = learner), with_players(Players::Computer { level, learner }))
        };
        settings.push(Setting {
            name: msg!("setup-side"),
            answers: rules::Color::ALL.map(side).into(),
            note: None,
        });
    }
    if game.is_chess() {
        let coach = |&coaching: &Coaching| {
            (coaching.summary().title(), Terms { coaching, ..terms.clone() })
        };
        let answers = Coaching::VARIANTS.iter().map(coach).collect();
        settings.push(Setting {
            name: msg!("setup-coach"),
            answers,
            note: Some(terms.coaching.summary()),
        });
    }
    if game.mini_game().is_none() {
        let timed = |clock: Option<TimeControl>| {
            (
                clock.map_or(msg!("setup-none"), |it| it.summary().title()),
                Terms { clock, ..terms.clone() },
            )
        };
        let answers = [None].into_iter().chain(TimeControl::OFFERED.map(Some)).map(timed).collect();
        settings.push(Setting {
            name: msg!("setup-clock"),
            answers,
            note: terms.clock.map(TimeControl::summary),
        });
        let touch = |(name, touch_move)| (name, Terms { touch_move, ..terms.clone() });
        let answers = [(msg!("setup-off"), false), (msg!("setup-on"), true)].map(touch).into();
        let note = terms.touch_move.then(|| msg!("setup-touch-move"));
        settings.push(Setting { name: msg!("setup-touch-move").title(), answers, note });
    }
    settings
}

fn choose(kit: &mut Kit, ui: &mut Ui, Setting { name, answers, note }: Setting, chosen: &Terms) {
    let button = |(label, terms): (words::Message, Terms)| {
        Button::new(label, Action::Prepare(terms.clone())).chosen(terms == *chosen)
    };
    kit.choice_row(ui, &name, answers.into_iter().map(button).collect(), note);
}
