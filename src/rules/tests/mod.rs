mod notation;
mod oracle;
mod refusals;

use super::*;
use crate::words::{Message, Words};

/// An empty `fen` is the start of a game.
pub fn game(fen: &str, moves: &str) -> Game {
    let mut game =
        Game::new(if fen.is_empty() { Position::start() } else { read_fen(fen).unwrap().0 });
    for text in split_moves(moves) {
        game.play(read_move(&game, text).unwrap_or_else(|illegal| panic!("{text}: {illegal:?}")));
    }
    game
}

pub fn say(message: &Message) -> String {
    static WORDS: std::sync::LazyLock<Words> = std::sync::LazyLock::new(Words::english);
    WORDS.say(message)
}

#[test]
fn repetition_is_claimed_at_three_and_ends_the_game_at_five() {
    let after = |rounds| game("", &"Nf3 Nf6 Ng1 Ng8 ".repeat(rounds));
    assert_eq!(after(1).claims(), []);
    assert_eq!((after(2).status(), after(2).claims()), (Status::Playing, vec![Claim::Threefold]));
    assert_eq!(after(3).status(), Status::Playing);
    assert_eq!((after(4).status(), after(4).claims()), (Status::Fivefold, vec![]));
}

#[test]
fn a_position_with_a_possible_en_passant_is_not_the_same_one() {
    let shuffled = |rounds| {
        game("4k3/3p4/8/4P3/8/8/8/4K3 b", &format!("d5 {}", "Kd1 Kd8 Ke1 Ke8 ".repeat(rounds)))
    };
    assert_eq!(shuffled(2).claims(), []);
    assert_eq!(shuffled(3).claims(), [Claim::Threefold]);
}

#[test]
fn quiet_moves_are_claimed_at_fifty_and_end_the_game_at_seventy_five() {
    let after = |plies, text| game(&format!("7k/8/6K1/8/8/8/P7/1R6 w - - {plies} 90"), text);
    assert_eq!(after(98, "Rb2").claims(), []);
    assert_eq!(after(99, "Rb2").claims(), [Claim::FiftyMoves]);
    assert_eq!(after(99, "a3").claims(), []);
    assert_eq!(after(149, "Rb2").status(), Status::SeventyFiveMoves);
    assert_eq!(after(149, "Rb8").status(), Status::Checkmate);
}

#[test]
fn material_is_insufficient_only_where_mate_is_impossible() {
    for (fen, status) in [
        ("4k3/8/8/8/8/8/8/4K3", Status::DeadPosition),
        ("4k3/8/8/8/8/8/8/4KN2", Status::DeadPosition),
        ("2b1k3/8/8/8/8/8/8/4KB2", Status::DeadPosition),
        ("4kb2/8/8/8/8/8/8/4KB2", Status::Playing),
        ("4k3/8/8/8/8/8/8/3NKN2", Status::Playing),
        ("8/8/8/8/8/8/8/4KN2", Status::Playing),
        // Locked pawns: with no gap, a gap, a pawn that can be taken, and a pawn that can take.
        ("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3", Status::DeadPosition),
        ("4k3/8/8/p2p4/P2P4/8/8/4K3", Status::Playing),
        ("4k3/K7/8/p2p2p1/P2P2P1/8/8/8", Status::Playing),
        ("4k3/8/8/pp1p2p1/PP1P2P1/8/8/4K3", Status::Playing),
        // A bishop on its own pawns' colour is shut in; one on the other colour captures.
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2", Status::DeadPosition),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3", Status::Playing),
        // The only move takes the last piece.
        ("7k/6Q1/8/8/8/8/8/K7 b", Status::DeadPosition),
    ] {
        assert_eq!(game(fen, "").status(), status, "{fen}");
    }
}

#[test]
fn huge_move_counters_do_not_overflow() {
    let fen = game("4k3/8/8/8/8/8/8/R3K3 b - - 4294967295 4294967295", "Kd7").position().fen();
    assert!(fen.ends_with("4294967295 4294967295"));
}
