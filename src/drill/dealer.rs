use std::fmt;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::positions::looks_like_chess;
use super::recipes::{RECIPES, Recipe, YOUNG_RECIPES};
use super::steps::asks_for_a_good_move;
use super::unannounced::best_move_aim;
use super::{Brief, Difficulty, Topic, TopicGroup};
use crate::board::Look;
use crate::lesson::{Audience, Step};
use crate::rules::Color;
use crate::skill::Skill;

const RULES_IN_A_MIXTURE: usize = 4;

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
    /// Present where the drills do not name their theme: the skills that a mixture draws on.
    unannounced: Option<Vec<Skill>>,
    audience: Audience,
}

/// What drills are about: a whole topic, or one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Topic(Topic),
    Skill(Skill),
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
        let unannounced =
            (subject == Subject::Topic(Topic::Mixed)).then(|| Skill::VARIANTS.to_vec());
        Self {
            subject,
            seed,
            rng,
            deck: Vec::new(),
            order: None,
            dealt: Vec::new(),
            unannounced,
            audience: Audience::Reader,
        }
    }

    /// With no theme named, for a learner who has met these skills.
    pub fn unannounced(self, met: Vec<Skill>) -> Self {
        Self { unannounced: Some(met), ..self }
    }

    /// A young child gets only drills whose goal has a picture.
    pub fn for_audience(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    pub fn deal(&mut self, difficulty: Difficulty) -> Step {
        loop {
            if let Some(step) = self.try_to_deal(difficulty) {
                return step;
            }
        }
    }

    /// One short try, so that the caller can draw a frame before the next.
    pub fn try_to_deal(&mut self, difficulty: Difficulty) -> Option<Step> {
        self.order = self.order.or_else(|| self.next_order(difficulty));
        let Order { recipe, skill, us, variation } = self.order?;
        let crowding = recipe.topic.crowding(difficulty);
        let mut brief = Brief { rng: &mut self.rng, skill, difficulty, crowding, us, variation };
        let steps = (recipe.make)(&mut brief)?;
        let is_fair = |step: &Step| {
            looks_like_chess(&step.game)
                && (skill == Skill::Draws || step.game.position().dead().is_none())
                && (recipe.topic.group() != TopicGroup::SpecialMoves || asks_for_a_good_move(step))
        };
        if !steps.iter().all(is_fair) {
            return None;
        }
        // Only one of twins is dealt, since it would give the other's answer away.
        let step = self.rng.choice(steps)?;
        self.order = None;
        let step = match self.audience {
            Audience::Reader if self.unannounced.is_some() => {
                Step { skill: Some(skill), ..step }.unannounced()
            }
            Audience::Reader => step,
            // A child is helped by dots, except in an exam.
            Audience::Young => {
                Step { look: Look { dots: self.unannounced.is_none(), ..step.look }, ..step }
                    .in_pictures()?
            }
        };
        self.dealt.push(skill);
        let id = format!("{}/{}-{}", self.subject, self.seed, self.dealt.len());
        Some(Step { id, skill: Some(skill), ..step })
    }

    fn recipes(&mut self) -> Vec<&'static Recipe> {
        let all = RECIPES.iter();
        match self.subject {
            Subject::Topic(Topic::Mixed) => self.mixture(),
            Subject::Topic(Topic::SpecialMoves) => {
                all.filter(|it| it.topic.group() == TopicGroup::SpecialMoves).collect()
            }
            Subject::Topic(topic) => all.filter(|it| it.topic == topic).collect(),
            Subject::Skill(skill) => {
                let suits = |it: &&Recipe| it.topic != Topic::Mixed && it.skills.contains(&skill);
                let young = Vec::from_iter(YOUNG_RECIPES.iter().filter(suits));
                if self.audience == Audience::Young && !young.is_empty() {
                    young
                } else {
                    all.filter(suits).collect()
                }
            }
        }
    }

    /// Every way to find a best move that has been met, and a few questions on the rules.
    fn mixture(&mut self) -> Vec<&'static Recipe> {
        let met = RECIPES.iter().filter(|it| it.skills.iter().any(|&skill| self.has_met(skill)));
        let (mut deck, mut rules): (Vec<_>, Vec<_>) =
            met.partition(|it| it.skills.iter().all(|&skill| best_move_aim(skill).is_some()));
        // Until there is a best move to find, the ways to a star give some variety.
        rules.retain(|it| {
            it.is_question || (deck.is_empty() && it.skills.contains(&Skill::RookMoves))
        });
        deck.extend(self.rng.choose_multiple(rules, RULES_IN_A_MIXTURE));
        deck
    }

    /// Somebody who has met nothing yet starts with the rook.
    fn has_met(&self, skill: Skill) -> bool {
        skill == Skill::RookMoves
            || self.unannounced.as_ref().is_none_or(|met| met.contains(&skill))
    }

    fn next_order(&mut self, difficulty: Difficulty) -> Option<Order> {
        let suits = |recipe: &&Recipe| recipe.difficulties.contains(&difficulty);
        if !self.deck.iter().any(suits) {
            self.deck = self.recipes();
            self.rng.shuffle(&mut self.deck);
        }
        // A skill that is asked for by name may have no recipe of this difficulty.
        let place = self.deck.iter().rposition(suits).or(self.deck.len().checked_sub(1))?;
        let recipe = self.deck.remove(place);
        let skill = match self.subject {
            Subject::Skill(skill) => skill,
            Subject::Topic(_) => {
                let mut skills = recipe.skills.to_vec();
                skills.retain(|&skill| self.has_met(skill));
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
