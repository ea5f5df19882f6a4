use super::*;
use crate::board::{Controls, Feedback, Input, Stars};
use crate::rules::tests::say;
use crate::rules::{Attempt, Color, Square};

fn exercises() -> Vec<Step> {
    Course::built_in().lessons().flat_map(|lesson| lesson.exercises().cloned()).collect()
}

#[test]
fn the_course_is_proved_and_lists_every_lesson_file() {
    let report = Course::report(Rigor::Prove);
    assert_sound(&report);
    let files = Report::of_paths(&[concat!(env!("CARGO_MANIFEST_DIR"), "/lessons")], Rigor::Load);
    let course = Course::built_in();
    assert_eq!(
        course.lessons().chain(&course.placement).chain(&course.reference).count(),
        files.lessons.len()
    );
    assert!(
        course.quick_route.is_some_and(|route| route.games.len() == 1),
        "the route names a step that is gone"
    );
}

#[test]
fn the_course_covers_the_special_moves_and_both_colours() {
    let course = Course::built_in();
    let count = |id| course.lesson(id).unwrap().exercises().count();
    assert!(
        exercises().len() >= 330
            && course.lessons().filter(|lesson| !lesson.is_test()).count() >= 40
    );
    let (_young, for_readers) = course.chapters.split_last().unwrap();
    for chapter in for_readers {
        let (test, lessons) = chapter.lessons.split_last().unwrap();
        let is_tested =
            |lesson: &Lesson| test.steps.iter().any(|step| step.tests.as_ref() == Some(&lesson.id));
        assert!(lessons.iter().all(is_tested), "{}", test.id);
    }
    assert!(count("castling") + count("no-castling") >= 20);
    assert!(count("en-passant") >= 12 && count("promotion") >= 12);
    for lesson in for_readers[2..].iter().flat_map(|chapter| &chapter.lessons) {
        let as_black =
            lesson.exercises().filter(|step| step.look.orientation == Color::Black).count();
        assert!(4 * as_black >= lesson.exercises().count(), "{}", lesson.id);
    }
}

#[test]
fn hints_alone_lead_to_full_marks() {
    for step in exercises().into_iter().filter(|step| step.cue.is_none()) {
        let mut runner = Runner::new(step.clone());
        while let Some(input) = runner.right_input() {
            for _ in 0..3 {
                runner.hint();
                assert!(!say(&runner.feedback().unwrap().body).is_empty(), "{}", step.id);
            }
            runner.input(input);
        }
        assert_eq!(runner.standing(), Standing::Solved(Stars::Three), "{}", step.id);
    }
}

/// Whatever a learner does, it is answered in words and there is still a way to finish.
#[test]
fn nobody_gets_stuck() {
    let mut rng = fastrand::Rng::with_seed(11);
    for step in exercises() {
        let mut runner = Runner::new(step.clone());
        for _ in 0..40 {
            let [from, to] = [(); 2].map(|()| Square::index(rng.usize(..64)));
            let legal = match runner.controls() {
                Controls::Moves { position, .. } => rng.choice(position.legal_moves()),
                _ => None,
            };
            match rng.u8(..12) {
                0 => runner.hint(),
                1 => runner.undo(),
                2 => _ = runner.input(Input::Choose(rng.usize(..5))),
                3 => _ = runner.input(Input::Move(Attempt::new(from, to))),
                4..=6 => _ = runner.input(Input::Click(from)),
                _ => _ = runner.input(legal.map_or(Input::Click(to), |m| Input::Move(m.attempt()))),
            }
            if let Some(Feedback { title, body, .. }) = runner.feedback() {
                assert!(!say(&body.clone().then(title.clone())).is_empty());
            }
        }
        runner.show_me();
        while let Some(input) = runner.right_input() {
            runner.input(input);
        }
        assert!(matches!(runner.standing(), Standing::Solved(_)), "{}", step.id);
    }
}

#[test]
fn nothing_may_come_on_the_path_before_it_is_taught() {
    let faults = |stops: &str| {
        let text = format!(
            r#"Path(parts: [Part(title: "t", diploma: "d", icon: "P", can: "c", stops: [{stops}])])"#
        );
        let mut report = Course::report(Rigor::Load);
        report.prove_path(Source::new("path.ron", &text));
        Vec::from_iter(report.faults.iter().map(ToString::to_string)).join("\n")
    };
    let rook = r#"Stop(id: "a", does: Steps(["rook/turn-a-corner"])),"#;
    assert_eq!(faults(&format!(r#"{rook} Stop(id: "b", does: MiniGame("rook/duel", Chick))"#)), "");
    for (does, fault) in [
        (r#"MiniGame("queen/hunt", Chick)"#, "_moves before it is taught"),
        ("Game(Chick)", "is a whole game"),
        ("Exam([castling])", "needs castling"),
        (r#"Lesson("checkmate")"#, "before it is taught"),
        ("Chances([notation])", "no game can steer"),
        (r#"Steps(["rook/turn-a-corner"])"#, "comes twice"),
        (r#"Steps(["rook/gone"])"#, "nothing has the id"),
    ] {
        let found = faults(&format!(r#"{rook} Stop(id: "b", does: {does})"#));
        assert!(found.contains(fault), "{does}: {found}");
    }
}
