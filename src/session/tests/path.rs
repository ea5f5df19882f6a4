use super::*;
use crate::lesson::{Stop, StopKind};
use crate::play::Thought;
use crate::rules::Move;
use crate::session::view::{Block, Emphasis};

/// The move that a hint would lead to.
pub fn good_move(screen: &GameScreen) -> Move {
    let (game, rng) = (screen.game.game(), &mut fastrand::Rng::with_seed(1));
    let shown = screen.game.chance().filter(|it| it.0 == game.plies().len()).map(|it| it.1);
    let mut moves = game.position().legal_moves();
    if let Some(chance) = shown.and(screen.game.terms.chance) {
        moves.retain(|&played| {
            chance.is_taken(crate::rules::Ply { before: *game.position(), played })
        });
    }
    let mut thought =
        if screen.game.is_chess() && crate::search::Method::of(game.position()).is_none() {
            crate::cast::Character::BEST.think(game, &screen.game.victory(), moves, rng)
        } else {
            Thought::for_hint(game, &screen.game.victory(), moves, rng)
        };
    std::iter::repeat_with(|| thought.work()).flatten().next().unwrap()
}

pub fn open_game(session: &Session) -> &GameScreen {
    let Screen::Game(screen) = session.screen() else {
        panic!("no game on {:?}", session.view().page)
    };
    screen
}

/// To its end, with the coach off for speed. Gives the number of moves.
pub fn play_out(session: &mut Session, mut choose: impl FnMut(&GameScreen) -> Move) -> usize {
    act(session, GameAction::Coach(crate::play::Coaching::Off));
    let mut moves = 0;
    while open_game(session).game.ending().is_none() {
        if open_game(session).question.is_some() {
            act(session, GameAction::No);
        } else {
            let played = choose(open_game(session));
            act(session, Input::Move(played.attempt()));
            moves += 1;
        }
    }
    moves
}

pub fn press_main(session: &mut Session) {
    let view = session.view();
    let main = view.buttons().into_iter().find(|it| it.emphasis == Emphasis::Main && it.is_enabled);
    act(session, main.unwrap_or_else(|| panic!("no way on from {:?}", view.page)).action.clone());
}

/// All that a screen says.
pub fn said(session: &Session) -> String {
    let parts = session.view().outline();
    Vec::from_iter(parts.iter().map(|part| say(&part.name))).join("\n")
}

fn next_stop(session: &Session) -> String {
    session.journey().next().unwrap().id.clone()
}

fn stars(session: &Session, stop: &str) -> Option<usize> {
    session.journey().stars(session.course.path.stop(stop).unwrap())
}

pub fn go_through(session: &mut Session, way: Go, mut is_right: impl FnMut(&Session) -> bool) {
    act(session, way);
    while session.step_screen().is_some() {
        let is_right = !runner(session).step().is_exercise() || is_right(session);
        answer(session, is_right);
    }
}

fn stop(id: &str) -> Go {
    Go::Stop(id.to_owned())
}

#[test]
fn the_path_plays_early_and_often() {
    let path = Course::built_in().path;
    let stops = Vec::from_iter(path.stops().filter(|stop| !stop.is_side_trip));
    let steps = |stops: &[&Stop]| stops.iter().map(|stop| stop.steps()).sum::<usize>();
    let first = |is_it: fn(&&Stop) -> bool| steps(stops.split(is_it).next().unwrap());
    assert!(first(|it| it.is_game()) <= 15);
    assert!(first(|it| matches!(it.kind, StopKind::Game(_))) <= 160);
    assert!(stops.split(|it| it.is_game()).all(|between| steps(between) <= 40));
    assert!(
        path.parts.len() == 6
            && path
                .parts
                .iter()
                .all(|it| matches!(it.stops.last().unwrap().kind, StopKind::Exam(_)))
    );
    let early = path.parts[..2].iter().flat_map(|it| &it.stops).filter_map(Stop::lesson);
    let exercises = Vec::from_iter(early.flat_map(Lesson::exercises));
    let moves =
        exercises.iter().filter(|it| matches!(it.task, crate::lesson::Task::Play(_))).count();
    assert!(10 * moves >= 7 * exercises.len(), "{moves} of {}", exercises.len());
}

