use crate::rules::{Attempt, Game, Position, Reason, Square, judge};
use crate::words::Words;

#[test]
fn an_attempt_is_a_move_or_else_a_reason_that_can_be_said() {
    let game = Game::new(Position::start());
    assert!(judge(&game, Attempt::new(Square::G1, Square::F3)).is_ok());

    let why = judge(&game, Attempt::new(Square::F1, Square::C4)).unwrap_err();
    assert_eq!(why.reason(), Reason::PathBlocked);
    assert!(Words::english().say(&why.message()).contains("e2 is in the way"));
}
