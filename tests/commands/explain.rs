use serde_json::{Value, json};

use crate::{run, utf16};

#[test]
fn cases_that_other_programs_got_wrong() {
    let cases = include_str!("../fixtures/rule-cases.jsonl").lines();
    let cases: Vec<Value> = cases.map(|line| serde_json::from_str(line).unwrap()).collect();
    let questions: String = cases.iter().map(|case| format!("{}\n", case["ask"])).collect();
    let answers = run(&["explain", "--batch"], questions).records();
    assert_eq!(answers.len(), cases.len());
    for (case, answer) in cases.iter().zip(answers) {
        for (path, wanted) in case["want"].as_object().unwrap() {
            let found = path.split('.').fold(&answer, |value, key| &value[key]);
            assert!(
                found == wanted || (wanted == "*" && found.is_string()),
                "{}: {found}",
                case["what"]
            );
        }
    }
}

#[test]
fn a_refusal_has_its_reason_squares_and_sentence() {
    let ran = run(&["explain", "--json", "--fen", "4k3/8/b7/8/8/8/8/4K2R w K", "O-O"], "");
    let expected = json!({
        "legal": false,
        "reason": "castle_through_check",
        "squares": ["f1", "a6"],
        "title": "You can't castle through check",
        "text": "Your king would cross f1, and the black bishop on a6 attacks that square.",
    });
    assert_eq!(ran.records()[0]["try"], expected);
}

#[test]
fn prose_says_how_the_game_stands() {
    let ran = run(&["explain", "--moves", "1. f3 e5 2. g4", "Qh4"], "");
    assert!(
        ran.out.contains("Qh4# is legal") && ran.out.contains("Black wins by checkmate"),
        "{}",
        ran.out
    );
}

#[test]
fn a_batch_answers_every_line_good_or_bad() {
    let long = "x".repeat(3 << 20);
    let lines = [
        "not json",
        "",
        r#"{"moves": ["e5"]}"#,
        r#"{"move": ["e4"]}"#,
        r#"{"try": 4}"#,
        &long,
        r#"{"id": 7}"#,
    ];
    let answers = run(&["explain", "--batch"], lines.join("\n")).records();
    let errors: Vec<bool> = answers.iter().map(|answer| answer["error"].is_string()).collect();
    assert_eq!(errors, [true, true, true, true, true, true, false]);
}

#[test]
fn a_batch_may_come_from_windows() {
    let text = "{\"try\": \"♘f3\"}\r\n{\"try\": \"e4\"}\r\n";
    let clean = run(&["explain", "--batch"], text).records();
    assert_eq!(clean[0]["try"]["san"], "Nf3");
    assert_eq!(run(&["explain", "--batch"], utf16(text)).records(), clean);
    assert_eq!(run(&["explain", "--batch"], format!("\u{feff}{text}")).records(), clean);
}

#[test]
fn the_idea_is_given_only_when_asked_for() {
    let fork = "r3k3/p6p/8/3N4/8/8/P6P/4K3 w";
    let questions =
        [json!({"fen": fork, "idea": true}), json!({"idea": true}), json!({"fen": fork})];
    let answers =
        run(&["explain", "--batch"], questions.map(|it| format!("{it}\n")).concat()).records();
    let idea = &answers[0]["idea"];
    assert_eq!((&idea["line"][0], &idea["line"][2]), (&json!("d5c7"), &json!("c7a8")));
    assert_eq!((&idea["motifs"], &idea["skill"]), (&json!(["fork"]), &json!("forks")));
    assert_eq!((answers[1].get("idea"), answers[2].get("idea")), (Some(&Value::Null), None));
    assert!(run(&["explain", "--idea", "--fen", fork], "").out.contains("at once: a fork."));
}
