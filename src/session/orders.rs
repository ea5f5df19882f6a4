//! What each kind of round is to hold.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::blunder::Blunder;
use super::{Mode, Plan, Session};
use crate::drill::{Subject, Topic};
use crate::lesson::{Audience, EXAM_LENGTH, StopKind};
use crate::progress::SkillLevel;
use crate::skill::Skill;

pub const ROUND: usize = 10;
const ROUND_ON_ONE_SKILL: usize = 6;
const LONGEST_REVIEW: usize = 12;
const SHORTEST_WARM_UP: usize = 5;
/// Of a warm-up. They leave room for a blunder or two, and for one drill of the mixture.
const MOST_REVIEWS: usize = 5;
const MOST_BLUNDERS: usize = 2;

/// Drills that a round is to have on one subject.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub subject: Subject,
    /// `None` where they never end.
    pub count: Option<usize>,
    pub seed: u64,
    /// The first comes with its skill's rule.
    pub has_reminder: bool,
    /// Present where no theme is named: the skills that the learner has met.
    #[serde(default)]
    pub unannounced: Option<Vec<Skill>>,
    #[serde(default)]
    pub audience: Audience,
}

impl Order {
    fn new(subject: Subject, count: Option<usize>, rng: &mut Rng) -> Self {
        Self {
            subject,
            count,
            seed: rng.u32(..).into(),
            has_reminder: false,
            unannounced: None,
            audience: Audience::Reader,
        }
    }

    fn mixture(count: Option<usize>, met: Vec<Skill>, rng: &mut Rng) -> Self {
        Self { unannounced: Some(met), ..Self::new(Subject::Topic(Topic::Mixed), count, rng) }
    }

    /// One drill for each of so many, on these skills in turn, shuffled.
    fn spread(skills: &[Skill], count: usize, rng: &mut Rng) -> Vec<Self> {
        let mut skills = skills.to_vec();
        rng.shuffle(&mut skills);
        let one = |&skill| Self::new(Subject::Skill(skill), Some(1), rng);
        let mut orders = Vec::from_iter(skills.iter().cycle().take(count).map(one));
        rng.shuffle(&mut orders);
        orders
    }

    fn unannounced(self) -> Self {
        Self { unannounced: self.unannounced.or(Some(Vec::new())), ..self }
    }
}

impl Session {
    /// None, where there is nothing to review.
    pub(super) fn orders(&self, plan: Plan, rng: &mut Rng) -> Vec<Order> {
        let on_skill = |skill, count, rng: &mut Rng| Order {
            has_reminder: self.level(skill) != SkillLevel::Mending,
            ..Order::new(Subject::Skill(skill), Some(count), rng)
        };
        match plan {
            Plan::Topic(topic, mode, _) => {
                let count = (mode == Mode::Round).then_some(ROUND);
                let met =
                    Some(self.journey().met()).filter(|it| topic == Topic::Mixed && !it.is_empty());
                vec![Order { unannounced: met, ..Order::new(Subject::Topic(topic), count, rng) }]
            }
            Plan::Homework(topic, seed) => {
                vec![Order { seed, ..Order::new(Subject::Topic(topic), Some(ROUND), rng) }]
            }
            Plan::Skill(skill) => vec![on_skill(skill, ROUND_ON_ONE_SKILL, rng)],
            Plan::Review => self
                .reviews()
                .into_iter()
                .map(|(skill, count)| on_skill(skill, count, rng))
                .collect(),
            Plan::WarmUp => self.warm_up(rng),
            Plan::Stop(index) => self.orders_of_stop(index, rng).unwrap_or_default(),
        }
    }

    fn orders_of_stop(&self, index: usize, rng: &mut Rng) -> Option<Vec<Order>> {
        let stop = self.course.stops().nth(index)?;
        let orders = match &stop.kind {
            StopKind::Drill(skills, count) => Order::spread(skills, *count, rng),
            StopKind::Exam(skills) => Order::spread(skills, EXAM_LENGTH, rng)
                .into_iter()
                .map(Order::unannounced)
                .collect(),
            StopKind::Mixed(count) => {
                let taught = self.course.path.taught_before(&stop.id);
                vec![Order::mixture(Some(*count), Vec::from_iter(taught), rng)]
            }
            StopKind::Lesson(_)
            | StopKind::MiniGame(..)
            | StopKind::Chances(_)
            | StopKind::Game(_) => return None,
        };
        let audience = self.course.audience_of(&stop.id);
        Some(orders.into_iter().map(|order| Order { audience, ..order }).collect())
    }

    fn warm_up(&self, rng: &mut Rng) -> Vec<Order> {
        let (met, due) = (self.journey().met(), self.warm_up_reviews());
        let mut orders =
            Vec::from_iter(Order::spread(&due, due.len(), rng).into_iter().map(Order::unannounced));
        let mixed = SHORTEST_WARM_UP.saturating_sub(due.len() + self.blunder_count()).max(1);

        orders.insert(rng.usize(..=due.len()), Order::mixture(Some(mixed), met, rng));
        orders
    }

    /// A skill comes as often as it takes to pass its review.
    fn warm_up_reviews(&self) -> Vec<Skill> {
        let (met, skills, mut reviews) =
            (self.journey().met(), self.journal.log().skills(), Vec::new());
        for skill in skills.due(self.now()).into_iter().filter(|skill| met.contains(skill)) {
            let count = skills.get(skill).rights_to_pass();
            if reviews.len() + count <= MOST_REVIEWS {
                reviews.extend(std::iter::repeat_n(skill, count));
            }
        }
        reviews
    }

    /// How many puzzles it would have now.
    pub(super) fn warm_up_length(&self) -> usize {
        SHORTEST_WARM_UP.max(self.warm_up_reviews().len() + self.blunder_count() + 1)
    }

    fn blunder_count(&self) -> usize {
        self.journal.log().history().blunders.len().min(MOST_BLUNDERS)
    }

    /// The latest, for a warm-up.
    pub(super) fn blunders(&self, plan: Plan) -> Vec<Blunder> {
        let log = self.journal.log();
        let games = if plan == Plan::WarmUp { log.games() } else { Vec::new() };
        let latest = log.history().blunders.iter().rev();
        latest
            .filter_map(|(key, tried)| Blunder::find(key, *tried, &games))
            .take(MOST_BLUNDERS)
            .collect()
    }

    /// The skills that [`Plan::Review`] would bring back.
    pub fn review(&self) -> Vec<Skill> {
        self.reviews().into_iter().map(|(skill, _)| skill).collect()
    }

    /// The most pressing skills that fit in one sitting, each with its number of drills.
    fn reviews(&self) -> Vec<(Skill, usize)> {
        let count = |skill| if self.level(skill) == SkillLevel::Shaky { 4 } else { 2 };
        let mut total = 0;
        let fits = |&(_, count): &(Skill, usize)| {
            total += count;
            total <= LONGEST_REVIEW
        };
        let due = self.journal.log().skills().due(self.now()).into_iter();
        due.map(|skill| (skill, count(skill))).take_while(fits).collect()
    }

    pub(super) fn level(&self, skill: Skill) -> SkillLevel {
        self.journal.log().skills().get(skill).level()
    }
}
