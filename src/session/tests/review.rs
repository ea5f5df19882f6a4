//! Simulated learners, over simulated weeks.

use std::collections::HashSet;

use super::*;
use crate::lesson::Task;
use crate::progress::SkillLevel;
use crate::rules::{Attempt, Reason, Wing, judge};

const DAY: i64 = 24 * 60 * 60;

/// Whether the drill on the board turns on a castling that is refused for crossing an attacked square.
fn is_about_through_check(session: &Session) -> bool {
    let step = runner(session).step();
    let attempts = match &step.task {
        Task::Ask(question) => question.attempts(&step.game),
        _ => Wing::ALL.map(|wing| wing.castling(step.look.orientation).attempt()).into(),
    };
    attempts.into_iter().any(|it| {
        judge(&step.game, it).is_err_and(|why| why.reason() == Reason::CastleThroughCheck)
    })
}

/// Plays out whatever round is on, and gives its drills' skills and positions.
fn play(session: &mut Session, mut errs: impl FnMut(&Session) -> bool) -> Vec<(Skill, String)> {
    let mut seen = Vec::new();
    while session.step_screen().is_some() {
        let step = runner(session).step();
        seen.push((step.skill.unwrap(), format!("{:?}", step.game)));
        let is_right = !errs(session);
        answer(session, is_right);
    }
    seen
}

/// A day's review, and then a round of castling. Gives what the review held.
fn day(session: &mut Session, mut errs: impl FnMut(&Session) -> bool) -> Vec<(Skill, String)> {
    wait(session, DAY);
    act(session, Go::Practice(Plan::Review));
    let review = play(session, &mut errs);
    act(session, Go::Practice(Plan::Topic(Topic::Castling, Mode::Round, Level::Adaptive)));
    play(session, errs);
    review
}

#[test]
fn one_misconception_fills_the_review_in_new_positions_until_it_is_mended() {
    let mut session = session();
    let mut rng = fastrand::Rng::with_seed(2);
    let mut errs = |session: &Session| is_about_through_check(session) || rng.u8(..100) == 0;
    let reviewed: Vec<_> = (0..21).flat_map(|_| day(&mut session, &mut errs)).collect();
    let on_it = reviewed.iter().filter(|(skill, _)| *skill == Skill::CastleThroughCheck).count();
    assert!(on_it >= 60 && 3 * on_it > 2 * reviewed.len(), "{on_it} of {}", reviewed.len());
    assert!(20 * reviewed.iter().collect::<HashSet<_>>().len() > 19 * reviewed.len());

    let after_mending: Vec<usize> = (0..28).map(|_| day(&mut session, |_| false).len()).collect();
    assert!(
        after_mending[0] > 0 && after_mending[14..].iter().all(|&count| count == 0),
        "{after_mending:?}"
    );
    assert_eq!(
        session.journal.log().skills().get(Skill::CastleThroughCheck).level(),
        SkillLevel::Strong
    );
}

#[test]
fn a_learner_who_makes_no_mistake_has_nothing_to_review() {
    let mut session = session();
    assert!((0..5).all(|_| day(&mut session, |_| false).is_empty()));
}

/// In the first lesson, which wants the rook to go from d2 to d6.
fn tries(moves: &[(Square, Square, i64)]) -> Session {
    let mut session = session();
    wait(&mut session, 20_000 * DAY);
    act(&mut session, Go::Continue);
    for &(from, to, seconds) in moves {
        wait(&mut session, seconds);
        act(&mut session, BoardAction::Input(Input::Move(Attempt::new(from, to))));
    }
    session
}

#[test]
fn a_refusal_in_a_lesson_counts_and_a_slip_of_the_mouse_does_not() {
    use Square::{A1, A3, D2, D6, E3, E6, G4};
    assert_eq!(tries(&[(D2, G4, 0), (D2, D6, 2)]).review(), [Skill::RookMoves]);
    assert_eq!(tries(&[(D2, E6, 0), (D2, D6, 20)]).review(), [Skill::RookMoves]);
    assert_eq!(tries(&[(D2, E6, 0), (D2, D6, 2)]).review(), []);
    assert_eq!(tries(&[(D2, E3, 0), (D2, D6, 2)]).review(), []);
    assert_eq!(tries(&[(A1, A3, 0)]).review(), []);
}

#[test]
fn reviews_are_spaced_and_a_clock_set_back_does_not_hold_them_up() {
    let days_with_review = |jump_on_day_two| {
        let mut session = tries(&[(Square::D2, Square::G4, 0)]);
        let has_review = |day: &i64| {
            wait(&mut session, if *day == 2 { jump_on_day_two } else { DAY });
            act(&mut session, Go::Menu(Menu::Course));
            act(&mut session, Go::Practice(Plan::Review));
            !play(&mut session, |_| false).is_empty()
        };
        (0..40).filter(has_review).collect::<Vec<_>>()
    };
    assert_eq!(days_with_review(DAY), [0, 1, 4, 11]);
    assert_eq!(days_with_review(-9000 * DAY), [0, 1, 2, 9]);
}

#[test]
fn a_review_that_was_done_elsewhere_is_taken_up_only_by_its_own_screen() {
    let moves = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 exd4 6. cxd4 Bb4+ 7. Nc3 Nxe4 8. O-O Bxc3 \
        9. d5 Bf6 10. Re1 Ne7 11. Rxe4 d6 12. Qd4 Bxd4";
    let mut session = session();
    session.act(Go::Bring(moves.to_owned()), session.now());
    while session.long_review().is_none() {
        assert!(session.is_busy());
        session.work();
    }
    let (number, mut elsewhere) = session
        .long_review()
        .map(|(it, game)| (it, crate::coach::Review::new(game.clone())))
        .unwrap();
    while !elsewhere.is_done() {
        elsewhere.work();
    }
    let all_but_one = elsewhere.findings()[..23].to_vec();
    session.act(StudyAction::Reviewed(number + 1, all_but_one.clone()), session.now());
    assert!(session.long_review().is_some());
    session.act(StudyAction::Reviewed(number, all_but_one), session.now());
    assert!(session.long_review().is_none() && session.is_busy());
    act(&mut session, ProgramAction::Tick);
    assert!(
        matches!(session.screen(), Screen::Study(it) if it.review.findings() == elsewhere.findings())
    );
}
