use super::*;
use crate::rules::tests::game;
use crate::rules::{Square, read_move, san};

fn aim(aim: Aim, within: usize, opponent: Opponent) -> Challenge {
    Challenge { goal: Goal::Aims(aim, Vec::new()), within: Some(within), opponent }
}

fn stars(squares: &[Square]) -> Challenge {
    let stars = squares
        .iter()
        .fold(Default::default(), |all: crate::rules::BitBoard, s| all | s.bitboard());
    Challenge { goal: Goal::Stars(stars), within: None, opponent: Opponent::Absent }
}

fn outlook(challenge: &Challenge, fen: &str) -> Outlook {
    challenge.outlook(challenge.start(*game(fen, "").position()))
}

fn accepted(challenge: &Challenge, fen: &str) -> Vec<String> {
    let position = *game(fen, "").position();
    let start = challenge.start(position);
    let mut moves = position.legal_moves();
    moves.retain(|&played| !matches!(challenge.respond(start, played), Response::Fails { .. }));
    let mut names: Vec<String> = moves.into_iter().map(|played| san(&position, played)).collect();
    names.sort();
    names
}

#[test]
fn par_is_the_shortest_route() {
    let corner_to_corner = outlook(&stars(&[Square::H8]), "8/8/8/8/8/8/8/N7");
    assert!(matches!(corner_to_corner, Outlook::Solvable { moves: 6, .. }));
    let passing_over_is_not_collecting =
        outlook(&stars(&[Square::A3, Square::A8]), "8/8/8/8/8/8/8/R7");
    assert!(matches!(passing_over_is_not_collecting, Outlook::Solvable { moves: 2, .. }));
}

#[test]
fn a_star_of_the_other_colour_is_hopeless_for_a_bishop() {
    assert_eq!(outlook(&stars(&[Square::A2]), "8/8/8/8/8/8/8/B7"), Outlook::Hopeless);
}

#[test]
fn a_dead_end_is_noticed_at_once() {
    assert_eq!(accepted(&stars(&[Square::E3]), "8/8/8/4p3/8/8/4P3/8"), ["e3"]);
}

#[test]
fn every_mate_is_accepted() {
    let mate = aim(Aim::Checkmate, 1, Opponent::Best);
    assert_eq!(accepted(&mate, "6k1/2P2ppp/8/8/8/8/8/R5K1"), ["Ra8#", "c8=Q#", "c8=R#"]);
}

#[test]
fn a_mate_in_two_must_beat_every_defence_and_not_stalemate() {
    assert_eq!(accepted(&aim(Aim::Checkmate, 2, Opponent::Best), "8/5P1k/5K2/8/8/8/8/8"), ["f8=R"]);
}

#[test]
fn an_absent_opponent_may_not_be_left_in_check() {
    let moves = accepted(&aim(Aim::Castle, 2, Opponent::Absent), "4k3/8/8/8/8/8/8/4KB1R w K");
    assert!(moves.contains(&"Bc4".to_owned()) && !moves.contains(&"Bb5+".to_owned()), "{moves:?}");
}

#[test]
fn a_script_gives_way_to_the_best_reply_where_it_is_illegal() {
    let fen = "4k3/7p/8/8/8/8/8/4KB1R w K";
    let line = game(fen, "Bc4 h6 O-O").plies().iter().map(|ply| ply.played).collect();
    let challenge = aim(Aim::Castle, 2, Opponent::Scripted(line));
    let reply = |text| {
        let game = game(fen, "");
        match challenge.respond(challenge.start(*game.position()), read_move(&game, text).unwrap())
        {
            Response::GoesOn { reply, .. } => reply.map(|reply| reply.from),
            _ => None,
        }
    };
    assert_eq!(reply("Be2"), Some(Square::H7));
    assert_eq!(reply("Bb5"), Some(Square::E8));
}

#[test]
fn a_search_that_is_too_big_says_so() {
    assert_eq!(outlook(&aim(Aim::Checkmate, 20, Opponent::Best), ""), Outlook::Unknown);
}
