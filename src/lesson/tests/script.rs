use super::*;

#[track_caller]
fn assert_fault(fields: &str, severity: Severity, words: &str) {
    let report = checked(&format!("(id: \"s\", say: \"Go.\",\n{fields})"));
    let [fault] = &report.faults[..] else { panic!("{} faults in {fields}", report.faults.len()) };
    assert!(fault.to_string().contains(words), "{fault}");
    assert_eq!(
        (fault.severity, fault.file(), fault.line()),
        (severity, "test.ron", Some(3)),
        "{fault}"
    );
    assert_eq!(report.lessons.is_empty(), severity == Severity::Error);
}

#[test]
fn the_manuals_examples_are_sound() {
    let manual = include_str!("../../../docs/lessons.md");
    let mut examples = manual.split("```ron").skip(1).map(|rest| rest.split("```").next().unwrap());
    let mut report = Report::default();
    report.read(Source::new("manual", examples.next().unwrap()), Rigor::Prove);
    assert_sound(&report);
    let (games, steps): (Vec<&str>, Vec<&str>) =
        examples.partition(|text| text.contains("MiniGame"));
    let lesson = lesson(&format!("{}], games: [{}", steps.join(","), games.join(",")));
    assert!(lesson.steps.len() > 10 && !lesson.games.is_empty());
}

#[test]
fn a_fen_a_piece_list_and_a_diagram_say_the_same() {
    let diagram =
        format!("Diagram(\"....k...\n{}P P . . . . . .\n....K..R\")", "........\n".repeat(5));
    for board in [
        r#"Fen("4k3/8/8/8/8/8/PP6/4K2R w K")"#,
        r#"Pieces(white: "ke1, RH1; a2-b2", black: "Ke8")"#,
        &diagram,
    ] {
        let lesson = lesson(&format!("(id: \"s\", say: \"Go.\", board: {board})"));
        assert_eq!(lesson.steps[0].game.position().fen(), "4k3/8/8/8/8/8/PP6/4K2R w K - 0 1");
    }
}

