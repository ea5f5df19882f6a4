//! A club tournament: who plays whom, and how they stand. It has no ratings and no tie-breaks.

mod file;
mod pairing;
mod print;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

pub use file::TournamentFile;

use crate::progress::Profile;
use crate::rules::{Color, Conclusion};
use crate::words::{Message, msg};

/// Up to so many, everybody can play everybody within a few classes.
const MOST_FOR_ALL_PLAY_ALL: usize = 8;
const MOST_PLAYERS: usize = 200;

/// The players, and the rounds so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    /// It drew the players' order, and tells this tournament from others.
    seed: u64,
    /// `None` until the first round is paired.
    system: Option<System>,
    /// Games name them by their place here.
    players: Vec<Player>,
    pub rounds: Vec<Round>,
}

/// How rounds are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    AllPlayAll,
    /// Players with like scores meet.
    Swiss,
}

/// Somebody who has been entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Player {
    name: Profile,
    is_here: bool,
}

/// Games that are played at one time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub games: Vec<Pairing>,
    /// In a Swiss: whoever was left over, and scores as for a win.
    pub bye: Option<usize>,
    /// Those whose game was called off when they went. They may come back to it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gone: Vec<usize>,
}

/// One game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub white: usize,
    pub black: usize,
    pub result: Option<Score>,
}

/// How a game ended, as a score sheet has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    #[serde(rename = "1-0")]
    WhiteWon,
    #[serde(rename = "1/2")]
    Drawn,
    #[serde(rename = "0-1")]
    BlackWon,
}

/// One line of the standings. Players with equal points share a place.
#[derive(Debug, PartialEq, Eq)]
pub struct Placing<'a> {
    pub place: usize,
    pub name: &'a Profile,
    pub half_points: usize,
}

impl From<Conclusion> for Score {
    fn from(conclusion: Conclusion) -> Self {
        match conclusion {
            Conclusion::Win(Color::White) => Self::WhiteWon,
            Conclusion::Draw => Self::Drawn,
            Conclusion::Win(Color::Black) => Self::BlackWon,
        }
    }
}

impl Score {
    /// Its title is the score in figures.
    pub fn name(self) -> Message {
        match self {
            Self::WhiteWon => msg!("score-white-won"),
            Self::Drawn => msg!("score-drawn"),
            Self::BlackWon => msg!("score-black-won"),
        }
    }

    fn half_points(self, side: Color) -> usize {
        match (self, side) {
            (Self::Drawn, _) => 1,
            (Self::WhiteWon, Color::White) | (Self::BlackWon, Color::Black) => 2,
            (Self::WhiteWon, Color::Black) | (Self::BlackWon, Color::White) => 0,
        }
    }
}

impl Pairing {
    fn side_of(&self, player: usize) -> Option<Color> {
        (self.white == player)
            .then_some(Color::White)
            .or((self.black == player).then_some(Color::Black))
    }
}

impl Round {
    pub fn is_finished(&self) -> bool {
        self.games.iter().all(|game| game.result.is_some())
    }

    pub fn has_results(&self) -> bool {
        self.games.iter().any(|game| game.result.is_some())
    }
}

impl Placing<'_> {
    /// "2½"
    pub fn points(&self) -> String {
        match (self.half_points / 2, self.half_points % 2) {
            (whole, 0) => whole.to_string(),
            (0, _) => "½".to_owned(),
            (whole, _) => format!("{whole}½"),
        }
    }
}

impl Tournament {
    pub fn among(names: impl IntoIterator<Item = Profile>) -> Self {
        let players =
            names.into_iter().take(MOST_PLAYERS).map(|name| Player { name, is_here: true });
        Self { players: players.collect(), ..Self::default() }
    }

    pub fn name(&self, player: usize) -> &Profile {
        &self.players[player].name
    }

    pub fn names(&self) -> impl Iterator<Item = &Profile> {
        self.players.iter().map(|it| &it.name)
    }

    pub fn is_here(&self, name: &Profile) -> bool {
        self.players.iter().any(|it| it.is_here && it.name.is(name))
    }