#[test]
fn the_main_button_alone_leads_from_the_first_stop_to_the_last_diploma() {
    let (mut session, mut tested) = (session(), 0);
    act(&mut session, Go::Continue);
    while session.menu().is_none() {
        match session.screen() {
            Screen::Step(_) => finish_step(&mut session),
            Screen::Game(_) => {
                play_out(&mut session, good_move);
                tested += usize::from(open_game(&session).game.chance().is_some());
            }
            _ => {}
        }
        press_main(&mut session);
    }
    let (journey, path) = (session.journey(), &session.course.path);
    for stop in path.stops() {
        assert_eq!(journey.stars(stop).is_some(), !stop.is_side_trip, "{}", stop.id);
    }
    assert!(
        path.parts.iter().all(|part| journey.diploma(part).is_some()) && tested >= 8,
        "{tested}"
    );
    act(&mut session, Menu::Progress);
    assert!(said(&session).contains("play at a club"));
    act(&mut session, PrintAction::Diploma(6));
    assert_eq!(printed(&mut session).name, "king-diploma");
    // Today goes on after the course.
    act(&mut session, Go::Today);
    assert_eq!(session.today().errands.len(), 3);
}

#[test]
fn lessons_done_off_the_path_light_their_stops() {
    let mut session = session();
    for lesson in ["welcome", "rook", "bishop"] {
        go_through(&mut session, Go::Lesson(lesson.to_owned()), |_| true);
    }
    assert_eq!([stars(&session, "path-rook"), stars(&session, "path-bishop")], [Some(3); 2]);
    assert_eq!(
        (stars(&session, "path-queen"), next_stop(&session).as_str()),
        (None, "path-bishop-game")
    );
}

#[test]
fn a_stop_that_is_left_near_its_end_is_taken_up_there_and_one_that_is_skipped_through_is_passed() {
    let mut session = session();
    act(&mut session, Go::Continue);
    (0..8).for_each(|_| answer(&mut session, true));
    act(&mut session, Menu::Course);
    assert_eq!(
        (next_stop(&session).as_str(), bookmark(&session)),
        ("path-rook", Some(("path-rook", 8)))
    );
    act(&mut session, Go::Continue);
    act(&mut session, StepAction::Next);
    assert_eq!(next_stop(&session), "path-rook-game");
}

#[test]
fn the_quick_route_and_the_placement_check_move_the_learner_along() {
    let mut hurried = session();
    go_through(&mut hurried, Go::Lesson("quick-route".to_owned()), |_| true);
    act(&mut hurried, Go::Continue);
    assert_eq!(open_game(&hurried).game.terms.stop.as_deref(), Some("path-first-game"));

    for (missed, start) in
        [("castling", "path-castling"), ("pawn", "path-pawn"), ("", "path-ways-to-win")]
    {
        let mut placed = session();
        let is_right = |it: &Session| runner(it).step().tests.as_deref() != Some(missed);
        go_through(&mut placed, Go::Lesson("placement".to_owned()), is_right);
        act(&mut placed, Menu::Course);
        act(&mut placed, Go::Continue);
        assert_eq!(
            (placed.address().value, next_stop(&placed)),
            (start.to_owned(), start.to_owned())
        );
    }
}

#[test]
fn an_exam_has_no_hints_is_new_each_time_and_names_the_stops_to_repeat() {
    let (mut session, mut boards) = (session(), Vec::new());
    act(&mut session, stop("path-exam-3"));
    act(&mut session, BoardAction::Hint);
    act(&mut session, BoardAction::ShowMe);
    assert!(
        runner(&session).feedback().is_none_or(|it| it.mood != Mood::Hint)
            && !session.step_screen().unwrap().is_spoilt()
    );
    for _ in 0..2 {
        act(&mut session, stop("path-exam-3"));
        while session.step_screen().is_some() {
            let step = runner(&session).step().clone();
            assert!(!boards.contains(step.game.position()));
            boards.push(*step.game.position());
            if step
                .skill
                .is_some_and(|it| (Skill::Castling..=Skill::CastleStillAllowed).contains(&it))
            {
                act(&mut session, StepAction::Next);
            } else {
                answer(&mut session, true);
            }
        }
    }
    let page = said(&session);
    assert!(
        page.contains("Not yet") && page.contains("No castling") && !page.contains("En passant"),
        "{page}"
    );
    assert_eq!(stars(&session, "path-exam-3"), None);

    go_through(&mut session, stop("path-exam-3"), |_| true);
    assert!(said(&session).contains("Bishop diploma"));
    assert_eq!(next_stop(&session), "path-values");
}

/// The chance that one answer at random, among those that the screen allows, is right.
fn luck(step: &crate::lesson::Step) -> f64 {
    let inputs: Vec<Input> = match Runner::new(step.clone()).controls() {
        Controls::Choices(choices) => (0..choices.len()).map(Input::Choose).collect(),
        Controls::Moves { position, .. } => {
            position.legal_moves().iter().map(|it| Input::Move(it.attempt())).collect()
        }
        // Three pieces or more, each on one of at least three squares.
        Controls::Tray { .. } => return 1.0 / 6.0,
        _ => Square::ALL.map(Input::Click).into(),
    };
    let is_right = |input: &&Input| {
        let mut runner = Runner::new(step.clone());
        !matches!(
            runner.input((*input).clone()),
            Some(Outcome::Missed { .. } | Outcome::Refused { .. })
        )
    };
    inputs.iter().filter(is_right).count() as f64 / inputs.len() as f64
}

