//! The choices before a game.

use strum::VariantArray;

use crate::board::Scene;
use crate::cast::Character;
use crate::lesson::MiniGame;
use crate::play::{Coaching, Match, Players, Terms, TimeControl};
use crate::rules::{Color, Position};
use crate::session::view::{Block, Button, Diagram, Icon, Setting, View, Width, Word};
use crate::session::{GameSetup, Go, Session};
use crate::words::{Message, msg};

pub fn view(session: &Session, setup: &GameSetup) -> View {
    let (terms, game) = (&setup.terms, session.new_match(setup.terms.clone()));
    let is_usual_start = terms.start == Position::start();
    let title = game.mini_game().map_or(msg!("play-whole-game"), |it| it.title.clone());
    let text = match game.mini_game() {
        Some(mini_game) => mini_game.rules.clone(),
        None if is_usual_start => msg!("setup-from-start"),
        None => msg!("setup-from-position", color = terms.start.turn()),
    };
    let diagram = (game.mini_game().is_some() || !is_usual_start).then(|| Diagram {
        scene: Scene::of(&terms.start),
        orientation: terms.players.learner().unwrap_or(Color::White),
    });
    let start = Button::new(msg!("button-start-game"), Go::NewGame(terms.clone()));
    let mut settings = players(setup, &game);
    settings.extend(rules(&game));
    let body = vec![
        Block::Introduction(diagram, title.clone(), text.clone()),
        Block::Form(settings, start.main().icon(Icon::Right).on(Word::Enter)),
    ];
    View::page(Width::Medium, body)
        .titled(Message::paragraphs([title, text]))
        .typing([msg!("terminal-enter")])
}

/// A button that makes one change to the terms.
fn answer(terms: &Terms, label: Message, change: impl FnOnce(&mut Terms)) -> Button {
    let mut changed = terms.clone();
    change(&mut changed);
    let is_chosen = changed == *terms;
    Button::new(label, Go::Setup(changed)).chosen(is_chosen)
}

fn players(setup: &GameSetup, game: &Match) -> Vec<Setting> {
    let with = |label, players| answer(&setup.terms, label, |terms| terms.players = players);
    let opponents = [
        with(msg!("setup-computer"), setup.against_computer),
        with(msg!("setup-person"), Players::TwoPeople),
    ];
    let mut settings = vec![Setting::new(msg!("setup-opponent"), opponents)];
    if let Players::Computer { level, learner } = setup.terms.players
        && !game.mini_game().is_some_and(MiniGame::is_king_hunt)
    {
        let at = |level: Character| {
            with(
                Message::Written(u8::from(level).to_string()),
                Players::Computer { level, learner },
            )
        };
        let side = |learner| {
            with(msg!("side-name", color = learner), Players::Computer { level, learner })
        };
        settings.extend([
            Setting::new(msg!("setup-level"), Character::all().map(at)).note(Some(level.summary())),
            Setting::new(msg!("setup-side"), Color::ALL.map(side)),
        ]);
    }
    settings
}

fn rules(game: &Match) -> Vec<Setting> {
    let (terms, mut settings) = (&game.terms, Vec::new());
    if game.is_chess() {
        let coach =
            |&it: &Coaching| answer(terms, it.summary().title(), |terms| terms.coaching = it);
        let setting = Setting::new(msg!("setup-coach"), Coaching::VARIANTS.iter().map(coach));
        settings.push(setting.note(Some(terms.coaching.summary())));
    }
    if game.mini_game().is_none() {
        let clocks = [None].into_iter().chain(TimeControl::OFFERED.map(Some)).map(|clock| {
            let label = clock.map_or(msg!("setup-none"), |it| it.summary().title());
            answer(terms, label, |terms| terms.clock = clock)
        });
        let touch = [(msg!("setup-off"), false), (msg!("setup-on"), true)]
            .map(|(label, is_on)| answer(terms, label, |terms| terms.touch_move = is_on));
        settings.extend([
            Setting::new(msg!("setup-clock"), clocks).note(terms.clock.map(TimeControl::summary)),
            Setting::new(msg!("setup-touch-move").title(), touch)
                .note(terms.touch_move.then(|| msg!("setup-touch-move"))),
        ]);
    }
    settings
}
