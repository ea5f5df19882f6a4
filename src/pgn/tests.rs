use super::*;
use crate::rules::tests::{game, say};
use crate::rules::{Color, Conclusion, Game, Position};

/// Each game as its moves in SAN, or as its fault.
fn read(text: &str) -> Vec<String> {
    let moves = |record: Record| {
        record.game().plies().iter().map(|ply| ply.san()).collect::<Vec<_>>().join(" ")
    };
    Reader::new(text).map(|game| game.map_or_else(|fault| say(&fault.message()), moves)).collect()
}

fn only(text: &str) -> Record {
    let mut games: Vec<_> = Reader::new(text).collect();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0).unwrap()
}

#[test]
fn whatever_surrounds_the_moves_is_passed_over() {
    for text in [
        "1. e4 e5 2. Nf3 *",
        "1.e4 1...e5 2.Nf3",
        "e2e4 e7e5 g1f3 1/2-1/2",
        "1. e4! $1 e5?!$6 +- 2. ♘f3± N ½–½",
        "1. e4 { [%clk 0:05:00] [%cal Ge2e4] (no variation) } e5 ; 2. d4\n%escape\n2. Nf3 1-0",
        "1. e4 {a { nested } comment} e5 (1... c5 2. Nf3 (2. c3) d6 *) (1... --) 2. Nf3",
        "[Event \"a\"]<br />[Site \"b\"] 1. e4 e5<br />2. Nf3",
        "[Event \"a\"]\r\r[Site \"b\"]\r\r1. e4, e5, 2.\rNf3",
        "1. E4 E5 2. NF3",
    ] {
        assert_eq!(read(text), ["e4 e5 Nf3"], "{text}");
    }
    assert_eq!(read("[fen \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] 1. a8(R)+"), ["a8=R+"]);
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    for (tag, value) in [
        (r#"[Event "The \"Open\" \\ 2"]"#, r#"The "Open" \ 2"#),
        (r#"[Event "Club "Victory""]"#, r#"Club "Victory""#),
        (r#"[Event "Cup [rapid]"] [Site "x"]"#, "Cup [rapid]"),
        (r#"[Event "Cup \"]"#, r"Cup \"),
        ("[ event “Cup” ]", "Cup"),
        ("[Event Cup] [Site \"x\"]", "Cup"),
    ] {
        assert_eq!(only(&format!("{tag}\n1. e4")).tags.known("Event"), Some(value));
    }
}

#[test]
fn games_are_told_apart_without_tags_or_results() {
    assert_eq!(
        read("1. e4 1-0 1. d4\n\n1. c4\n[Event \"a\"]\n[Event \"b\"]\n1. f4"),
        ["e4", "d4", "c4", "", "f4"]
    );
    assert!(read(" \n; only a remark\n").is_empty());
}

#[test]
fn a_bad_game_is_reported_with_its_line_and_the_others_are_kept() {
    for (bad, fault) in [
        ("1. e4 e5\n2. Ke3 Nc6 1-0", "Line 4: White's move 2, “Ke3”, can't be played."),
        ("1. e4 { never closed", "Line 3: A comment"),
        ("1. e4 (1. d4 e5", "Line 3: A variation"),
        ("1. e4 ) e5", "Line 3: A “)”"),
        ("1. e4 } e5", "Line 3: A “}”"),
        ("1. e4 hello *", "Line 3: “hello” is not a move"),
        ("1. e4 f5 2. Qh5+ --", "Line 3: A side that is in check"),
        ("[Variant \"Antichess\"] 1. e3", "Line 3: This game is Antichess"),
        ("[FEN \"8/8\"] 1. e3", "Line 3: "),
        ("[FEN \"8/8/8/8\n1. e3", "Line 3: The tag"),
        ("1. d4 Nf6 2. Sf3", "Line 3: “Sf3” has the piece letter S"),
        ("1. Nc3 Nf6 2. Pf3", "Line 3: “Pf3” has the piece letter P"),
        (&format!("1. e4 {}", "(1. d4 ".repeat(300)), "Line 3: Variations"),
        (&"Nf3 Nf6 Ng1 Ng8 ".repeat(1001), "Line 3: The game is longer"),
        (&"( ) ".repeat(60_000), "Line 3: The game has more"),
    ] {
        let games = read(&format!("1. a3 *\n\n{bad}\n\n[Event \"next\"]\n1. h3 *"));
        let [first, second, third] = &games[..] else { panic!("{games:?}") };
        assert!(first == "a3" && second.starts_with(fault) && third == "h3", "{games:?}");
    }
}

#[test]
fn foreign_piece_letters_are_translated_and_the_reader_is_told() {
    for text in [
        "Sf3 Sc6 e4 e5 Lb5 De7 Ke2 Tb8",
        "Cf3 Cc6 e4 e5 Ab5 De7 Re2 Tb8",
        "Pf3 Pc6 e4 e5 Lb5 De7 Ke2 Tb8",
    ] {
        assert_eq!(read(text), ["Nf3 Nc6 e4 e5 Bb5 Qe7 Ke2 Rb8"]);
        assert_eq!(only(text).warnings.len(), 1);
    }
    assert_eq!(read("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] a8=D+"), ["a8=Q+"]);
}

#[test]
fn a_faulty_variation_is_a_warning_and_null_moves_keep_their_place() {
    let record = only("1. e4 --\n(1... Ke6 2. Qa9) 2. d4 Z0 3. c4 0-1");
    assert_eq!(record.warnings.iter().map(|fault| fault.line).collect::<Vec<_>>(), [2]);
    assert_eq!(record.ply_numbers().collect::<Vec<_>>(), [1, 3, 5]);
    assert_eq!(record.result, Some(Conclusion::Win(Color::Black)));
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = fastrand::Rng::with_seed(4);
    for start in [Position::start(), *game("", "e4").position()] {
        let mut played = Game::new(start);
        while let Some(next) =
            rng.choice(played.position().legal_moves()).filter(|_| played.plies().len() < 200)
        {
            played.play(next);
        }
        let text = write(&[("White", "A \"B\"]\n\\".to_owned())], &played, Some(Conclusion::Draw));
        assert!(text.starts_with("[Event \"?\"]\n") && text.lines().all(|line| line.len() < 80));
        let record = only(&text);
        assert_eq!(record.game().position().fen(), played.position().fen());
        assert_eq!(
            (record.player(Color::White), record.result),
            (Some("A \"B\"] \\"), Some(Conclusion::Draw))
        );
    }
}

#[test]
fn no_scrap_of_text_panics_or_hangs() {
    let scraps = [
        "[", "]", "\"", "\\", "{", "}", "(", ")", "\n", " ", "e4", "1.", "é", "“", "--", "*", "$",
        "%", ";", "FEN", "(Q)", "Sf3",
    ];
    let mut rng = fastrand::Rng::with_seed(9);
    for _ in 0..5_000 {
        let text: String = (0..20).map(|_| rng.choice(scraps).unwrap()).collect();
        assert!(read(&text).len() <= 20);
    }
}

#[test]
fn a_file_that_is_no_text_is_named_as_such() {
    let fault = |bytes: &[u8]| say(&read_file(Ok(bytes)).unwrap_err());
    assert!(fault(b"PK\x03\x04...").contains("Unpack"));
    assert!(fault(b"\x89PNG\r\n\0\0\0\rIHDR").contains("not plain text"));
    assert!(say(&read_file(Ok(std::io::repeat(b' '))).unwrap_err()).contains("64 MB"));
}

#[test]
fn a_file_of_endless_games_is_cut_short_and_says_so() {
    let games = read(&"*\n".repeat(300_000));
    assert_eq!(games.len(), 200_001);
    assert!(games[200_000].contains("the rest were not read"));
}

#[test]
fn moves_copied_from_a_web_page_are_read_without_their_spaces() {
    for text in [
        "1.e4e5 2.Nf3Nc6 3.Bc4Bc5 4.O-ONf6 5.d3O-O",
        "1.e4e52.Nf3Nc63.Bc4Bc54.O-ONf65.d3O-O",
        "1.e4!e5?!2.Nf3Nc63.Bc4Bc54.0-0Nf65.d30-0",
        "1.\u{200b}e4 \u{2066}e5\u{2069} 2.N\u{ad}f3 Nc6 \u{200e}3.Bc4 Bc5 4.O-O Nf6 5.d3 O-O",
    ] {
        assert_eq!(read(text), ["e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 O-O"], "{text}");
    }
    assert_eq!(read("1.e4 e5 2.Nf3\n1.d4 d5 1. c4"), ["e4 e5 Nf3", "d4 d5", "c4"]);
    assert_eq!(read("1. e4 {Now} 1. e5 (1. ... c5) 2. Nf3"), ["e4 e5 Nf3"]);
}