#[test]
fn each_kind_of_error_is_found_on_its_line() {
    for (fields, words) in [
        (r#"bord: Start"#, "did you mean `board`?"),
        (r#"board: Start, hint: “Look”"#, "curly quotes"),
        (r#"board: Fen("8/8/8")"#, "this has 3"),
        (r#"board: Pieces(white: "Ke1", black: "Ke2")"#, "side by side"),
        (r#"board: Pieces(white: "Sf3")"#, "not a piece on a square"),
        (r#"board: Pieces(white: "Ra1 Na1")"#, "two pieces stand on a1"),
        (r#"board: Start, arrows: "e2e9""#, "not an arrow"),
        (r#"board: Start, moves: "e4 e5 Ke3""#, "just one square"),
        (r#"board: Start, task: Demo([("e4", ""), ("d4", "")])"#, "cannot be played here by Black"),
        (r#"board: Pieces(white: "Ba1"), task: Stars("a2")"#, "cannot reach the goal"),
        (r#"board: Start, task: Play(goal: Checkmate)"#, "by move 1"),
        (
            r#"board: Start, moves: "f3 e5 g4 Qh4", task: Play(goal: Checkmate)"#,
            "already checkmate",
        ),
        (r#"board: Pieces(white: "Ra1"), task: Play(goal: CaptureAll)"#, "already solved"),
        (
            r#"board: Start, task: Play(goal: Check, opponent: Scripted("e4 e4 Qh5"))"#,
            "cannot be played",
        ),
        (
            r#"board: Start, task: Play(goal: Check, opponent: Scripted("e4 f6 Qg4"))"#,
            "not reach the goal with Qg4",
        ),
        (r#"board: Start, task: IsItLegal(attempt: "O-O", answer: Yes)"#, "No(castle_blocked)"),
        (
            r#"board: Start, task: IsItLegal(attempt: "O-O", answer: No(pinned))"#,
            "No(castle_blocked)",
        ),
        (r#"board: Start, task: IsItLegal(attempt: "e4", answer: No(pinned))"#, "is legal"),
        (r#"board: Start, task: NameTheStatus(answer: Check)"#, "answer: Playing"),
        (r#"board: Start, moves: "Nf3 Nf6 Ng1 Ng8", task: MayClaim(Yes)"#, "only twice"),
        (r#"board: Start, task: ClaimDraw"#, "no move allows a claim"),
        (r#"board: Start, task: OutOfTime(Draws)"#, "OutOfTime(Loses)"),
        (
            r#"board: Start, moves: "Nf3", task: NameTheMove([Right("Kf3"), Wrong("f3", "")])"#,
            "written Nf3",
        ),
        (
            r#"board: Pieces(white: "Ke1 Ra1", black: "Ke5"), task: Play(goal: Checkmate, within: 5)"#,
            "by move 5",
        ),
        (r#"board: Start, more: "Move your rook on a2.""#, "a2 has a white pawn"),
        (r#"board: Start, hint: "The black Queen on d1, see?""#, "d1 has a white queen"),
        (r#"board: Start, task: Choose([Wrong("A", ""), Wrong("B", "")])"#, "a right and a wrong"),
        (r#"board: Start, task: ClickAll(MovesOf("a1"))"#, "no square to click"),
        (r#"board: Start, task: Place(white: "Ra1")"#, "already stands on a1"),
    ] {
        assert_fault(fields, Severity::Error, words);
    }
}

#[test]
fn doubts_are_warnings() {
    assert_fault(
        r#"board: Start, task: Play(goal: Checkmate, within: 9)"#,
        Severity::Warning,
        "not proved",
    );
    assert_fault(r#"board: Fen("4k3/8/8/8/8/8/8/4K3 w K")"#, Severity::Warning, "was dropped");
    let too_easy =
        r#"board: Pieces(white: "Kf6 Qg1", black: "Kh8"), task: Play(goal: Checkmate, within: 2)"#;
    assert_fault(too_easy, Severity::Warning, "sooner than");
}

#[test]
fn one_faulty_step_does_not_hide_the_next() {
    let report = checked(
        r#"(id: "a", say: "Go.", board: Strat),
        (id: "b", say: "Go.", board: Start),
        (id: "b", say: "", board: Start),"#,
    );
    let lines: Vec<_> = report.faults.iter().map(|fault| fault.line().unwrap()).collect();
    assert_eq!(lines, [2, 4, 4]);
}

#[test]
fn a_newer_format_is_named_as_the_cause() {
    let mut report = Report::default();
    report.read(
        Source::new("new.ron", "Lesson(version: 2, chapters: [Whatever(x: 1)])"),
        Rigor::Load,
    );
    assert!(report.faults[0].text.contains("format 2"), "{}", report.faults[0]);
}

#[test]
fn deep_nesting_is_refused() {
    for opener in ["[", "(", "(a:", "A("] {
        let report = checked(&opener.repeat(50_000));
        assert_eq!(report.count(Severity::Error), 1);
    }
}

#[test]
fn a_mangled_file_gives_faults_that_can_be_printed() {
    let sound: Vec<char> = include_str!("../../../tests/fixtures/lesson-v1.ron").chars().collect();
    let (mut rng, mut faults) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..600 {
        let mut text = sound.clone();
        let at = rng.usize(..text.len());
        match rng.u8(..3) {
            0 => text.truncate(at),
            1 => _ = text.remove(at),
            _ => text[at] = rng.choice("é“\"()[],:\\\n\t9-♞".chars().collect::<Vec<_>>()).unwrap(),
        }
        let mut report = Report::default();
        report.read(Source::new("mangled.ron", &String::from_iter(text)), Rigor::Load);
        assert!(report.faults.iter().all(|fault| fault.to_string().contains("mangled.ron")));
        faults += report.faults.len();
    }
    assert!(faults > 200);
}

#[test]
fn text_may_name_a_piece_wherever_the_step_shows_or_imagines_it() {
    for fields in [
        r#"moves: "Nf3", more: "The knight on g1 has moved.""#,
        r#"task: Play(goal: Develop), done: "The knight on c3 is one answer.""#,
        r#"more: "A rook on e4 sees far. Put the queen on d4.""#,
    ] {
        assert_sound(&checked(&format!(r#"(id: "s", say: "Look.", board: Start, {fields})"#)));
    }
}

#[test]
fn the_manual_has_an_example_of_every_task_and_goal() {
    let manual = include_str!("../../../docs/lessons.md");
    let examples: String =
        manual.split("```ron").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    // The remedy for an unknown name lists all that there are.
    for unknown in ["Zzzz", "Play(goal: Zzzz)"] {
        let report = checked(&format!(r#"(id: "s", say: "Go.", board: Start, task: {unknown})"#));
        let names = report.faults[0].remedy.strip_prefix("use one of: ").unwrap().split(", ");
        let missing: Vec<&str> = names
            .filter(|name| !examples.split(|c: char| !c.is_alphabetic()).any(|word| word == *name))
            .collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
