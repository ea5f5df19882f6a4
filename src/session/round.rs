//! A run of drills: what comes next, how it has gone, and when it ends.

use std::collections::{BTreeSet, HashSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::{Journal, Level, Mode, Plan, Session};
use crate::drill::{Dealer, Difficulty, Subject};
use crate::lesson::Step;
use crate::progress::{EntryKind, Key, Log, SkillLevel, Timestamp};
use crate::skill::Skill;
use crate::words::{Message, msg};

const ROUND: usize = 10;
const ROUND_ON_ONE_SKILL: usize = 6;
const LONGEST_REVIEW: usize = 12;
/// Far more than any drill takes.
const MOST_TRIES: usize = 100_000;
const TIMED_SECONDS: u64 = 60;
/// A contest starts easy for everybody, so that scores compare, and steps up after this many.
const CONTEST_STEP: usize = 5;

/// A run of drills, with the answers so far.
pub struct Round {
    pub plan: Plan,
    pub answers: Vec<Answer>,
    /// The personal best before this round.
    pub best_before: usize,
    /// Of the latest drill.
    pub difficulty: Difficulty,
    /// How many drills it has, where that is known.
    pub length: Option<usize>,
    orders: Vec<Order>,
    /// The difficulty of each deal so far.
    deals: Vec<Difficulty>,
    agenda: VecDeque<Batch>,
    countdown: Option<Countdown>,
}

/// Drills that a round is to have on one subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Order {
    subject: Subject,
    /// `None` where they never end.
    count: Option<usize>,
    seed: u64,
    /// The first comes with its skill's rule.
    has_reminder: bool,
}

/// As much as it takes to deal a round again, since the same seeds and difficulties give the same drills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    pub plan: Plan,
    orders: Vec<Order>,
    deals: Vec<Difficulty>,
    answers: Vec<bool>,
    best_before: usize,
    seconds_left: Option<u64>,
}

/// A drill of a round, and how it went.
pub struct Answer {
    pub step: Step,
    /// At the first try and without help.
    pub is_right: bool,
}

/// Drills still to be made on one subject.
struct Batch {
    dealer: Dealer,
    count: usize,
    /// Said with its first drill.
    reminder: Option<Message>,
}

/// The time that is left of a timed round.
struct Countdown {
    seconds: u64,
    read_at: Timestamp,
}

impl RoundRecord {
    /// Tells the round from others.
    pub fn seed(&self) -> u64 {
        self.orders.first().map_or(0, |order| order.seed)
    }
}

impl Round {
    /// `None` where there is nothing to review.
    pub fn new(plan: Plan, journal: &mut Journal) -> Option<Self> {
        let wanted = match plan {
            Plan::Topic(topic, Mode::Round, _) | Plan::Homework(topic, _) => {
                vec![(Subject::Topic(topic), Some(ROUND))]
            }
            Plan::Topic(topic, ..) => vec![(Subject::Topic(topic), None)],
            Plan::Skill(skill) => vec![(Subject::Skill(skill), Some(ROUND_ON_ONE_SKILL))],
            Plan::Review => todays_review(journal)
                .into_iter()
                .map(|(skill, count)| (Subject::Skill(skill), Some(count)))
                .collect(),
        };
        let order = |(subject, count)| {
            let is_mending =
                |skill| journal.log().skills().get(skill).level() == SkillLevel::Mending;
            let has_reminder = matches!(subject, Subject::Skill(skill) if !is_mending(skill));
            let seed = if let Plan::Homework(_, seed) = plan { seed } else { journal.fresh_seed() };
            Order { subject, count, seed, has_reminder }
        };
        let orders = Vec::from_iter(wanted.into_iter().map(order));
        (!orders.is_empty()).then(|| Self::of_orders(plan, orders, journal))
    }

    fn of_orders(plan: Plan, orders: Vec<Order>, journal: &Journal) -> Self {
        let batch = |&Order { subject, count, seed, has_reminder }: &Order| {
            let reminder = if let (Subject::Skill(skill), true) = (subject, has_reminder) {
                Some(skill.rule())
            } else {
                None
            };
            Batch {
                dealer: Dealer::new(subject, seed),
                count: count.unwrap_or(usize::MAX),
                reminder,
            }
        };
        Self {
            plan,
            answers: Vec::new(),
            best_before: plan.contest().map_or(0, |contest| journal.log().personal_best(contest)),
            difficulty: Difficulty::Easy,
            length: orders.iter().map(|order| order.count).sum(),
            agenda: orders.iter().map(batch).collect(),
            orders,
            deals: Vec::new(),
            countdown: (plan.mode() == Mode::Timed)
                .then_some(Countdown { seconds: TIMED_SECONDS, read_at: journal.now() }),
        }
    }

    pub(super) fn record(&self) -> RoundRecord {
        RoundRecord {
            plan: self.plan,
            orders: self.orders.clone(),
            deals: self.deals.clone(),
            answers: self.answers.iter().map(|answer| answer.is_right).collect(),
            best_before: self.best_before,
            seconds_left: self.seconds_left(),
        }
    }

    /// The round as it was, with the drill at this index. `None` if another version dealt it differently.
    pub(super) fn replay(
        record: &RoundRecord,
        drill: Option<usize>,
        journal: &Journal,
    ) -> Option<(Self, Option<Step>)> {
        let mut round = Self::of_orders(record.plan, record.orders.clone(), journal);
        round.best_before = record.best_before;
        round.countdown =
            record.seconds_left.map(|seconds| Countdown { seconds, read_at: journal.now() });
        let mut steps = Vec::new();
        while steps.len() < drill.map_or(record.answers.len(), |index| index + 1) {
            let difficulty = *record.deals.get(steps.len())?;
            steps.push((0..MOST_TRIES).find_map(|_| round.try_to_deal(difficulty))?);
        }
        let answer = |(step, &is_right): (&Step, _)| Answer { step: step.clone(), is_right };
        round.answers = steps.iter().zip(&record.answers).map(answer).collect();
        Some((round, drill.and_then(|_| steps.pop())))
    }

