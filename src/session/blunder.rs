//! A bad move from one of the learner's games, on its way to being a puzzle.

use serde::{Deserialize, Serialize};

use crate::coach::{Examination, Moment, PuzzleMaker};
use crate::lesson::Step;
use crate::progress::{Key, StoredGame};
use crate::rules::{Attempt, Game, Ply, Position, judge, written};

/// As much as it takes to make the puzzle again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blunder {
    key: Key,
    #[serde(with = "written::fen")]
    before: Position,
    tried: Attempt,
}

/// How far a blunder has come.
pub enum Remake {
    Examining(Key, Ply, Box<Examination>),
    Making(Box<PuzzleMaker>),
    /// The coach finds nothing wrong with it after all.
    Dropped,
}

impl Blunder {
    /// The move may have been taken back. `None` where its game is gone.
    pub fn find(key: &Key, tried: Attempt, games: &[StoredGame]) -> Option<Self> {
        let Key::Move(id, number) = key else { return None };
        let lines = games
            .iter()
            .filter(|it| it.id == *id)
            .flat_map(|it| [&it.saved].into_iter().chain(&it.undone));
        let mut plies =
            lines.filter_map(|line| line.game().plies().get(number.checked_sub(1)?).copied());
        let ply = plies.find(|ply| ply.played.attempt() == tried)?;
        Some(Self { key: key.clone(), before: ply.before, tried })
    }

    pub fn remake(&self) -> Remake {
        let begin = || {
            let ply = Ply {
                before: self.before,
                played: judge(&Game::new(self.before), self.tried).ok()?,
            };
            Some(Remake::Examining(self.key.clone(), ply, Box::new(Examination::new(&[ply], &[])?)))
        };
        begin().unwrap_or(Remake::Dropped)
    }
}

impl Remake {
    /// Works for a moment, and gives the puzzle in the end.
    pub fn work(&mut self) -> Option<Step> {
        match self {
            Self::Examining(key, ply, examination) => {
                let moment =
                    Moment::of(&[*ply], &examination.work()?).filter(|it| it.finding.is_fault());
                let maker =
                    moment.map(|moment| Box::new(PuzzleMaker::new(key.to_string(), moment)));
                *self = maker.map_or(Self::Dropped, Self::Making);
                None
            }
            Self::Making(maker) => maker.work(),
            Self::Dropped => None,
        }
    }
}
