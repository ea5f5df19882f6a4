//! The pupil, or the two, at one device: their session, and their part in what the class is doing.

mod saving;
mod view;

use std::sync::Arc;

use super::assignments::{Assignment, Work};
use super::ballot::Ballot;
use super::page::Screen;
use super::protocol::{Gesture, Hello};
use super::question::Question;
use super::record::SeatRecord;
use crate::board::Outcome;
use crate::lesson::Course;
use crate::progress::{Profile, Timestamp};
use crate::session::live::{Phase, Whereabouts};
use crate::session::{
    Action, Effect, Event, Fact, Go, Journal, ProgramAction, Relay, SeatAction, Session,
};
use crate::words::Language;

/// Of a presentation's questions, for when the teacher goes back to one.
const MOST_ANSWERS_KEPT: usize = 50;

/// What all seats have before them.
#[derive(Default)]
pub struct Room {
    pub question: Option<Question>,
    pub wants_eyes: bool,
}

/// One device's place in the class.
pub struct Seat {
    pub record: SeatRecord,
    /// That of the first pupil.
    pub session: Session,
    /// The second pupil's, which gets all that the first one's does.
    partner: Option<Journal>,
    pub assignment: Option<Assignment>,
    pub wants_rematch: bool,
    is_asked_for_rematch: bool,
    ballot: Ballot,
    /// The step that the record's trail belongs to.
    trailed_step: Option<u64>,
    screen: Screen,
    /// Since the device was last painted. `None` where it needs no painting.
    news: Option<Vec<Event>>,
    is_unsaved: bool,
    pub whereabouts: Option<Whereabouts>,
}

impl Seat {
    /// The first of its pupils, by whom it is known.
    pub fn pupil(&self) -> &Profile {
        self.session.journal().profile()
    }

    pub fn has(&self, pupil: &Profile) -> bool {
        self.record.pupils.contains(pupil)
    }

    pub fn needs_settling(&self) -> bool {
        self.news.is_some() || self.is_unsaved
    }

    pub fn set_course(&mut self, course: &Arc<Course>) {
        self.session.set_course(Arc::clone(course));
    }

    /// A device has come, or come back.
    pub fn welcome(&mut self, hello: &Hello, now: Timestamp) {
        self.session.set_usual_language(Language::best_of(&hello.languages));
        for fact in [Fact::UsesTouch(hello.uses_touch), Fact::HasVoice(hello.has_voice)] {
            self.session.act(fact, now);
        }
        self.screen = Screen::default();
        self.news = Some(vec![Event::BoardBegan]);
    }

    /// Does nothing if it has been begun already.
    pub fn assign(&mut self, assignment: Option<&Assignment>, now: Timestamp) {
        self.assignment = assignment.cloned();
        if let Some(new) = assignment.filter(|it| it.number != self.record.assignment) {
            (self.record.assignment, self.record.is_done, self.wants_rematch) =
                (new.number, false, false);
            self.begin(now);
        }
    }

    fn begin(&mut self, now: Timestamp) {
        let actions = match self.assignment.clone().map(|it| it.work) {
            Some(Work::Task(task)) => self.session.way_to(&task),
            Some(Work::Game { mini_game, classmate }) => {
                vec![
                    Go::NewGame(self.session.terms_in_class(mini_game.as_deref(), classmate))
                        .into(),
                ]
            }
            None => Vec::new(),
        };
        actions.into_iter().for_each(|action| self.act(action, now));
    }

    /// `page` is the one that the gesture was made on.
    pub fn take(&mut self, page: &str, gesture: Gesture, room: &mut Room, now: Timestamp) {
        self.tell([]);
        let Some(action) = self
            .screen
            .action_for(&gesture)
            .filter(|_| self.screen.is_at(page) && self.screen.is_at(&self.page_id(room)))
        else {
            return;
        };
        match (action, &mut room.question) {
            (Action::Seat(SeatAction::HandIn), Some(question)) => self.hand_in(question, now),
            (Action::Seat(SeatAction::BackToTask), _) => self.begin(now),
            (Action::Seat(SeatAction::Rematch), _) => self.wants_rematch = true,
            (action @ Action::Program(_), _) | (action, None) => {
                self.note_on_trail(gesture, now);
                self.act(action, now);
            }
            (action, Some(question)) => self.ballot.act(action, question, self.session.words()),
        }
    }

