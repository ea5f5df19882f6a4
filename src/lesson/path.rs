//! The order in which a learner meets lessons, drills and games.

use std::collections::BTreeSet;

use super::{Audience, Lesson};
use crate::cast::Character;
use crate::rules::Piece;
use crate::search::Chance;
use crate::skill::Skill;
use crate::words::Message;

/// The questions of an exam.
pub const EXAM_LENGTH: usize = 12;
/// How many of them must be right first time.
pub const PASS_MARK: usize = 10;

/// A way through the course, as `lessons/path.ron` or `lessons/young-path.ron` has it.
#[derive(Clone, Debug, Default)]
pub struct Path {
    pub audience: Audience,
    pub parts: Vec<Part>,
}

/// A stretch of the path, which ends in an exam.
#[derive(Clone, Debug)]
pub struct Part {
    /// From 1.
    pub number: usize,
    pub title: Message,
    pub diploma: Message,
    pub icon: Piece,
    /// What its diploma's holder can do. It completes "You can ...".
    pub can: Message,
    pub stops: Vec<Stop>,
}

/// A few minutes of the path.
#[derive(Clone, Debug)]
pub struct Stop {
    /// Progress is kept under it.
    pub id: String,
    pub title: Message,
    /// It is offered, but is never the next stop.
    pub is_side_trip: bool,
    pub kind: StopKind,
    /// On the young path: the readers' stops that teach the same, so that neither is done twice.
    pub stands_for: Vec<String>,
    /// For the grown-up. It completes "Your child can ...".
    pub can: Option<Message>,
    /// For the grown-up: something to play together on a real board.
    pub tonight: Option<Message>,
}

/// What is done at a stop.
#[derive(Clone, Debug)]
pub enum StopKind {
    /// It has the stop's id. Its steps keep their own, so that they count in their lessons too.
    Lesson(Box<Lesson>),
    /// So many drills on these skills.
    Drill(Vec<Skill>, usize),
    /// So many unlabelled drills on all that has been met.
    Mixed(usize),
    MiniGame(String, Character),
    /// A short game in which one of these comes up unannounced.
    Chances(Vec<Chance>),
    Game(Character),
    Exam(Vec<Skill>),
}

impl Path {
    pub fn stops(&self) -> impl DoubleEndedIterator<Item = &Stop> + Clone {
        self.parts.iter().flat_map(|part| &part.stops)
    }

    pub fn stop(&self, id: &str) -> Option<&Stop> {
        self.stops().find(|stop| stop.id == id)
    }

    pub fn part(&self, number: usize) -> Option<&Part> {
        self.parts.iter().find(|part| part.number == number)
    }

    pub fn part_with(&self, stop: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.stops.iter().any(|it| it.id == stop))
    }

    /// The skills of the stops before this one, side trips apart.
    pub fn taught_before(&self, stop: &str) -> BTreeSet<Skill> {
        let before = self.stops().take_while(|it| it.id != stop).filter(|it| !it.is_side_trip);
        before.flat_map(Stop::teaches).copied().collect()
    }

    /// The first stop with a step on this skill, or else the first that teaches it.
    pub fn teaching(&self, skill: Skill) -> Option<&Stop> {
        let mut stops = self.stops().filter(|stop| stop.teaches().contains(&skill));
        let has_a_step = |stop: &&Stop| {
            stop.lesson().is_some_and(|it| it.exercises().any(|step| step.skill == Some(skill)))
        };
        stops.clone().find(has_a_step).or_else(|| stops.next())
    }
}

impl Part {
    pub fn exam(&self) -> Option<&Stop> {
        self.stops.iter().rfind(|stop| matches!(stop.kind, StopKind::Exam(_)))
    }
}

impl Stop {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let StopKind::Lesson(lesson) = &self.kind { Some(lesson) } else { None }
    }

    pub fn teaches(&self) -> &[Skill] {
        self.lesson().map_or(&[], |lesson| &lesson.teaches)
    }

    pub fn is_game(&self) -> bool {
        matches!(self.kind, StopKind::MiniGame(..) | StopKind::Chances(_) | StopKind::Game(_))
    }

    /// How many a learner meets here. A game has none.
    pub fn steps(&self) -> usize {
        match &self.kind {
            StopKind::Lesson(lesson) => lesson.steps.len(),
            StopKind::Drill(_, count) | StopKind::Mixed(count) => *count,
            StopKind::Exam(_) => EXAM_LENGTH,
            StopKind::MiniGame(..) | StopKind::Chances(_) | StopKind::Game(_) => 0,
        }
    }
}
