use std::fmt;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::positions::looks_like_chess;
use super::recipes::{RECIPES, Recipe};
use super::{Brief, Difficulty, Topic};
use crate::lesson::Step;
use crate::rules::Color;
use crate::skill::Skill;

/// Deals drills on one subject. The same seed and calls give the same drills.
pub struct Dealer {
    subject: Subject,
    seed: u64,
    rng: Rng,
    /// Recipes still to come before any is used again.
    deck: Vec<&'static Recipe>,
    order: Option<Order>,
    /// The skill of each drill so far.
    dealt: Vec<Skill>,
}

/// What drills are about: a whole topic, or one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Topic(Topic),
    Skill(Skill),
}

/// What to do with a near-identical pair of drills, whose answers differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Twins {
    Both,
    /// Both half of the time, so that one answer does not tell the next.
    Sometimes,
    One,
}

/// What the next drill is to be. It stands until it is filled.
#[derive(Clone, Copy)]
struct Order {
    recipe: &'static Recipe,
    skill: Skill,
    us: Color,
    variation: usize,
}

impl Dealer {
    pub fn new(subject: Subject, seed: u64) -> Self {
        let rng = Rng::with_seed(seed);
        Self { subject, seed, rng, deck: Vec::new(), order: None, dealt: Vec::new() }
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// One or two drills.
    pub fn deal(&mut self, difficulty: Difficulty, twins: Twins) -> Vec<Step> {
        loop {
            if let Some(steps) = self.try_to_deal(difficulty, twins) {
                return steps;
            }
        }
    }

    /// One short try, so that the caller can draw a frame before the next.
    pub fn try_to_deal(&mut self, difficulty: Difficulty, twins: Twins) -> Option<Vec<Step>> {
        self.order = self.order.or_else(|| self.next_order());
        let Order { recipe, skill, us, variation } = self.order?;
        let mut brief = Brief { rng: &mut self.rng, skill, difficulty, us, variation };
        let mut steps = (recipe.make)(&mut brief)?;
        let is_live = |step: &Step| skill == Skill::Draws || step.game.position().dead().is_none();
        if !steps.iter().all(|step| looks_like_chess(&step.game) && is_live(step)) {
            return None;
        }
        self.order = None;
        self.rng.shuffle(&mut steps);
        if twins == Twins::One || (twins == Twins::Sometimes && self.rng.bool()) {
            steps.truncate(1);
        }
        for step in &mut steps {
            self.dealt.push(skill);
            step.id = format!("{}/{}-{}", self.subject, self.seed, self.dealt.len());
            step.skill = Some(skill);
        }
        Some(steps)
    }

    fn next_order(&mut self) -> Option<Order> {
        if self.deck.is_empty() {
            self.deck.extend(RECIPES.iter().filter(|recipe| match self.subject {
                Subject::Topic(topic) => recipe.topic == topic,
                Subject::Skill(skill) => recipe.skills.contains(&skill),
            }));
            self.rng.shuffle(&mut self.deck);
        }
        let recipe = self.deck.pop()?;
        let skill = match self.subject {
            Subject::Skill(skill) => skill,
            Subject::Topic(_) => {
                let mut skills = recipe.skills.to_vec();
                self.rng.shuffle(&mut skills);
                skills
                    .into_iter()
                    .min_by_key(|skill| self.dealt.iter().rposition(|s| s == skill))?
            }
        };
        let us = self.rng.choice(Color::ALL)?;
        Some(Order { recipe, skill, us, variation: self.rng.u16(..).into() })
    }
}

impl Subject {
    /// No lesson's id has a colon.
    const PREFIX: &str = "drill:";

    /// The subject's name, if this is a drill's id.
    pub fn named_in(id: &str) -> Option<&str> {
        Some(id.strip_prefix(Self::PREFIX)?.split_once('/')?.0)
    }
}

/// How its drills' ids begin.
impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Topic(topic) => write!(f, "{}{topic}", Self::PREFIX),
            Self::Skill(_) => write!(f, "{}skill", Self::PREFIX),
        }
    }
}
