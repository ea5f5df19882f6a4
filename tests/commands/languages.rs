use crate::run;

const CASTLING: &str = "r3k2r/8/b7/8/8/8/8/R3K2R w KQkq";

#[test]
fn the_terminal_teaches_in_spanish_with_spanish_commands_and_letters() {
    let ran = run(&["text", "--lang", "es"], "pista\nTf4\nTd6\nabrir rook\nsalir\nd2d6\n");
    for expected in [
        " T ",
        "Pista",
        "La torre de d2 solo se mueve en línea recta",
        "Estrellas: 3 de 3",
        "== La torre",
        "Adiós",
    ] {
        assert!(ran.out.contains(expected), "{expected}: {}", ran.out);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_system_chooses_the_language_unless_one_is_named_or_saved() {
    use crate::{PROGRAM, command, finish};
    let data = tempfile::tempdir().unwrap();
    let says = |locale: &str, arguments: &[&str], word| {
        let ran = finish(
            command(PROGRAM, data.path())
                .env("LANG", "es_AR.UTF-8")
                .env("LC_ALL", locale)
                .args(arguments),
            "",
        );
        assert!(ran.out.contains(word), "{locale} {arguments:?}: {}", ran.out);
    };
    says("", &["text"], "La torre");
    says("C", &["text"], "The rook");
    says("es_MX", &["text", "--lang", "en"], "The rook");
    let profile = data.path().join("profiles/learner-1-b3485b34527ccc99.jsonl");
    std::fs::write(profile, include_str!("../fixtures/progress-v1-settings.jsonl")).unwrap();
    says("en_GB", &["text"], "La torre");
}

#[test]
fn json_has_spanish_sentences_and_english_notation() {
    let attempt = |text| {
        run(&["explain", "--lang", "es", "--json", "--fen", CASTLING, text], "").records().remove(0)
    };
    assert_eq!(
        attempt("O-O")["try"]["text"],
        "Tu rey pasaría por f1, y el alfil negro de a6 ataca esa casilla."
    );
    assert_eq!(attempt("Rd1")["try"]["san"], "Rd1");
    assert_eq!(attempt("Rd1")["try"]["uci"], "a1d1");
    assert!(
        run(&["explain", "--lang", "es", "--fen", CASTLING, "Rd1"], "")
            .out
            .contains("Rd1 es legal. El rey blanco")
    );
}

#[test]
fn the_board_is_told_in_sentences_on_request() {
    let ran = run(&["text", "no-castling/blocked", "--describe"], "describe\n");
    let (told, drawn) = ran.out.split_once("\n> ").unwrap();
    assert!(
        told.contains("White: King on e1. Rooks on a1 and h1. Knight on b1.")
            && !told.contains(" a  b  c "),
        "{told}"
    );
    assert!(drawn.contains(" a  b  c "), "{drawn}");
}

#[test]
fn the_lists_of_lessons_and_stops_are_in_spanish_too() {
    let prompts = |code| {
        let records = run(&["lessons", "--json", "--lang", code], "").records();
        Vec::from_iter(records.iter().map(|it| it["prompt"].as_str().unwrap().to_owned()))
    };
    let (english, spanish) = (prompts("en"), prompts("es"));
    assert!(english.len() > 500 && english.iter().zip(&spanish).all(|(a, b)| a != b));
    for (command, english) in [("lessons", "exercise"), ("path", "step")] {
        let out = run(&[command, "--lang", "es"], "").out;
        assert!(out.contains("La torre") && !out.contains(english), "{out}");
    }
}