    pub fn score(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_right).count()
    }

    pub fn seconds_left(&self) -> Option<u64> {
        self.countdown.as_ref().map(|countdown| countdown.seconds)
    }

    pub fn share_of_time_left(&self) -> Option<f32> {
        Some(self.seconds_left()? as f32 / TIMED_SECONDS as f32)
    }

    pub fn is_over(&self) -> bool {
        match self.plan.mode() {
            Mode::Streak => self.score() < self.answers.len(),
            Mode::Timed => self.seconds_left() == Some(0),
            Mode::Round | Mode::Endless => Some(self.answers.len()) == self.length,
        }
    }

    /// The skills that its drills have sent to the review, each once.
    pub fn missed_skills(&self, log: &Log) -> BTreeSet<Skill> {
        let missed = self.answers.iter().filter(|answer| !answer.is_right);
        let keys = HashSet::<Key>::from_iter(missed.map(|answer| Key::of(&answer.step)));
        let setbacks = log.entries().filter(|it| it.is_setback() && keys.contains(&it.key));
        setbacks.filter(|entry| !log.is_slip(entry)).filter_map(|entry| entry.skill).collect()
    }

    /// The score in words, with a title.
    pub fn result(&self) -> Message {
        let (score, best) = (self.score(), self.best_before);
        match self.plan.contest() {
            Some(_) if score > best => {
                msg!("result-new-best", score = score, mode = self.plan.mode().to_string())
            }
            Some(_) => msg!(
                "result-contest",
                score = score,
                best = best,
                mode = self.plan.mode().to_string()
            ),
            None => {
                let fifths = (5 * score).checked_div(self.answers.len()).unwrap_or(0);
                msg!("result-round", score = score, count = self.answers.len(), fifths = fifths)
            }
        }
    }

    pub(super) fn tick(&mut self, now: Timestamp) {
        if let Some(Countdown { seconds, read_at }) = &mut self.countdown {
            *seconds = seconds.saturating_sub(now.0.saturating_sub(read_at.0));
            *read_at = now;
        }
    }

    pub(super) fn judge(&mut self, answer: Answer, journal: &mut Journal) {
        self.answers.push(answer);
        // Saved as it grows, so that closing the window in the middle loses nothing.
        if let Some(contest) =
            self.plan.contest().filter(|&c| self.score() > journal.log().personal_best(c))
        {
            journal.record(Key::Contest(contest), None, EntryKind::Best { score: self.score() });
        }
    }

    /// The next drill, or `None` if one short try at making it was not enough.
    pub(super) fn try_next(&mut self, journal: &Journal) -> Option<Step> {
        self.try_to_deal(self.next_difficulty(journal)?)
    }

    fn try_to_deal(&mut self, difficulty: Difficulty) -> Option<Step> {
        let batch = self.agenda.front_mut()?;
        let mut step = batch.dealer.try_to_deal(difficulty)?;
        self.difficulty = difficulty;
        self.deals.push(difficulty);
        batch.count -= 1;
        if let Some(rule) = batch.reminder.take() {
            step.more = Some(msg!("reminder", rule = rule).then(step.more.take()));
        }
        self.agenda.retain(|batch| batch.count > 0);
        Some(step)
    }

    fn next_difficulty(&self, journal: &Journal) -> Option<Difficulty> {
        Some(match (self.plan, self.agenda.front()?.dealer.subject()) {
            (Plan::Topic(_, Mode::Streak | Mode::Timed, _), _) => match self.score() / CONTEST_STEP
            {
                0 => Difficulty::Easy,
                1 => Difficulty::Medium,
                _ => Difficulty::Hard,
            },
            (Plan::Topic(.., Level::Fixed(difficulty)), _) => difficulty,
            (Plan::Homework(..), _) => {
                Difficulty::on_a_ramp(ROUND - self.agenda.front()?.count, ROUND)
            }
            (_, Subject::Topic(topic)) => journal.log().difficulty(topic),
            (_, Subject::Skill(skill)) => match journal.log().skills().get(skill).level() {
                SkillLevel::Shaky | SkillLevel::Untried => Difficulty::Easy,
                SkillLevel::Mending | SkillLevel::Steady => Difficulty::Medium,
                SkillLevel::Strong => Difficulty::Hard,
            },
        })
    }
}

/// The most pressing skills that fit in one sitting, each with its number of drills.
fn todays_review(journal: &Journal) -> Vec<(Skill, usize)> {
    let count =
        |skill| if journal.log().skills().get(skill).level() == SkillLevel::Shaky { 4 } else { 2 };
    let mut total = 0;
    let fits = |&(_, count): &(Skill, usize)| {
        total += count;
        total <= LONGEST_REVIEW
    };
    journal
        .log()
        .skills()
        .due(journal.now())
        .into_iter()
        .map(|skill| (skill, count(skill)))
        .take_while(fits)
        .collect()
}

impl Session {
    /// The skills that [`Plan::Review`] would bring back.
    pub fn review(&self) -> Vec<Skill> {
        todays_review(&self.journal).into_iter().map(|(skill, _)| skill).collect()
    }
}
