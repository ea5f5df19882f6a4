//! The ways to practise.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Tab;
use crate::drill::{Difficulty, Topic};
use crate::progress::Contest;
use crate::skill::Skill;
use crate::words::{Message, msg};

/// What a round of drills is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    Topic(Topic, Mode, Level),
    /// A round that is the same for everybody who has this seed.
    Homework(Topic, u64),
    /// A short round on one skill.
    Skill(Skill),
    /// The skills that are due.
    Review,
    /// The day's: what is due, the learner's own blunders, and a mixture.
    WarmUp,
    /// The drills or the exam of the stop at this place on the path.
    Stop(usize),
}

/// How a round of drills ends.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Round,
    Endless,
    Streak,
    Timed,
}

/// How the difficulty of a round's drills is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Adaptive,
    Fixed(Difficulty),
}

impl Plan {
    pub fn tab(self) -> Tab {
        if matches!(self, Self::WarmUp | Self::Stop(_)) { Tab::Learn } else { Tab::Practise }
    }

    pub fn mode(self) -> Mode {
        if let Self::Topic(_, mode, _) = self { mode } else { Mode::Round }
    }

    /// What its personal best is kept under, if it has one.
    pub fn contest(self) -> Option<Contest> {
        let Self::Topic(topic, mode, _) = self else { return None };
        match mode {
            Mode::Streak => Some(Contest::Streak(topic)),
            Mode::Timed => Some(Contest::Timed(topic)),
            Mode::Round | Mode::Endless => None,
        }
    }
}

impl Mode {
    pub fn of(topic: Topic) -> impl Iterator<Item = Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(move |&mode| mode != Self::Timed || topic.can_be_timed())
    }

    /// How it works, with its name as the title.
    pub fn summary(self) -> Message {
        match self {
            Self::Round => msg!("mode-round"),
            Self::Endless => msg!("mode-endless"),
            Self::Streak => msg!("mode-streak"),
            Self::Timed => msg!("mode-timed"),
        }
    }
}
