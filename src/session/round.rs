//! A run of drills: what comes next, how it has gone, and when it ends.

use std::collections::{BTreeSet, HashSet, VecDeque};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::blunder::{Blunder, Remake};
use super::orders::{Order, ROUND};
use super::{Journal, Level, Mode, Plan, Session};
use crate::drill::{Dealer, Difficulty, Subject};
use crate::lesson::{Audience, EXAM_LENGTH, PASS_MARK, Step, Stop, StopKind};
use crate::progress::{EntryKind, Key, Log, SkillLevel, Timestamp};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// Far more than any drill takes.
const MOST_TRIES: usize = 100_000;
const EASY_AT_A_STOP: usize = 4;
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
    /// Where the plan is a stop of the path.
    pub stop: Option<Box<Stop>>,
    orders: Vec<Order>,
    blunders: Vec<Blunder>,
    /// The blunders that are still to come. They come before all drills, so the round never ends on one that is dropped.
    remakes: VecDeque<Remake>,
    /// The difficulty of each deal so far.
    deals: Vec<Difficulty>,
    agenda: VecDeque<Batch>,
    countdown: Option<Countdown>,
}

/// As much as it takes to deal a round again, since the same seeds and difficulties give the same drills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    pub plan: Plan,
    orders: Vec<Order>,
    #[serde(default)]
    blunders: Vec<Blunder>,
    deals: Vec<Difficulty>,
    answers: Vec<bool>,
    best_before: usize,
    seconds_left: Option<u64>,
}

/// A round of the path that was left in the middle, at the drill with this index.
pub struct PausedRound {
    pub record: RoundRecord,
    pub drill: usize,
    pub is_spoilt: bool,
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
    pub fn new(plan: Plan, session: &mut Session) -> Option<Self> {
        let seed = session.journal.fresh_seed();
        let orders = session.orders(plan, &mut Rng::with_seed(seed));
        (!orders.is_empty()).then(|| Self::of_orders(plan, orders, session.blunders(plan), session))
    }

    fn of_orders(
        plan: Plan,
        orders: Vec<Order>,
        blunders: Vec<Blunder>,
        session: &Session,
    ) -> Self {
        let journal = &session.journal;
        let batch =
            |&Order { subject, count, seed, has_reminder, ref unannounced, audience }: &Order| {
                let reminder = if let (Subject::Skill(skill), true) = (subject, has_reminder) {
                    Some(skill.rule())
                } else {
                    None
                };
                Batch {
                    dealer: unannounced.clone().into_iter().fold(
                        Dealer::new(subject, seed).for_audience(audience),
                        Dealer::unannounced,
                    ),
                    count: count.unwrap_or(usize::MAX),
                    reminder,
                }
            };
        Self {
            plan,
            answers: Vec::new(),
            best_before: plan.contest().map_or(0, |contest| journal.log().personal_best(contest)),
            difficulty: Difficulty::Easy,
            length: orders.iter().map(|order| order.count).chain([Some(blunders.len())]).sum(),
            stop: if let Plan::Stop(index) = plan {
                session.course.stops().nth(index).cloned().map(Box::new)
            } else {
                None
            },
            remakes: blunders.iter().map(Blunder::remake).collect(),
            blunders,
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
            blunders: self.blunders.clone(),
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
        session: &Session,
    ) -> Option<(Self, Option<Step>)> {
        let mut round =
            Self::of_orders(record.plan, record.orders.clone(), record.blunders.clone(), session);
        round.best_before = record.best_before;
        round.countdown =
            record.seconds_left.map(|seconds| Countdown { seconds, read_at: session.now() });
        let mut steps = Vec::new();
        while steps.len() < drill.map_or(record.answers.len(), |index| index + 1) {
            let difficulty = *record.deals.get(steps.len())?;
            steps.push((0..MOST_TRIES).find_map(|_| round.try_to_deal(difficulty))?);
        }
        let answer = |(step, &is_right): (&Step, _)| Answer { step: step.clone(), is_right };
        round.answers = steps.iter().zip(&record.answers).map(answer).collect();
        Some((round, drill.and_then(|_| steps.pop())))
    }

    pub fn title(&self) -> Message {
        match self.plan {
            Plan::Topic(topic, ..) | Plan::Homework(topic, _) => topic.summary().title(),
            Plan::Skill(skill) => skill.rule().title(),
            Plan::Review => msg!("review-title"),
            Plan::WarmUp => msg!("today-warm-up"),
            Plan::Stop(_) => {
                self.stop.as_ref().map_or(msg!("tab-learn"), |stop| stop.title.clone())
            }
        }
    }

    pub fn audience(&self) -> Audience {
        self.orders.first().map_or(Audience::Reader, |order| order.audience)
    }

    pub fn is_exam(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| matches!(stop.kind, StopKind::Exam(_)))
    }

    /// For coming to the end. An exam that is failed has none.
    pub fn stars(&self) -> usize {
        if self.is_exam() {
            (self.score() + 1).saturating_sub(PASS_MARK)
        } else {
            (3 * self.score() / self.answers.len().max(1)).max(1)
        }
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
        let of_stop = self.stop.as_ref().map(|stop| Key::Lesson(stop.id.clone()));
        let key = of_stop.or((self.plan == Plan::WarmUp).then_some(Key::Today));
        if let Some(key) = key.filter(|_| self.is_over()) {
            journal.record(key, None, EntryKind::Finished { stars: self.stars() });
        }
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
        if let Some(remake) = self.remakes.front_mut() {
            let step = remake.work();
            if step.is_some() {
                self.deals.push(difficulty);
            } else if matches!(remake, Remake::Dropped) {
                self.length = self.length.map(|length| length - 1);
            } else {
                return None;
            }
            self.remakes.pop_front();
            return step;
        }
        let is_first_of_an_exam = self.is_exam() && self.deals.is_empty();
        let batch = self.agenda.front_mut()?;
        let mut step = batch.dealer.try_to_deal(difficulty)?;
        self.difficulty = difficulty;
        self.deals.push(difficulty);
        batch.count -= 1;
        if let Some(rule) = batch.reminder.take() {
            step.more = Some(msg!("reminder", rule = rule).then(step.more.take()));
        }
        if is_first_of_an_exam && step.cue.is_none() {
            step.more = Some(
                msg!("exam-rules", pass = PASS_MARK, count = EXAM_LENGTH).then(step.more.take()),
            );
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
            _ if self.audience() == Audience::Young => Difficulty::Easy,
            // The same for everybody, or a diploma would mean less to some.
            _ if self.is_exam() => Difficulty::Easy,
            // A stop comes straight after its lesson.
            (Plan::Stop(_), _) if self.deals.len() < EASY_AT_A_STOP => Difficulty::Easy,
            (_, Subject::Topic(topic)) => journal.log().difficulty(topic),
            (_, Subject::Skill(skill)) => match journal.log().skills().get(skill).level() {
                SkillLevel::Shaky | SkillLevel::Untried | SkillLevel::Begun => Difficulty::Easy,
                SkillLevel::Mending | SkillLevel::Steady => Difficulty::Medium,
                SkillLevel::Strong => Difficulty::Hard,
            },
        })
    }
}
