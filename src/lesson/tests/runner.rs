use super::*;
use crate::board::{Controls, Input, Mark, Outcome, Stars, Tone};
use crate::rules::tests::say;
use crate::rules::{Attempt, Color, Piece, Reason, Role, Square};

const ROUTE: &str = r#"board: Pieces(white: "Ra1"), task: Stars("h8"), hint: "Think.""#;
const CASTLE: &str =
    r#"board: Pieces(white: "Ke1 Ra1 Rh1", black: "Kg8 Ba6 g7 h7"), task: Play(goal: Castle)"#;
const MATE: &str = r#"board: Pieces(white: "Kf6 Qg1", black: "Kh8"), task: Play(goal: Checkmate)"#;

pub fn runner(fields: &str) -> Runner {
    Runner::new(lesson(&format!("(id: \"s\", say: \"Go.\", {fields})")).steps.remove(0))
}

pub fn play(runner: &mut Runner, moves: &str) -> Option<Outcome> {
    moves
        .split(' ')
        .map(|text| runner.input(Input::Type(text.to_owned(), crate::words::Letters::ENGLISH)))
        .last()
        .flatten()
}

#[track_caller]
pub fn assert_says(runner: &Runner, words: &str) {
    let said = say(&runner.feedback().unwrap().body);
    assert!(said.contains(words), "{said}");
}

#[test]
fn stars_are_for_finishing_unaided_and_at_par() {
    let stars = |prepare: fn(&mut Runner), moves| {
        let mut runner = runner(ROUTE);
        prepare(&mut runner);
        play(&mut runner, moves)
    };
    let solved = |stars| Some(Outcome::Solved(stars));
    assert_eq!(stars(|_| {}, "Rh1 Rh8"), solved(Stars::Three));
    assert_eq!(stars(|_| {}, "Ra8 Rh8"), solved(Stars::Three));
    assert_eq!(
        stars(Runner::hint, "Rb2 Rh1 Rh8"),
        solved(Stars::Three),
        "hints and refusals are free"
    );
    assert_eq!(
        stars(|r| (play(r, "Ra2"), r.undo()).1, "Rh1 Rh8"),
        solved(Stars::Three),
        "so is exploring"
    );
    assert_eq!(stars(|_| {}, "Ra2 Rh2 Rh8"), solved(Stars::Two));
    assert_eq!(stars(|r| (r.show_me(), r.restart()).1, "Rh1 Rh8"), solved(Stars::One));
}

#[test]
fn a_refused_piece_travels_and_returns_with_the_reason_drawn() {
    let mut runner = runner(CASTLE);
    let before = runner.scene().placement;
    let outcome = runner.input(Input::Move(Attempt::new(Square::E1, Square::H1)));
    assert!(matches!(outcome, Some(Outcome::Refused { reason: Reason::CastleThroughCheck, .. })));
    assert_eq!(runner.take_frames()[0].scene.trying, Some((Square::E1, Square::G1)));
    let scene = runner.scene();
    assert_eq!((scene.placement, scene.trying), (before, None));
    assert!(scene.marks.contains(&Mark::Arrow(Square::A6, Square::F1, Tone::Danger)));
    assert!(scene.marks.contains(&Mark::Cross(Square::F1)));
}

#[test]
fn clicking_king_then_rook_only_changes_the_selection() {
    let mut runner = runner(CASTLE);
    runner.input(Input::Click(Square::E1));
    assert_eq!(runner.input(Input::Click(Square::A1)), None);
    assert!(matches!(runner.controls(), Controls::Moves { selected: Some(Square::A1), .. }));
    assert_says(&runner, "two squares, to c1");
    runner.input(Input::Click(Square::E1));
    assert_eq!(runner.input(Input::Click(Square::C1)), Some(Outcome::Solved(Stars::Three)));
    assert_says(&runner, "White castles queenside");
}

#[test]
fn a_miss_is_played_out_answered_and_taken_back() {
    let mut runner = runner(MATE);
    let before = runner.scene();
    play(&mut runner, "Qh1");
    assert_says(&runner, "Not mate: the king can escape to g8.");
    let shown: Vec<_> = runner.take_frames().iter().map(|frame| frame.scene.last_move).collect();
    assert_eq!(shown, [Some((Square::G1, Square::H1)), Some((Square::H8, Square::G8))]);
    assert_eq!(runner.scene(), before);
    play(&mut runner, "Qg6");
    assert_says(&runner, "That is stalemate, a draw.");
}

#[test]
fn hints_go_from_the_idea_to_the_piece_to_the_move() {
    let mut runner = runner(MATE);
    for words in ["a check that leaves him no square", "queen that is on g1", "from g1 to g7"] {
        runner.hint();
        assert_says(&runner, words);
    }
}

#[test]
fn hints_follow_the_learner_who_has_wandered() {
    let mut runner = runner(ROUTE);
    runner.hint();
    assert_says(&runner, "Think.");
    play(&mut runner, "Ra3 Rh3");
    (0..2).for_each(|_| runner.hint());
    assert_says(&runner, "from h3 to h8");
}

#[test]
fn the_promotion_piece_is_the_learners_choice() {
    let mut runner = runner(r#"board: Pieces(white: "e7"), task: Play(goal: Promote)"#);
    let pawn = Attempt::new(Square::E7, Square::E8);
    assert_eq!(runner.input(Input::Move(pawn)), None);
    assert!(matches!(runner.controls(), Controls::Moves { promoting: Some(_), .. }));
    runner.undo();
    assert!(matches!(runner.controls(), Controls::Moves { promoting: None, .. }));
    runner.input(Input::Move(Attempt { promotion: Some(Role::Bishop), ..pawn }));
    assert_eq!(runner.scene().placement.role_on(Square::E8), Some(Role::Bishop));
}

#[test]
fn a_question_gives_nothing_away_until_it_is_answered() {
    let mut runner = runner(
        r#"board: Pieces(white: "Kf6 Qg1", black: "Kh8"), moves: "Qh1", task: NameTheStatus(answer: Check)"#,
    );
    assert!(runner.take_frames().iter().all(|frame| frame.scene.check.is_none()));
    assert_eq!((runner.scene().check, runner.scene().marks), (None, vec![]));
    runner.input(Input::Choose(1));
    assert_says(&runner, "the king can escape to g8");
    assert_eq!(runner.input(Input::Choose(0)), Some(Outcome::Solved(Stars::Two)));
}

#[test]
fn pieces_are_placed_in_any_order() {
    let mut runner = runner(r#"board: Empty, task: Place(white: "Ra1 Qd1 Rh1")"#);
    runner.input(Input::Hold(Piece::new(Color::White, Role::Queen)));
    runner.input(Input::Click(Square::E1));
    assert_says(&runner, "on a light square");
    let outcomes =
        [Square::D1, Square::H1, Square::A1].map(|square| runner.input(Input::Click(square)));
    assert_eq!(outcomes, [None, None, Some(Outcome::Solved(Stars::Three))]);
}

#[test]
fn a_restart_does_not_make_a_second_guess_a_first() {
    let mut runner = runner(
        r#"board: Pieces(white: "Kf6 Qg1", black: "Kh8"), moves: "Qh1", task: NameTheStatus(answer: Check)"#,
    );
    runner.input(Input::Choose(1));
    runner.restart();
    assert_eq!(runner.input(Input::Choose(0)), Some(Outcome::Solved(Stars::Two)));
}
