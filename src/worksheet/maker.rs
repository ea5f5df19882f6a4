//! Chooses a worksheet's exercises, from a lesson or by dealing drills, and puts them in order.

use std::collections::VecDeque;

use fastrand::Rng;

use super::Worksheet;
use super::exercise::suits_paper;
use crate::drill::{Dealer, Difficulty, Material, Subject};
use crate::lesson::{Audience, Course, Lesson, Question, Solution, Step, Task};
use crate::pausing::pause;
use crate::rules::{Color, Role};
use crate::skill::Skill;
use crate::words::{Message, msg};

const MOST_RULES: usize = 3;
/// The example and the first exercises are seen from White's side.
const FROM_WHITE: usize = 3;
/// Drills that are passed over for one place, before any of White's will do, and as many again
/// before any at all.
const MOST_REFUSED: usize = 12;
/// Tries in a row without a drill, after which a subject is taken to have none in pictures.
const MOST_TRIES: usize = 400;

/// What a worksheet is to be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetOrder {
    pub count: usize,
    /// It picks the exercises and orders their answers, so that neighbours' sheets differ.
    pub seed: u64,
    /// Without one: any of a lesson's exercises, or drills of every difficulty.
    pub difficulty: Option<Difficulty>,
    pub audience: Audience,
}

/// Makes a [`Worksheet`] a try at a time, since dealing drills is slow.
pub struct SheetMaker {
    order: SheetOrder,
    title: Message,
    /// For exercises that have no skill.
    summary: Option<Message>,
    /// Each with how hard it is meant to be. One more than were ordered, for the example.
    chosen: Vec<(Difficulty, Step)>,
    /// How many there will be, if the dealers hold out.
    wanted: usize,
    /// The first deals next.
    dealers: VecDeque<Dealer>,
    /// Pieces that the pupils have not met.
    strangers: Vec<Role>,
    tries: usize,
    refused: usize,
}

impl SheetOrder {
    /// The first third is a step easier.
    fn difficulty_at(self, index: usize) -> Difficulty {
        match (self.difficulty, index <= self.count / 3) {
            (None, _) => Difficulty::on_a_ramp(index, self.count + 1),
            (Some(Difficulty::Medium), true) => Difficulty::Easy,
            (Some(Difficulty::Hard), true) => Difficulty::Medium,
            (Some(difficulty), _) => difficulty,
        }
    }
}

impl SheetMaker {
    pub fn new(material: &Material, course: &Course, order: SheetOrder) -> Result<Self, Message> {
        match *material {
            Material::Lesson(ref id) => Ok(Self::of_lesson(
                course.lesson(id).ok_or_else(|| msg!("sheet-no-exercises"))?,
                order,
            )),
            Material::Drills(subject @ Subject::Topic(topic)) => {
                Ok(Self::dealing(topic.summary().title(), [subject], order))
            }
            Material::Drills(Subject::Skill(skill)) => {
                Ok(Self::of_skills(skill.rule().title(), &[skill], order))
            }
        }
    }

    pub fn of_skills(title: Message, skills: &[Skill], order: SheetOrder) -> Self {
        Self::dealing(title, skills.iter().copied().map(Subject::Skill), order)
    }

    /// A built-in lesson has only easy exercises, and few with a picture, so drills make up for that.
    pub fn of_lesson(lesson: &Lesson, order: SheetOrder) -> Self {
        let mut pool = Vec::from_iter(lesson.exercises().cloned());
        let skills = commonest_skills(&pool);
        let mut maker = Self::of_skills(lesson.title.clone(), &skills, order);
        maker.summary = lesson.summary.clone();
        let is_built_in = matches!(lesson.title, Message::Authored { .. });
        if is_built_in && !skills.is_empty() && order.difficulty > Some(Difficulty::Easy) {
            return maker;
        }
        if order.audience == Audience::Young {
            pool = pool
                .into_iter()
                .filter_map(Step::in_pictures)
                .filter(super::pictures::can_draw)
                .collect();
        }
        let mut pool = Vec::from_iter(pool.into_iter().enumerate());
        if let Some(difficulty) = order.difficulty {
            keep_a_third(&mut pool, difficulty, order.count + 2);
        }
        Rng::with_seed(order.seed).shuffle(&mut pool);
        // Each is solved to see whether it suits, and a teacher's lesson may have hundreds.
        pool.truncate(4 * order.count + 20);
        pool.sort_by_cached_key(|(_, step)| !suits_paper(step));
        pool.truncate(order.count + 1);
        pool.sort_by_key(|it| it.0);
        if !is_built_in || order.audience == Audience::Reader {
            // All that it has are exercises, and a drill is the example.
            maker.wanted = if pool.is_empty() { 0 } else { maker.wanted.min(pool.len() + 1) };
        }
        maker.chosen = pool.into_iter().map(|it| (Difficulty::Easy, it.1)).collect();
        maker
    }

    fn dealing(
        title: Message,
        subjects: impl IntoIterator<Item = Subject>,
        order: SheetOrder,
    ) -> Self {
        let dealer = |(seed, subject)| Dealer::new(subject, seed).for_audience(order.audience);
        let seeds = (0..).map(|offset| order.seed.wrapping_add(offset));
        let dealers = seeds.zip(subjects).map(dealer).collect();
        let (chosen, wanted) = (Vec::new(), order.count + 1);
        Self {
            order,
            title,
            summary: None,
            chosen,
            wanted,
            dealers,
            strangers: Vec::new(),
            tries: 0,
            refused: 0,
        }
    }

    /// Keeps these off its boards, where it can.
    pub fn without(self, strangers: Vec<Role>) -> Self {
        Self { strangers, ..self }
    }

