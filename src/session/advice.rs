//! Where to go after a test.

use super::journey::Journey;
use crate::lesson::{Lesson, Stop};
use crate::words::{Message, msg};

/// Where a test's result sends the learner.
pub enum Advice<'a> {
    /// After the placement check.
    StartAt(&'a Stop),
    /// In the order of the course. None, where everything was right.
    Repeat(Vec<&'a Lesson>),
}

impl<'a> Advice<'a> {
    /// `None` for a lesson that is no test.
    pub fn after(test: &Lesson, journey: &Journey<'a>) -> Option<Self> {
        let Journey { course, log, .. } = *journey;
        if course.is_placement(&test.id) {
            return journey.next().map(Self::StartAt);
        }
        let missed = test.exercises().filter(|step| !log.was_right(step));
        let mut lessons: Vec<&Lesson> = Vec::new();
        for lesson in missed.filter_map(|step| course.lesson(step.tests.as_ref()?)) {
            if lessons.iter().all(|known| known.id != lesson.id) {
                lessons.push(lesson);
            }
        }
        lessons.sort_by_key(|lesson| course.lessons().position(|it| it.id == lesson.id));
        test.is_test().then_some(Self::Repeat(lessons))
    }
}

impl Advice<'_> {
    pub fn message(&self) -> Message {
        match self {
            Self::StartAt(stop) => msg!("advice-start", title = stop.title.clone()),
            Self::Repeat(lessons) if lessons.is_empty() => msg!("advice-all-right"),
            Self::Repeat(lessons) => msg!(
                "advice-repeat",
                titles =
                    Message::list(lessons.iter().map(|it| msg!("quoted", text = it.title.clone())))
            ),
        }
    }
}