    pub fn act(&mut self, action: impl Into<Action>, now: Timestamp) {
        let events = self.session.act(action, now);
        self.screen.reads_again |= self.session.take_effects().contains(&Effect::ReadAloud);
        self.happened(events);
    }

    pub fn work(&mut self) {
        let events = self.session.work();
        if !events.is_empty() || !self.session.is_busy() {
            self.happened(events);
        }
    }

    /// Runs a game's clock, or a round's, and tries again what could not be saved.
    pub fn tick(&mut self, elapsed: std::time::Duration, now: Timestamp) {
        if self.session.has_running_game_clock() {
            self.act(crate::session::GameAction::Elapse(elapsed), now);
        } else {
            self.act(ProgramAction::Tick, now);
        }
    }

    /// `is_asked` tells whether the classmate wants another game.
    pub fn follow_classmate(&mut self, other: &Relay, is_asked: bool, now: Timestamp) {
        self.session.journal_mut().set_time(now);
        let events = self.session.follow_classmate(other);
        if !events.is_empty() {
            self.happened(events);
        }
        if std::mem::replace(&mut self.is_asked_for_rematch, is_asked) != is_asked {
            self.tell([]);
        }
    }

    /// The session has changed.
    fn happened(&mut self, events: Vec<Event>) {
        self.session.keep_to_learning();
        self.record.is_done |=
            self.assignment.is_some() && self.session.is_at_an_end() && !self.session.is_busy();
        self.note_place();
        self.is_unsaved = true;
        self.tell(events);
    }

    /// Has the device painted again.
    pub fn tell(&mut self, events: impl IntoIterator<Item = Event>) {
        self.news.get_or_insert_default().extend(events);
    }

    pub fn answer_to(&self, question: &Question) -> Option<&super::answer::Answer> {
        self.record.answers.iter().find(|(slide, _)| *slide == question.slide.id).map(|it| &it.1)
    }

    /// Once for each question.
    pub fn hand_in(&mut self, question: &mut Question, now: Timestamp) {
        let Some(answer) = self.ballot.answer.take().filter(|_| self.answer_to(question).is_none())
        else {
            return;
        };
        self.session.journal_mut().set_time(now);
        let outcome = question.judge(&answer).outcome;
        self.session.note_answer(&question.slide.step, outcome);
        self.record.answers.insert(0, (question.slide.id, answer));
        self.record.answers.truncate(MOST_ANSWERS_KEPT);
        self.is_unsaved = true;
    }

    /// The projector shows something else. `before` is the slide that it showed, and in which phase.
    pub fn follow_slide(
        &mut self,
        before: Option<(u64, Phase)>,
        question: Option<&mut Question>,
        now: Timestamp,
    ) {
        let at = question.as_ref().map(|it| (it.slide.id, it.slide.phase));
        if at.map(|it| it.0) != before.map(|it| it.0) {
            self.ballot = Ballot::default();
            let frames = question
                .as_ref()
                .filter(|it| it.slide.phase == Phase::Asking)
                .map(|it| it.opening.clone());
            self.tell([Event::BoardBegan, Event::Played(frames.unwrap_or_default())]);
        }
        self.tell([]);
        let Some(question) = question else { return };
        if question.slide.phase == Phase::Revealed && at != before {
            // Whoever has answered, and only not pressed the button, has answered.
            self.hand_in(question, now);
            self.tell([Event::Played(Vec::new())]);
        }
        let outcome = self.answer_to(question).cloned().map(|it| question.judge(&it).outcome);
        let is_news = question.slide.phase == Phase::Revealed && at != before;
        self.tell(
            outcome.filter(|it| is_news && matches!(it, Outcome::Solved(_))).map(Event::Judged),
        );
    }
}
