use std::time::Duration;

use super::*;
use crate::play::{Coaching, Players, Terms, TimeControl};
use crate::progress::FileStore;
use crate::rules::tests::game;
use crate::rules::{Color, split_moves};

pub fn game_screen(session: &Session) -> &GameScreen {
    let Screen::Game(game_screen) = session.screen() else { panic!("no game") };
    game_screen
}

pub fn plies(session: &Session) -> usize {
    game_screen(session).game.game().plies().len()
}

pub fn said(session: &Session) -> String {
    game_screen(session).feedback().map(|feedback| say(&feedback.body)).unwrap_or_default()
}

pub fn play(session: &mut Session, moves: &str) {
    split_moves(moves).for_each(|text| {
        act(
            session,
            BoardAction::Input(Input::Type(text.to_owned(), crate::words::Letters::ENGLISH)),
        )
    });
}

pub fn started(terms: Terms) -> Session {
    let mut session = session();
    act(&mut session, Go::NewGame(terms));
    session
}

pub fn for_two() -> Terms {
    Terms { players: Players::TwoPeople, coaching: Coaching::Off, ..Terms::default() }
}

pub fn with_a_loose_knight(coaching: Coaching) -> Terms {
    Terms { start: *game("", "Nf3 d6").position(), coaching, ..Terms::default() }
}

pub fn in_folder(folder: &std::path::Path, seed: u64) -> Session {
    let store = Box::new(FileStore::new(folder, &Profile::default()));
    Session::new(Course::built_in(), Journal::open(Profile::default(), store, seed))
}

#[test]
fn a_blunder_stops_the_game_and_the_clock_and_can_be_taken_back() {
    let clock = Some(TimeControl::OFFERED[0]);
    let mut session = started(Terms { clock, ..with_a_loose_knight(Coaching::Quiet) });
    play(&mut session, "Ne5");
    assert_eq!(said(&session), "Your knight isn't safe on e5: the pawn on d6 can take it.");
    assert!(plies(&session) == 1 && !session.has_running_game_clock());
    assert_eq!(session.review(), [Skill::SavingPieces]);
    act(&mut session, GameAction::Yes);
    assert_eq!(plies(&session), 0);
    play(&mut session, "Ne5");
    act(&mut session, GameAction::No);
    assert!(plies(&session) == 2 && game_screen(&session).awaits_move());
}

#[test]
fn a_coach_that_is_off_speaks_afterwards_and_the_moment_can_be_tried_again() {
    let mut session = started(with_a_loose_knight(Coaching::Off));
    play(&mut session, "Ne5");
    assert!(plies(&session) == 2 && said(&session).is_empty() && session.review().is_empty());
    [GameAction::Resign, GameAction::Yes]
        .into_iter()
        .for_each(|request| act(&mut session, request));
    act(&mut session, Go::Study);
    assert_eq!(session.review(), [Skill::SavingPieces]);
    press(&mut session, "2. Ne5");
    press(&mut session, &say(&msg!("moment-again")));
    play(&mut session, "e4");
    assert_eq!(runner(&session).feedback().unwrap().mood, Mood::Success);
    act(&mut session, StepAction::Next);
    assert!(matches!(session.screen(), Screen::Study(study) if study.moments().len() == 1));
}

#[test]
fn a_guided_game_asks_for_the_threat_before_each_move() {
    let mut session = started(Terms { coaching: Coaching::Guided, ..for_two() });
    play(&mut session, "e4");
    assert_eq!(say(&game_screen(&session).prompt().0), "Is White threatening anything?");
    act(&mut session, GameAction::No);
    play(&mut session, "Nf6");
    act(&mut session, GameAction::No);
    assert!(
        game_screen(&session).awaits_move() && said(&session).contains("threatens to win a pawn")
    );
}

#[test]
fn an_illegal_try_is_explained_as_in_a_lesson() {
    let mut session = started(Terms::default());
    play(&mut session, "f1c4");
    assert!(said(&session).contains("e2 is in the way"));
    assert_eq!(session.review(), [Skill::BlockedPaths]);
}

#[test]
fn a_touched_piece_must_move() {
    let mut session = started(Terms { touch_move: true, ..for_two() });
    act(&mut session, BoardAction::Input(Input::Click(Square::G1)));
    play(&mut session, "e4");
    assert!(plies(&session) == 0 && said(&session).contains("So you must move it"));
    play(&mut session, "Nf3 e5");
    assert_eq!(plies(&session), 2);
}

