//! How a game against the computer went, and whom to play next.

use serde::{Deserialize, Serialize};

use super::{Declaration, Ending, Match, Odds};
use crate::cast::Character;
use crate::rules::{Conclusion, Role};
use crate::skill::Skill;

const LOSSES_BEFORE_ODDS: usize = 2;
const LOSSES_BEFORE_A_STEP_DOWN: usize = 3;

/// What a finished game counts for. The log holds it, so it outlasts a game that is deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub opponent: Character,
    pub game: GameKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stop: Option<String>,
    pub fate: Fate,
    /// From 0 to 3.
    pub stars: usize,
    /// The rules of movement that a win has shown to be known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<Skill>,
}

/// What was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Whole,
    AtOdds(Odds),
    Mini(String),
    FromAPosition,
}

/// How a game ended for the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Won,
    Drew,
    Lost,
}

/// A learner's results, the earliest first.
pub struct Results<'a>(pub Vec<&'a GameResult>);

impl Match {
    /// With the stars that it earns. `None` until it is over, and where two share a profile.
    pub fn fate(&self) -> Option<(Fate, usize)> {
        let learner = self.terms.learner()?;
        Some(match (self.conclusion()?, self.ending()?) {
            (Conclusion::Win(winner), _) if winner == learner => (Fate::Won, 3),
            (Conclusion::Draw, _) => (Fate::Drew, 2),
            (_, Ending::Declared(Declaration::Resigned(_))) => (Fate::Lost, 0),
            (Conclusion::Win(_), _) => (Fate::Lost, 1),
        })
    }

    /// `None` until it is over, and where two people play.
    pub fn result(&self) -> Option<GameResult> {
        let (terms, learner) = (&self.terms, self.terms.players.learner()?);
        let (fate, stars) = self.fate()?;
        let game = match (&terms.mini_game, terms.odds()) {
            (Some(id), _) => GameKind::Mini(id.clone()),
            (None, Some(odds)) => GameKind::AtOdds(odds),
            (None, None) if terms.is_whole_game() => GameKind::Whole,
            (None, None) => GameKind::FromAPosition,
        };
        let own =
            self.game().plies().iter().filter(|it| fate == Fate::Won && it.mover() == learner);
        let mut skills = Vec::from_iter(own.flat_map(|ply| {
            let also = match ply.played.role {
                Role::Pawn => ply.played.captured.map(|_| Skill::PawnCaptures),
                Role::Bishop | Role::Rook | Role::Queen => Some(Skill::BlockedPaths),
                Role::Knight | Role::King => None,
            };
            [Skill::moving(ply.played.role)].into_iter().chain(also)
        }));
        skills.sort();
        skills.dedup();
        let (opponent, stop) = (terms.players.opponent()?, terms.stop.clone());
        Some(GameResult { opponent, game, stop, fate, stars, skills })
    }
}

impl<'a> Results<'a> {
    fn whole_games(&self) -> impl DoubleEndedIterator<Item = &'a GameResult> {
        self.0.iter().copied().filter(|it| matches!(it.game, GameKind::Whole | GameKind::AtOdds(_)))
    }

    /// In whole games without odds.
    pub fn wins_against(&self, opponent: Character) -> usize {
        let wins =
            self.whole_games().filter(|it| it.game == GameKind::Whole && it.fate == Fate::Won);
        wins.filter(|it| it.opponent == opponent).count()
    }

    /// The most stars, if the mini-game has been played to an end.
    pub fn medal(&self, mini_game: &str) -> Option<usize> {
        let is_it = |it: &&&GameResult| matches!(&it.game, GameKind::Mini(id) if id == mini_game);
        self.0.iter().filter(is_it).map(|it| it.stars).max()
    }

    /// A step up after a win, and a step down after a run of losses.
    pub fn suggested(&self) -> Character {
        let Some(latest) = self.whole_games().next_back() else { return Character::WEAKEST };
        let other = match latest.fate {
            Fate::Won if latest.game == GameKind::Whole => latest.opponent.stronger(),
            _ if self.losses_to(latest.opponent).count() >= LOSSES_BEFORE_A_STEP_DOWN => {
                latest.opponent.weaker()
            }
            _ => None,
        };
        other.unwrap_or(latest.opponent)
    }

    /// What this opponent offers, if it keeps winning.
    pub fn odds_from(&self, opponent: Character) -> Option<Odds> {
        match self.losses_to(opponent).next()?.game {
            GameKind::AtOdds(_) => Some(Odds::QueenAndRooks),
            _ => (self.losses_to(opponent).count() >= LOSSES_BEFORE_ODDS).then_some(Odds::Queen),
        }
    }

    /// In a row, the latest first.
    fn losses_to(&self, opponent: Character) -> impl Iterator<Item = &'a GameResult> {
        let games = self.whole_games().rev().filter(move |it| it.opponent == opponent);
        games.take_while(|it| it.fate == Fate::Lost)
    }
}
