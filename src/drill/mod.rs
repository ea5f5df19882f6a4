//! Makes exercises from a seed. They are the same [`Step`](crate::lesson::Step)s that lessons hold.
//!
//! A recipe starts from a plausibly played game, arranges its theme there, and asks the rules whether
//! that worked. Where it did not, the [`Dealer`] tries again, so no recipe needs to be sure.

mod chances;
mod dealer;
mod edit;
mod material;
mod player;
mod positions;
mod recipes;
mod steps;
#[cfg(test)]
mod tests;
mod topic;
mod unannounced;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::{Color, Square};
use crate::skill::Skill;
use crate::words::{Message, msg};

pub use chances::try_to_prepare;
pub use dealer::{Dealer, Subject};
pub use material::Material;
pub use topic::{Topic, TopicGroup};

/// How hard a drill is: by a subtler question, a fuller board, or both.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    Serialize,
    VariantArray,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// What one drill is to be, and the dice to make it with.
struct Brief<'a> {
    rng: &'a mut Rng,
    skill: Skill,
    difficulty: Difficulty,
    /// How full the board is, from nearly empty to a middlegame.
    crowding: Difficulty,
    /// The side to move when the learner's turn comes.
    us: Color,
    /// Picks among a recipe's variations. It stays the same from try to try, so that those which are
    /// hard to arrange come as often as the others.
    variation: usize,
}

impl Difficulty {
    fn select<T>(self, easy: T, medium: T, hard: T) -> T {
        match self {
            Self::Easy => easy,
            Self::Medium => medium,
            Self::Hard => hard,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Easy => msg!("difficulty-easy"),
            Self::Medium => msg!("difficulty-medium"),
            Self::Hard => msg!("difficulty-hard"),
        }
    }
}

impl Brief<'_> {
    /// A square named as if we were White.
    fn at(&self, square: Square) -> Square {
        square.relative_to(self.us)
    }

    fn by_difficulty<T>(&self, easy: T, medium: T, hard: T) -> T {
        self.difficulty.select(easy, medium, hard)
    }

    fn one_of<T: Clone, const N: usize>(&self, variations: [T; N]) -> T {
        variations[self.variation % N].clone()
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        self.rng.choice(Vec::from_iter(items))
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        self.rng.shuffle(&mut items);
        items
    }
}

/// Lets a recipe give up with `?`.
fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}
