use serde_json::json;

use crate::{run, utf16};

const VERSION_1: &str = include_str!("../fixtures/lesson-v1.ron");

#[test]
fn the_built_in_course_passes_a_strict_check_from_any_folder() {
    let ran = run(&["check", "--strict"], "");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

/// A reader of the records takes such an exercise for a mate in one or two.
#[test]
fn a_short_mate_in_the_course_accepts_no_longer_one() {
    let mut mates = run(&["lessons", "--json"], "").records();
    mates.retain(|it| it["goal"] == "checkmate" && it["par"].as_u64().is_some_and(|par| par <= 2));
    assert!(mates.len() > 20);
    for mate in mates {
        assert_eq!(mate["within"], mate["par"], "{}", mate["id"]);
    }
}

#[test]
fn format_1_is_read_whole() {
    assert_eq!(run(&["check", "--strict", "-"], VERSION_1).status, 0);
    let records = run(&["lessons", "--json", "-"], VERSION_1).records();
    let goals: Vec<_> = records.iter().map(|record| record["goal"].as_str().unwrap()).collect();
    let expected = "stars checkmate castle en_passant click_squares click_squares place_pieces \
                    multiple_choice is_it_legal name_the_status";
    assert_eq!(goals.join(" "), expected);
    let mate = json!({
        "id": "fixture/mate", "lesson": "fixture", "goal": "checkmate", "prompt": "Mate.", "skill": "mate_in_one",
        "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "moves": ["f2f3", "e7e5", "g2g4"],
        "par": 1, "within": 1, "answers": ["d8h4"], "solution": ["d8h4"], "opponent": "best",
    });
    assert_eq!(records[1], mate);
    assert_eq!((&records[2]["narrowed"], &records[2]["par"]), (&json!(true), &json!(2)));
    assert_eq!(records[3]["solution"], json!(["e5e4", "d2d4", "e4d3"]));
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let clean = run(&["lessons", "--json", "-"], VERSION_1).out;
    assert!(clean.contains("star – it’s near"));
    let windows_1252 = encoding_rs::WINDOWS_1252.encode(VERSION_1).0.into_owned();
    let notepad = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")).into_bytes();
    let old_mac = VERSION_1.replace('\n', "\r").into_bytes();
    for bytes in [utf16(VERSION_1), utf16(VERSION_1).split_off(2), windows_1252, notepad, old_mac] {
        assert_eq!(run(&["lessons", "--json", "-"], bytes).out, clean);
    }
}

#[test]
fn a_file_that_is_no_lesson_is_refused_with_the_cause() {
    let huge = " ".repeat(3 << 20);
    for (text, cause) in [
        ("", "empty"),
        ("{\\rtf1 Lesson(", "rich text"),
        ("PK\x03\x04\0\0", "not a text file"),
        (&huge, "2 MB"),
    ] {
        let ran = run(&["check", "-"], text);
        assert!(ran.status == 1 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_fault_gives_file_line_and_remedy_and_hides_no_other_lesson() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.ron"), VERSION_1.replace("hint:", "hnit:")).unwrap();
    std::fs::write(folder.path().join("GOOD.RON"), VERSION_1.replace("\"fixture\"", "\"other\""))
        .unwrap();
    let ran = run(&["lessons", folder.path().to_str().unwrap()], "");
    assert!(
        ran.err.contains("bad.ron:13:") && ran.err.contains("did you mean `hint`?"),
        "{}",
        ran.err
    );
    assert!(ran.status == 1 && ran.out.contains("other"));
}

#[test]
fn a_warning_fails_only_a_strict_check() {
    let doubtful = VERSION_1.replace("w K - 0 1", "w KQ - 0 1");
    assert_eq!(run(&["check", "-"], &doubtful).status, 0);
    assert_eq!(run(&["check", "--strict", "-"], &doubtful).status, 1);
}

#[test]
fn a_new_lesson_passes_the_check_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Año 3, rooks.ron");
    let path = path.to_str().unwrap();
    assert_eq!([run(&["new", path], "").status, run(&["new", path], "").status], [0, 1]);
    assert_eq!(run(&["check", "--strict", path], "").status, 0);
    assert_eq!(run(&["lessons", "--json", path], "").records()[0]["lesson"], "año-3-rooks");
}

#[test]
fn the_path_is_printed_in_order_and_each_kind_of_stop_opens() {
    let stops = run(&["path", "--json"], "").records();
    let first = serde_json::json!({"id": "path-rook", "part": 1, "title": "The rook", "kind": "lesson", "steps": 9});
    assert!(stops[0] == first && stops.iter().all(|stop| stop["id"] != "path-rare-draws"));
    for (kind, says) in [
        ("lesson", "to the star"),
        ("mini_game", "black rooks"),
        ("drill", "1 of 6"),
        ("game", "Your move"),
        ("exam", "no hints"),
    ] {
        let id = stops.iter().find(|stop| stop["kind"] == kind).unwrap()["id"].as_str().unwrap();
        let folder = tempfile::tempdir().unwrap();
        let ran = run(&["--data-dir", folder.path().to_str().unwrap(), "text", id], "");
        assert!(ran.out.contains(says), "{id}: {}", ran.out);
    }
}
