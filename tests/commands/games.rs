use super::{run, utf16};

const TWO_GAMES: &str =
    "[White \"Zoë\"]\r\n\r\n1. f3 e5 2. g4 a6 *\r\n\r\n1. e4 e5\r\n2. Ke3 *\r\n";

#[test]
fn a_bad_game_is_reported_with_its_line_and_the_others_are_listed() {
    let windows_1252: Vec<u8> = TWO_GAMES.chars().map(|c| c as u8).collect();
    for bytes in [TWO_GAMES.into(), utf16(TWO_GAMES), windows_1252] {
        let ran = run(&["games", "-", "--json"], bytes);
        let [good, bad] = &ran.records()[..] else { panic!("{}", ran.out) };
        assert!(
            good["white"] == "Zoë" && good["plies"] == 4 && bad["game"] == 2 && bad["line"] == 6
        );
        assert!(ran.status == 1 && ran.err.contains("-:6: game 2"), "{}", ran.err);
    }
    assert_eq!(run(&["games", "-"], "").status, 1);
    assert_eq!(run(&["review", "missing.pgn"], "").status, 1);
}

#[test]
fn review_notes_the_mistakes_of_both_sides() {
    let review = run(&["review", "-", "--json"], TWO_GAMES).records().remove(0);
    let notes: Vec<String> = review["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {}", it["ply"], it["kind"]))
        .collect();
    assert_eq!(notes, [r#"3 "allows_mate""#, r#"4 "missed_mate""#]);
    assert!(run(&["review", "-"], TWO_GAMES).out.contains("2... a6"));
}

#[test]
fn the_engine_speaks_uci() {
    let mate = "position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1";
    let input = format!(
        "uci\nnonsense\n{mate}\ngo\n{mate} moves a1a8\ngo movetime 50\nposition startpos moves e2e5\ngo\nposition startpos\ngo infinite searchmoves a2a3\nstop\nisready\nquit\n"
    );
    let out = run(&["uci", "--seed", "1"], input).out;
    let answers: Vec<&str> =
        out.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect();
    assert_eq!(answers, ["a1a8", "0000", "0000", "a2a3"]);
    assert!(out.contains("uciok") && out.contains("readyok") && out.contains("info string"));
    assert_eq!(run(&["uci", "--level", "7"], "").status, 2);
}

#[test]
fn an_endless_search_ends_only_at_stop_and_unknown_words_are_passed_over() {
    let out = run(&["uci"], "position startpos\ngo infinite\nnonsense\njoho isready\nstop\n").out;
    let words =
        out.lines().filter_map(|line| line.split(' ').next()).filter(|&word| word != "info");
    assert_eq!(Vec::from_iter(words), ["readyok", "bestmove"]);
}

#[test]
fn a_finding_has_its_motifs() {
    let game = "[FEN \"r3k3/p6p/8/3N4/8/8/P6P/4K3 b - - 0 1\"]\n\n1... h6 *";
    let review = run(&["review", "-", "--json"], game).records().remove(0);
    assert_eq!(review["findings"][0]["motifs"], serde_json::json!(["fork"]));
}

#[test]
fn a_game_can_be_played_and_gone_over_in_the_terminal() {
    let out = run(&["text"], "play two\nf3\ne5\ng4\nQh4\nreview\n1\nquit\n").out;
    assert!(
        out.contains("Black wins by checkmate") && out.contains("Keep your king safe"),
        "{out}"
    );
}