/// Worked out exactly for each paper. A first move that is not yet wrong counts as a right answer.
#[test]
fn a_guesser_fails_every_exam_99_times_in_100() {
    let mut session = session();
    for exam in Course::built_in().path.parts.iter().filter_map(|part| part.exam()) {
        let mut passes = 0.0;
        for _ in 0..5 {
            // The chance of each score so far.
            let mut scores = vec![1.0];
            act(&mut session, stop(&exam.id));
            while session.step_screen().is_some() {
                let luck = luck(runner(&session).step());
                let at = |score: usize| scores.get(score).copied().unwrap_or(0.0);
                scores = (0..=scores.len())
                    .map(|it| at(it) * (1.0 - luck) + at(it.wrapping_sub(1)) * luck)
                    .collect();
                act(&mut session, StepAction::Next);
            }
            passes += scores[crate::lesson::PASS_MARK..].iter().sum::<f64>() / 5.0;
        }
        println!("{}: {passes}", exam.id);
        assert!(passes < 0.01, "{}: {passes}", exam.id);
    }
}

#[test]
fn progress_gives_no_verdict_on_one_answer_and_a_win_clears_a_slip() {
    let mut session = session();
    act(&mut session, Go::Continue);
    answer(&mut session, true);
    act(&mut session, Menu::Progress);
    let page = said(&session);
    assert!(
        page.contains("Just begun") && !page.contains("Going well") && !page.contains("Not tried"),
        "{page}"
    );

    act(&mut session, stop("path-rook-game"));
    press_main(&mut session);
    let board = *open_game(&session).game.game().position().placement();
    let rook = board.side(crate::rules::Color::White).next_square().unwrap();
    act(&mut session, Input::Move(crate::rules::Attempt::new(rook, rook.offset(1, 1))));
    assert_eq!(session.review(), [Skill::RookMoves]);
    wait(&mut session, 10);
    play_out(&mut session, good_move);
    assert!(open_game(&session).is_won() && session.review().is_empty());
    act(&mut session, Menu::Progress);
    assert!(
        !said(&session).contains("Needs practice") && said(&session).contains("stars collected")
    );
}

#[test]
fn the_guide_shows_its_four_moods_and_can_be_turned_off() {
    use crate::cast::GuideMood::*;
    let mut session = session();
    let mood = |session: &Session| session.view().guide.map(|it| it.mood);
    act(&mut session, Go::Continue);
    assert_eq!(mood(&session), Some(Talking));
    act(&mut session, BoardAction::Hint);
    assert_eq!(mood(&session), Some(Thinking));
    act(&mut session, Action::Line("d2 f4".to_owned()));
    assert_eq!(mood(&session), Some(Oops));
    finish_step(&mut session);
    assert_eq!(mood(&session), Some(Cheering));
    let settings = Settings { guide: false, ..session.settings().clone() };
    act(&mut session, ProgramAction::Configure(settings));
    assert_eq!(mood(&session), None);
    act(&mut session, Menu::Course);
    assert!(
        session.view().blocks().iter().any(|it| matches!(it, Block::Stretch(it) if !it.has_guide))
    );
}

#[test]
fn exercises_that_were_added_to_a_finished_lesson_send_nobody_back() {
    let mut session = session();
    let added = ["squares/to-the-file", "squares/to-the-rank", "squares/to-the-square"];
    let chapters = session.course.chapters[..3].to_vec();
    let steps = chapters.iter().flat_map(|it| &it.lessons).flat_map(Lesson::exercises);
    for step in steps.filter(|step| !added.contains(&step.id.as_str())) {
        let solved = crate::progress::EntryKind::Solved {
            stars: crate::board::Stars::Three,
            first_try: true,
        };
        session.journal.record(crate::progress::Key::of(step), None, solved);
    }
    assert_eq!(stars(&session, "path-squares"), None);
    assert_eq!(next_stop(&session), "path-mate-game");
}

#[test]
fn an_exam_is_taken_up_where_it_was_left_with_its_mistakes() {
    let mut session = session();
    act(&mut session, stop("path-exam-1"));
    (0..2).for_each(|_| answer(&mut session, true));
    while !matches!(runner(&session).controls(), Controls::Choices(_)) {
        answer(&mut session, true);
    }
    blunder(&mut session);
    let step = runner(&session).step().clone();
    act(&mut session, Menu::Play(0));
    act(&mut session, stop("path-exam-1"));
    assert!(*runner(&session).step() == step && session.step_screen().unwrap().is_spoilt());
    act(&mut session, StepAction::Finish);
    act(&mut session, stop("path-exam-1"));
    assert!(said(&session).contains("Question 1 of 12"));
}
