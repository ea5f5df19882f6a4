//! Moving about in lessons and rounds, and keeping up with the user's own lessons.

use super::{Advice, Bookmark, Menu, Place, Round, Screen, Session, StepAction, StepScreen, Wait};
use crate::lesson::library::{BrokenFile, OwnLessons};
use crate::lesson::{Lesson, Standing, Step};
use crate::progress::{EntryKind, Key};

impl Session {
    pub(super) fn step_screen(&self) -> Option<&StepScreen> {
        if let Screen::Step(step) = self.screen() { Some(step) } else { None }
    }

    /// Where [`Go::Continue`](super::Go::Continue) leads. `None` once the course is finished.
    pub(super) fn bookmark(&self) -> Option<Bookmark<'_>> {
        Bookmark::find(&self.course, self.journal.log())
    }

    /// Those of the lesson that is open.
    pub(super) fn broken_files_of_lesson(&self) -> impl Iterator<Item = &BrokenFile> {
        let open = self.place_in_lesson().map(|(lesson, _)| &lesson.id);
        self.broken_files.iter().filter(move |file| open.is_some() && file.lesson.as_ref() == open)
    }

    pub(super) fn act_on_steps(&mut self, action: StepAction) {
        match action {
            StepAction::Next => self.next(),
            StepAction::Previous => self.turn_to(|index| index.checked_sub(1)),
            StepAction::Jump(index) => self.turn_to(|_| Some(index)),
            StepAction::Finish => self.finish_round(),
        }
    }

    pub(super) fn open_by_id(&mut self, id: &str) {
        let bookmark =
            self.course.lesson(id).map(|lesson| Bookmark::within(lesson, self.journal.log()));
        self.open(bookmark.map(Bookmark::owned));
    }

    pub(super) fn open(&mut self, place: Option<(Lesson, usize)>) {
        let Some((lesson, index)) = place else { return };
        // The route shares its steps with other lessons, so only this tells where Continue leads.
        if let Some(route) = &self.course.quick_route
            && (route.id == lesson.id) != self.journal.log().is_following(route)
        {
            self.journal.record(Key::Lesson(lesson.id.clone()), None, EntryKind::Opened);
        }
        match lesson.steps.get(index).cloned() {
            Some(step) => self.begin(step, Place::Lesson(Box::new(lesson), index)),
            None => self.show(Screen::Summary(Box::new(lesson))),
        }
    }

    pub(super) fn begin(&mut self, step: Step, place: Place) {
        let is_over_a_study = matches!(place, Place::Mistake { .. });
        let (screen, events) = StepScreen::begin(step, place);
        if is_over_a_study {
            self.show_on_top(Screen::Step(screen));
        } else {
            self.show(Screen::Step(screen));
        }
        self.events.extend(events);
    }

    /// A lesson that has changed stays at the step with the same id, or else at the same place.
    pub(super) fn reload(&mut self, own: OwnLessons) {
        let is_new = |id: &String| self.course.own.iter().all(|known| known.id != *id);
        let newly_named = own.named.filter(is_new);
        (self.course.own, self.broken_files) = (own.lessons, own.broken);
        if let Some(id) = newly_named {
            return self.open_by_id(&id);
        }
        let Some((old, index)) = self.place_in_lesson() else { return };
        let Some(new) = self.course.own.iter().find(|new| new.id == old.id && *new != old) else {
            return;
        };
        let index = match old.steps.get(index) {
            Some(step) => new
                .steps
                .iter()
                .position(|it| it.id == step.id)
                .unwrap_or(index.min(new.steps.len() - 1)),
            None => new.steps.len(),
        };
        self.open(Some((new.clone(), index)));
    }

    /// Ends a timed round whose time is up, and tells whether it did.
    pub(super) fn run_countdown(&mut self) -> bool {
        let Screen::Step(step) = self.stack.top_mut() else { return false };
        let Some(round) = step.round_mut() else { return false };
        round.tick(self.journal.now());
        let is_up = round.seconds_left() == Some(0);
        if is_up {
            self.finish_round();
        }
        is_up
    }

    /// Closes the screen of a round, and hands the round over. The caller shows the next screen.
    pub(super) fn take_round(&mut self) -> Option<Round> {
        self.step_screen()?.round()?;
        let Screen::Step(step) = self.stack.reset(Screen::Menu(Menu::Topics)) else { return None };
        if let Place::Round(round, _) = step.place { Some(round) } else { None }
    }

    fn next(&mut self) {
        if let Screen::Summary(lesson) = self.screen() {
            let next = match Advice::after(lesson, &self.course, self.journal.log()) {
                Some(Advice::StartAt(first)) => Some(first),
                Some(Advice::Repeat(_)) | None => self.course.lesson_after(&lesson.id),
            };
            return match next.map(|next| next.id.clone()) {
                Some(id) => self.open_by_id(&id),
                None => self.go_back(),
            };
        }
        let Screen::Step(step) = self.stack.top_mut() else { return };
        step.note_leaving(&mut self.journal);
        match &step.place {
            Place::Round(round, _) if round.is_over() => self.finish_round(),
            Place::Round(..) => self.wait = Some(Wait::NextDrill),
            Place::Lesson(..) => self.turn_to(|index| Some(index + 1)),
            Place::Mistake { .. } => {
                let is_solved = matches!(step.runner.standing(), Standing::Solved(_));
                self.go_back();
                if let (true, Screen::Study(study)) = (is_solved, self.stack.top_mut()) {
                    study.go_to_next_moment();
                }
            }
        }
    }

    fn finish_round(&mut self) {
        if let Screen::Step(step) = self.stack.top_mut()
            && step.round().is_some()
            && step.is_spoilt()
        {
            step.note_leaving(&mut self.journal);
        }
        match self.take_round() {
            Some(round) if round.answers.is_empty() => self.show(Screen::Menu(Menu::Topics)),
            Some(round) => self.show(Screen::Results(round)),
            None => {}
        }
    }

    /// Goes to another step of the lesson that is open. Its summary counts as the step after the last.
    fn turn_to(&mut self, destination: impl FnOnce(usize) -> Option<usize>) {
        let Some((lesson, index)) = self.place_in_lesson() else { return };
        self.open(destination(index).map(|index| (lesson.clone(), index)));
    }

    fn place_in_lesson(&self) -> Option<(&Lesson, usize)> {
        if let Screen::Summary(lesson) = self.screen() {
            return Some((lesson, lesson.steps.len()));
        }
        let Place::Lesson(lesson, index) = &self.step_screen()?.place else { return None };
        Some((lesson, *index))
    }
}
