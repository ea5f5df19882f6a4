use crate::lesson::{Course, Lesson};
use crate::progress::{EntryKind, Key, Log};

/// The step at which to take up a lesson.
#[derive(Clone, Copy)]
pub struct Bookmark<'a> {
    pub lesson: &'a Lesson,
    pub index: usize,
}

impl<'a> Bookmark<'a> {
    /// Where the learner stopped, if that was in the middle of a lesson.
    pub fn find(course: &'a Course, log: &Log) -> Option<Self> {
        let route = log.opened().and_then(|id| course.lesson(id));
        let latest = log.entries().rev().find_map(|entry| {
            let id = match (&entry.key, &entry.kind) {
                (Key::Lesson(id), EntryKind::Opened) => {
                    return Some(Some(Self::within(course.lesson(id)?, log)));
                }
                (Key::Lesson(_), EntryKind::Finished { .. }) | (_, EntryKind::Ended { .. }) => {
                    return Some(None);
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
            Some(Some(Self { lesson, index: index + usize::from(has_left) }))
        });
        latest?.filter(|at| at.index < at.lesson.steps.len())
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
