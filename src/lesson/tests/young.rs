use std::collections::HashSet;

use super::*;
use crate::board::{Input, Mark, Outcome, Scene, Tone};
use crate::rules::tests::say;
use crate::rules::{Attempt, Reason, Square};

fn faults(steps: &str, stops: &str) -> String {
    let lesson = format!(
        r#"Lesson(version: 1, id: "y", title: "Y", young: true, teaches: [rook_moves, bishop_moves], steps: [{steps}])"#
    );
    let path = format!(
        r#"Path(parts: [Part(title: "t", diploma: "d", icon: "P", can: "c", stops: [{stops}])])"#
    );
    let mut report = Report::default();
    report.read(Source::new("y.ron", &lesson), Rigor::Prove);
    report.prove_path(Source::new("young-path.ron", &path));
    Vec::from_iter(report.faults.iter().map(ToString::to_string)).join("\n")
}

#[test]
fn check_says_when_a_young_step_takes_reading() {
    let step =
        |rest: &str| format!(r#"Step(id: "a", board: Pieces(white: "Ra1", black: "a5"), {rest})"#);
    assert_eq!(faults(&step(r#"say: "Take it.", task: Play(goal: Capture)"#), ""), "");
    for (rest, fault) in [
        (r#"say: "A rook.""#, "no picture"),
        (r#"say: "Take it.", task: Play(goal: Capture, and: [Safely])"#, "no picture"),
        (r#"say: "Go.", task: Play(goal: MoveTo("a3"))"#, "no picture"),
        (r#"say: "Which?", task: Choose([Right("A"), Wrong("B", "No.")])"#, "no picture"),
        (r#"say: "Go to a3.", task: Stars("a3")"#, "names a square"),
        (r#"say: "Go.", task: Stars("a3"), rings: "a1""#, "`rings` takes words"),
        (r#"say: "Go a b c d e f g h i j k l m n.", task: Stars("a3")"#, "too long"),
    ] {
        let found = faults(&step(rest), "");
        assert!(found.contains("without reading") && found.contains(fault), "{rest}: {found}");
    }
}

#[test]
fn check_says_when_the_hand_has_not_shown_a_goal_or_a_piece() {
    let with = |piece: &str, star: &str, hand| {
        format!(
            r#"Step(id: "{star}", say: "Go.", board: Pieces(white: "{piece}a1"), task: Stars("{star}"), hand: {hand}),"#
        )
    };
    let stop = r#"Stop(id: "s", does: Lesson("y"))"#;
    assert_eq!(faults(&(with("R", "a3", true) + &with("R", "a4", false)), stop), "");
    assert!(faults(&with("R", "a3", false), stop).contains("first to ask for the goal stars"));
    assert!(
        faults(&(with("R", "a3", true) + &with("B", "c3", false)), stop)
            .contains("a move of the bishop")
    );
}

/// Every drag on every board of the young lessons.
#[test]
fn every_refusal_is_acted_out_and_told_simply() {
    let (course, mut reasons) = (Course::built_in(), HashSet::new());
    let steps = course.lessons().flat_map(|it| &it.steps);
    for step in steps.filter(|it| it.cue.is_some() && matches!(it.task, Task::Play(_))) {
        let board = *step.game.position().placement();
        for (from, to) in
            board.occupied().into_iter().flat_map(|from| Square::ALL.map(|to| (from, to)))
        {
            let tried = Attempt::new(from, to).or_castling(step.game.position());
            let Err(illegal) = crate::rules::judge(&step.game, tried) else { continue };
            if illegal.reason() == Reason::PromotionPieceNeeded || from == to {
                continue;
            }
            let frames = crate::board::act_out(
                step.game.position(),
                Scene::of_game(&step.game),
                &illegal,
                tried,
            );
            let moves = |it: &Scene| {
                it.lunge.is_some() || it.trying.is_some_and(|(piece, at)| (piece, at) != (from, to))
            };
            let acts =
                |it: &Scene| moves(it) || it.marks.iter().any(|it| matches!(it, Mark::Light(_)));
            assert!(
                frames.iter().any(|it| acts(&it.scene))
                    || frames.iter().any(|it| it.scene.trying.is_some()
                        && step.game.position().destinations(from).is_empty()),
                "{} {tried}",
                step.id
            );
            reasons.insert(illegal.reason());
        }
    }
    let sentences = HashSet::<String>::from_iter(reasons.iter().map(|it| say(&it.simply())));
    assert!(reasons.len() >= 16 && sentences.len() == reasons.len(), "{reasons:?}");
}

#[test]
fn a_blocked_piece_bumps_and_an_attacker_lunges_for_readers_too() {
    let lunges = |board: &str, from, to| {
        let text = format!(
            r#"Lesson(version: 1, id: "y", title: "Y", steps: [Step(id: "a", say: "Go.", board: Fen("{board}"), task: Play(goal: AnyMove))])"#
        );
        let mut report = Report::default();
        report.read(Source::new("y.ron", &text), Rigor::Load);
        let mut runner = Runner::new(report.lessons.remove(0).steps.remove(0));
        assert!(matches!(
            runner.input(Input::Move(Attempt::new(from, to))),
            Some(Outcome::Refused { .. })
        ));
        runner
            .take_frames()
            .into_iter()
            .rev()
            .find_map(|it| it.scene.lunge.map(|lunge| (lunge, it.scene.trying)))
    };
    use Square::*;
    assert_eq!(lunges("4k3/8/8/8/P7/8/8/R3K3 w - - 0 1", A1, A7), Some(((A1, A4), None)));
    assert_eq!(lunges("3rk3/8/8/8/8/8/8/4K3 w - - 0 1", E1, D1), Some(((D8, D1), Some((E1, D1)))));
    assert_eq!(lunges("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", E1, G1), Some(((F8, F1), Some((E1, F1)))));
}

#[test]
fn no_young_step_has_a_ring_that_guides() {
    for step in Course::built_in().lessons().flat_map(|it| &it.steps).filter(|it| it.cue.is_some())
    {
        let mut runner = Runner::new(step.clone());
        for _ in 0..4 {
            let scenes =
                runner.take_frames().into_iter().map(|it| it.scene).chain([runner.scene()]);
            let mut marks = scenes.flat_map(|it| it.marks);
            assert!(!marks.any(|it| matches!(it, Mark::Ring(_, Tone::Guide))), "{}", step.id);
            runner.hint();
        }
        assert!(runner.scene().hand.is_some(), "{}", step.id);
    }
}
