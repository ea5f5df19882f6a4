use super::*;
use crate::drill::Difficulty;

fn practising(topic: Topic, mode: Mode) -> Session {
    let mut session = session();
    act(&mut session, Go::Practice(Plan::Topic(topic, mode, Level::Adaptive)));
    session
}

fn results(session: &Session) -> &Round {
    let Screen::Results(round) = session.screen() else { panic!("no results") };
    round
}

fn round(session: &Session) -> &Round {
    session.step_screen().unwrap().round().unwrap()
}

#[test]
fn a_round_has_ten_drills_and_counts_those_right_first_time() {
    let mut session = practising(Topic::Castling, Mode::Round);
    answer(&mut session, false);
    act(&mut session, StepAction::Next);
    act(&mut session, BoardAction::Hint);
    answer(&mut session, true);
    finish_step(&mut session);
    act(&mut session, BoardAction::Restart);
    blunder(&mut session);
    (0..7).for_each(|_| answer(&mut session, true));
    assert_eq!((results(&session).score(), results(&session).answers.len()), (7, 10));
}

#[test]
fn an_action_never_makes_a_drill_and_leaving_cancels_it() {
    let mut session = session();
    session.act(Go::Practice(Plan::Skill(Skill::MateInTwo)), Timestamp(0));
    assert!(session.is_busy() && session.step_screen().is_none());
    session.act(Go::Menu(Menu::Course), Timestamp(0));
    assert!(!session.is_busy() && session.work().is_empty());
}

#[test]
fn a_double_click_on_next_skips_no_drill() {
    let mut session = practising(Topic::Check, Mode::Endless);
    finish_step(&mut session);
    session.act(StepAction::Next, Timestamp(0));
    act(&mut session, StepAction::Next);
    assert_eq!((round(&session).score(), round(&session).answers.len()), (1, 1));
}

#[test]
fn a_streak_ends_at_a_mistake_and_its_best_is_kept_even_if_it_is_left() {
    let plan = Plan::Topic(Topic::EnPassant, Mode::Streak, Level::Adaptive);
    let mut session = practising(Topic::EnPassant, Mode::Streak);
    act(&mut session, BoardAction::Hint);
    (0..12).for_each(|_| answer(&mut session, true));
    assert_eq!(round(&session).difficulty, Difficulty::Hard);
    act(&mut session, Go::Practice(plan));
    (0..3).for_each(|_| answer(&mut session, true));
    answer(&mut session, false);
    assert_eq!((results(&session).score(), results(&session).best_before), (3, 12));
}

#[test]
fn a_timed_round_goes_on_by_itself_and_lasts_a_minute_whatever_the_clock_does() {
    let mut session = session();
    wait(&mut session, 100_000);
    act(
        &mut session,
        Go::Practice(Plan::Topic(Topic::FindTheSquare, Mode::Timed, Level::Adaptive)),
    );
    for seconds in [20, -5000, 39] {
        let input = runner(&session).right_input().unwrap();
        act(&mut session, BoardAction::Input(input));
        wait(&mut session, seconds);
    }
    assert_eq!(round(&session).seconds_left(), Some(1));
    wait(&mut session, 1);
    assert_eq!(results(&session).score(), 3);
}

#[test]
fn difficulty_settles_where_about_four_in_five_are_right() {
    let mut rng = fastrand::Rng::with_seed(5);
    // The chance of a right answer at each difficulty, in percent.
    for chances in [[90, 60, 30], [97, 85, 55], [99, 95, 70]] {
        let mut session = practising(Topic::NameTheSquare, Mode::Endless);
        for _ in 0..600 {
            let chance = chances[round(&session).difficulty as usize];
            answer(&mut session, rng.u8(..100) < chance);
        }
        let percent = round(&session).score() / 6;
        assert!((75..=86).contains(&percent), "{chances:?}: {percent}");
    }
}

#[test]
fn what_was_shown_or_skipped_is_in_the_summary_and_in_the_review() {
    for action in [Action::from(BoardAction::ShowMe), StepAction::Next.into()] {
        let mut session = practising(Topic::DiscoveredAttacks, Mode::Round);
        act(&mut session, action);
        while session.step_screen().is_some() {
            answer(&mut session, true);
        }
        let missed = results(&session).missed_skills(session.journal.log());
        assert_eq!(Vec::from_iter(missed), [Skill::DiscoveredAttacks]);
        wait(&mut session, 24 * 60 * 60);
        assert_eq!(session.review(), [Skill::DiscoveredAttacks]);
    }
}

#[test]
fn a_lesson_step_that_was_shown_or_skipped_is_due_for_review() {
    for action in [Action::from(BoardAction::ShowMe), StepAction::Next.into()] {
        let mut session = session();
        act(&mut session, Go::Continue);
        act(&mut session, action);
        assert_eq!(session.review(), [Skill::RookMoves]);
    }
}
