use strum::VariantArray;

use super::*;
use crate::rules::tests::{game, say};
use crate::search::material::haul;
use crate::words::{Language, Words};

fn idea(fen: &str, moves: &str) -> Option<Idea> {
    let game = game(fen, moves);
    let position = *game.position();
    let line = search(position, position.legal_moves(), LOOK).finish();
    Idea::of(game.plies().last().copied(), position, &line)
}

/// A position for each theme, with its first move and part of its sentence.
const EXAMPLES: [(Theme, &str, &str, &str); 12] = [
    (Theme::SmotheredMate, "5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w", "Qg8+", "a smothered mate"),
    (Theme::BackRankMate, "6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#", "shut in by his own pieces"),
    (
        Theme::DoubleCheck,
        "4k3/pp1q1ppp/8/8/4N3/8/PP3PPP/4R1K1 w",
        "Nf6+",
        "together with your rook",
    ),
    (
        Theme::DiscoveredAttack,
        "6k1/pp1q1ppp/8/8/8/3B4/PP3PPP/3R2K1 w",
        "Bxh7+",
        "let your rook attack the queen",
    ),
    (Theme::Fork, "r3k3/p6p/8/3N4/8/8/P6P/4K3 w", "Nc7+", "the king and the rook on a8 at once"),
    (Theme::Skewer, "8/8/8/3k3r/8/8/8/R3K3 w", "Ra5+", "chase the king away and take the rook"),
    (Theme::Pin, "4k3/pp3p2/3p4/4n3/8/8/PP3P2/4R1K1 w", "f4", "the king stands behind it"),
    (
        Theme::CapturingDefender,
        "6k1/pp3ppp/5n2/3b2B1/8/8/PP3PPP/3R2K1 w",
        "Bxf6",
        "first take the knight on f6",
    ),
    (Theme::TrappedPiece, "6k1/pp3ppp/8/8/8/1P6/b1P2PPP/2K4R w", "Kb2", "no safe square"),
    (
        Theme::Deflection,
        "3qk3/pp2pppp/2p5/8/2B5/8/PP3PPP/3Q2K1 w",
        "Bxf7+",
        "drawn away from guarding d8",
    ),
    (Theme::HangingPiece, "6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w", "Rxd5", "has no protector"),
    (Theme::Promotion, "8/P7/8/8/8/7k/8/K7 w", "a8=Q", "reach a8 and promote"),
];

#[test]
fn each_motif_is_found_told_drawn_and_taught() {
    assert_eq!(EXAMPLES.map(|example| example.0), Theme::VARIANTS);
    let course = crate::lesson::Course::built_in();
    for (theme, fen, first, words) in EXAMPLES {
        let idea = idea(fen, "").unwrap_or_else(|| panic!("{theme:?}"));
        let said = say(&idea.message());
        assert_eq!(
            (idea.themes().first(), idea.first().san()),
            (Some(&theme), first.to_owned()),
            "{said}"
        );
        assert!(said.contains(words), "{said}");
        assert!(!marks(idea.motif().unwrap(), Tone::Guide).is_empty());
        assert!(course.teaching(idea.skill().unwrap()).is_some(), "{theme:?}");
        assert_ne!(Words::new(Language::of("es").unwrap()).say(&idea.message()), said);
    }
}

#[test]
fn a_level_position_has_no_idea_and_a_recapture_is_no_free_piece() {
    assert_eq!(idea("", "e4 e5"), None);
    assert_eq!(idea("", "e4 d5 Nc3 Nf6 exd5 Nxd5 Nxd5").unwrap().themes(), []);
}

#[test]
fn a_mate_in_three_is_seen_to_its_end() {
    let idea = idea("r5rk/5p1p/5R2/4B3/8/8/7P/7K w", "").unwrap();
    assert_eq!(
        Vec::from_iter(idea.line().iter().map(Ply::san)),
        ["Ra6+", "f6", "Bxf6+", "Rg7", "Rxa8#"]
    );
}

/// Careless games have every kind of exchange in plenty.
#[test]
fn a_tally_adds_up_and_has_the_piece_that_is_named() {
    let (mut rng, mut told) = (fastrand::Rng::with_seed(4), 0);
    for _ in 0..6 {
        let mut position = Position::start();
        for _ in 0..50 {
            let Some(played) = rng.choice(position.legal_moves()) else { break };
            let ply = Ply { before: position, played };
            position = ply.after();
            let blunder = Blunder::at_a_glance(ply, 1).filter(|it| !it.sequence.is_mate());
            let Some(Blunder { sequence, .. }) = blunder else { continue };
            let won = |color| -> i32 {
                let plies = sequence.unanswered(color).into_iter();
                plies.map(|index| haul(sequence.plies[index].played)).sum()
            };
            assert_eq!(won(ply.mover()) - won(!ply.mover()), sequence.gain());
            let prize = sequence.plies[sequence.climax(!ply.mover()).unwrap()].played;
            let tally = say(&msg!("idea-wins", prize = sequence.takings(!ply.mover()).unwrap()));
            let role = prize.captured.or(prize.promotion()).unwrap();
            assert!(tally.contains(&format!("{role:?}").to_lowercase()), "{tally}");
            told += 1;
        }
    }
    assert!(told > 50, "{told}");
}