#[test]
fn an_unfinished_game_survives_a_restart_with_its_clocks() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = in_folder(folder.path(), 1);
    act(&mut first, Go::NewGame(Terms { clock: Some(TimeControl::OFFERED[2]), ..for_two() }));
    play(&mut first, "e4");
    act(&mut first, GameAction::Elapse(Duration::from_secs(60)));
    play(&mut first, "e5");
    let mut second = in_folder(folder.path(), 2);
    act(&mut second, Go::Menu(Menu::Play(0)));
    let resume = second.game_list.games[0].open.clone();
    act(&mut second, resume);
    assert_eq!(game_screen(&second).game.game(), game_screen(&first).game.game());
    assert_eq!(
        game_screen(&second).game.time_left(Color::Black),
        Some(Duration::from_secs(29 * 60))
    );
}

#[test]
fn games_saved_in_format_1_open_and_export() {
    let folder = tempfile::tempdir().unwrap();
    let path = FileStore::new(folder.path(), &Profile::default()).path().to_owned();
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, include_str!("../../../tests/fixtures/progress-v1-games.jsonl")).unwrap();
    let mut session = in_folder(folder.path(), 1);
    act(&mut session, Go::Menu(Menu::Play(0)));
    let titles: Vec<String> =
        session.game_list.games.iter().map(|listing| say(&listing.title)).collect();
    assert_eq!(
        (titles, session.notice()),
        (vec!["The pawn race".to_owned(), "Against Rabbit".to_owned()], None)
    );
    let pgn = session.pgn_of_all_games().unwrap();
    assert!(
        pgn.contains("[Black \"Chess Tutor level 2\"]\n[Result \"1-0\"]")
            && pgn.ends_with("\n\n1. e4 e5 2. Nf3 1-0\n\n"),
        "{pgn}"
    );
}

#[test]
fn what_is_brought_leads_to_a_position_a_game_a_list_or_a_reason() {
    let brought = |text: &str| {
        let mut session = session();
        act(&mut session, Go::Bring(text.to_owned()));
        session
    };
    assert!(matches!(brought("4k3/8/8/8/8/8/8/R3K3 b").screen(), Screen::Setup(_)));
    assert!(matches!(brought("1. e4 e5").screen(), Screen::Study(_)));
    let list = brought("1. e4 *\n1. e5 *\n1. d4 *");
    assert_eq!((list.game_list.games.len(), list.game_list.faults.len()), (2, 1));
    for bad in ["", "hello", "8/8/8/8/8/8/8/R7", "k7/8/8/8/8/8/8/K7", "8/8/8/8/8"] {
        assert!(!say(&brought(bad).notice().unwrap().body).is_empty());
    }
}

/// Half of the actions arrive while the computer or the coach is still thinking.
#[test]
fn no_run_of_actions_leaves_a_game_without_a_way_on() {
    let mut rng = fastrand::Rng::with_seed(8);
    let mut session = session();
    for _ in 0..3_000 {
        let Screen::Game(game_screen) = session.screen() else {
            act(
                &mut session,
                Go::NewGame(Terms {
                    touch_move: rng.bool(),
                    clock: Some(TimeControl::OFFERED[0]),
                    ..Terms::default()
                }),
            );
            continue;
        };
        assert!(
            game_screen.awaits_move()
                || game_screen.question.is_some()
                || game_screen.game.ending().is_some()
                || session.is_busy()
        );
        assert!(
            !say(&game_screen
                .prompt()
                .0
                .then(game_screen.prompt().1)
                .then(game_screen.feedback().map(|it| it.body.clone())))
            .is_empty()
        );
        let legal = rng.choice(game_screen.game.game().position().legal_moves());
        let requests = [
            GameAction::AskThreat,
            GameAction::Draw,
            GameAction::Resign,
            GameAction::Yes,
            GameAction::No,
            GameAction::No,
            GameAction::No,
        ];
        let action: Action = match rng.u8(..16) {
            0 if game_screen.game.ending().is_some() => Menu::Play(0).into(),
            1 => BoardAction::Undo.into(),
            2 => GameAction::Browse(rng.usize(..9)).into(),
            3 => GameAction::Elapse(Duration::from_secs(9)).into(),
            4 => Input::Click(Square::index(rng.usize(..64))).into(),
            5..=9 => rng.choice(requests).unwrap().into(),
            _ => legal.map_or(BoardAction::Replay.into(), |it| Input::Move(it.attempt()).into()),
        };
        if rng.bool() { act(&mut session, action) } else { _ = session.act(action, session.now()) }
    }
}
