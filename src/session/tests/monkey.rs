//! Actions of every kind at random, whether or not they make sense, and whether or not work is going on.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use strum::VariantArray;

use super::*;
use crate::drill::{Material, Subject};
use crate::lesson::Standing;
use crate::lesson::library::OwnLessons;
use crate::play::{Coaching, Players, Strength, Terms, TimeControl};
use crate::rules::{Attempt, Color, Piece, Placement, Role, Setup};
use crate::words::{Language, Letters, Words};

/// A longer run, or another, is asked for through the environment.
pub fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

fn any<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

fn input(rng: &mut Rng, session: &Session) -> Input {
    let [from, to] = [(); 2].map(|()| any(rng, &Square::ALL));
    let legal = match session.screen().board().and_then(|board| board.controls) {
        Some(Controls::Moves { position, .. }) => rng.choice(position.legal_moves()),
        _ => None,
    };
    let piece = Piece::new(any(rng, &Color::ALL), any(rng, &Role::ALL));
    match rng.u8(..12) {
        0..2 if let Some(right) = session.visit().and_then(|visit| visit.runner.right_input()) => {
            right
        }
        0..6 if let Some(played) = legal => Input::Move(played.attempt()),
        0..7 => Input::Click(from),
        7 => Input::Move(Attempt { from, to, promotion: rng.bool().then_some(piece.role) }),
        8 => Input::Type(
            format!("{}{to}", any(rng, &["", "N", "Kx", "O-O", "♛", "\0"])),
            Letters::ENGLISH,
        ),
        9 => Input::Hold(piece),
        _ => Input::Choose(rng.usize(..8)),
    }
}

fn terms(rng: &mut Rng, course: &Course) -> Terms {
    let mini_game = rng.choice(Vec::from_iter(course.mini_games())).filter(|_| rng.bool());
    let computer = Players::Computer {
        level: Strength::try_from(rng.u8(1..=3)).unwrap(),
        learner: any(rng, &Color::ALL),
    };
    Terms {
        players: any(rng, &[computer, Players::TwoPeople]),
        clock: rng.bool().then(|| any(rng, &TimeControl::OFFERED)),
        touch_move: rng.bool(),
        coaching: any(rng, Coaching::VARIANTS),
        ..mini_game.map_or_else(Terms::default, Terms::of_mini_game)
    }
}

/// One that leads to another screen.
fn leap(rng: &mut Rng, session: &Session) -> Action {
    let (course, topic, skill) =
        (session.course(), any(rng, Topic::VARIANTS), any(rng, Skill::VARIANTS));
    let lesson = rng.choice(Vec::from_iter(course.lessons())).unwrap();
    let game =
        rng.choice(session.journal().log().games()).map_or(String::new(), |game| game.id.clone());
    let (page, mode, seed) = (rng.usize(..3), any(rng, Mode::VARIANTS), rng.u64(..));
    match rng.u8(..16) {
        0 => Action::Show(any(
            rng,
            &[
                Menu::Course,
                Menu::Topics,
                Menu::Play(page),
                Menu::Brought(page),
                Menu::Progress,
                Menu::Teach,
            ],
        )),
        1 => Action::Continue,
        2..5 => Action::Open(lesson.id.clone()),
        5 => Action::Practise(any(
            rng,
            &[
                Plan::Topic(topic, mode, Level::Adaptive),
                Plan::Skill(skill),
                Plan::Review,
                Plan::Homework(topic, seed),
            ],
        )),
        6 => Action::Prepare(terms(rng, course)),
        7 | 8 => Action::Start(terms(rng, course)),
        9 => Action::Resume(game),
        10 => Action::Study(game),
        11 => Action::Bring(
            any(
                rng,
                &[
                    "1. f3 e5 2. g4 Qh4#",
                    "1. e4 * 1. d4 d5 2. Qd3 Bf5 3. a3 *",
                    "8/8/8/8/8/8/8/8",
                    "7k/8/8/8/8/8/8/KR6 w",
                    "1. e5",
                    "",
                ],
            )
            .to_owned(),
        ),
        12 => Action::Present(Material::Lesson(lesson.id.clone())),
        13 if rng.u8(..4) == 0 => Action::Present(Material::Drills(Subject::Skill(skill))),
        13 => Action::Edit(Edit::Set(Setup::new(
            *lesson.steps[0].game.position().placement(),
            Color::White,
        ))),
        14 => Action::Edit(if rng.bool() {
            Edit::Open
        } else {
            Edit::Set(Setup::new(Placement::default(), Color::Black))
        }),
        _ => Action::LookUp(any(rng, &[Aside::Reference(page), Aside::Settings])),
    }
}

