//! Where to go after a test.

use crate::lesson::{Course, Lesson};
use crate::progress::Log;
use crate::words::{Message, msg};

/// Where a test's result sends the learner.
pub enum Advice<'a> {
    /// After the placement check.
    StartAt(&'a Lesson),
    /// In the order of the course. None, where everything was right.
    Repeat(Vec<&'a Lesson>),
}

impl<'a> Advice<'a> {
    /// `None` for a lesson that is no test.
    pub fn after(test: &Lesson, course: &'a Course, log: &Log) -> Option<Self> {
        let missed = test.exercises().filter(|step| !log.was_right(step));
        let mut lessons: Vec<&Lesson> = Vec::new();
        for lesson in missed.filter_map(|step| course.lesson(step.tests.as_ref()?)) {
            if lessons.iter().all(|known| known.id != lesson.id) {
                lessons.push(lesson);
            }
        }
        if course.placement.as_ref().is_none_or(|placement| placement.id != test.id) {
            lessons.sort_by_key(|lesson| course.lessons().position(|it| it.id == lesson.id));
            return test.is_test().then_some(Self::Repeat(lessons));
        }
        // One right answer says too little of the last lesson to pass over it.
        let last = || course.lesson(test.steps.last()?.tests.as_ref()?);
        lessons.first().copied().or_else(last).map(Self::StartAt)
    }
}

impl Advice<'_> {
    pub fn message(&self) -> Message {
        match self {
            Self::StartAt(lesson) => msg!("advice-start", title = lesson.title.clone()),
            Self::Repeat(lessons) if lessons.is_empty() => msg!("advice-all-right"),
            Self::Repeat(lessons) => msg!(
                "advice-repeat",
                titles =
                    Message::list(lessons.iter().map(|it| msg!("quoted", text = it.title.clone())))
            ),
        }
    }
}
