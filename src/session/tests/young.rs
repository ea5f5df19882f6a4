use std::collections::HashSet;
use std::sync::LazyLock;

use strum::VariantArray;

use super::path::{go_through, good_move, open_game, said};
use super::*;
use crate::avatar::Avatar;
use crate::board::{Spot, Stars};
use crate::cast::Newcomer;
use crate::lesson::{Audience, Standing, StopKind};
use crate::play::{Declaration, Ending, Fate, Terms};
use crate::rules::{Attempt, PROMOTIONS, read_fen};
use crate::session::view::{Block, Button, Emphasis, TileKind};

fn child() -> Session {
    let mut session = session();
    act(&mut session, Menu::Welcome);
    act(&mut session, ProgramAction::Introduce(Newcomer::Child));
    session
}

fn stop(id: &str) -> Go {
    Go::Stop(id.to_owned())
}

fn first_stop(session: &Session) -> String {
    session.course.young_path.stops().next().unwrap().id.clone()
}

/// What a child does who only copies the ghost hand. `None` while it points at nothing.
pub fn pointed_at(view: &View) -> Option<Action> {
    let main = view.buttons().into_iter().find(|it| it.emphasis == Emphasis::Main);
    let on_board = || {
        let board = view.board.as_ref()?;
        Some(match (board.scene.hand?, &board.controls) {
            (Spot::Square(square), _) => Input::Click(square),
            (Spot::Answer(index), Some(Controls::Moves { promoting: Some(pawn), .. })) => {
                Input::Move(Attempt { promotion: Some(PROMOTIONS[index]), ..*pawn })
            }
            (Spot::Answer(index), _) => Input::Choose(index),
        })
    };
    main.map(|it| it.action.clone()).or_else(|| on_board().map(Action::from))
}

/// In the open game, if it is waiting for one.
pub fn hinted_move(session: &Session) -> Option<Attempt> {
    let screen = open_game(session);
    screen.awaits_move().then(|| good_move(screen).attempt())
}

/// Those that are not answers, stops or pupils.
fn controls(view: &View) -> Vec<&Button> {
    let bars = view.blocks().into_iter().flat_map(|block| match block {
        Block::TopBar(bar) => bar.buttons(),
        Block::Speech(speech) => vec![&speech.again],
        _ => Vec::new(),
    });
    bars.chain(view.toolbar.rows.iter().flatten()).collect()
}

fn assert_needs_no_reading(view: &View) {
    assert!(view.is_young() && view.header.is_none() && view.moves.is_none(), "{:?}", view.page);
    assert!(controls(view).len() <= 3 && view.board.iter().all(|it| !it.look.coordinates));
    static WORDS: LazyLock<[Words; 2]> =
        LazyLock::new(|| [Words::new(Language::ENGLISH), crate::words::tests::spanish()]);
    for words in WORDS.iter() {
        for text in view.spoken().iter().map(|it| words.say(it)) {
            let mut words = text.split(|it: char| !it.is_alphanumeric());
            assert!(words.all(|it| it.parse::<Square>().is_err()), "{text}");
            assert!(text.split(' ').count() <= 18, "{text}");
        }
    }
}

#[test]
fn a_new_profile_is_asked_who_is_learning_and_nobody_else_is() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = started_in(folder.path());
    press(&mut session, "A teacher");
    assert_eq!(session.menu(), Some(Menu::Teach));
    assert!(Roster::new(folder.path().to_owned()).profiles().is_empty(), "a teacher is no pupil");
    assert_eq!(started_in(folder.path()).menu(), Some(Menu::Teach));

    let folder = tempfile::tempdir().unwrap();
    let linked =
        Launch { first: vec![Go::Lesson("pins".to_owned()).into()], ..launch(folder.path()) };
    assert_eq!(linked.asking_who().1, [Go::Lesson("pins".to_owned()).into()]);

    let mut session = started_in(folder.path());
    press(&mut session, "I can read");
    assert_eq!(runner(&session).step().id, "welcome/first-move");
    finish_step(&mut session);
    assert_eq!(started_in(folder.path()).menu(), Some(Menu::Course));
}

#[test]
fn a_child_is_still_a_child_tomorrow_and_back_does_not_ask_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = started_in(folder.path());
    press(&mut session, "A young child");
    act(&mut session, ProgramAction::Introduce(Newcomer::Teacher));
    let mut tomorrow = started_in(folder.path());
    assert!(tomorrow.settings().read_aloud && tomorrow.avatar() == session.avatar());
    assert_needs_no_reading(&tomorrow.view());
    act(&mut tomorrow, Menu::Welcome);
    assert_needs_no_reading(&tomorrow.view());
}

