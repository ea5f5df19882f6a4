//! Moving about in lessons, and keeping up with the user's own.

use super::{Bookmark, Event, Menu, Place, Screen, Session};
use crate::lesson::Lesson;
use crate::lesson::library::{BrokenFile, OwnLessons};
use crate::progress::EntryKind;

impl Session {
    /// All of them on the course map, and in a lesson its own.
    pub fn broken_files_in_view(&self) -> impl Iterator<Item = &BrokenFile> {
        let (is_map, open) =
            (matches!(self.screen, Screen::Menu(Menu::Course)), self.place_in_lesson());
        let is_open = move |file: &BrokenFile| {
            open.is_some_and(|(lesson, _)| file.lesson.as_ref() == Some(&lesson.id))
        };
        self.broken_files.iter().filter(move |file| is_map || is_open(file))
    }

    pub(super) fn open_by_id(&mut self, id: &str) -> Vec<Event> {
        let bookmark =
            self.course.lesson(id).map(|lesson| Bookmark::within(lesson, self.journal.log()));
        self.open(bookmark.map(Bookmark::owned))
    }

    /// Goes to another step of the lesson that is open. Its summary counts as the step after the last.
    pub(super) fn turn_to(
        &mut self,
        destination: impl FnOnce(usize) -> Option<usize>,
    ) -> Vec<Event> {
        let Some((lesson, index)) = self.place_in_lesson() else { return Vec::new() };
        self.open(destination(index).map(|index| (lesson.clone(), index)))
    }

    pub(super) fn open(&mut self, place: Option<(Lesson, usize)>) -> Vec<Event> {
        let Some((lesson, index)) = place else { return Vec::new() };
        // The route shares its steps with other lessons, so only this tells where Continue leads.
        if self
            .course
            .quick_route
            .as_ref()
            .is_some_and(|route| (route.id == lesson.id) != self.journal.log().is_following(route))
        {
            self.journal.record(&lesson.id, None, EntryKind::Opened, self.now);
        }
        let Some(step) = lesson.steps.get(index).cloned() else {
            self.show(Screen::Summary(Box::new(lesson)));
            return Vec::new();
        };
        self.begin(step, Place::Lesson(Box::new(lesson), index))
    }

    /// A lesson that has changed stays at the step with the same id, or else at the same place.
    pub(super) fn reload(&mut self, own: OwnLessons) -> Vec<Event> {
        let is_new = |id: &String| self.course.own.iter().all(|known| known.id != *id);
        let newly_named = own.named.filter(is_new);
        (self.course.own, self.broken_files) = (own.lessons, own.broken);
        if let Some(id) = newly_named {
            return self.open_by_id(&id);
        }
        let Some((old, index)) = self.place_in_lesson() else { return Vec::new() };
        let Some(new) = self.course.own.iter().find(|new| new.id == old.id && *new != old) else {
            return Vec::new();
        };
        let index = match old.steps.get(index) {
            Some(step) => new
                .steps
                .iter()
                .position(|it| it.id == step.id)
                .unwrap_or(index.min(new.steps.len() - 1)),
            None => new.steps.len(),
        };
        self.open(Some((new.clone(), index)))
    }

    fn place_in_lesson(&self) -> Option<(&Lesson, usize)> {
        match &self.screen {
            Screen::Step(visit) if let Place::Lesson(lesson, index) = &visit.place => {
                Some((lesson, *index))
            }
            Screen::Summary(lesson) => Some((lesson, lesson.steps.len())),
            _ => None,
        }
    }
}
