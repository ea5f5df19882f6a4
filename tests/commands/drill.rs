use crate::run;

#[test]
fn a_seed_gives_the_same_records_however_many_are_asked_for() {
    let drill = |count| {
        run(&["drill", "Mate-In-1", "--seed", "4", "--count", count, "--json"], "").records()
    };
    let (few, more) = (drill("3"), drill("8"));
    assert_eq!((more.len(), &more[..3]), (8, &few[..]));
    assert!(more.iter().all(|drill| drill["goal"] == "checkmate"
        && drill["par"] == 1
        && drill["lesson"] == "mate-in-1"));
}

#[test]
fn an_unknown_topic_is_answered_with_the_list() {
    let ran = run(&["drill", "castle"], "");
    assert!(ran.status == 2 && ran.err.contains("en-passant"), "{}", ran.err);
}

#[test]
fn printed_drills_have_answers_and_their_moves_do_not_give_them_away() {
    let out = run(&["drill", "mate-or-stalemate", "--seed", "1", "--difficulty", "hard"], "").out;
    assert!(out.matches("Answer: ").count() == 10 && !out.contains(['#', '+']), "{out}");
}

#[test]
fn the_terminal_tutor_has_rounds_and_a_review() {
    let guesses = "a\nb\nc\nd\n\n".repeat(10);
    let out = run(&["text", "practise/name-the-square"], guesses).out;
    assert!(out.contains("Drill 10 of 10") && out.contains("of 10 right first time"), "{out}");

    let out = run(&["text"], "d2g4\nprogress\nreview\npractise\ncastling streak\nhint\n").out;
    for expected in ["Just begun", "Remember: A rook moves", "0 in a row", "with no hints"] {
        assert!(out.contains(expected), "{expected}: {out}");
    }
}
