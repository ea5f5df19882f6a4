use super::*;
use crate::board::{Input, Outcome};
use crate::lesson::Runner;
use crate::rules::tests::{game, say};
use crate::rules::{Color, Game};
use crate::skill::Skill;

fn finish<T>(work: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(work).flatten().next().unwrap()
}

/// About the last move.
fn findings(fen: &str, moves: &str) -> Vec<Finding> {
    let mut examination = Examination::new(game(fen, moves).plies()).unwrap();
    finish(|| examination.work())
}

fn kinds(fen: &str, moves: &str) -> Vec<Kind> {
    findings(fen, moves).iter().map(|finding| finding.kind).collect()
}

fn reviewed(game: Game) -> Review {
    let mut review = Review::new(game);
    while !review.is_done() {
        review.work();
    }
    review
}

#[test]
fn each_mistake_is_put_in_words_and_given_its_skill() {
    for (fen, moves, skill, text) in [
        ("", "Nf3 d6 Ne5", Skill::SavingPieces, "Your knight on e5 can be taken for nothing."),
        (
            "",
            "e4 e5 Nf3 Nc6 Nxe5",
            Skill::Trades,
            "That is a bad trade: your knight can be taken on e5. You would lose a knight, and get only a pawn.",
        ),
        (
            "",
            "Nf3 d6 Ne5 h6",
            Skill::FreeCaptures,
            "Your pawn could have taken the white knight on e5 for nothing.",
        ),
        (
            "",
            "f3 e5 g4",
            Skill::Checkmate,
            "Now Black can give checkmate by moving the black queen on d8 to h4.",
        ),
        (
            "",
            "f3 e5 g4 a6",
            Skill::MateInOne,
            "You could have given checkmate by moving the black queen on d8 to h4.",
        ),
        (
            "r3k3/p6p/8/3N4/8/8/P6P/4K3 b",
            "h6",
            Skill::Forks,
            "White can answer by moving the white knight on d5 to c7. On c7, the knight attacks the black rook on a8 and the black king on e8 at once: a fork. You would lose a rook.",
        ),
        (
            "7k/8/8/6Q1/8/8/8/K7 w",
            "Qg6",
            Skill::Stalemate,
            "You were far ahead, but now Black is not in check",
        ),
    ] {
        let finding = findings(fen, moves).remove(0);
        assert!(say(&finding.text).starts_with(text), "{}", say(&finding.text));
        assert_eq!(finding.skill, Some(skill), "{moves}");
    }
}

#[test]
fn sound_moves_raise_no_alarm() {
    let opening = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3 Qxd1 Rxd1";
    assert!(
        reviewed(game("", opening)).findings().iter().flatten().all(|finding| !finding.is_fault())
    );
    // A mate that no move prevents was not allowed by this one.

    assert_eq!(kinds("k7/2K5/8/8/8/8/8/1R6 b", "Ka7"), []);
}

#[test]
fn habits_are_named_once_and_praise_must_be_earned() {
    assert_eq!(kinds("", "e4 e5 Qh5"), [Kind::EarlyQueen]);
    assert_eq!(kinds("", "e4 e5 Qh5 Nc6 Qf3"), []);
    assert_eq!(kinds("", "Nf3 a6 Nd4 a5 Nb3"), [Kind::SamePiece]);
    assert_eq!(
        kinds("", "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4"),
        [Kind::PiecesAtHome]
    );
    assert_eq!(kinds("", "Nf3 d6 Ne5 dxe5"), [Kind::Praise]);
    assert_eq!(kinds("", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"), [], "taking back is no feat");
}

#[test]
fn a_threat_is_what_the_other_side_would_do_next() {
    let threat = |moves| {
        let mut lookout = Lookout::new(*game("", moves).position());
        let (text, marks) = finish(|| lookout.work());
        (say(&text), marks.len())
    };
    let mate =
        "White threatens checkmate by taking the black pawn on f7 with the white queen on h5.";
    assert_eq!(threat("e4 e5 Bc4 Nc6 Qh5"), (mate.to_owned(), 1));
    assert!(threat("e4 Nf6 e5").0.ends_with("You would lose a knight, and get only a pawn."));
    assert_eq!(threat("d4").1, 0);
    assert!(threat("e4 f6 Qh5+").0.contains("must get out of check"));
}

#[test]
fn a_piece_left_hanging_is_one_moment() {
    let review = reviewed(game("", "Nf3 d6 Ne5 h6 h3 a6 a3 b6"));
    let plies = |color| review.moments(color).iter().map(|moment| moment.index).collect::<Vec<_>>();
    assert_eq!((plies(Color::White), plies(Color::Black)), (vec![2], vec![3]));
}

/// Careless games have every kind of mistake in plenty.
#[test]
fn every_proof_is_legal_and_every_moment_is_a_puzzle_that_refuses_its_mistake() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..3 {
        let mut played = game("", "");
        while let Some(next) =
            rng.choice(played.position().legal_moves()).filter(|_| played.plies().len() < 40)
        {
            played.play(next);
        }
        let review = reviewed(played.clone());
        for (ply, finding) in played
            .plies()
            .iter()
            .zip(review.findings())
            .filter_map(|(ply, all)| Some((ply, all.first()?)))
        {
            let mut position =
                if let Proof::Better(_) = finding.proof { ply.before } else { ply.after() };
            for &next in finding.proof.line() {
                assert!(position.legal_moves().contains(&next), "{}", say(&finding.text));
                position = position.after(next);
            }
        }
        let moments = review.moments(Color::White);
        assert_eq!(moments.len(), 3);
        for moment in moments {
            let mut maker = PuzzleMaker::new(String::new(), &played, moment.clone());
            let mut runner = Runner::new(finish(|| maker.work()));
            let outcome = runner.input(Input::Move(moment.ply.played.attempt()));
            assert!(
                matches!(outcome, Some(Outcome::Missed { .. })),
                "{}",
                say(&moment.finding.text)
            );
            assert!(
                !say(&runner.step().say.clone().then([runner.feedback().unwrap().body.clone()]))
                    .is_empty()
            );
            assert!(matches!(
                runner.input(runner.right_input().unwrap()),
                Some(Outcome::Solved(_))
            ));
        }
    }
}
