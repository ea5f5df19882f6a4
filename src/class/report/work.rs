//! The kinds of work that a report has a column for, and how a pupil did at each.

use std::collections::{HashMap, HashSet};

use strum::VariantArray;

use crate::class::Homework;
use crate::drill::{Subject, Topic};
use crate::lesson::{ClassPlan, Course, StopKind};
use crate::play::{Fate, GameKind};
use crate::progress::{Entry, EntryKind, Key, Log, Timestamp};
use crate::rules::Attempt;
use crate::skill::Skill;
use crate::words::{Message, msg};

const MOST_WRONG_MOVES: usize = 15;

/// Something that several pupils may have done.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Work {
    Lesson(String),
    /// A live class's questions, by their lesson's id or their topic's name.
    Together(String),
    /// Without a topic: those of the path, its exams and the review.
    Drills(Option<Topic>),
    WholeGames,
    MiniGames,
    GamesInPairs,
    /// By its stop's id.
    Exam(String),
    /// A class of the term that the teacher has ticked off, by its id.
    OnPaper(String),
    /// With its id, and what it was.
    Homework(String, String),
}

/// How one pupil did at a [`Work`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// What this counts depends on the work. [`Work::measure`] says.
    pub score: usize,
    pub of: usize,
    /// For a lesson: how many exercises were right first time, and how many were tried.
    tries: Option<(usize, usize)>,
    pub latest: Timestamp,
    /// The latest, each once, with the rule that it broke.
    pub wrong_moves: Vec<(Attempt, Option<Skill>)>,
}

/// A part of the report's columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Sheet {
    #[default]
    Latest,
    Lessons,
    Drills,
    Games,
    Exams,
    Homework,
}

impl Sheet {
    pub fn name(self) -> Message {
        match self {
            Self::Latest => msg!("report-latest"),
            Self::Lessons => msg!("report-lessons"),
            Self::Drills => msg!("shelf-drills"),
            Self::Games => msg!("report-games"),
            Self::Exams => msg!("report-exams"),
            Self::Homework => msg!("homework"),
        }
    }
}

impl Work {
    pub fn sheet(&self) -> Sheet {
        match self {
            Self::Lesson(_) | Self::Together(_) | Self::OnPaper(_) => Sheet::Lessons,
            Self::Drills(_) => Sheet::Drills,
            Self::WholeGames | Self::MiniGames | Self::GamesInPairs => Sheet::Games,
            Self::Exam(_) => Sheet::Exams,
            Self::Homework(..) => Sheet::Homework,
        }
    }

    pub fn title(&self, course: &Course) -> Message {
        let of_kind = |kind, title: Message| msg!("titled", title = kind, body = title);
        match self {
            // Several chapters have a test, all of one name.
            Self::Lesson(id)
                if course.lesson(id).is_some_and(|it| it.is_test())
                    && let Some(chapter) = course.chapter_title(id) =>
            {
                of_kind(Homework::title(id, course), chapter)
            }
            Self::Lesson(id) => Homework::title(id, course),
            Self::Together(what) if what.is_empty() => msg!("live-together").title(),
            Self::Together(what) => {
                of_kind(msg!("live-together").title(), Homework::title(what, course))
            }
            Self::Drills(Some(topic)) => of_kind(msg!("shelf-drills"), topic.summary().title()),
            Self::Drills(None) => msg!("report-other-drills"),
            Self::WholeGames => msg!("report-whole-games"),
            Self::MiniGames => msg!("report-mini-games"),
            Self::GamesInPairs => msg!("report-games-in-pairs"),
            Self::Exam(id) => of_kind(
                msg!("report-exam"),
                course.chapter_title(id).unwrap_or(Message::Written(id.clone())),
            ),
            Self::OnPaper(id) => of_kind(
                msg!("report-on-paper"),
                ClassPlan::with_id(id)
                    .map_or(Message::Written(id.clone()), |it| it.title.message()),
            ),
            Self::Homework(_, what) => of_kind(msg!("homework"), Homework::title(what, course)),
        }
    }

    /// What its score counts.
    pub fn measure(&self) -> Message {
        match self {
            Self::Lesson(_) => msg!("measure-solved"),
            Self::Together(_) | Self::Drills(_) | Self::Homework(..) => msg!("measure-right"),
            Self::WholeGames | Self::MiniGames | Self::GamesInPairs => msg!("measure-won"),
            Self::Exam(_) => msg!("measure-stars"),
            Self::OnPaper(_) => msg!("measure-done"),
        }
    }

