//! The choices before a game.

use strum::VariantArray;

use crate::board::Scene;
use crate::cast::Character;
use crate::lesson::MiniGame;
use crate::play::{Coaching, Match, Players, Terms, TimeControl};
use crate::rules::{Color, Position};
use crate::session::view::{
    Block, Button, CardKind, Diagram, Icon, Picture, Setting, TextStyle, View, Width, Word,
};
use crate::session::{GameSetup, Go, Session};
use crate::words::{Message, msg};

pub fn view(session: &Session, setup: &GameSetup) -> View {
    let (terms, game) = (&setup.terms, session.new_match(setup.terms.clone()));
    if let Some(mini_game) = game.mini_game() {
        return before_a_mini_game(setup, &game, mini_game);
    }
    let is_usual_start = terms.start == Position::start();
    let title = msg!("play-whole-game");
    let text = if is_usual_start {
        msg!("setup-from-start")
    } else {
        msg!("setup-from-position", color = terms.start.turn())
    };
    let diagram = (!is_usual_start).then(|| Diagram {
        scene: Scene::of(&terms.start),
        orientation: terms.players.learner().unwrap_or(Color::White),
    });
    let mut settings = players(setup, &game);
    settings.extend(rules(&game));
    let body = vec![
        Block::Introduction(diagram, title.clone(), text.clone()),
        Block::Form(settings, start(terms)),
    ];
    View::page(Width::Medium, body)
        .titled(Message::paragraphs([title, text]))
        .typing([msg!("terminal-enter")])
}

/// It shows how the game is won. On the path there is nothing to choose.
fn before_a_mini_game(setup: &GameSetup, game: &Match, mini_game: &MiniGame) -> View {
    let (terms, title) = (&setup.terms, mini_game.title.clone());
    let side = terms.players.learner().unwrap_or(mini_game.side);
    let diagram = Box::new(Diagram { scene: mini_game.how_to_win(side), orientation: side });
    let lines = vec![
        Block::text(TextStyle::Title, title.clone()),
        Block::Picture(Picture::Diagram(diagram)),
        Block::body(mini_game.rules.clone()),
    ];
    let mut body = vec![Block::card(CardKind::Result, lines), Block::button(start(terms))];
    if terms.stop.is_none() {
        body.extend(players(setup, game).into_iter().chain(rules(game)).map(Block::Setting));
    }
    View::page(Width::Medium, body)
        .titled(Message::paragraphs([title, mini_game.rules.clone()]))
        .typing([msg!("terminal-enter")])
}

fn start(terms: &Terms) -> Button {
    Button::new(msg!("button-start-game"), Go::NewGame(terms.clone()))
        .main()
        .icon(Icon::Right)
        .on(Word::Enter)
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
        let at = |level: Character| with(level.name(), Players::Computer { level, learner });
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
