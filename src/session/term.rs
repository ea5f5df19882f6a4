//! The term's classes: which have been given, and who did their work on paper.

use super::route::Source;
use super::{Done, Journal, Menu, Presentation, Screen, Session, SlideAction};
use crate::lesson::{ClassPlan, Phase};
use crate::progress::{EntryKind, Key, Profile};
use crate::worksheet::Paper;

/// A change to what is ticked off. Each takes a class's number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TermAction {
    /// Marks it as given, and goes on to the pupils' ticks.
    Finish(usize),
    SetGiven(usize, bool),
    Tick(usize, Vec<Profile>, bool),
}

/// What is ticked off. It is read again on arriving at a page that shows it.
#[derive(Default)]
pub struct TermPage {
    /// The numbers of the classes that have been given.
    pub given: Vec<usize>,
    /// The pupils who did the class whose ticks are showing.
    pub ticked: Vec<Profile>,
    /// The teacher's choice, once it has been read.
    pub paper: Option<Paper>,
}

impl TermPage {
    /// The one after the furthest that has been given, since a teacher may start anywhere.
    pub fn next_class(&self) -> Option<&'static ClassPlan> {
        ClassPlan::numbered(self.given.last().map_or(1, |number| number + 1))
    }
}

impl Session {
    pub(super) fn act_on_term(&mut self, action: TermAction) -> Done {
        let done = match action {
            TermAction::Finish(number) => {
                self.show(Screen::Menu(Menu::Ticks(number)));
                self.tick_off(number, &Profile::TEACHER, true)
            }
            TermAction::SetGiven(number, is_given) => {
                self.classroom.require_teacher()?;
                self.tick_off(number, &Profile::TEACHER, is_given)
            }
            TermAction::Tick(number, mut pupils, is_done) => {
                self.classroom.require_teacher()?;
                // A tick must not bring back somebody whom another window has deleted.
                let known = self.classroom.roster()?.profiles();
                pupils.retain(|pupil| known.contains(pupil));
                pupils.iter().try_for_each(|pupil| self.tick_off(number, pupil, is_done))
            }
        };
        self.arrive();
        done
    }

    pub(super) fn read_term(&mut self) {
        let teacher = self.journal_of(&Profile::TEACHER);
        let given = ClassPlan::all().iter().filter(|it| teacher.log().tick(&it.id).is_some());
        self.term.paper = Some(teacher.log().settings().paper);
        self.term.given = given.map(ClassPlan::number).collect();
    }

    pub(super) fn read_ticks(&mut self, number: usize) {
        self.classroom.read(&Profile::TEACHER);
        let Some(class) = ClassPlan::numbered(number) else { return };
        let is_ticked = |pupil: &&Profile| self.journal_of(pupil).log().tick(&class.id).is_some();
        self.term.ticked = self.classroom.profiles.iter().filter(is_ticked).cloned().collect();
    }

    pub(super) fn present_class(&mut self, number: usize, phase: Phase) {
        let Some(class) = ClassPlan::numbered(number) else { return };
        let slides = class.slides(&self.course);
        let first = slides.iter().position(|it| it.0 == phase).unwrap_or(0);
        self.show_slides(Presentation::of_class(class, slides, Source::Class(number)));
        if first > 0 {
            self.handle(SlideAction::Jump(first).into());
        }
    }

    /// A copy of its own, which saves beside the session's and a live class's.
    pub(super) fn journal_of(&self, profile: &Profile) -> Journal {
        let mut journal = Journal::of(profile.clone(), self.classroom.roster.as_ref());
        journal.set_time(self.now());
        journal
    }

    fn tick_off(&mut self, number: usize, whom: &Profile, is_done: bool) -> Done {
        let (Some(class), mut journal) = (ClassPlan::numbered(number), self.journal_of(whom))
        else {
            return Ok(());
        };
        if journal.log().tick(&class.id).is_some() != is_done {
            journal.record(Key::Class(class.id.clone()), None, EntryKind::Ticked { is_done });
        }
        journal.trouble().map_or(Ok(()), Err)
    }
}
