use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::cast::Character;
use crate::lesson::Course;
use crate::rules::tests::{game, say};
use crate::rules::{Claim, Color, Conclusion, Move, Square, read_move, split_moves};

fn played(fen: &str, moves: &str) -> Match {
    let clock = Some(TimeControl { minutes: 1, increment: 2 });
    let mut contest =
        Match::new(Terms { start: *game(fen, "").position(), clock, ..Terms::default() }, None);
    for text in split_moves(moves) {
        contest.play(read_move(contest.game(), text).unwrap());
    }
    contest
}

/// `None` plays as the hints do.
fn choose(contest: &Match, level: Option<Character>, rng: &mut Rng) -> Move {
    let (game, victory) = (contest.game(), contest.victory());
    let moves = game.position().legal_moves();
    let mut thought = match level {
        Some(level) => level.think(game, &victory, moves, rng),
        None => Thought::in_earnest(game, &victory, moves, rng),
    };
    std::iter::repeat_with(|| thought.work()).flatten().next().unwrap()
}

#[test]
fn running_out_of_time_or_resigning_loses_unless_no_mate_is_possible() {
    for (fen, conclusion) in [
        ("4k3/7p/8/8/8/8/8/3QK3 w", Conclusion::Win(Color::Black)),
        ("4k3/8/8/8/8/8/8/3QK3 w", Conclusion::Draw),
        ("4kn2/8/8/8/8/8/8/3QK3 w", Conclusion::Draw),
        ("4kn2/8/8/8/8/8/8/3RK3 w", Conclusion::Win(Color::Black)),
        ("4kb2/8/8/8/8/8/8/3RK3 w", Conclusion::Draw),
        ("4kb2/8/8/8/8/8/P7/4K3 w", Conclusion::Win(Color::Black)),
    ] {
        for declaration in
            [Declaration::OutOfTime(Color::White), Declaration::Resigned(Color::White)]
        {
            let mut contest = played(fen, "");
            contest.declare(declaration);
            assert_eq!(contest.conclusion(), Some(conclusion), "{fen}");
            let text = say(&contest.ending().unwrap().message(contest.game().position()));
            assert_eq!(text.contains("draw"), conclusion == Conclusion::Draw);
        }
    }
}

#[test]
fn the_clock_starts_with_the_first_move_and_a_takeback_earns_no_time() {
    let seconds =
        |contest: &Match| Color::ALL.map(|color| contest.time_left(color).unwrap().as_secs());
    let mut contest = played("", "");
    contest.elapse(Duration::from_secs(99));
    assert_eq!(seconds(&contest), [60, 60]);
    let mut contest = played("", "e4 e5 Nf3 Nc6");
    contest.elapse(Duration::from_secs(10));
    assert_eq!(seconds(&contest), [54, 64]);
    contest.take_back();
    assert_eq!((seconds(&contest), contest.game().plies().len()), ([52, 62], 2));
    contest.elapse(Duration::from_secs(52));
    assert_eq!(contest.ending(), Some(Ending::Declared(Declaration::OutOfTime(Color::White))));
    assert_eq!(contest.takeback(), None);
}

