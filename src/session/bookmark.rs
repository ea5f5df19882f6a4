use super::Advice;
use crate::lesson::{Course, Lesson};
use crate::progress::{EntryKind, Key, Log};

/// The step at which to take up a lesson.
#[derive(Clone, Copy)]
pub struct Bookmark<'a> {
    pub lesson: &'a Lesson,
    pub index: usize,
}

impl<'a> Bookmark<'a> {
    /// Where the learner stopped, or else the next lesson that is not complete.
    pub fn find(course: &'a Course, log: &Log) -> Option<Self> {
        let route = course.quick_route.as_ref().filter(|route| log.is_following(route));
        let latest = log.entries().rev().find_map(|entry| {
            let id = match (&entry.key, &entry.kind) {
                (Key::Lesson(id), EntryKind::Opened) => {
                    return Some(Self::within(course.lesson(id)?, log));
                }
                (Key::Step(id), _) => id,
                _ => return None,
            };
            let on_route = route.and_then(|route| {
                Some((route, route.steps.iter().position(|step| step.id == *id)?))
            });
            let (lesson, index) = on_route.or_else(|| course.locate(id))?;
            let has_left = matches!(
                entry.kind,
                EntryKind::Read | EntryKind::Skipped | EntryKind::Solved { .. }
            );
            Some(Self { lesson, index: index + usize::from(has_left) })
        });
        if let Some(latest) = latest.filter(|at| at.index < at.lesson.steps.len()) {
            return Some(latest);
        } else if let Some(Advice::StartAt(lesson)) =
            latest.and_then(|at| Advice::after(at.lesson, course, log))
        {
            return Some(Self::within(lesson, log));
        }
        let is_before = |lesson: &&Lesson| latest.is_some_and(|at| at.lesson.id != lesson.id);
        let later = course.lessons().skip_while(is_before).skip(latest.iter().len());
        let next = later.chain(course.lessons()).find(|lesson| !log.score(lesson).is_complete)?;
        Some(Self::within(next, log))
    }

    /// A lesson's first unfinished step. One that is complete starts from the top.
    pub fn within(lesson: &'a Lesson, log: &Log) -> Self {
        let unfinished = lesson.steps.iter().position(|step| !log.has_finished(step));
        Self { lesson, index: unfinished.filter(|_| !log.score(lesson).is_complete).unwrap_or(0) }
    }

    pub(super) fn owned(self) -> (Lesson, usize) {
        (self.lesson.clone(), self.index)
    }
}
