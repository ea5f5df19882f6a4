//! Tests, the placement check, the quick route and the reference.

use super::*;

/// Goes through a lesson, getting wrong the steps that test these lessons.
fn sit(id: &str, unknown: &[&str]) -> Session {
    let mut session = session();
    act(&mut session, Go::Lesson(id.to_owned()));
    while session.step_screen().is_some() {
        let is_known =
            runner(&session).step().tests.as_deref().is_none_or(|id| !unknown.contains(&id));
        answer(&mut session, is_known);
    }
    session
}

fn advice(session: &Session) -> String {
    let Screen::Summary(test) = session.screen() else { panic!() };
    say(&Advice::after(test, &session.journey()).unwrap().message())
}

#[test]
fn a_test_points_to_the_lessons_to_repeat() {
    assert!(advice(&sit("test-pieces", &[])).contains("nothing to repeat"));
    assert_eq!(
        advice(&sit("test-pieces", &["knight"])),
        "It would help to look at “The knight” again."
    );
}

#[test]
fn the_placement_check_starts_the_learner_at_the_first_gap() {
    let mut session = sit("placement", &["forks", "castling"]);
    act(&mut session, StepAction::Next);
    assert!(runner(&session).step().id.starts_with("castling/"));
}

#[test]
fn continue_stays_on_the_quick_route_until_the_learner_leaves_it() {
    let mut session = session();
    act(&mut session, Go::Lesson("quick-route".to_owned()));
    (0..3).for_each(|_| answer(&mut session, true));
    assert_eq!(bookmark(&session), Some(("quick-route", 3)));
    act(&mut session, Go::Lesson("welcome".to_owned()));
    assert_eq!(
        runner(&session).step().id,
        "welcome/two-stars",
        "its first step was done on the route"
    );
    answer(&mut session, true);
    assert_eq!(bookmark(&session), Some(("welcome", 2)));
}

#[test]
fn looking_something_up_leaves_the_step_as_it_was() {
    let mut session = session();
    act(&mut session, Go::Continue);
    finish_step(&mut session);
    let scene = runner(&session).scene();
    [Go::Aside(Aside::Reference(0)), Go::Aside(Aside::Settings), Go::Back]
        .into_iter()
        .for_each(|action| act(&mut session, action));
    assert_eq!(runner(&session).scene(), scene);
}
