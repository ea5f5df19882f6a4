use crate::rules::{Attempt, Game, Square, judge, read_fen};
use crate::search::{Aim, Challenge, Response};

#[test]
fn a_challenge_accepts_whichever_move_meets_its_goal() {
    let (position, _) = read_fen("6k1/5ppp/8/8/8/8/8/R2R2K1 w").unwrap();
    let mate_in_one = Challenge::forcing(Aim::Checkmate, &[], 1);
    let respond = |from, to| {
        let played = judge(&Game::new(position), Attempt::new(from, to)).unwrap();
        mate_in_one.respond(mate_in_one.start(position), played)
    };

    // No answer is written down, so both rooks are right.
    assert_eq!(respond(Square::A1, Square::A8), Response::Solved);
    assert_eq!(respond(Square::D1, Square::D8), Response::Solved);
    assert!(matches!(respond(Square::A1, Square::A7), Response::Fails { .. }));
}
