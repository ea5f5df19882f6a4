//! What the coach offers during a game, and after it.

use super::games::{for_two, game_screen, play, plies, said, started, with_a_loose_knight};
use super::*;
use crate::play::{Coaching, Terms, TimeControl};
use crate::rules::Color;

fn study(session: &Session) -> &StudyScreen {
    let Screen::Study(study) = session.screen() else { panic!("no review") };
    study
}

fn shown(session: &Session) -> String {
    format!("{:?}", session.view())
}

#[test]
fn a_hint_shows_that_it_thinks_and_gives_the_reason_before_the_move() {
    let mut session = started(for_two());
    play(&mut session, "Nf3 d6 Ne5");
    session.act(BoardAction::Hint, session.now());
    assert!(session.is_busy() && !said(&session).is_empty());
    act(&mut session, ProgramAction::Tick);
    assert!(said(&session).starts_with("One of the other side's pieces has no protector"));
    for words in ["pawn that is on d6", "from d6 to e5"] {
        act(&mut session, BoardAction::Hint);
        assert!(said(&session).contains(words), "{}", said(&session));
    }
}

#[test]
fn the_clock_waits_for_the_guided_question_and_guided_can_be_had_again() {
    let clock = Some(TimeControl::OFFERED[0]);
    let mut session = started(Terms { coaching: Coaching::Guided, clock, ..for_two() });
    play(&mut session, "e4");
    assert!(!session.has_running_game_clock());
    act(&mut session, GameAction::No);
    assert!(session.has_running_game_clock());
    let is_coach = |action: &Action| matches!(action, Action::Game(GameAction::Coach(_)));
    let settings = Vec::from_iter((0..4).map(|_| {
        let view = session.view();
        act(
            &mut session,
            view.buttons().into_iter().map(|it| it.action.clone()).find(is_coach).unwrap(),
        );
        game_screen(&session).game.terms.coaching
    }));
    assert_eq!(settings.iter().position(|&it| it == Coaching::Guided), Some(3));
}

#[test]
fn a_piece_that_is_dropped_off_the_board_has_been_touched() {
    let mut session = started(Terms { touch_move: true, ..for_two() });
    act(&mut session, BoardAction::Touch(Square::G1));
    play(&mut session, "e4");
    assert!(plies(&session) == 0 && said(&session).contains("So you must move it"));
}

#[test]
fn a_review_counts_what_was_taken_back_and_its_button_works_on_it() {
    let mut session = started(with_a_loose_knight(Coaching::Quiet));
    play(&mut session, "Ne5");
    act(&mut session, GameAction::Yes);
    play(&mut session, "e3");
    [GameAction::Resign, GameAction::Yes].into_iter().for_each(|it| act(&mut session, it));
    act(&mut session, Go::Study);
    assert!(matches!(&study(&session).moments()[..], [moment] if moment.was_taken_back));
    press(&mut session, &say(&msg!("button-work-on-it")));
    assert_eq!(runner(&session).step().skill, Some(Skill::SavingPieces));
}

#[test]
fn a_review_opens_on_the_learners_side_and_praises_no_move_that_was_not_made() {
    let mut session = session();
    act(
        &mut session,
        Go::Bring("[White \"Chess Tutor level 2\"]\n[Black \"Ana\"]\n\n1. e4 *".to_owned()),
    );
    assert_eq!(study(&session).side, Color::Black);
    assert!(
        shown(&session).contains("study-no-moves") && !shown(&session).contains("study-went-well")
    );
}
