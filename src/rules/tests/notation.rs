use super::*;

#[track_caller]
fn all_mean(game: &Game, uci: &str, spellings: &[&str]) {
    for text in spellings {
        assert_eq!(
            read_move(game, text).map(|played| played.to_string()),
            Ok(uci.to_owned()),
            "{text}"
        );
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let start = game("", "");
    let knight = [
        "Nf3", "nf3", "NF3", " Nf3!? ", "♘f3", "♞f3", "Ng1-f3", "Ng1–f3", "g1f3", "G1 F3", "1.Nf3",
        "1. Nf3+",
    ];
    all_mean(&start, "g1f3", &knight);
    all_mean(&start, "e2e4", &["e4", "E4", "Pe4", "e2-e4", "E2E4", "♙e4", "e4."]);
    all_mean(&start, "b2b4", &["b4", "B4", "b2b4", "B2B4"]);
    let castles = game("r3k2r/8/8/8/8/8/8/R3K2R w KQkq", "");
    all_mean(&castles, "e1g1", &["O-O", "0-0", "o-o", "OO", "O–O+", "e1g1", "e1h1", "Kg1"]);
    all_mean(&castles, "e1c1", &["O-O-O", "0-0-0", "ooo", "5. 0-0-0!"]);
    all_mean(
        &game("8/4P3/8/8/8/8/8/8", ""),
        "e7e8q",
        &["e8=Q", "e8Q", "e8q", "e8(Q)", "e8/Q", "e7e8q", "e8=♕"],
    );
    all_mean(
        &game("", "e4 a6 e5 d5"),
        "e5d6",
        &["exd6", "exd6 e.p.", "exd6ep", "exd6e.p.+", "ed6", "Exd6", "e5:d6", "e5×d6"],
    );
}

#[test]
fn b_is_the_pawn_where_it_can_be_and_a_capital_is_the_bishop() {
    let both = game("8/8/8/8/2p5/1P6/8/5B2", "");
    all_mean(&both, "b3c4", &["bxc4", "bc4"]);
    all_mean(&both, "f1c4", &["Bxc4", "Bc4"]);
    all_mean(&both, "f1e2", &["be2", "BE2"]);
    all_mean(&game("", "e4 e5"), "f1c4", &["bc4"]);
    all_mean(&game("", "e4 e5"), "f1b5", &["bb5"]);
    assert!(read_move(&game("8/8/8/8/2p5/1P6/8/8", ""), "Bxc4").is_err());
}

#[test]
fn nonsense_and_foreign_letters_are_never_guessed_at() {
    let game = game("", "d4 e5");
    for text in [
        "", "Sf3", "Hf3", "Dxe5", "Cf3", "Td1", "e9", "i4", "2e4", "e4e5e6", "O-O-O-O", "Nf3 Nf6",
        "é4", "1-0", "N♞",
    ] {
        assert_eq!(
            read_move(&game, text).map_err(|why| why.reason()),
            Err(Reason::Unreadable),
            "{text}"
        );
    }
}

#[test]
fn a_line_may_have_numbers_annotations_and_a_result() {
    let moves: Vec<_> = split_moves("1. e4 a6, 2.e5 2... d5 3 exd6 e.p. ! 0-0 1-0").collect();
    assert_eq!(moves, ["e4", "a6", "2.e5", "d5", "exd6", "0-0"]);
}

#[test]
fn a_fen_may_be_short_or_untidy() {
    for text in [
        "4k3/8/8/8/8/8/8/4K2R",
        "\u{feff} \"4k3/8/8/8/8/8/8/4K2R  W\t– – 0 0\"\r\n",
        "4k3/8/8/8/8/8/8/4K2R/_w_-_-",
    ] {
        assert_eq!(read_fen(text).unwrap().0.fen(), "4k3/8/8/8/8/8/8/4K2R w - - 0 1");
    }
}

#[test]
fn rights_that_the_board_contradicts_are_dropped_with_a_warning() {
    let (position, warnings) = read_fen("4k3/8/8/8/8/8/8/4K2R w KQ e6 0 1").unwrap();
    assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    let warnings: Vec<String> = warnings.iter().map(say).collect();
    assert!(
        matches!(&warnings[..], [castling, passed] if castling.contains("a1") && passed.contains("e6"))
    );
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("", "this has 0"),
        ("8/8/8/8/8/8/8", "this has 7"),
        ("8/8/8/8/8/8/8/9", "Rank 1 of the FEN has 9"),
        ("8/8/8/8/8/8/8/7X", "“X” is not a piece"),
        ("8/8/8/8/8/8/8/8 x", "side to move"),
        ("8/8/8/8/8/8/8/8 w KX", "castling rights"),
        ("8/8/8/8/8/8/8/8 w - z9", "en passant square"),
        ("8/8/8/8/8/8/8/8 w - - -1", "move counter"),
        ("8/8/8/8/8/8/8/8 w - - 0 1 x", "after its six fields"),
        ("k7/8/8/8/8/8/8/K6K", "White has more than one king"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7", "more than 8 pawns"),
        ("k7/8/8/8/8/NNNNNNNN/NNNNNNNN/K7", "more than 16 pieces"),
        ("k6P/8/8/8/8/8/8/K7", "pawn on h8"),
        ("8/8/8/3kK3/8/8/8/8", "side by side"),
        ("k6R/8/8/8/8/8/8/K7 w", "rook on h8 already attacks"),
        ("k7/8/8/8/8/8/8/r3K2r w", "from a1 and h1"),
        ("k7/8/8/8/8/3n1n2/8/4K3 w", "from d3 and f3"),
    ] {
        let text = say(&read_fen(fen).unwrap_err());
        assert!(text.contains(cause), "{fen}: {text}");
    }
}

#[test]
fn mangled_text_is_refused_or_read_as_something_legal() {
    let mut rng = fastrand::Rng::with_seed(3);
    let letters: Vec<char> = "abcdefgh12345689KQRBNPkqrbnpxO0-=+#./ w♞é…İ".chars().collect();
    let start = game("", "e4 d5");
    for _ in 0..20_000 {
        let typed: String =
            (0..rng.usize(..7)).map(|_| letters[rng.usize(..letters.len())]).collect();
        if let Ok(played) = read_move(&start, &typed) {
            assert!(start.position().legal_moves().contains(&played), "{typed}");
        }
        let mut fen: Vec<char> = "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1".chars().collect();
        let at = rng.usize(..fen.len());
        fen[at] = letters[rng.usize(..letters.len())];
        if let Ok((position, _)) = read_fen(&String::from_iter(fen)) {
            assert_eq!(read_fen(&position.fen()).unwrap().0.essence(), position.essence());
        }
    }
}

#[test]
fn spanish_letters_are_read_in_either_case() {
    let letters = crate::words::tests::spanish().letters();
    let game = Game::new(read_fen("3r2k1/2P5/8/3p4/2P5/2N5/1B6/R2QK2R w K").unwrap().0);
    for (typed, meant) in [
        ("Re2", "e1e2"),
        ("Tb1", "a1b1"),
        ("tb1", "a1b1"),
        ("Aa3", "b2a3"),
        ("aa3", "b2a3"),
        ("Dd3", "d1d3"),
        ("dd3", "d1d3"),
        ("Cxd5", "c3d5"),
        ("cxd5", "c4d5"),
        ("ce4", "c3e4"),
        ("c5", "c4c5"),
        ("c8=D", "c7c8q"),
        ("cxd8T+", "c7d8r"),
        ("c8c", "c7c8n"),
        ("c3e4", "c3e4"),
        ("Cc3-e4", "c3e4"),
        ("♖b1", "a1b1"),
        ("♔e2", "e1e2"),
        ("Ne4", "c3e4"),
        ("0-0", "e1g1"),
    ] {
        let read = crate::rules::read_attempt_in(letters, &game, typed);
        assert_eq!(read.map(|attempt| attempt.to_string()).ok().as_deref(), Some(meant), "{typed}");
    }
}
