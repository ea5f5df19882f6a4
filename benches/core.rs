use std::time::Instant;

use chess_tutor::benchmarks;
use shakmaty::{CastlingMode, Chess, fen::Fen};

/// The start, and a crowded position with every special move.
const PERFT: [(&str, u8); 2] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
];

fn main() {
    benchmarks::run();
    for (fen, depth) in PERFT {
        let theirs: Chess =
            fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
        let ours = speed(|| benchmarks::perft(fen, depth));
        let peer = speed(|| shakmaty::perft(&theirs, depth.into()));
        assert_eq!(ours.0, peer.0);
        println!(
            "perft {depth}: {:.0} million leaves a second, and shakmaty {:.0}",
            ours.1, peer.1
        );
    }
}

fn speed(count: impl Fn() -> u64) -> (u64, f64) {
    let start = Instant::now();
    let leaves = count();
    (leaves, leaves as f64 / start.elapsed().as_secs_f64() / 1e6)
}
