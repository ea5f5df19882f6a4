//! Actions of every kind at random, whether or not they make sense, and whether or not work is going on.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use strum::VariantArray;

use super::*;
use crate::cast::Character;
use crate::drill::{Material, Subject};
use crate::lesson::library::OwnLessons;
use crate::lesson::{Phase, Standing};
use crate::play::{Coaching, Players, Terms, TimeControl};
use crate::rules::{Attempt, Color, Piece, Placement, Role, Setup};
use crate::words::Letters;

/// A longer run, or another, is asked for through the environment.
pub fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

fn any<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

fn input(rng: &mut Rng, session: &Session) -> Input {
    let [from, to] = [(); 2].map(|()| any(rng, &Square::ALL));
    let legal = match session.view().board.and_then(|board| board.controls) {
        Some(Controls::Moves { position, .. }) => rng.choice(position.legal_moves()),
        _ => None,
    };
    let piece = Piece::new(any(rng, &Color::ALL), any(rng, &Role::ALL));
    match rng.u8(..12) {
        0..2 if let Some(right) =
            session.step_screen().and_then(|screen| screen.runner.right_input()) =>
        {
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
        level: Character::try_from(rng.u8(1..=3)).unwrap(),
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
fn leap(rng: &mut Rng, session: &Session) -> Go {
    let (course, topic, skill) =
        (session.course(), any(rng, Topic::VARIANTS), any(rng, Skill::VARIANTS));
    let lesson = rng.choice(Vec::from_iter(course.lessons())).unwrap();
    let game = rng.choice(session.journal.log().games()).map(|game| game.latest);
    let (page, mode, seed) = (rng.usize(..3), any(rng, Mode::VARIANTS), rng.u64(..));
    match rng.u8(..16) {
        0 => Go::Menu(menu(rng, page)),
        1 => rng.choice([Go::Continue, Go::Today, Go::Chances]).unwrap(),
        2 => rng
            .choice(Vec::from_iter(course.path.stops()))
            .map_or(Go::Today, |it| Go::Stop(it.id.clone())),
        3..5 => Go::Lesson(lesson.id.clone()),
        5 => Go::Practice(any(
            rng,
            &[
                Plan::Topic(topic, mode, Level::Adaptive),
                Plan::Skill(skill),
                Plan::Review,
                Plan::Homework(topic, seed),
            ],
        )),
        6 => Go::Setup(terms(rng, course)),
        7 | 8 => Go::NewGame(terms(rng, course)),
        9 => game.map_or(Go::Back, Go::KeptGame),
        10 => Go::Study,
        11 => Go::Bring(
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
        12 if rng.u8(..3) == 0 => {
            Go::PresentClass(rng.usize(..26), any(rng, &[Phase::WarmUp, Phase::Boards]))
        }
        12 => Go::Present(Material::Lesson(lesson.id.clone())),
        13 if rng.u8(..4) == 0 => Go::Present(Material::Drills(Subject::Skill(skill))),
        13 | 14 => Go::Editor,
        _ => Go::Aside(any(rng, &[Aside::Reference(page), Aside::Settings])),
    }
}

fn on_slides(rng: &mut Rng, index: usize) -> SlideAction {
    let (square, other, color) =
        (any(rng, &Square::ALL), any(rng, &Square::ALL), any(rng, &Color::ALL));
    let overlay =
        rng.choice([Overlay::Reach(square), Overlay::Attacks(color), Overlay::KingSquares(color)]);
    let tool = any(rng, &[Tool::Move, Tool::Draw, Tool::Reach]);
    let curtain = any(rng, &[Curtain::Blank, Curtain::Keys, Curtain::Notes]);
    use SlideAction::{Clear, Draw, Jump, Next, Previous};
    let cues =
        [SlideAction::Overlay(overlay), SlideAction::Tool(tool), SlideAction::Curtain(curtain)];
    any(
        rng,
        &[&cues[..], &[Draw(square, other), Clear, Next, Next, Previous, Jump(index)]].concat(),
    )
}

fn in_editor(rng: &mut Rng, course: &Course) -> EditAction {
    let lesson = rng.choice(Vec::from_iter(course.lessons())).unwrap();
    let edits = [
        EditAction::Set(Setup::new(*lesson.steps[0].game.position().placement(), Color::White)),
        EditAction::Set(Setup::new(Placement::default(), Color::Black)),
        EditAction::Remove(any(rng, &Square::ALL)),
        EditAction::Brush(Brush::Eraser),
        EditAction::Brush(Brush::Hand(None)),
        EditAction::Exercise(rng.choice(Objective::VARIANTS).copied()),
    ];
    rng.choice(edits).unwrap()
}

/// Any but those that read the files of whoever runs the tests.
fn button(rng: &mut Rng, session: &Session) -> Option<Action> {
    use FileAction::{Browse, Read};
    let action = rng.choice(session.view().buttons())?.action.clone();
    (!matches!(action, Action::Files(Browse(_) | Read(_)))).then_some(action)
}

pub fn action(rng: &mut Rng, session: &Session) -> Action {
    use BoardAction::{Flip, Hint, Replay, Restart, ShowMe, Undo};
    use GameAction::{AskThreat, Coach, Draw, Elapse, No, Resign, Yes};
    use StepAction::{Finish, Jump, Next, Previous};
    let index = any(rng, &[0, 1, 2, 5, 9, usize::MAX]);
    let (coach, time) =
        (Coach(any(rng, Coaching::VARIANTS)), Elapse(Duration::from_secs(rng.u64(..200))));
    let is_at_board = session.view().board.is_some();
    match rng.u8(..100) {
        share if share < if is_at_board { 2 } else { 30 } => leap(rng, session).into(),
        ..57 => input(rng, session).into(),
        57..67 => any(
            rng,
            &[AskThreat, Draw, Resign, coach, Yes, No, No, time, GameAction::Browse(index)],
        )
        .into(),
        67..74 => on_slides(rng, index).into(),
        74..77 if matches!(session.screen(), Screen::Editor) => {
            in_editor(rng, session.course()).into()
        }
        74..83 => any(rng, &[Next, Next, Next, Previous, Jump(index), Finish]).into(),
        83..90 => rng.choice([Hint, ShowMe, Undo, Restart, Replay, Flip]).unwrap().into(),
        90..93 if let Some(action) = button(rng, session) => action,
        _ => {
            let others: [Action; 8] = [
                Go::BroughtGame(index).into(),
                Go::Back.into(),
                StudyAction::Browse(index).into(),
                StudyAction::TryMoment(index).into(),
                ProgramAction::Tick.into(),
                ProgramAction::DismissNotice.into(),
                ProgramAction::Reload(OwnLessons::default()).into(),
                ProgramAction::Configure(Settings {
                    sound: rng.bool(),
                    ..session.settings().clone()
                })
                .into(),
            ];
            rng.choice(others).unwrap()
        }
    }
}

/// Once its work is done, every screen with a task must let that task be done.
fn assert_way_on(session: &mut Session) {
    act(session, ProgramAction::Tick);
    match session.screen() {
        Screen::Step(screen) if screen.runner.standing() == Standing::Working => {
            let id = screen.runner.step().id.clone();
            act(session, BoardAction::Restart);
            let is_stuck = |screen: &StepScreen| {
                screen.runner.standing() == Standing::Working
                    && screen.runner.right_input().is_none()
            };
            assert!(!session.step_screen().is_some_and(is_stuck), "{id}");
        }
        Screen::Game(table) => {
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

/// A front end knows a button by its name and its action, so two alike would be taken for one.
fn twin_buttons(view: &View, words: &Words) -> Vec<String> {
    let (mut seen, page) = (HashSet::new(), view.page.name);
    let enabled = view.buttons().into_iter().filter(|it| it.is_enabled);
    let ids = enabled.map(|it| format!("{page}: {} {:?}", words.say(&it.name()), it.action));
    ids.filter(|id| !seen.insert(id.clone())).collect()
}

#[test]
fn a_monkey_at_the_session_breaks_nothing_and_is_never_stuck() {
    let (rng, mut session) = (&mut Rng::with_seed(setting("MONKEY_SEED", 1)), session());
    let (languages, mut screens) =
        (Vec::from_iter(Language::all().into_iter().map(Words::new)), HashSet::new());
    let (folder, mut twins) = (tempfile::tempdir().unwrap(), HashSet::new());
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
        let view = session.view();
        let names = view.buttons().into_iter().map(view::Button::name);
        for message in view.spoken().into_iter().chain(names).chain(view.typing.clone()) {
            languages.iter().for_each(|words| _ = words.say(&message));
        }
        twins.extend(twin_buttons(&view, &languages[0]));
        session.take_effects();
        screens.insert(mem::discriminant(session.screen()));
        if count % 50 == 0 {
            assert_way_on(&mut session);
        }
        if count % 5000 == 2500 {
            session.act(FileAction::Browse(folder.path().to_owned()), Timestamp(now));
            screens.insert(mem::discriminant(session.screen()));
        } else if count % 5000 == 0 {
            session.act(Go::Menu(Menu::Pupils), Timestamp(now));
            session.switch_to(Journal::open(Profile::default(), Box::new(Forgetful), count));
        }
    }
    assert!(twins.is_empty(), "{twins:?}");
    assert_eq!(screens.len(), 11);
}

fn menu(rng: &mut Rng, page: usize) -> Menu {
    let live = any(rng, LivePage::VARIANTS);
    any(
        rng,
        &[
            Menu::Course,
            Menu::Part(page),
            Menu::Diploma(page),
            Menu::Lessons,
            Menu::Today,
            Menu::MiniGames,
            Menu::Skills,
            Menu::Welcome,
            Menu::GrownUp,
            Menu::Gate,
            Menu::Topics,
            Menu::Play(page),
            Menu::Brought(page),
            Menu::Progress,
            Menu::Teach,
            Menu::Pupils,
            Menu::Report,
            Menu::Pupil(page),
            Menu::Links,
            Menu::MyLessons,
            Menu::Homework,
            Menu::Live(live),
            Menu::Worksheets,
            Menu::Sheet,
            Menu::Term,
            Menu::Class(page),
            Menu::Ticks(page),
            Menu::ForHome,
            Menu::Tournament,
            Menu::Pairings,
            Menu::Standings,
            Menu::Backup,
        ],
    )
}