#[test]
fn a_draw_is_claimed_for_the_position_or_with_the_coming_move() {
    let claim =
        |fen, moves| played(fen, moves).claim().map(|(claim, with)| (claim, with.map(|it| it.to)));
    assert_eq!(claim("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6"), None);
    assert_eq!(
        claim("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"),
        Some((Claim::Threefold, Some(Square::G8)))
    );
    assert_eq!(claim("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), Some((Claim::Threefold, None)));
    assert_eq!(claim("4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2"), Some((Claim::FiftyMoves, None)));
    assert_eq!(played("", &"Nf3 Nf6 Ng1 Ng8 ".repeat(4)).conclusion(), Some(Conclusion::Draw));
}

#[test]
fn a_touched_piece_binds_only_where_it_can_move_or_be_captured() {
    let position = *game("", "e4 d5").position();
    let choices = |square| {
        Touch::of(&position, square)
            .map(|touch| position.legal_moves().into_iter().filter(|&it| touch.allows(it)).count())
    };
    assert_eq!(
        [Square::B1, Square::D5, Square::A1, Square::A7, Square::A4].map(choices),
        [Some(2), Some(1), None, None, None]
    );
}

#[test]
fn following_the_hints_wins_every_mini_game_as_it_is_first_offered() {
    let mut rng = Rng::with_seed(2);
    for mini_game in Course::built_in().mini_games() {
        let mut contest = Match::new(Terms::of_mini_game(mini_game), Some(mini_game.clone()));
        while contest.ending().is_none() {
            let level = contest.terms.players.computer_as(contest.game().position().turn());
            contest.play(choose(&contest, level, &mut rng));
        }
        assert_eq!(contest.conclusion(), Some(Conclusion::Win(mini_game.side)), "{}", mini_game.id);
        assert!(!say(&contest.summary()).is_empty() && contest.game().plies().len() <= 80);
    }
}

#[test]
fn level_one_loses_most_games_to_a_player_who_only_takes_free_pieces_and_mates_in_one() {
    let mut rng = Rng::with_seed(3);
    let mut is_lost = |naive: Color| {
        let mut contest = Match::new(Terms::default(), None);
        while contest.ending().is_none() {
            let position = *contest.game().position();
            let mut moves = position.legal_moves();
            rng.shuffle(&mut moves);
            let merit = |&it: &Move| {
                (
                    position.after(it).is_checkmate(),
                    it.captured.filter(|_| position.after(it).capture_of(it.to).is_none()),
                )
            };
            let naive_move =
                moves.into_iter().max_by_key(merit).filter(|_| position.turn() == naive);
            contest.play(
                naive_move.unwrap_or_else(|| choose(&contest, Some(Character::WEAKEST), &mut rng)),
            );
        }
        contest.conclusion() == Some(Conclusion::Win(naive))
    };
    let lost = Color::ALL.into_iter().cycle().take(100).filter(|&naive| is_lost(naive)).count();
    assert!(lost > 55, "{lost}");
}

#[test]
fn a_game_is_the_sum_of_its_changes() {
    let (course, mut stored) = (Course::built_in(), None);
    let mut contest = played("", "e4 e5 Nf3");
    let edits: [fn(&mut Match); 4] = [
        |_| {},
        Match::take_back,
        |contest| contest.terms.coaching = Coaching::Off,
        |contest| contest.declare(Declaration::Resigned(Color::White)),
    ];
    for edit in edits {
        edit(&mut contest);
        let text = serde_json::to_string(
            &Saved::of(&contest, false).change_from(stored.as_ref()).unwrap(),
        )
        .unwrap();
        stored = serde_json::from_str::<Change>(&text).unwrap().apply(stored);
        let restored = stored.as_ref().unwrap().restore(&course).unwrap();
        assert_eq!(
            (restored.game(), restored.ending(), &restored.terms),
            (contest.game(), contest.ending(), &contest.terms)
        );
        assert_eq!(Saved::of(&restored, false).change_from(stored.as_ref()), None);
    }
}

/// All are asked about the same positions, so that only their ways differ.
#[test]
fn each_character_plays_as_it_is_described() {
    use crate::rules::{Ply, Position, Role};
    use crate::search::material::exchange;
    let (mut rng, mut positions) = (Rng::with_seed(5), Vec::new());
    for _ in 0..20 {
        let mut contest = played("", "");
        while contest.game().plies().len() < 24 && contest.ending().is_none() {
            positions.push(contest.clone());
            contest.play(choose(&contest, Some(Character::Rabbit), &mut rng));
        }
    }
    let choices = Vec::from_iter(Character::all().map(|character| {
        let ply = |it: &Match| Ply {
            before: *it.game().position(),
            played: choose(it, Some(character), &mut rng),
        };
        (character, Vec::from_iter(positions.iter().map(ply)))
    }));
    let keenest = |habit: fn(&&Ply) -> bool| {
        let counts = Vec::from_iter(
            choices.iter().map(|(who, plies)| (plies.iter().filter(habit).count(), *who)),
        );
        println!("{counts:?}");
        counts.into_iter().max().unwrap().1
    };
    fn leaves_a_piece(ply: &&Ply) -> bool {
        ply.after().legal_moves().into_iter().any(|reply| exchange(&ply.after(), reply) >= 2)
    }
    let attacks_a_piece = |ply: &&Ply| {
        let (after, board) = (ply.after(), *ply.after().placement());
        let pieces = board.side(after.turn()) - board.role(Role::Pawn) - board.role(Role::King);
        let attacks = board.placed(ply.played.to).unwrap().attacks(board.occupied());
        ply.played.captured.is_none()
            && !attacks.is_disjoint(pieces)
            && exchange(&ply.before, ply.played) >= 0
    };
    let protects = |ply: &&Ply| {
        let loose = |position: &Position| {
            let (board, us) = (position.placement(), ply.mover());
            board.side(us).into_iter().filter(|&it| board.attackers(it, us).is_empty()).count()
        };
        loose(&ply.after()) < loose(&ply.before)
    };
    let keenest = [
        keenest(|ply| leaves_a_piece(ply) && ply.played.captured.is_none()),
        keenest(|ply| ply.played.role == Role::Pawn),
        keenest(|ply| ply.played.captured.is_some()),
        keenest(attacks_a_piece),
        keenest(protects),
        keenest(|ply| !leaves_a_piece(ply)),
    ];
    assert!(keenest.into_iter().eq(Character::all()), "{keenest:?}");
}
