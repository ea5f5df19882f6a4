//! Where a learner stands on the path.

use std::collections::BTreeSet;

use super::{Journal, Session};
use crate::lesson::{Course, Lesson, Part, Path, Stop, StopKind};
use crate::play::Results;
use crate::progress::{Finish, Key, Log, Timestamp};
use crate::skill::Skill;

/// The path as one learner's log lights it.
pub struct Journey<'a> {
    pub course: &'a Course,
    /// The one for this learner.
    pub path: &'a Path,
    pub log: &'a Log,
    pub results: Results<'a>,
}

impl Session {
    pub(super) fn journey(&self) -> Journey<'_> {
        Journey::of(&self.course, &self.journal)
    }
}

impl<'a> Journey<'a> {
    pub fn of(course: &'a Course, journal: &'a Journal) -> Self {
        let log = journal.log();
        Self {
            course,
            path: course.path_for(log.settings().audience),
            log,
            results: journal.results(course),
        }
    }

    /// `None` until the stop is done, or those of the other path that teach the same.
    pub fn stars(&self, stop: &Stop) -> Option<usize> {
        self.own_stars(stop).or_else(|| self.twins(stop).map(|twin| self.own_stars(twin)).min()?)
    }

    fn twins(&self, stop: &Stop) -> impl Iterator<Item = &'a Stop> {
        self.course
            .stops()
            .filter(|it| it.stands_for.contains(&stop.id) || stop.stands_for.contains(&it.id))
    }

    fn own_stars(&self, stop: &Stop) -> Option<usize> {
        let finish = self.finish(&stop.id).map(|it| it.stars);
        match &stop.kind {
            StopKind::Lesson(lesson) => self.stars_of_lesson(lesson),
            StopKind::Drill(..) | StopKind::Mixed(_) => finish,
            StopKind::Exam(_) => finish.filter(|&stars| stars > 0),
            StopKind::MiniGame(id, _) => self.results.medal(id),
            StopKind::Chances(_) | StopKind::Game(_) => {
                let here = self.results.0.iter().filter(|it| it.stop.as_ref() == Some(&stop.id));
                here.map(|it| it.stars).max()
            }
        }
    }

    /// Most of a stop's exercises may have been solved in their own lessons, or before the rest
    /// were written. That is enough, unless the learner has set out to do the stop itself.
    fn stars_of_lesson(&self, lesson: &Lesson) -> Option<usize> {
        let score = self.log.score(lesson);
        if score.is_complete || self.finish(&lesson.id).is_some() {
            return Some(score.stars);
        }
        let is_known = 2 * score.solved > score.exercises && !self.log.has_opened(lesson);
        is_known.then(|| score.collected / score.solved)
    }

    pub fn finish(&self, id: &str) -> Option<Finish> {
        self.log.history().finish(&Key::Lesson(id.to_owned()))
    }

    /// When the part's exam was first passed, on either path.
    pub fn diploma(&self, part: &Part) -> Option<Timestamp> {
        let exam = part.exam()?;
        self.twins(exam).chain([exam]).filter_map(|it| self.finish(&it.id)?.passed).min()
    }

    /// What is still to do, in order. Exams that were passed over come last.
    pub fn ahead(&self) -> Vec<&'a Stop> {
        let stops = Vec::from_iter(self.path.stops().filter(|stop| !stop.is_side_trip));
        let (start, mut ahead, mut exams) = (self.start(&stops), Vec::new(), Vec::new());
        // Whoever has done the next lesson has no need of the practice before it, or of a stop
        // that they have sampled in its own lessons.
        let mut is_overtaken = false;
        for (index, &stop) in stops.iter().enumerate().rev() {
            let is_done = self.stars(stop).is_some();
            if let Some(lesson) = stop.lesson() {
                let is_sampled = self.log.score(lesson).solved > 0 && !self.log.has_opened(lesson);
                is_overtaken = is_done || (is_overtaken && is_sampled);
            }
            if !is_done && !is_overtaken && index >= start {
                ahead.push(stop);
            } else if !is_done && matches!(stop.kind, StopKind::Exam(_)) {
                exams.push(stop);
            }
        }
        exams.into_iter().chain(ahead).rev().collect()
    }

    pub fn next(&self) -> Option<&'a Stop> {
        self.ahead().first().copied()
    }

    /// The stops before the furthest that the learner has come to. All, once only exams are left.
    pub fn behind(&self) -> impl DoubleEndedIterator<Item = &'a Stop> + use<'a> {
        let path = self.path;
        let ahead = self.ahead();
        let next =
            ahead.first().filter(|_| ahead.iter().any(|it| !matches!(it.kind, StopKind::Exam(_))));
        let behind = path.stops().take_while(|it| next.is_none_or(|next| next.id != it.id));
        Vec::from_iter(behind.filter(|stop| !stop.is_side_trip)).into_iter()
    }

    /// The skills of the exercises that are behind the learner, on the path or off it.
    pub fn met(&self) -> Vec<Skill> {
        let on_path = self.behind().filter_map(Stop::lesson).flat_map(Lesson::exercises);
        let all = self.course.lessons().flat_map(Lesson::exercises);
        let steps = on_path.chain(all.filter(|step| self.log.has_finished(step)));
        let mut met = BTreeSet::from_iter(steps.filter_map(|step| step.skill));
        // It is met with the rook, but its drills block any piece.
        if !met.contains(&Skill::KingMoves) {
            met.remove(&Skill::BlockedPaths);
        }
        Vec::from_iter(met)
    }

    /// How many stops a diploma, the quick route or the placement check has let the learner pass.
    fn start(&self, stops: &[&Stop]) -> usize {
        // A young child's exam leaves out what takes reading, such as the squares' names.
        let is_passed =
            |it: &&Stop| matches!(it.kind, StopKind::Exam(_)) && self.own_stars(it).is_some();
        let by_exam = stops.iter().rposition(is_passed).map(|index| index + 1);
        let route = self.course.quick_route.as_ref().filter(|it| self.has_been_through(it));
        let by_route = route.and(stops.iter().position(|it| matches!(it.kind, StopKind::Game(_))));
        [by_exam, by_route, self.placed(stops)].into_iter().flatten().max().unwrap_or(0)
    }

    /// At the first stop on something that was missed. One right answer says too little of the
    /// last thing asked to pass over it.
    fn placed(&self, stops: &[&Stop]) -> Option<usize> {
        let test = self.course.placement.as_ref().filter(|it| self.has_been_through(it))?;
        let first_stop = |lesson: &str| {
            let is_its = |id: &str| id.split_once('/').is_some_and(|(home, _)| home == lesson);
            // A stop may borrow a step or two, and is named after its last.
            stops.iter().position(|it| {
                it.lesson().and_then(|it| it.steps.last()).is_some_and(|it| is_its(&it.id))
            })
        };
        let missed = test.exercises().filter(|step| !self.log.was_right(step));
        let first_missed = missed.filter_map(|step| first_stop(step.tests.as_ref()?)).min();
        first_missed
            .or_else(|| test.exercises().filter_map(|it| first_stop(it.tests.as_ref()?)).max())
    }

    fn has_been_through(&self, lesson: &Lesson) -> bool {
        let score = self.log.score(lesson);
        let has_solved_last = lesson.exercises().last().is_some_and(|it| self.log.has_finished(it));
        let is_at_the_end = has_solved_last || self.finish(&lesson.id).is_some();
        is_at_the_end && (lesson.is_test() || 2 * score.solved > score.exercises)
    }
}