    fn of(entry: &Entry, course: &Course) -> Option<Self> {
        let lesson_of = |step: &str| Some(step.split_once('/')?.0.to_owned());
        match (&entry.key, &entry.kind) {
            (Key::Step(step), _) => lesson_of(step).map(Self::Lesson),
            (Key::Together(step), _) => Some(Self::Together(match Subject::named_in(step) {
                Some(topic) => {
                    topic.parse().map_or(String::new(), |it: Topic| format!("practise/{it}"))
                }
                None => lesson_of(step).unwrap_or_default(),
            })),
            (Key::Drill(topic, _), _) => Some(Self::Drills(*topic)),
            (Key::Lesson(id), EntryKind::Finished { .. }) => {
                matches!(course.stop(id)?.kind, StopKind::Exam(_)).then(|| Self::Exam(id.clone()))
            }
            (Key::Homework(id), EntryKind::HandedIn { work }) => {
                Some(Self::Homework(id.clone(), work.what.clone()))
            }
            _ => None,
        }
    }
}

impl Mark {
    fn new() -> Self {
        Self { score: 0, of: 0, tries: None, latest: Timestamp(0), wrong_moves: Vec::new() }
    }

    pub fn fraction(&self) -> String {
        format!("{}/{}", self.score, self.of)
    }

    pub fn share(&self) -> f32 {
        share(self.score, self.of)
    }

    /// How well it went, from 0 to 1. A lesson that has only been begun has not gone badly.
    pub fn ease(&self) -> f32 {
        self.tries.map_or(self.share(), |(right, tried)| share(right, tried))
    }

    fn note(&mut self, tried: Option<Attempt>, skill: Option<Skill>) {
        let Some(tried) = tried.filter(|it| !self.wrong_moves.contains(&(*it, skill))) else {
            return;
        };
        self.wrong_moves.push((tried, skill));
        self.wrong_moves.drain(..self.wrong_moves.len().saturating_sub(MOST_WRONG_MOVES));
    }
}

fn share(part: usize, whole: usize) -> f32 {
    if whole == 0 { 1.0 } else { part as f32 / whole as f32 }
}

pub fn marks(log: &Log, course: &Course) -> HashMap<Work, Mark> {
    let (mut marks, mut answered) = (HashMap::<Work, Mark>::new(), HashSet::new());
    for entry in log.entries() {
        let Some(work) = Work::of(entry, course) else { continue };
        let mark = marks.entry(work).or_insert_with(Mark::new);
        mark.latest = mark.latest.max(entry.time);
        mark.note(
            entry.wrong_move().filter(|_| entry.skill.is_some() && !log.is_slip(entry)),
            entry.skill,
        );
        match &entry.kind {
            &EntryKind::Finished { stars } => {
                (mark.score, mark.of) = (mark.score.max(stars.min(3)), 3)
            }
            EntryKind::HandedIn { work } if mark.of == 0 => {
                (mark.score, mark.of) = (work.right, work.exercises);
                work.mistakes.iter().for_each(|it| mark.note(it.tried, it.skill));
            }
            EntryKind::Read | EntryKind::Slip { .. } | EntryKind::HandedIn { .. } => {}
            // A class's question has one entry each time, and a drill counts once.
            kind => {
                mark.of += usize::from(
                    answered.insert(&entry.key) || matches!(entry.key, Key::Together(_)),
                );
                mark.score = mark.of.min(
                    mark.score
                        + usize::from(matches!(kind, EntryKind::Solved { first_try: true, .. })),
                );
            }
        }
    }
    marks.retain(|work, mark| {
        let Work::Lesson(id) = work else { return true };
        mark.tries = Some((mark.score, mark.of));
        let score = course.lesson(id).map(|lesson| log.score(lesson));
        score.inspect(|it| (mark.score, mark.of) = (it.solved, it.exercises)).is_some()
    });
    for (work, time, fate) in games(log, course) {
        let mark = marks.entry(work).or_insert_with(Mark::new);
        (mark.score, mark.of, mark.latest) =
            (mark.score + usize::from(fate == Fate::Won), mark.of + 1, mark.latest.max(time));
    }
    marks.extend(ClassPlan::all().iter().filter_map(|class| {
        let mark = Mark { score: 1, of: 1, latest: log.tick(&class.id)?, ..Mark::new() };
        Some((Work::OnPaper(class.id.clone()), mark))
    }));
    marks
}

/// Those that were finished. One against a classmate, or of the first release, is judged by its moves.
fn games(log: &Log, course: &Course) -> Vec<(Work, Timestamp, Fate)> {
    let work = |kind: &GameKind| {
        if let GameKind::Mini(_) = kind { Work::MiniGames } else { Work::WholeGames }
    };
    let logged = &log.history().games;
    let known = HashSet::<_>::from_iter(logged.iter().map(|it| &it.0));
    let others =
        log.games().into_iter().filter(|it| !known.contains(&it.id)).filter_map(|stored| {
            let game = stored.saved.restore(course)?;
            Some((
                game.result().map_or(Work::GamesInPairs, |it| work(&it.game)),
                stored.began,
                game.fate()?.0,
            ))
        });
    logged
        .iter()
        .map(|(_, time, result)| (work(&result.game), *time, result.fate))
        .chain(others)
        .collect()
}
