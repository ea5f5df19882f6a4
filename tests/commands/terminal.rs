use crate::run;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lesson-v1.ron");

#[test]
#[cfg(any(target_os = "linux", not(feature = "gui")))]
fn without_a_display_it_says_why_and_teaches_in_the_terminal() {
    let ran = run(&[], "d2f4\nd2d6\n");
    let why = if cfg!(feature = "gui") { "no display" } else { "without the window" };
    assert!(ran.status == 0 && ran.err.contains(why) && !ran.err.contains("panic"), "{}", ran.err);
    assert!(
        ran.out.contains("A rook doesn't move that way") && ran.out.contains("Stars: 3 of 3"),
        "{}",
        ran.out
    );
}

#[test]
fn every_kind_of_step_can_be_typed() {
    let answers = "a1 a5||||Qh4||Ne2|0-0||e4|ed3 e.p.||f3, h3||B2||qd8 Qd1||white||no||b|";
    let ran = run(&["text", FIXTURE], answers.replace('|', "\r\n") + "\r\n");
    assert!(ran.out.contains("10 of 10 solved. Stars: 3 of 3"), "{}", ran.out);
}

#[test]
fn a_promotion_asks_for_the_piece() {
    let ran = run(&["text", "promotion/knight-check"], "e8\nknight\n");
    assert!(
        ran.out.contains("Type queen, rook") && ran.out.contains("promoted to a knight"),
        "{}",
        ran.out
    );
}

#[test]
fn progress_is_kept_between_runs_and_by_profile() {
    let data = tempfile::tempdir().unwrap();
    let text = |name, input| {
        run(&["text", "--data-dir", data.path().to_str().unwrap(), "--profile", name], input).out
    };
    text("Ann", "d2d6\n");
    assert!(text("ann", "").contains("Step 2 of"));
    assert!(text("Bob", "").contains("Step 1 of"));
}

#[test]
fn where_saving_fails_the_learner_is_told_once_and_goes_on() {
    let ran = run(&["text", "--data-dir", FIXTURE], "d2d6\n\n");
    assert_eq!(ran.out.matches("isn't being saved").count(), 1, "{}", ran.out);
    assert!(ran.status == 0 && ran.out.contains("Step 2 of"));
}