#[test]
fn the_young_path_plays_early_and_often_and_ends_in_a_whole_game() {
    let course = Course::built_in();
    let stops = Vec::from_iter(course.young_path.stops());
    let steps = |stops: &[&crate::lesson::Stop]| stops.iter().map(|it| it.steps()).sum::<usize>();
    let before_a_whole_game =
        stops.split(|it| matches!(it.kind, StopKind::Game(_))).next().unwrap();
    assert!(stops[0].steps() <= 15 && stops[1].is_game() && steps(before_a_whole_game) <= 160);
    assert!(stops.split(|it| it.is_game()).all(|between| steps(between) <= 40));
    assert!(matches!(stops.last().unwrap().kind, StopKind::Game(crate::cast::Character::WEAKEST)));
    let lessons = Vec::from_iter(stops.iter().filter(|it| it.lesson().is_some()));
    assert!(lessons.iter().map(|it| it.steps()).sum::<usize>() >= 150);
    // Three minutes, at 20 seconds a step.
    assert!(lessons.iter().all(|it| it.steps() <= 9 && it.can.is_some() && it.tonight.is_some()));
    assert!(stops.iter().flat_map(|it| &it.stands_for).all(|id| course.path.stop(id).is_some()));
}

/// Drills and games too, which `check` cannot see.
#[test]
fn every_goal_has_a_picture_that_the_hand_has_shown_before() {
    for seed in 0..5 {
        let journal = Journal::open(Profile::default(), Box::new(Forgetful), seed);
        let (mut session, mut shown) = (Session::new(Course::built_in(), journal), HashSet::new());
        for it in Course::built_in().young_path.stops() {
            act(&mut session, stop(&it.id));
            if it.is_game() {
                let game = open_game(&session);
                let cue = game.game.mini_game().map_or("checkmate", |it| it.cue().unwrap().name());
                assert!(shown.contains(cue) && !game.goal_picture().is_empty(), "{}", it.id);
            }
            while session.step_screen().is_some() {
                let step = runner(&session).step();
                let cue = step.cue.unwrap().name();
                shown.extend(step.is_demonstrated.then_some(cue));
                assert!(
                    shown.contains(cue) && !runner(&session).goal_picture().is_empty(),
                    "{}",
                    step.id
                );
                answer(&mut session, true);
            }
        }
        assert_eq!(shown.len(), 15);
    }
}

#[test]
fn a_child_who_only_waits_and_copies_the_hand_reaches_the_end() {
    let (mut session, mut presses) = (child(), 0);
    let last = session.course.young_path.stops().last().unwrap().clone();
    while session.journey().stars(&last).is_none() {
        let view = session.view();
        assert_needs_no_reading(&view);
        let action = pointed_at(&view).or(session.patience().map(|_| ProgramAction::Linger.into()));
        let action = action.unwrap_or_else(|| panic!("stuck at {}", said(&session)));
        act(&mut session, action);
        presses += 1;
        assert!(presses < 4000, "{}", said(&session));
    }
    let journey = session.journey();
    assert!(
        journey.path.parts.iter().all(|part| journey.diploma(part).is_none()),
        "help earns no diploma"
    );
}

#[test]
fn a_child_who_learns_to_read_keeps_the_diploma_and_carries_on() {
    let mut session = child();
    for it in Course::built_in().young_path.parts[0].stops.iter().filter(|it| !it.is_game()) {
        go_through(&mut session, stop(&it.id), |_| true);
    }
    let settings = session.settings().for_audience(Audience::Reader);
    act(&mut session, ProgramAction::Configure(settings));
    let journey = session.journey();
    assert!(journey.diploma(&session.course.path.parts[0]).is_some());
    assert_eq!(journey.stars(session.course.stop("path-rook").unwrap()), Some(3));
    let ahead = Vec::from_iter(journey.ahead().iter().map(|it| it.id.as_str()));
    assert!(ahead[..3].contains(&"path-squares") && !ahead.contains(&"path-knight"), "{ahead:?}");
    assert!(session.level(Skill::KnightMoves) >= crate::progress::SkillLevel::Steady);
}

