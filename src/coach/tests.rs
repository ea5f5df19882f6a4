use super::*;
use crate::board::{Input, Outcome};
use crate::lesson::Runner;
use crate::pgn::Reader;
use crate::rules::tests::{game, say};
use crate::rules::{Color, Game};
use crate::skill::Skill;

const QUEEN_UP: &str = "6k1/r4pp1/2p4p/4p3/8/4B2P/5PP1/3Q2K1 w";

fn finish<T>(work: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(work).flatten().next().unwrap()
}

/// About the last move.
fn findings(fen: &str, moves: &str) -> Vec<Finding> {
    let mut examination = Examination::new(game(fen, moves).plies(), &[]).unwrap();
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

/// Everything that a review finds, by the index of the ply.
fn told(fen: &str, moves: &str) -> Vec<(usize, Kind)> {
    let review = reviewed(game(fen, moves));
    let findings = review.findings().iter().enumerate();
    findings.flat_map(|(index, all)| all.iter().map(move |it| (index, it.kind))).collect()
}

/// The last move is the mistake. Each has its skill, and how its sentence starts.
const MISTAKES: &[(&str, &str, Skill, &str)] = &[
    (
        "",
        "Nf3 d6 Ne5",
        Skill::SavingPieces,
        "Your knight isn't safe on e5: the pawn on d6 can take it.",
    ),
    (
        QUEEN_UP,
        "Qd5",
        Skill::SavingPieces,
        "Your queen isn't safe on d5: the pawn on c6 can take it.",
    ),
    ("", "d4 e5 Bg5 h6 e3", Skill::SavingPieces, "Your bishop on g5 is still in danger"),
    (
        "",
        "d4 e6 Bg5 Nf6 e3 Nd5",
        Skill::SavingPieces,
        "That uncovers an attack on your queen on d8, by the bishop on g5.",
    ),
    (
        "",
        "e4 e5 Nf3 Nc6 Nxe5",
        Skill::Trades,
        "That is a bad trade: the knight on c6 can take your knight. You would lose a knight, and get only a pawn.",
    ),
    (
        "",
        "Nf3 d6 Ne5 h6",
        Skill::FreeCaptures,
        "You could have won a knight. The knight on e5 has no protector",
    ),
    (
        "",
        "f3 e5 g4",
        Skill::Checkmate,
        "Now Black can give checkmate. The queen would check on h4, with no way out.",
    ),
    (
        "",
        "f3 e5 g4 a6",
        Skill::MateInOne,
        "You could have given checkmate. Your queen would check on h4",
    ),
    (
        "r3k3/p6p/8/3N4/8/8/P6P/4K3 b",
        "h6",
        Skill::Forks,
        "That loses your rook on a8. The knight would go to c7 and attack your king and your rook on a8 at once: a fork.",
    ),
    (
        "3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w",
        "Ra7",
        Skill::BackRankMates,
        "Now Black can give checkmate. The rook would check on d1, and your king is shut in",
    ),
    (
        "7k/8/8/6Q1/8/8/8/K7 w",
        "Qg6",
        Skill::Stalemate,
        "You were far ahead, but now Black is not in check",
    ),
];

#[test]
fn each_mistake_is_put_in_words_and_given_its_skill() {
    for &(fen, moves, skill, text) in MISTAKES {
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
    assert_eq!(told("", "e4 e5 Qh5 Nc6 Qf3"), [(2, Kind::EarlyQueen)]);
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
    let mate = "White threatens checkmate. The queen would check on f7, with no way out.";
    assert_eq!(threat("e4 e5 Bc4 Nc6 Qh5"), (mate.to_owned(), 1));
    assert!(threat("e4 Nf6 e5").0.starts_with("White threatens to win a knight for a pawn."));
    assert_eq!(threat("d4").1, 0);
    assert!(threat("e4 f6 Qh5+").0.contains("must get out of check"));
}

#[test]
fn a_piece_left_hanging_is_one_moment() {
    let review = reviewed(game("", "Nf3 d6 Ne5 h6 h3 a6 a3 b6"));
    let plies = |color| review.moments(color).iter().map(|moment| moment.index).collect::<Vec<_>>();
    assert_eq!((plies(Color::White), plies(Color::Black)), (vec![2], vec![3]));
}

#[test]
fn a_capture_with_the_wrong_piece_is_not_told_that_it_missed_the_capture() {
    let text = say(&findings("1r4k1/5ppp/8/1B6/4n3/2N2P2/6PP/6K1 w", "Nxe4")[0].text);
    assert!(text.starts_with("It was better to capture with your pawn from f3."), "{text}");
}

#[test]
fn a_move_that_still_forces_mate_is_not_scolded() {
    let finding = findings("7k/8/5K2/8/8/8/8/6Q1 w", "Kf7").remove(0);
    assert!(finding.kind == Kind::MissedMate && !finding.is_fault());
    assert_eq!(kinds("k7/8/2K5/8/8/8/8/6R1 w", "Kb6"), []);
}

#[test]
fn castling_is_advised_only_where_it_is_sound() {
    let quiet = "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 h3 h6 a3 a6 Be3 Be6 Qd2 Qd7 Ba2 Ba7 b3 b6 Rb1";
    assert_eq!(kinds("", quiet), [Kind::KingInMiddle]);
    let record = Reader::new(include_str!("../../tests/fixtures/castle-advice.pgn")).next();
    let review = reviewed(record.unwrap().unwrap().game());
    assert!(review.findings()[22..24].iter().flatten().all(|it| it.kind != Kind::KingInMiddle));
}

#[test]
fn a_won_game_gets_help_to_finish() {
    let chase = "Qa4+ Ke5 Qb5+ Ke4 Qc4+ Ke5 Qc5+ Ke4 Qc4+";
    assert_eq!(told("8/8/8/8/4k3/8/8/Q6K w", chase), [(4, Kind::ChasingKing)]);
    let drift = "Kf1 Kg8 Ke2 Kh8 Kd3 Kg8 Ke3 Kh8 Nf3";
    assert_eq!(told("7k/6pp/8/8/8/P7/6PP/4N1K1 w", drift), [(8, Kind::PassedPawn)]);
    let ahead = "3rk3/5ppp/8/8/8/5N2/5PPP/3RK3 w";
    assert_eq!(kinds(ahead, "h3"), [Kind::TradeWhenAhead]);
    assert_eq!(kinds(ahead, "Rxd8+"), [Kind::Praise]);
}

#[test]
fn a_review_keeps_each_lost_piece_and_what_was_taken_back() {
    let review = reviewed(game("", "e4 e5 Nf3 Nc6 Ng5 Qxg5 Qf3 Qd8 Qg3 d6 Qg5 Qxg5"));
    let moves = Vec::from_iter(review.moments(Color::White).iter().map(|it| it.ply.numbered()));
    assert_eq!(moves, ["3. Ng5", "6. Qg5"]);
    let verdict = review.verdict(Color::White);
    assert_eq!((verdict.moves, verdict.sound_moves), (6, 4));
    assert_eq!(verdict.to_work_on, Some(Skill::SavingPieces));

    let mut review = Review::with_takebacks(game("", "Nf3 d6 d4"), vec![game("", "Nf3 d6 Ne5")]);
    finish(|| (review.work(), review.is_done().then_some(())).1);
    assert!(
        matches!(&review.moments(Color::White)[..], [it] if it.was_taken_back && it.index == 2)
    );
}

#[test]
fn a_puzzle_accepts_no_move_that_gives_a_piece_away() {
    let moment = reviewed(game(QUEEN_UP, "Qd5 cxd5")).moments(Color::White).remove(0);
    let mut maker = PuzzleMaker::new(String::new(), moment);
    let step = finish(|| maker.work());
    let outcome = |text| {
        let played = game(QUEEN_UP, text).plies()[0].played;
        Runner::new(step.clone()).input(Input::Move(played.attempt()))
    };
    assert!(matches!(outcome("Bf4"), Some(Outcome::Missed { .. })));
    assert!(matches!(outcome("Bxa7"), Some(Outcome::Solved(_))));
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
            let mut maker = PuzzleMaker::new(String::new(), moment.clone());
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
