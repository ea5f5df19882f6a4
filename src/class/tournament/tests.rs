use std::collections::HashSet;

use super::*;

const SCORES: [Score; 3] = [Score::WhiteWon, Score::Drawn, Score::BlackWon];

fn name(number: usize) -> Profile {
    format!("Player {number}").parse().unwrap()
}

fn finish_round(tournament: &mut Tournament, rng: &mut Rng) {
    let games = tournament.rounds.iter_mut().flat_map(|round| &mut round.games);
    games.for_each(|game| game.result = game.result.or(rng.choice(SCORES)));
}

/// `most` is how many more games a player may have with one colour than with the other.
fn assert_fair(tournament: &Tournament, most: usize, case: &str) {
    let mut pairs = HashSet::new();
    for round in &tournament.rounds {
        let seated =
            Vec::from_iter(round.games.iter().flat_map(|it| [it.white, it.black]).chain(round.bye));
        assert_eq!(HashSet::<_>::from_iter(&seated).len(), seated.len(), "{case}: seated twice");
        let is_new = |it: &Pairing| pairs.insert((it.white.min(it.black), it.white.max(it.black)));
        assert!(round.games.iter().all(is_new), "{case}: a pair met twice");
    }
    for player in 0..tournament.players.len() {
        let sides = Vec::from_iter(tournament.games_of(player).map(|it| it.0));
        let whites = sides.iter().filter(|&&it| it == Color::White).count();
        assert!(whites.abs_diff(sides.len() - whites) <= most, "{case}: {sides:?}");
        if tournament.system() == System::Swiss {
            assert!(sides.chunk_by(|a, b| a == b).all(|run| run.len() < 3), "{case}: {sides:?}");
            assert!(tournament.byes(player) <= 1, "{case}: two byes");
        }
    }
}

#[test]
fn from_3_to_60_players_every_round_is_full_and_fair() {
    for (count, seed) in (3..=60).flat_map(|count| (0..8).map(move |seed| (count, seed))) {
        let (mut tournament, rng) =
            (Tournament::among((0..count).map(name)), &mut Rng::with_seed(seed));
        let (case, is_swiss) = (format!("{count} players, seed {seed}"), count > 8);
        for _ in 0..tournament.usual_rounds() + usize::from(is_swiss) {
            tournament.pair_next_round(seed).unwrap_or_else(|_| panic!("{case}"));
            let round = tournament.rounds.last().unwrap();
            assert_eq!(
                (round.games.len(), round.bye.is_some()),
                (count / 2, is_swiss && count % 2 == 1),
                "{case}"
            );
            finish_round(&mut tournament, rng);
            assert_fair(&tournament, 2, &case);
        }
        if !is_swiss {
            assert!((0..count).all(|it| tournament.games_of(it).count() == count - 1), "{case}");
            assert_eq!(tournament.pair_next_round(seed), Err(msg!("tournament-all-met")));
            assert_fair(&tournament, 1, &case);
        }
    }
}

#[test]
fn players_may_come_late_and_leave_early_in_the_middle_of_any_round() {
    for (count, seed) in (3..=60).flat_map(|count| (0..8).map(move |seed| (count, seed))) {
        let (mut tournament, rng) =
            (Tournament::among((0..count).map(name)), &mut Rng::with_seed(seed));
        let (case, rounds) = (format!("{count} players, seed {seed}"), tournament.usual_rounds());
        for round in 0..rounds {
            let is_paired = tournament.pair_next_round(seed).is_ok();
            assert!(is_paired || count <= 8, "{case}");
            tournament.set_presence(name(count + round), true).unwrap();
            tournament.set_presence(name(rng.usize(..count)), rng.bool()).unwrap();
            let mut unfinished =
                tournament.rounds.iter().flat_map(|it| &it.games).filter(|it| it.result.is_none());
            assert!(
                unfinished.all(|it| [it.white, it.black]
                    .iter()
                    .all(|&it| tournament.players[it].is_here)),
                "{case}"
            );
            finish_round(&mut tournament, rng);
            // In an all-play-all, two who are owed the same colour must still meet.
            assert_fair(&tournament, if count > 8 { 2 } else { 3 }, &case);
        }
        assert!(tournament.games_of(count).count() > 0, "{case}: the first latecomer never played");
    }
}

#[test]
fn a_latecomer_takes_the_bye_away_and_winners_meet() {
    let mut tournament = Tournament::among((0..15).map(name));
    tournament.pair_next_round(1).unwrap();
    tournament.set_presence(name(15), true).unwrap();
    assert_eq!((tournament.rounds[0].games.len(), tournament.rounds[0].bye), (8, None));
    tournament.set_presence(name(16), true).unwrap();
    assert_eq!((tournament.sitting_out(), tournament.rounds[0].bye), (vec![16], None));
    tournament.set_presence(name(16), false).unwrap();
    tournament.pair_next_round(1).unwrap();
    assert_eq!(tournament.rounds.len(), 1, "results are missing");
    let results = [Score::WhiteWon, Score::BlackWon].into_iter().cycle();
    tournament.rounds[0]
        .games
        .iter_mut()
        .zip(results)
        .for_each(|(game, it)| game.result = Some(it));
    tournament.pair_next_round(1).unwrap();
    let are_level =
        |it: &Pairing| tournament.half_points(it.white) == tournament.half_points(it.black);
    assert!(tournament.rounds[1].games.iter().all(are_level));
}

#[test]
fn the_first_format_opens_and_a_damaged_or_newer_file_is_refused() {
    let text = include_str!("../../../tests/fixtures/tournament-v1.json");
    let tournament = TournamentFile::parse(text).unwrap();
    let lines = tournament
        .standings()
        .into_iter()
        .map(|it| format!("{} {} {}", it.place, it.name.name(), it.points()));
    assert_eq!(Vec::from_iter(lines), ["1 Ann 2", "2 Eva 1", "3 Cai ½", "3 Dev ½", "5 Ben 0"]);
    let refusal = |from, to| TournamentFile::parse(&text.replace(from, to)).err();
    assert_eq!(refusal(r#""bye":4"#, r#""bye":5"#), Some(msg!("tournament-damaged")));
    assert_eq!(refusal(r#""version":1"#, r#""version":2"#), Some(msg!("tournament-newer")));
}

#[test]
fn going_and_coming_back_leaves_the_last_game_of_a_round_as_it_was() {
    let mut tournament = Tournament::among((0..10).map(name));
    tournament.pair_next_round(1).unwrap();
    tournament.rounds[0].games[..4].iter_mut().for_each(|it| it.result = Some(Score::Drawn));
    let pair = tournament.pair(&tournament.rounds[0].games[4]);
    [false, true].into_iter().for_each(|it| tournament.set_presence(pair[1].clone(), it).unwrap());
    assert!(tournament.game_mut(0, &pair).is_some() && tournament.rounds[0].bye.is_none());
}
