//! What is said of an answer that is wrong, or right but poor.

use super::runner::{assert_says, play, runner};
use super::*;
use crate::board::{Controls, Input, Mark, Outcome, Tone};
use crate::rules::Square;
use crate::rules::tests::say;

/// These replies say only that the answer is not the one wanted.
const GENERIC: [&str; 9] = [
    "miss-other",
    "miss-other-square",
    "miss-other-start",
    "miss-other-piece",
    "miss-too-slow",
    "miss-dead-end",
    "miss-loses-later",
    "click-is-piece",
    "not-that-one",
];

/// Every legal move, every choice, and every click on a piece.
fn answers(runner: &Runner) -> Vec<Input> {
    match runner.controls() {
        Controls::Moves { position, .. } => {
            position.legal_moves().iter().map(|it| Input::Move(it.attempt())).collect()
        }
        Controls::Choices(choices) => (0..choices.len()).map(Input::Choose).collect(),
        _ => runner.scene().placement.occupied().into_iter().map(Input::Click).collect(),
    }
}

#[test]
fn under_three_in_a_hundred_wrong_answers_get_no_reason() {
    let (mut wrong, mut generic) = (0, Vec::new());
    for step in Course::built_in().lessons().flat_map(|lesson| lesson.exercises()) {
        for input in answers(&Runner::new(step.clone())) {
            let mut runner = Runner::new(step.clone());
            if let Some(Outcome::Missed { .. }) = runner.input(input.clone()) {
                let body = &runner.feedback().unwrap().body;
                println!("{}\t{input:?}\t{}", step.id, say(body));
                wrong += 1;
                if GENERIC.iter().any(|id| format!("{body:?}").contains(&format!("{id:?}"))) {
                    generic.push(step.id.clone());
                }
            }
        }
    }
    let count = generic.len();
    println!("{count} of {wrong} replies are generic");
    generic.dedup();
    assert!(wrong > 5_000 && 100 * count < 3 * wrong, "{count} of {wrong}, in {generic:?}");
}

#[test]
fn a_wrong_move_gets_its_chess_reason() {
    for (id, moves, words) in [
        ("forks/stop-the-fork", "a6", "a fork"),
        ("threats/no-need-to-run", "Ne4", "You could have taken the rook"),
        ("promotion/outrun-the-king", "g7", "catches your pawn"),
        ("castling/find-shelter", "O-O-O", "nothing would shelter your king"),
        ("piece-values/rook-or-bishop", "Nxe7", "you could have had"),
    ] {
        let mut runner = Runner::new(course_step(id));
        assert!(matches!(play(&mut runner, moves), Some(Outcome::Missed { .. })), "{id}");
        assert_says(&runner, words);
    }
}

#[test]
fn the_fork_that_a_move_allows_is_drawn() {
    let mut runner = Runner::new(course_step("forks/stop-the-fork"));
    play(&mut runner, "a6");
    let prongs = [Square::G8, Square::C8].map(|to| Mark::Arrow(Square::E7, to, Tone::Danger));
    assert!(runner.take_frames().iter().any(|frame| frame.scene.marks == prongs));
}

#[test]
fn a_wrong_click_is_told_who_protects_the_piece() {
    let mut runner = Runner::new(course_step("hanging-pieces/find-theirs"));
    runner.input(Input::Click(Square::F6));
    assert_says(&runner, "pawn on g7 protects");
}

#[test]
fn a_right_but_poor_move_is_accepted_with_a_word_on_the_better_one() {
    for (id, moves, words) in [
        ("seven-mistakes/new-piece", "Na3", "It does more on c3"),
        ("castling/clear-the-way", "Ba6", "It is safer to move your bishop"),
        ("check/knight-check", "Nc3+", "It is safer to move your knight"),
    ] {
        let mut runner = Runner::new(course_step(id));
        assert!(!matches!(play(&mut runner, moves), Some(Outcome::Missed { .. })), "{id}");
        assert_says(&runner, words);
    }
}

#[test]
fn an_authors_words_on_an_answer_come_first() {
    let fields = r#"board: Pieces(white: "Ra1"), task: Play(goal: MoveTo("a8")),
        remarks: [("Ra7 Ra6", "Further!")], otherwise: "Straight up.""#;
    for (moves, words) in [("Ra6", "Further!"), ("Rb1", "Straight up.")] {
        let mut runner = runner(fields);
        play(&mut runner, moves);
        assert_says(&runner, words);
    }
    let report = checked(&format!("(id: \"s\", say: \"Go.\", {})", fields.replace("Ra7", "Rb7")));
    assert!(report.faults[0].to_string().contains("Rb7"));
}

#[test]
fn yes_is_the_answer_about_as_often_as_no() {
    let course = Course::built_in();
    let answers = course.lessons().flat_map(|lesson| lesson.exercises()).filter_map(|step| {
        let Task::Ask(Question::Choice(choices)) = &step.task else { return None };
        Some(say(&choices.iter().find(|choice| choice.is_right)?.label))
    });
    let answers = Vec::from_iter(answers);
    let count =
        |word| answers.iter().filter(|it| it.split([',', '.', ':']).next() == Some(word)).count();
    let (yes, no) = (count("Yes"), count("No"));
    assert!(yes >= 3 && 2 * yes >= no && 2 * no >= yes, "{yes} and {no}");
}
