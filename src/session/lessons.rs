//! Moving about in lessons and rounds, and keeping up with the user's own lessons.

use std::sync::Arc;

use super::live::Order;
use super::round::PausedRound;
use super::{
    BoardAction, Bookmark, Field, Go, Menu, Place, Plan, Round, Screen, Session, StepAction,
    StepScreen, Tab, Wait,
};
use crate::board::Input;
use crate::lesson::library::{BrokenFile, OwnLessons};
use crate::lesson::{Audience, Lesson, Standing, Step};
use crate::progress::{EntryKind, Key};

impl Session {
    pub(super) fn step_screen(&self) -> Option<&StepScreen> {
        if let Screen::Step(step) = self.screen() { Some(step) } else { None }
    }

    pub(super) fn bookmark(&self) -> Option<Bookmark<'_>> {
        Bookmark::find(&self.course, self.journal.log())
    }

    /// To where the learner stopped, or else to the next stop. After the course there is Today.
    pub(super) fn carry_on(&mut self) {
        if self.is_young() {
            return self.go(self.young_way_on(None));
        }
        match (self.bookmark().map(Bookmark::owned), self.journey().next()) {
            (Some(place), _) => self.open(Some(place)),
            (None, Some(stop)) => self.open_stop(&stop.id.clone()),
            (None, None) => self.go_on_with_today(),
        }
    }

    /// Where to go at the end of this stop.
    pub(super) fn way_on_from(&self, stop: &str) -> Go {
        if self.course.audience_of(stop) == Audience::Young {
            return self.young_way_on(Some(stop));
        }
        // Whoever has jumped ahead goes on from there.
        let (ahead, path) = (self.journey().ahead(), self.course.path.stops());
        let later = path
            .skip_while(|it| it.id != stop)
            .find(|it| ahead.iter().any(|next| next.id == it.id));
        match later.or(ahead.first().copied()) {
            _ if self.today().leads_on_from(stop) => Go::Today,
            Some(next) => Go::Stop(next.id.clone()),
            None => Go::Menu(Menu::Course),
        }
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
            StepAction::HandIn if matches!(self.screen(), Screen::Summary(_)) => {
                self.hand_in_homework()
            }
            StepAction::HandIn => {
                let written =
                    Input::Type(self.typed(Field::WrittenMove).to_owned(), self.words().letters());
                self.act_on_board(BoardAction::Input(written));
            }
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
        match lesson.steps.get(index).cloned() {
            Some(step) => self.begin(step, Place::Lesson(Box::new(lesson), index)),
            None => self.show(Screen::Summary(Box::new(lesson))),
        }
    }

    /// A route shares its steps with other lessons, so only this tells where Continue leads. It
    /// waits until something is done, so that a mere look leaves no trace.
    pub(super) fn note_route(&mut self) {
        let Some((lesson, _)) = self.place_in_lesson().filter(|_| self.open_homework().is_none())
        else {
            return;
        };
        let opened = self.journal.log().opened();
        let matters = opened.into_iter().chain([&*lesson.id]).any(|id| self.course.is_route(id));
        // A stop that is done stays so, however often it is looked at again.
        let is_lit = |stop| self.journey().stars(stop).is_some();
        if matters
            && opened != Some(&lesson.id)
            && !self.course.stop(&lesson.id).is_some_and(is_lit)
        {
            self.journal.record(Key::Lesson(lesson.id.clone()), None, EntryKind::Opened);
        }
    }

    pub(super) fn practise(&mut self, plan: Plan) {
        match self.journal.paused_round.take_if(|paused| paused.record.plan == plan) {
            Some(it) => self.reopen_round(&it.record, Some(it.drill), it.is_spoilt),
            None => self.wait = Round::new(plan, self).map(Wait::FirstDrill),
        }
    }

    /// A look at another page must not cost somebody their exam.
    pub(super) fn pause_round(&mut self) {
        if let Some(screen @ StepScreen { place: Place::Round(round, drill), .. }) =
            self.step_screen()
            && round.plan.tab() == Tab::Learn
            && !round.is_over()
        {
            let paused = PausedRound {
                record: round.record(),
                drill: *drill,
                is_spoilt: screen.is_spoilt(),
            };
            self.journal.paused_round = Some(paused);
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
        self.broken_files = own.broken;
        if self.course.own != own.lessons {
            Arc::make_mut(&mut self.course).own = own.lessons;
            self.order(Order::Lessons(self.course.own.clone()));
        }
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
        let plan = self.step_screen()?.round()?.plan;
        // It has gone on since it was last left.
        self.journal.paused_round.take_if(|paused| paused.record.plan == plan);
        let Screen::Step(step) = self.stack.reset(Screen::Menu(Menu::Topics)) else { return None };
        if let Place::Round(round, _) = step.place { Some(round) } else { None }
    }

    /// Along the path from a stop or a short cut, and otherwise down the list of lessons.
    pub(super) fn way_on_from_lesson(&self, lesson: &Lesson) -> Go {
        if self.course.is_route(&lesson.id) || self.course.is_placement(&lesson.id) {
            return self.way_on_from(&lesson.id);
        }
        self.course.lesson_after(&lesson.id).map_or(Go::Back, |next| Go::Lesson(next.id.clone()))
    }

    fn next(&mut self) {
        if let Screen::Summary(lesson) = self.screen() {
            return self.go(self.way_on_from_lesson(lesson));
        }
        self.note_route();
        let Screen::Step(step) = self.stack.top_mut() else { return };
        step.note_leaving(&mut self.journal);
        match &step.place {
            Place::Round(round, _) if round.is_over() => self.finish_round(),
            Place::Round(..) => self.wait = Some(Wait::NextDrill),
            Place::Lesson(lesson, index) => {
                let moves_along =
                    self.course.is_route(&lesson.id) || self.course.is_placement(&lesson.id);
                if moves_along && index + 1 == lesson.steps.len() {
                    let stars = self.journal.log().score(lesson).stars;
                    self.journal.record(
                        Key::Lesson(lesson.id.clone()),
                        None,
                        EntryKind::Finished { stars },
                    );
                }
                self.turn_to(|index| Some(index + 1));
            }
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
            Some(round) if round.answers.is_empty() || (round.is_exam() && !round.is_over()) => {
                self.show(Screen::Menu(round.plan.tab().menu()));
            }
            Some(round) => self.show(Screen::Results(round)),
            None => {}
        }
    }

    /// Goes to another step of the lesson that is open. Its summary counts as the step after the last.
    fn turn_to(&mut self, destination: impl FnOnce(usize) -> Option<usize>) {
        let Some((lesson, index)) = self.place_in_lesson() else { return };
        self.open(destination(index).map(|index| (lesson.clone(), index)));
    }

    pub(super) fn place_in_lesson(&self) -> Option<(&Lesson, usize)> {
        if let Screen::Summary(lesson) = self.screen() {
            return Some((lesson, lesson.steps.len()));
        }
        let Place::Lesson(lesson, index) = &self.step_screen()?.place else { return None };
        Some((lesson, *index))
    }
}