#[test]
fn tapping_everything_earns_the_least_and_stays_among_the_childs_screens() {
    let (mut session, rng) = (child(), &mut fastrand::Rng::with_seed(4));
    let first = first_stop(&session);
    act(&mut session, stop(&first));
    while let Some(screen) = session.step_screen() {
        match screen.runner.standing() {
            Standing::Solved(_) => act(&mut session, StepAction::Next),
            _ => act(&mut session, Input::Click(Square::index(rng.usize(..64)))),
        }
    }
    assert_eq!(session.journey().stars(session.course.stop(&first).unwrap()), Some(1));
    for _ in 0..1500 {
        let view = session.view();
        assert!(view.is_young(), "{:?}", view.page);
        act(&mut session, rng.choice(view.buttons()).unwrap().action.clone());
    }
}

#[test]
fn help_comes_after_a_second_miss_and_grows_with_each_pause() {
    let mut session = child();
    let id = session
        .course
        .young_path
        .stops()
        .next()
        .unwrap()
        .lesson()
        .unwrap()
        .steps
        .iter()
        .find(|it| !it.is_demonstrated)
        .unwrap()
        .id
        .clone();
    actions_to(&id, &session.course).unwrap().into_iter().for_each(|it| act(&mut session, it));
    let Some(Input::Move(right)) = runner(&session).right_input() else { panic!() };
    let scene = |session: &Session| session.view().board.unwrap().scene;
    let slantwise = Square::ALL
        .into_iter()
        .find(|it| it.file() != right.from.file() && it.rank() != right.from.rank());
    let wrong = Input::Move(Attempt::new(right.from, slantwise.unwrap()));
    act(&mut session, wrong.clone());
    assert_eq!(scene(&session).hand, None);
    act(&mut session, wrong);
    assert_eq!(scene(&session).hand, Some(Spot::Square(right.from)));
    act(&mut session, ProgramAction::Linger);
    assert!(scene(&session).marks.contains(&crate::board::Mark::Arrow(
        right.from,
        right.to,
        crate::board::Tone::Guide
    )));
    (0..3).for_each(|_| act(&mut session, ProgramAction::Linger));
    assert_eq!(session.patience(), None, "nobody is there");
    finish_step(&mut session);
    assert_eq!(runner(&session).standing(), Standing::Solved(Stars::One));
}

#[test]
fn a_reader_is_only_offered_a_hint() {
    let mut session = session();
    for way in [vec![ProgramAction::Linger.into()], vec![Action::Line("d2f4".to_owned()); 2]] {
        act(&mut session, Go::Lesson("welcome".to_owned()));
        assert!(!said(&session).contains("Would a hint help?"));
        way.into_iter().for_each(|it| act(&mut session, it));
        assert!(said(&session).contains("Would a hint help?"));
        assert_eq!(session.view().board.unwrap().scene.hand, None);
    }
}

#[test]
fn only_the_written_digits_open_the_grown_ups_pages_and_they_lock_again() {
    let mut session = child();
    let first = first_stop(&session);
    go_through(&mut session, stop(&first), |_| true);
    for way in [
        Menu::GrownUp.into(),
        Menu::Teach.into(),
        Menu::Backup.into(),
        Action::from(Go::Aside(Aside::Settings)),
    ] {
        act(&mut session, way);
        assert_eq!(session.menu(), Some(Menu::Gate));
        let wrong = session.gate.digits[1];
        act(&mut session, ProgramAction::PressDigit(wrong));
        assert_eq!(session.menu(), Some(Menu::Course));
    }
    press(&mut session, "For grown-ups");
    session.gate.digits.into_iter().for_each(|it| press(&mut session, &it.to_string()));
    let tonight = say(session.course.stop(&first).unwrap().tonight.as_ref().unwrap());
    assert!(said(&session).contains("rook") && said(&session).contains(&tonight));
    press(&mut session, "Settings");
    assert!(said(&session).contains("Your picture"));
    act(&mut session, Menu::Course);
    act(&mut session, Go::Aside(Aside::Settings));
    assert_eq!(session.menu(), Some(Menu::Gate));
}

#[test]
fn without_a_voice_the_grown_up_is_told_at_the_start_only() {
    let mut session = child();
    act(&mut session, Fact::HasVoice(false));
    assert!(said(&session).contains("no voice"));
    act(&mut session, Go::Continue);
    finish_step(&mut session);
    act(&mut session, Menu::Course);
    assert!(!said(&session).contains("no voice"));
}

