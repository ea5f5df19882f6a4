//! Holds both of our routes to legality to shakmaty.

use fastrand::Rng;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _, fen::Fen, san::SanPlus};

use super::*;

const STARTS: [&str; 5] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1p4p1/2n2b2/8/8/1B3N2/1P4P1/R3K2R w KQkq - 0 1",
    "r3k2r/pP4Pp/8/8/8/8/Pp4pP/R3K2R b Kkq - 0 1",
    "4k3/p1p1p1pp/8/1P1P1P2/2p1p1p1/8/1P1P1P1P/R3K2R w KQ - 0 1",
    "8/1p1p2p1/8/K1P1P2r/R2p1p1k/8/2P1P1P1/8 b - - 0 1",
];

fn theirs(fen: &str) -> Chess {
    fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
}

fn uci(played: shakmaty::Move) -> String {
    played.to_uci(CastlingMode::Standard).to_string()
}

/// Visits each position of some seeded random games.
fn in_random_games(games: usize, mut visit: impl FnMut(&Game, &Chess)) {
    let mut rng = Rng::with_seed(2026);
    for start in STARTS.iter().cycle().take(games) {
        let (mut ours, mut oracle) = (game(start, ""), theirs(start));
        for _ in 0..70 {
            visit(&ours, &oracle);
            let Some(played) = rng.choice(oracle.legal_moves()) else { break };
            ours.play(read_move(&ours, &uci(played)).unwrap());
            oracle.play_unchecked(played);
        }
    }
}

#[test]
fn the_judge_agrees_with_shakmaty_on_every_pair_of_squares() {
    let mut reasons = std::collections::HashSet::new();
    in_random_games(60, |game, oracle| {
        let mut accepted = Vec::new();
        for (from, to) in Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| (from, to)))
        {
            let is_pawn = game.position().placement().role(Role::Pawn).has(from);
            for promotion in
                [None].into_iter().chain(Role::ALL.map(Some).into_iter().filter(|_| is_pawn))
            {
                match judge(game, Attempt { from, to, promotion }) {
                    Ok(played) => accepted.push(played),
                    Err(illegal) => _ = reasons.insert(illegal.reason()),
                }
            }
        }
        let fen = game.position().fen();
        let sorted = |mut moves: Vec<String>| (moves.sort(), moves).1;
        let expected = sorted(oracle.legal_moves().into_iter().map(uci).collect());
        assert_eq!(sorted(accepted.iter().map(Move::to_string).collect()), expected, "{fen}");
        let listed = game.position().legal_moves();
        assert!(
            listed.len() == accepted.len() && listed.iter().all(|m| accepted.contains(m)),
            "{fen}"
        );
    });
    // Every reason but the two for typed moves.
    assert_eq!(reasons.len(), 24, "{reasons:?}");
}

#[test]
fn notation_and_endings_agree_with_shakmaty() {
    in_random_games(40, |game, oracle| {
        let (position, fen) = (game.position(), game.position().fen());
        assert_eq!(fen, Fen::from_position(oracle, EnPassantMode::Legal).to_string());
        assert_eq!(read_fen(&fen).unwrap().0.essence(), position.essence());
        assert_eq!(position.is_checkmate(), oracle.is_checkmate(), "{fen}");
        assert_eq!(position.is_stalemate(), oracle.is_stalemate(), "{fen}");
        for played in oracle.legal_moves() {
            let text = SanPlus::from_move(oracle.clone(), played).to_string();
            let ours = read_move(game, &text).unwrap_or_else(|why| panic!("{fen} {text}: {why:?}"));
            assert_eq!((ours.to_string(), san(position, ours)), (uci(played), text), "{fen}");
        }
    });
}

#[test]
fn every_refusal_has_a_title_and_names_the_squares_it_blames() {
    let mut rng = Rng::with_seed(7);
    in_random_games(40, |game, _| {
        let position = game.position();
        for from in position.placement().side(position.turn()) {
            let near = from.try_offset(rng.i8(-2..=2), rng.i8(-2..=2));
            if let Some(Err(illegal)) = near.map(|to| judge(game, Attempt::new(from, to))) {
                let text = say(&illegal.message());
                assert!(!say(&illegal.message().title()).is_empty());
                assert!(
                    illegal.squares().iter().all(|square| text.contains(&square.to_string())),
                    "{text}"
                );
            }
        }
    });
}

fn perft(position: &Position, depth: u32) -> u64 {
    let moves = position.legal_moves();
    match depth {
        0 => 1,
        1 => moves.len() as u64,
        _ => moves.into_iter().map(|played| perft(&position.after(played), depth - 1)).sum(),
    }
}

#[test]
fn perft_agrees_with_shakmaty() {
    for fen in STARTS {
        assert_eq!(perft(game(fen, "").position(), 4), shakmaty::perft(&theirs(fen), 4), "{fen}");
    }
}

/// Each line of the file is `FEN; D1 20; D2 400`.
#[test]
#[ignore = "needs PERFT_EPD, the path of a file of counts"]
fn perft_matches_a_file_of_counts() {
    let text = std::fs::read_to_string(std::env::var("PERFT_EPD").unwrap()).unwrap();
    let mut counts = 0;
    for (fen, depths) in text.lines().filter_map(|line| line.split_once(';')) {
        for (depth, nodes) in depths.split(';').filter_map(|entry| entry.trim().split_once(' ')) {
            // Unchecked, since such files hold positions that no game could reach.
            let position = Position(crate::rules::notation::read_setup(fen).unwrap());
            let found = perft(&position, depth[1..].parse().unwrap());
            assert_eq!(found.to_string(), nodes, "{fen} {depth}");
            counts += 1;
        }
    }
    assert!(counts > 0);
    println!("{counts} counts match");
}