fn action(rng: &mut Rng, session: &Session) -> Action {
    let (square, other, color) =
        (any(rng, &Square::ALL), any(rng, &Square::ALL), any(rng, &Color::ALL));
    let is_at_board = session.screen().board().is_some();
    match rng.u8(..100) {
        share if share < if is_at_board { 2 } else { 30 } => leap(rng, session),
        ..60 => Action::Input(input(rng, session)),
        60..68 => {
            let coach = Request::Coach(any(rng, Coaching::VARIANTS));
            Action::Request(any(
                rng,
                &[
                    Request::Threat,
                    Request::Draw,
                    Request::Resign,
                    coach,
                    Request::Yes,
                    Request::No,
                    Request::No,
                ],
            ))
        }
        68..72 => {
            let overlay = rng.choice([
                Overlay::Reach(square),
                Overlay::Attacks(color),
                Overlay::KingSquares(color),
            ]);
            let (tool, curtain) = (
                any(rng, &[Tool::Move, Tool::Draw, Tool::Reach]),
                any(rng, &[Curtain::Blank, Curtain::Keys, Curtain::Notes]),
            );
            Action::Cue(any(
                rng,
                &[
                    Cue::Overlay(overlay),
                    Cue::Tool(tool),
                    Cue::Curtain(curtain),
                    Cue::Draw(square, other),
                    Cue::Clear,
                ],
            ))
        }
        72..75 if matches!(session.screen(), Screen::Editor(_)) => {
            let objective = rng.choice(Objective::VARIANTS).copied();
            Action::Edit(
                rng.choice([
                    Edit::Remove(square),
                    Edit::Brush(Brush::Eraser),
                    Edit::Brush(Brush::Hand(None)),
                    Edit::Exercise(objective),
                    Edit::Present,
                ])
                .unwrap(),
            )
        }
        _ => {
            let (index, time) =
                (any(rng, &[0, 1, 2, 5, 9, usize::MAX]), Duration::from_secs(rng.u64(..200)));
            let plain = [
                Action::Next,
                Action::Next,
                Action::Next,
                Action::Previous,
                Action::GoTo(index),
                Action::StudyBrought(index),
                Action::TryAgain,
                Action::Finish,
                Action::Return,
                Action::Tick,
                Action::Elapse(time),
                Action::Hint,
                Action::ShowMe,
                Action::Undo,
                Action::Restart,
                Action::Replay,
                Action::Flip,
                Action::DismissNotice,
                Action::Reload(OwnLessons::default()),
                Action::Configure(Settings { sound: rng.bool(), ..Settings::default() }),
            ];
            rng.choice(plain).unwrap()
        }
    }
}

/// Once its work is done, every screen with a task must let that task be done.
fn assert_way_on(session: &mut Session) {
    act(session, Action::Tick);
    match session.screen() {
        Screen::Step(visit) if visit.runner.standing() == Standing::Working => {
            let id = visit.runner.step().id.clone();
            act(session, Action::Restart);
            let is_stuck = |visit: &Visit| {
                visit.runner.standing() == Standing::Working && visit.runner.right_input().is_none()
            };
            assert!(!session.visit().is_some_and(is_stuck), "{id}");
        }
        Screen::Table(table) => {
            let is_waiting =
                table.awaits_move() || table.question.is_some() || table.browsing.is_some();
            assert!(
                is_waiting || table.game.ending().is_some(),
                "{}",
                table.game.game().position().fen()
            );
        }
        _ => {}
    }
}

fn what_is_said(session: &Session) -> Option<Feedback> {
    match session.screen() {
        Screen::Step(visit) => visit.runner.feedback().cloned(),
        Screen::Table(table) => {
            table.feedback().cloned().or(table.prompt().1.map(Feedback::neutral))
        }
        Screen::Study(study) => study.feedback(),
        Screen::Show(show) => show.caption(),
        _ => session.notice(),
    }
}

#[test]
fn a_monkey_at_the_session_breaks_nothing_and_is_never_stuck() {
    let (rng, mut session) = (&mut Rng::with_seed(setting("MONKEY_SEED", 1)), session());
    let (languages, mut screens) =
        (Vec::from_iter(Language::all().into_iter().map(Words::new)), HashSet::new());
    for count in 1..=setting("MONKEY_ACTIONS", 20_000) {
        let (action, now) =
            (action(rng, &session), session.now().0.saturating_add_signed(rng.i64(-2..6)));
        session.act(action, Timestamp(now));
        for _ in 0..any(rng, &[0, 1, 3, 200]) {
            if session.is_busy() {
                session.work();
            }
        }
        // In tests, a message that cannot be said panics.
        for message in
            what_is_said(&session).into_iter().flat_map(|it| it.title.into_iter().chain([it.body]))
        {
            languages.iter().for_each(|words| _ = words.say(&message));
        }
        screens.insert(mem::discriminant(session.screen()));
        if count % 50 == 0 {
            assert_way_on(&mut session);
        }
        if count % 5000 == 0 {
            session.act(Action::Show(Menu::Pupils), Timestamp(now));
            session.switch_to(Journal::open(Profile::default(), Box::new(Forgetful), count));
        }
    }
    assert_eq!(screens.len(), 10);
}