#[test]
fn a_class_has_a_picture_each_and_a_child_can_only_choose_among_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = started_in(folder.path());
    act(&mut session, Menu::Pupils);
    act(
        &mut session,
        FileAction::Pasted(String::from_iter((1..=26).map(|it| format!("Child {it}\n")))),
    );
    press(&mut session, "Add 26 pupils");
    let pictures =
        |session: &Session| Vec::from_iter(session.classroom.portraits.iter().map(|it| it.avatar));
    let before = pictures(&session);
    assert_eq!(HashSet::<&Avatar>::from_iter(&before).len(), 26);
    press(&mut session, "Child 7");
    press(&mut session, "A young child");

    let tomorrow = started_in(folder.path());
    let view = tomorrow.view();
    assert_eq!(pictures(&tomorrow), before);
    assert!(view.is_young() && view.buttons().len() == 26 + 2);
    assert!(Avatar::VARIANTS.iter().all(|it| it.drawing().starts_with("<svg")));
}

fn young_game(fen: &str) -> Session {
    let mut session = child();
    let stop = session.course.young_path.stops().last().map(|it| it.id.clone());
    let coaching = crate::play::Coaching::Quiet;
    act(
        &mut session,
        Go::NewGame(Terms { start: read_fen(fen).unwrap().0, stop, coaching, ..Terms::default() }),
    );
    session
}

#[test]
fn the_coach_shows_a_lost_queen_and_offers_one_big_takeback() {
    let mut session = young_game("4k3/pp6/8/2p5/8/8/PP6/3QK3 w - - 0 1");
    let events = session.act_and_work(Action::Line("Qd4".to_owned()), session.now());
    assert!(events.iter().any(|it| matches!(it, Event::Played(frames) if frames.iter().any(|it| it.scene.last_move == Some((Square::C5, Square::D4))))));
    let view = session.view();
    assert!(
        view.body
            .iter()
            .any(|it| matches!(it, Block::Tiles(TileKind::Answer, tiles) if tiles.len() == 1))
    );
    assert_needs_no_reading(&view);
    act(&mut session, pointed_at(&view).unwrap());
    assert!(open_game(&session).game.game().plies().is_empty());
}

#[test]
fn a_hopeless_or_endless_game_is_ended_kindly_and_stays_so() {
    for (fen, ending, fate) in [
        (
            "3qk3/8/8/8/8/8/8/4K3 w - - 0 1",
            Declaration::Hopeless(crate::rules::Color::White),
            Fate::Lost,
        ),
        ("4k2r/8/8/8/8/8/8/R3K3 w - - 39 60", Declaration::Endless, Fate::Drew),
    ] {
        let mut session = young_game(fen);
        act(&mut session, Action::Line("Ke2".to_owned()));
        let game = &open_game(&session).game;
        assert_eq!(
            (game.ending(), game.result().unwrap().fate),
            (Some(Ending::Declared(ending)), fate)
        );
        let kept = crate::play::Saved::of(game, false).restore(&session.course).unwrap();
        assert!(said(&session).contains("Good game") && kept.ending() == game.ending());
    }
}

/// The child follows the hint on every third move or so, and otherwise moves anything.
#[test]
fn a_scatterbrained_child_wins_each_mini_game_more_often_than_not() {
    let (mut session, rng) = (child(), &mut fastrand::Rng::with_seed(1));
    let course = Course::built_in();
    let games = course.young_path.stops().filter(|it| matches!(it.kind, StopKind::MiniGame(..)));
    let mut wins = |id: &str| {
        act(&mut session, stop(id));
        loop {
            let screen = open_game(&session);
            let action = match screen.game.result() {
                Some(result) => return result.fate == Fate::Won,
                None if !screen.awaits_move() => pointed_at(&session.view()).unwrap(),
                None if rng.u8(..3) == 0 => Input::Move(good_move(screen).attempt()).into(),
                None => {
                    let moves = screen.game.game().position().legal_moves();
                    Input::Move(rng.choice(moves).unwrap().attempt()).into()
                }
            };
            act(&mut session, action);
        }
    };
    let scores = Vec::from_iter(games.map(|it| (&it.id, (0..20).filter(|_| wins(&it.id)).count())));
    println!("{scores:?}");
    assert!(scores.iter().all(|(_, won)| *won > 10), "{scores:?}");
}