    pub async fn make(mut self) -> Result<Worksheet, Message> {
        loop {
            if let Some(sheet) = self.work() {
                return sheet;
            }
            pause().await;
        }
    }

    /// One short try. `None` until the sheet is made.
    pub fn work(&mut self) -> Option<Result<Worksheet, Message>> {
        let index = self.chosen.len();
        let Some(dealer) = self.dealers.front_mut().filter(|_| index < self.wanted) else {
            return Some(self.sheet());
        };
        // What a lesson lacks is easy, as its own exercises are.
        let is_after_a_lesson = self.chosen.first().is_some_and(|it| !is_drill(&it.1));
        let difficulty =
            if is_after_a_lesson { Difficulty::Easy } else { self.order.difficulty_at(index) };
        self.tries += 1;
        if let Some(step) = dealer.try_to_deal(difficulty) {
            let is_fit = self.suits(&step) && !(is_after_a_lesson && is_black(&step));
            self.refused += 1;
            let will_do = self.refused > MOST_REFUSED
                && (step.cue.is_none() || suits_paper(&step))
                && (self.refused > 2 * MOST_REFUSED || !is_black(&step));
            if is_fit || will_do {
                self.chosen.push((difficulty, step));
                self.dealers.rotate_left(1);
                (self.tries, self.refused) = (0, 0);
            }
        }
        if self.order.audience == Audience::Young && self.tries >= MOST_TRIES {
            self.dealers.pop_front();
            self.tries = 0;
        }
        None
    }

    /// Whether a drill is right for the next place.
    fn suits(&self, step: &Step) -> bool {
        let may_be_black = self.chosen.len() >= FROM_WHITE
            && step.cue.is_none()
            && self.order.difficulty != Some(Difficulty::Easy);
        let board = step.game.position().placement();
        // Whoever has yet to meet some pieces has not met the squares' names either, which questions use.
        let is_known = self.strangers.iter().all(|&role| board.role(role).is_empty())
            && (self.strangers.is_empty() || !matches!(step.task, Task::Ask(_)));
        is_known
            && (may_be_black || !is_black(step))
            && suits_paper(step)
            && self.chosen.iter().all(|it| it.1.game != step.game)
    }

    /// The shortest come first, and among those White's that need no moves read.
    fn sheet(&self) -> Result<Worksheet, Message> {
        let SheetOrder { seed, difficulty, audience, count } = self.order;
        let mut chosen = self.chosen.clone();
        let only_drill =
            chosen.iter().filter(|it| is_drill(&it.1)).count() == 1 && chosen.len() > 1;
        let spare = chosen.pop_if(|it| only_drill && is_drill(&it.1)).map(|it| it.1);
        chosen.sort_by_cached_key(|(difficulty, step)| {
            let has_history = step.game.plies().len() > 1;
            (
                *difficulty,
                Solution::of(step).plies().len().max(1),
                has_history,
                is_black(step),
                step.skill,
            )
        });
        let mut steps = Vec::from_iter(chosen.into_iter().map(|it| it.1));
        // The very first are from White's side, even if that makes them longer ones.
        for place in 0..steps.len().min(FROM_WHITE - usize::from(spare.is_some())) {
            if let Some(offset) = steps[place..].iter().position(|it| !is_black(it)) {
                steps[place..=place + offset].rotate_right(1);
            }
        }
        let mut rng = Rng::with_seed(seed);
        for step in &mut steps {
            if let Task::Ask(Question::Choice(choices)) = &mut step.task
                && choices.len() > 2
            {
                rng.shuffle(choices);
            }
        }
        let mut rules = Vec::from_iter(commonest_skills(&steps).into_iter().map(Skill::rule));
        rules.extend(self.summary.clone().filter(|_| rules.is_empty()));
        let has_one_to_spare = steps.len() > count || steps.len() > 1 && steps.iter().any(is_drill);
        let example = spare.or_else(|| has_one_to_spare.then(|| steps.remove(0)));
        let kind = match audience {
            Audience::Young => Some(msg!("sheet-in-pictures")),
            Audience::Reader => difficulty.map(Difficulty::name),
        };
        let title = kind
            .into_iter()
            .fold(self.title.clone(), |title, kind| msg!("titled", title = title, body = kind));
        match (steps.is_empty(), audience) {
            (true, Audience::Young) => Err(msg!("sheet-no-pictures")),
            (true, Audience::Reader) => Err(msg!("sheet-no-exercises")),
            (false, _) => Ok(Worksheet { title, rules, example, steps, seed }),
        }
    }
}

fn is_black(step: &Step) -> bool {
    step.look.orientation == Color::Black
}

fn is_drill(step: &Step) -> bool {
    Subject::named_in(&step.id).is_some()
}

/// In the order in which they are taught.
fn commonest_skills(steps: &[Step]) -> Vec<Skill> {
    let mut skills = Vec::from_iter(steps.iter().filter_map(|step| step.skill));
    skills.sort();
    let mut runs = Vec::from_iter(skills.chunk_by(|a, b| a == b));
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let mut commonest = Vec::from_iter(runs.iter().take(MOST_RULES).map(|run| run[0]));
    commonest.sort();
    commonest
}

/// The emptiest boards count as the easiest, and the fullest as the hardest.
fn keep_a_third(pool: &mut Vec<(usize, Step)>, difficulty: Difficulty, at_least: usize) {
    pool.sort_by_key(|(_, step)| {
        let moves = if let Task::Play(challenge) = &step.task { challenge.within } else { None };
        (moves.unwrap_or(1), step.game.position().placement().occupied().len())
    });
    let length = (pool.len() / 3).max(at_least).min(pool.len());
    pool.drain(..(pool.len() - length) * difficulty as usize / 2);
    pool.truncate(length);
}
