//! Who plays whom. No pair meets twice, and colours stay balanced.

use std::cmp::Reverse;

use super::{Pairing, Round, System, Tournament};
use crate::rules::Color;

/// Pairs that a Swiss may try for each choice of the bye. Real rounds take about one for each board.
const MOST_TRIES: usize = 5_000;

/// What pairing needs to know of one player.
#[derive(Clone)]
struct Entrant {
    player: usize,
    half_points: usize,
    byes: usize,
    met: Vec<usize>,
    /// Games with White, less games with Black.
    balance: isize,
    last: Option<Color>,
    /// The other colour would be a third in a row, or three more than this one.
    due: Option<Color>,
}

impl Entrant {
    fn of(tournament: &Tournament, player: usize) -> Self {
        let games = Vec::from_iter(tournament.games_of(player));
        let balance = games.iter().map(|it| if it.0 == Color::White { 1 } else { -1 }).sum();
        let due = match (balance, &games[..]) {
            (2.., _) => Some(Color::Black),
            (..=-2, _) => Some(Color::White),
            (_, [.., (before, _), (last, _)]) if before == last => Some(!*last),
            _ => None,
        };
        Self {
            player,
            half_points: tournament.half_points(player),
            byes: tournament.byes(player),
            met: games.iter().map(|(_, game)| game.white + game.black - player).collect(),
            balance,
            last: games.last().map(|it| it.0),
            due,
        }
    }

    fn can_meet(&self, other: &Self, system: System) -> bool {
        let colours_fit = self.due.is_none() || self.due != other.due;
        !self.met.contains(&other.player) && (colours_fit || system == System::AllPlayAll)
    }

    /// Where they have the same claim to it, this one has White.
    fn against(&self, other: &Self, system: System) -> Pairing {
        // The table of an all-play-all alternates colours by itself.
        let claim = |it: &Self| match system {
            System::AllPlayAll => (false, false, -it.balance, false),
            System::Swiss => (
                it.due == Some(Color::White),
                it.due.is_none(),
                -it.balance,
                it.last != Some(Color::White),
            ),
        };
        let (white, black) =
            if claim(self) >= claim(other) { (self, other) } else { (other, self) };
        Pairing { white: white.player, black: black.player, result: None }
    }
}

/// `None` where those who are here cannot be paired again.
pub fn next_round(tournament: &Tournament) -> Option<Round> {
    let mut here = entrants(tournament, tournament.present());
    match tournament.system() {
        System::AllPlayAll => all_play_all(tournament, &here),
        System::Swiss => {
            here.sort_by_key(|it| Reverse(it.half_points));
            swiss(&here)
        }
    }
}

/// The round without the unfinished games of those who have gone, and with games for those who are
/// free. A latecomer gets no bye. `tournament` has the rounds before it.
pub fn mended(tournament: &Tournament, mut round: Round) -> Round {
    let (mut free, system) = (tournament.present(), tournament.system());
    let is_off = |it: &mut Pairing| {
        it.result.is_none() && !(free.contains(&it.white) && free.contains(&it.black))
    };
    let before = round.gone.len();
    round.gone.extend(round.games.extract_if(.., is_off).flat_map(|it| [it.white, it.black]));
    let stranded = round.gone[before..].to_vec();
    round.gone.retain(|player| !free.contains(player));
    free.retain(|&player| round.games.iter().all(|game| game.side_of(player).is_none()));
    free.sort_by_key(|&player| round.bye != Some(player));
    let mut free = entrants(tournament, free);
    round.games.extend(pair_greedily(&mut free, system));
    let is_owed = |it: &&Entrant| {
        system == System::Swiss
            && (it.byes == 0 && stranded.contains(&it.player) || round.bye == Some(it.player))
    };
    Round { bye: free.iter().find(is_owed).map(|it| it.player), ..round }
}

fn entrants(tournament: &Tournament, players: Vec<usize>) -> Vec<Entrant> {
    players.into_iter().map(|player| Entrant::of(tournament, player)).collect()
}

/// The next round of the usual table. After comings and goings, whichever of its rounds can be
/// filled best.
fn all_play_all(tournament: &Tournament, here: &[Entrant]) -> Option<Round> {
    let seats = tournament.players.len().next_multiple_of(2);
    let round = |number| {
        let (mut free, mut games) = (here.to_vec(), Vec::new());
        for (white, black) in table(seats, number) {
            let find = |player| here.iter().find(|it| it.player == player);
            if let Some((white, black)) = find(white).zip(find(black))
                && white.can_meet(black, System::AllPlayAll)
            {
                games.push(white.against(black, System::AllPlayAll));
                free.retain(|it| it.player != white.player && it.player != black.player);
            }
        }
        let from_the_table = games.len();
        games.extend(pair_greedily(&mut free, System::AllPlayAll));
        (from_the_table, games)
    };
    let best = (0..seats - 1)
        .map(round)
        .min_by_key(|(from_the_table, games)| Reverse((games.len(), *from_the_table)));
    best.map(|(_, games)| Round { games, ..Round::default() }).filter(|it| !it.games.is_empty())
}

/// Berger's table, with White first: the last seat stays, and the others go round it.
fn table(seats: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    let last = seats - 1;
    (0..seats / 2).map(move |board| {
        let (one, other) = ((round + board) % last, (round + last - board) % last);
        match board {
            0 if round.is_multiple_of(2) => (one, last),
            0 => (last, one),
            _ if board.is_multiple_of(2) => (other, one),
            _ => (one, other),
        }
    })
}

/// Leaves in `free` those whom it cannot pair.
fn pair_greedily(free: &mut Vec<Entrant>, system: System) -> Vec<Pairing> {
    let (mut games, mut index) = (Vec::new(), 0);
    while index < free.len() {
        match (index + 1..free.len()).find(|&other| free[index].can_meet(&free[other], system)) {
            Some(other) => {
                let other = free.remove(other);
                games.push(free.remove(index).against(&other, system));
            }
            None => index += 1,
        }
    }
    games
}

/// The bye goes as low as it can, among those who have had the fewest.
fn swiss(ranked: &[Entrant]) -> Option<Round> {
    let fewest = ranked.iter().map(|it| it.byes).min()?;
    let byes = match ranked.len().is_multiple_of(2) {
        true => vec![None],
        false => {
            ranked.iter().rev().filter(|it| it.byes == fewest).map(|it| Some(it.player)).collect()
        }
    };
    byes.into_iter().find_map(|bye| {
        let (playing, mut tries) =
            (Vec::from_iter(ranked.iter().filter(|it| Some(it.player) != bye)), 0);
        Some(Round { games: pair_from_the_top(&playing, &mut tries)?, bye, gone: Vec::new() })
    })
}

/// The leader meets the nearest in points with whom all the others can still be paired.
fn pair_from_the_top(ranked: &[&Entrant], tries: &mut usize) -> Option<Vec<Pairing>> {
    let Some((leader, others)) = ranked.split_first() else { return Some(Vec::new()) };
    let mut rivals = Vec::from_iter(others.iter().filter(|it| leader.can_meet(it, System::Swiss)));
    rivals.sort_by_key(|it| (leader.half_points - it.half_points, it.last == leader.last));
    rivals.into_iter().find_map(|rival| {
        *tries += 1;
        let rest = (*tries <= MOST_TRIES)
            .then(|| others.iter().copied().filter(|it| it.player != rival.player))?;
        let games = pair_from_the_top(&Vec::from_iter(rest), tries)?;
        Some([vec![leader.against(rival, System::Swiss)], games].concat())
    })
}
