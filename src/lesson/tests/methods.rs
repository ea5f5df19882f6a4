//! Hints, "Show me" and stars in the mates that are taught as a method.

use super::*;
use crate::board::{Input, Stars};
use crate::rules::tests::say;

/// Of a step that may be too deep to prove, which `check` warns of.
fn runner(fields: &str) -> Runner {
    let mut report = checked(&format!("(id: \"s\", say: \"Go.\", {fields})"));
    Runner::new(report.lessons.remove(0).steps.remove(0))
}

/// Follows the hints to the end. Gives each first hint, and the move that it leads to.
fn follow(runner: &mut Runner) -> Vec<(String, Input)> {
    let mut hints = Vec::new();
    while let Some(input) = runner.right_input().filter(|_| hints.len() < 50) {
        runner.hint();
        hints.push((say(&runner.feedback().unwrap().body), input.clone()));
        runner.input(input);
    }
    hints
}

#[test]
fn the_box_and_the_ladder_earn_full_marks_and_are_what_the_hints_teach() {
    for (pieces, words) in
        [("Ke1 Qd1", "knight's jump"), ("Ke1 Ra1", "box smaller"), ("Ke1 Ra1 Rh1", "wall")]
    {
        let mut runner = runner(&format!(
            r#"board: Pieces(white: "{pieces}", black: "Ke5"), task: Play(goal: Checkmate, within: 50)"#
        ));
        let hints = follow(&mut runner);
        assert_eq!(runner.standing(), Standing::Solved(Stars::Three), "{pieces}");
        assert!(hints.iter().any(|(hint, _)| hint.contains(words)), "{hints:?}");
        assert!(hints.iter().all(|(hint, _)| !hint.contains("each check")), "{hints:?}");
    }
}

#[test]
fn a_step_about_waiting_shows_a_waiting_move() {
    let step = course_step("rook-mate/wait-then-mate");
    let Some(Input::Move(first)) = Runner::new(step.clone()).right_input() else { panic!() };
    assert_eq!(
        step.game.position().placement().role_on(first.from),
        Some(crate::rules::Role::Rook)
    );
}

#[test]
fn a_goal_too_far_to_prove_still_gets_hints_that_reach_it() {
    let mut runner = runner(r#"board: Pieces(white: "Ra1 Nb1"), task: Stars("h8 c3 g2 b7 e5 d8")"#);
    assert!(follow(&mut runner).iter().all(|(hint, _)| !hint.contains("long way round")));
    assert!(matches!(runner.standing(), Standing::Solved(_)));
}

#[test]
fn every_long_mate_of_the_course_leaves_time_for_its_method() {
    let course = Course::built_in();
    let mut checked = 0;
    for step in course.lessons().flat_map(|lesson| lesson.exercises()) {
        let Task::Play(challenge) = &step.task else { continue };
        let method = challenge.method(challenge.start(*step.game.position()));
        if let Some((method, within @ 3..)) = method.zip(challenge.within) {
            assert!(method.next_move(within).is_some(), "{}", step.id);
            checked += 1;
        }
    }
    assert!(checked > 3);
}