    pub fn present(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&it| self.players[it].is_here).collect()
    }

    /// Before the first round, it is the one that those who are here call for.
    pub fn system(&self) -> System {
        let are_few = self.present().len() <= MOST_FOR_ALL_PLAY_ALL;
        self.system.unwrap_or(if are_few { System::AllPlayAll } else { System::Swiss })
    }

    /// All that there are, or in a Swiss enough to leave one player ahead.
    pub fn usual_rounds(&self) -> usize {
        let count = self.present().len().max(2);
        match self.system() {
            System::AllPlayAll => count.next_multiple_of(2) - 1,
            System::Swiss => count.next_power_of_two().ilog2() as usize,
        }
    }

    /// Tells the latest round from every other, of any tournament.
    pub fn round_id(&self) -> u64 {
        self.seed.wrapping_add(self.rounds.len() as u64)
    }

    /// Those who are here, and have neither a game nor the bye in the latest round.
    pub fn sitting_out(&self) -> Vec<usize> {
        let Some(round) = self.rounds.last() else { return Vec::new() };
        let mut idle = self.present();
        idle.retain(|&it| {
            round.bye != Some(it) && round.games.iter().all(|game| game.side_of(it).is_none())
        });
        idle
    }

    /// Somebody comes or goes. A round that is being played is mended to fit.
    pub fn set_presence(&mut self, name: Profile, is_here: bool) -> Result<(), Message> {
        match self.players.iter().position(|it| it.name.is(&name)) {
            Some(player) => self.players[player].is_here = is_here,
            None if self.players.len() >= MOST_PLAYERS => {
                return Err(msg!("tournament-full", most = MOST_PLAYERS));
            }
            None => self.players.push(Player { name, is_here }),
        }
        let is_back = |round: &Round| {
            round.gone.iter().any(|&it| self.players.get(it).is_some_and(|it| it.is_here))
        };
        if let Some(round) = self.rounds.pop_if(|round| !round.is_finished() || is_back(round)) {
            let mended = pairing::mended(self, round);
            self.rounds.extend((!mended.games.is_empty()).then_some(mended));
        }
        Ok(())
    }

    /// It does nothing while a result is missing, so a second press pairs no second round.
    pub fn pair_next_round(&mut self, seed: u64) -> Result<(), Message> {
        if self.present().len() < 2 {
            return Err(msg!("tournament-too-few"));
        }
        if self.rounds.is_empty() {
            self.system = None;
            (self.seed, self.system) = (seed, Some(self.system()));
            self.players.retain(|it| it.is_here);
            Rng::with_seed(seed).shuffle(&mut self.players);
        }
        if self.rounds.last().is_none_or(Round::is_finished) {
            let round = pairing::next_round(self).ok_or_else(|| msg!("tournament-all-met"))?;
            self.rounds.push(round);
        }
        Ok(())
    }

    /// Only while it has no result.
    pub fn take_back_round(&mut self) {
        self.rounds.pop_if(|round| !round.has_results());
        self.system.take_if(|_| self.rounds.is_empty());
    }

    /// White's, and Black's.
    pub fn pair(&self, game: &Pairing) -> [Profile; 2] {
        [game.white, game.black].map(|it| self.name(it).clone())
    }

    /// The game of these two, if that round still has it.
    pub fn game_mut(
        &mut self,
        round: usize,
        [white, black]: &[Profile; 2],
    ) -> Option<&mut Pairing> {
        let is = |player: usize, name| self.players[player].name.is(name);
        self.rounds
            .get_mut(round)?
            .games
            .iter_mut()
            .find(|it| is(it.white, white) && is(it.black, black))
    }

    pub fn standings(&self) -> Vec<Placing<'_>> {
        let mut all =
            Vec::from_iter((0..self.players.len()).map(|it| (self.half_points(it), self.name(it))));
        all.sort_by_cached_key(|(points, name)| (Reverse(*points), name.spelling()));
        let placing = |&(half_points, name): &(usize, _)| {
            let place = 1 + all.iter().filter(|other| other.0 > half_points).count();
            Placing { place, name, half_points }
        };
        all.iter().map(placing).collect()
    }

    /// Each with the player's side, the earliest first.
    fn games_of(&self, player: usize) -> impl Iterator<Item = (Color, &Pairing)> {
        let games = self.rounds.iter().flat_map(|round| &round.games);
        games.filter_map(move |game| Some((game.side_of(player)?, game)))
    }

    fn byes(&self, player: usize) -> usize {
        self.rounds.iter().filter(|round| round.bye == Some(player)).count()
    }

    fn half_points(&self, player: usize) -> usize {
        let won =
            self.games_of(player).filter_map(|(side, game)| Some(game.result?.half_points(side)));
        won.sum::<usize>() + 2 * self.byes(player)
    }

    /// Whether it is one that we could have made.
    fn is_sound(&self) -> bool {
        let count = self.players.len();
        let is_sound = |round: &Round| {
            let seated = round.games.iter().flat_map(|it| [it.white, it.black]);
            round.games.len() <= count && seated.chain(round.bye).all(|it| it < count)
        };
        count <= MOST_PLAYERS
            && self.rounds.len() <= MOST_PLAYERS
            && self.rounds.iter().all(is_sound)
    }
}
