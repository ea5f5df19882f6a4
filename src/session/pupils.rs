//! Who is learning, the list of pupils, and the teacher's PIN.

use std::mem;
use std::path::Path;

use super::{
    Action, Aside, Done, Field, Go, Journal, ListAction, Menu, PupilAction, Screen, Session, Tab,
};
use crate::avatar::Avatar;
use crate::board::Feedback;
use crate::class::{ClassList, Lock, Portrait, Roster};
use crate::files;
use crate::progress::{Profile, Settings};
use crate::rules::excerpt;
use crate::words::{Message, msg};

/// The pupils who share this computer.
#[derive(Default)]
pub struct Classroom {
    /// `None` where there is no data folder.
    pub roster: Option<Roster>,
    /// The session's journal only stands in until a pupil has chosen their name.
    pub awaits_name: bool,
    /// What a link asked for, which waits until it is known who is learning.
    pub afterwards: Vec<Action>,
    /// Of earlier pupils, until all that they did is saved.
    pub unsaved: Vec<Journal>,
    /// This and the next four are read again whenever their page is opened or changed.
    pub profiles: Vec<Profile>,
    pub portraits: Vec<Portrait>,
    pub deleted: Vec<Profile>,
    pub troubles: Vec<Message>,
    pub has_pin: bool,
    pub task: PupilsTask,
    is_unlocked: bool,
}

/// What the page of pupils is being used for.
pub enum PupilsTask {
    /// With a name that was typed, and that somebody has already.
    Choosing {
        taken: Option<Profile>,
    },
    Managing {
        selected: Option<Profile>,
    },
    Previewing(ClassList),
}

impl Default for PupilsTask {
    fn default() -> Self {
        Self::Choosing { taken: None }
    }
}

impl Classroom {
    pub fn is_locked(&self) -> bool {
        self.has_pin && !self.is_unlocked
    }

    pub fn portrait(&self, profile: &Profile) -> Option<&Portrait> {
        self.portraits.iter().find(|it| it.profile.is(profile))
    }

    pub fn forget_choices(&mut self) {
        self.task = PupilsTask::default();
    }

    pub fn read_pin(&mut self) {
        self.has_pin = self.lock().is_ok_and(|lock| lock.pin().is_some());
    }

    pub fn read(&mut self, learner: &Profile) {
        self.read_pin();
        let Some(roster) = &self.roster else { return };
        (self.portraits, self.deleted) = (roster.portraits(), roster.deleted());
        self.profiles = self.portraits.iter().map(|it| it.profile.clone()).collect();
        self.troubles = roster.troubles();
        // Whoever is here now has no file until they have done something.
        if self.profiles.is_empty() && *learner != Profile::TEACHER {
            self.profiles.push(learner.clone());
        }
        if let PupilsTask::Managing { selected } = &mut self.task {
            selected.take_if(|selected| !self.profiles.contains(selected));
        }
    }

    /// Fails unless the PIN has been given, or there is none.
    pub fn require_teacher(&mut self) -> Done {
        self.read_pin();
        if self.is_locked() { Err(msg!("pin-wrong")) } else { Ok(()) }
    }

    pub fn roster(&self) -> Result<Roster, Message> {
        self.roster.clone().ok_or_else(|| msg!("progress-no-folder"))
    }

    fn lock(&self) -> Result<Lock, Message> {
        Ok(Lock::new(self.roster()?.data_folder()))
    }

    fn unlock(&mut self, pin: &str) -> Done {
        self.is_unlocked = self.lock()?.pin().is_none_or(|right| right == pin);
        self.require_teacher()
    }

    /// An empty one takes the lock off.
    fn set_pin(&mut self, pin: &str) -> Done {
        self.require_teacher()?;
        let lock = self.lock()?;
        lock.set(pin).map_err(|error| files::not_saved(lock.path(), &error))?;
        self.is_unlocked = true;
        Ok(())
    }
}

impl Session {
    /// `None` until a pupil has chosen their name.
    pub fn learner(&self) -> Option<&Profile> {
        (!self.classroom.awaits_name).then(|| self.journal.profile())
    }

    pub(super) fn is_teacher(&self) -> bool {
        self.learner() == Some(&Profile::TEACHER)
    }

    /// The page stays as it is. It asks for no PIN, since the teacher's pages each do.
    pub(super) fn become_teacher(&mut self) {
        if !self.is_teacher() {
            self.switch_to(Journal::of(Profile::TEACHER, self.classroom.roster.as_ref()));
        }
        // So that there is something saved, and the first screen does not come again.
        if self.is_new() {
            self.configure(&Settings { avatar: Some(Avatar::Apple), ..self.settings().clone() });
        }
    }

    /// Somebody who has never been here is asked who they are. A reader then starts at once.
    pub(super) fn greeting(&self) -> Go {
        if self.is_teacher() {
            Go::Menu(Menu::Teach)
        } else if self.is_new() {
            Go::Menu(Menu::Welcome)
        } else if self.journal.log().has_begun() || self.is_young() {
            Go::Menu(Menu::Course)
        } else {
            Go::Continue
        }
    }

    /// Without a name, the way to any page that saves progress leads to the list of pupils. The PIN
    /// is asked for again once the teacher's pages have been left.
    pub(super) fn guard_classroom(&mut self) {
        let is_teaching = self.stack.tab() == Tab::Teach;
        self.classroom.is_unlocked &= is_teaching;
        // The page of a homework asks for the name itself.
        let saves_progress = !is_teaching && self.menu() != Some(Menu::Homework)
            || matches!(self.screen(), Screen::Aside(Aside::Settings));
        let is_on_a_teachers_page = self
            .stack
            .screens()
            .nth(1)
            .is_some_and(|it| !matches!(it, Screen::Menu(Menu::Pupils | Menu::Gate)));
        if self.classroom.awaits_name && saves_progress && is_teaching && is_on_a_teachers_page {
            self.become_teacher();
        } else if self.classroom.awaits_name && saves_progress {
            self.show(Screen::Menu(Menu::Pupils));
            self.events.clear();
        }
    }

    pub(super) fn act_on_pupils(&mut self, action: PupilAction) -> Done {
        self.news = None;
        let done = self.change_pupils(action);
        self.arrive();
        done
    }

    /// Shows how a list would be read, before anybody is added.
    pub(super) fn preview_class(&mut self, text: &str) -> Done {
        (self.classroom.task, self.news) = (PupilsTask::Previewing(ClassList::read(text)?), None);
        Ok(())
    }

    fn act_on_list(&mut self, action: ListAction) -> Done {
        let PupilsTask::Previewing(list) = &mut self.classroom.task else { return Ok(()) };
        match action {
            ListAction::ToggleColumn(column) => list.toggle_column(column),
            ListAction::SwapColumns => list.columns.reverse(),
            ListAction::Overrule(row) => list.overrule(row),
            ListAction::Add => {
                let newcomers = list.newcomers(
                    &self.classroom.roster.iter().flat_map(Roster::profiles).collect::<Vec<_>>(),
                );
                self.add_pupils(&newcomers)?;
                self.set_task(PupilsTask::default());
            }
        }
        Ok(())
    }

    pub(super) fn import_progress(&mut self, path: &Path) -> Done {
        let (profile, count) = self.classroom.roster()?.import(path)?;
        self.ask_who_if_unlisted()?;
        self.show(Screen::Menu(Menu::Pupils));
        let news = msg!("pupil-merged", name = profile.shown(), count = count);
        self.news = Some(Feedback::success(news));
        Ok(())
    }

    /// Another pupil takes over. What the one before did is still saved, as soon as it can be.
    pub(super) fn switch_to(&mut self, mut journal: Journal) {
        self.save_game();
        journal.set_time(self.now());
        self.classroom.unsaved.push(mem::replace(&mut self.journal, journal));
        self.classroom.awaits_name = false;
        self.save_again();
    }

    fn change_pupils(&mut self, action: PupilAction) -> Done {
        match action {
            PupilAction::Become(profile) => self.become_pupil(profile),
            PupilAction::OpenOwnLessons => {
                self.become_teacher();
                self.own = Default::default();
                self.go(Go::Menu(Menu::MyLessons));
            }
            PupilAction::List(action) => self.act_on_list(action)?,
            PupilAction::BeginHomework(pupil) => self.begin_homework_as(pupil)?,
            PupilAction::Add => self.add_typed_name()?,
            PupilAction::AddNamesake(name) => {
                // A second tap must not add a third.
                if let PupilsTask::Choosing { taken: Some(_) } = mem::take(&mut self.classroom.task)
                {
                    self.add_pupils(&[self.classroom.roster()?.free_name(&name)])?;
                }
            }
            PupilAction::Export => {
                let (name, file) =
                    (self.words().say(&self.journal.profile().shown()), self.journal.export()?);
                self.download(&name, vec![("jsonl", file)]);
            }
            PupilAction::StartManaging => self.set_task(PupilsTask::Managing { selected: None }),
            PupilAction::StopManaging => self.set_task(PupilsTask::default()),
            PupilAction::Select(profile) => {
                self.typed.insert(Field::PupilName, profile.name().to_owned());
                self.classroom.task = PupilsTask::Managing { selected: Some(profile) };
            }
            PupilAction::Rename(profile) => self.rename_pupil(&profile)?,
            PupilAction::Delete(profile) => self.delete_pupil(&profile)?,
            PupilAction::Restore(profile) => {
                self.classroom.require_teacher()?;
                self.classroom.roster()?.restore(&profile)?;
            }
            PupilAction::Unlock => {
                let pin = self.take_typed(Field::Pin);
                self.classroom.unlock(&pin)?;
            }
            PupilAction::SetPin => {
                let pin = self.take_typed(Field::Pin);
                if !pin.is_empty() {
                    self.classroom.set_pin(&pin)?;
                    self.news = Some(Feedback::success(msg!("pin-set")));
                }
            }
            PupilAction::RemovePin => self.classroom.set_pin("")?,
        }
        Ok(())
    }

    fn set_task(&mut self, task: PupilsTask) {
        self.typed.retain(|field, _| !matches!(field, Field::PupilName | Field::Pin));
        self.classroom.task = task;
    }

    pub(super) fn become_pupil(&mut self, profile: Profile) {
        if profile == Profile::TEACHER {
            self.become_teacher();
        } else if !profile.is(self.journal.profile()) {
            let unsaved = &mut self.classroom.unsaved;
            let journal = match unsaved.iter().position(|it| it.profile().is(&profile)) {
                Some(index) => unsaved.remove(index),
                None => Journal::of(profile, self.classroom.roster.as_ref()),
            };
            self.switch_to(journal);
        }
        self.classroom.awaits_name = false;
        self.go(self.greeting());
        mem::take(&mut self.classroom.afterwards).into_iter().for_each(|it| self.handle(it));
    }

    /// With no name typed a pupil gets a number, so that a keyboard is never needed.
    fn add_typed_name(&mut self) -> Done {
        let known = self.classroom.roster()?.profiles();
        let numbered = |number: usize| self.words().say(&msg!("pupil-number", number = number));
        let is_free = |name: &String| known.iter().all(|it| it.spelling() != name.to_lowercase());
        let name = match self.typed(Field::PupilName).trim() {
            "" => (1..).map(numbered).find(is_free).unwrap_or_default(),
            typed => typed.to_owned(),
        };
        let names = [typed_name(&name)?];
        let is_taken = self.add_pupils(&names)? == 0;
        self.set_task(PupilsTask::Choosing {
            taken: names.into_iter().next().filter(|_| is_taken),
        });
        Ok(())
    }

    /// Counts those who were new.
    fn add_pupils(&mut self, names: &[Profile]) -> Result<usize, Message> {
        let count = self.classroom.roster()?.add(names)?;
        let news = msg!("pupils-added", count = count, known = names.len() - count);
        self.news = Some(Feedback::success(news));
        self.ask_who_if_unlisted().map(|()| count)
    }

    fn rename_pupil(&mut self, old: &Profile) -> Done {
        let roster = self.roster_to_move(old)?;
        let new = typed_name(self.typed(Field::PupilName))?;
        roster.rename(old, &new)?;
        if old.is(self.journal.profile()) {
            let (learner, awaits_name) = (self.learner().is_some(), self.classroom.awaits_name);
            self.switch_to(Journal::of(
                if learner { new } else { Profile::default() },
                Some(&roster),
            ));
            self.classroom.awaits_name = awaits_name;
        }
        Ok(())
    }

    fn delete_pupil(&mut self, profile: &Profile) -> Done {
        let roster = self.roster_to_move(profile)?;
        roster.delete(profile)?;
        if profile.is(self.journal.profile()) {
            self.switch_to(Journal::of(Profile::default(), Some(&roster)));
            self.classroom.awaits_name = !roster.profiles().is_empty();
        }
        Ok(())
    }

    /// A pupil's file may move only at the teacher's word, and only with all that the pupil did.
    fn roster_to_move(&mut self, profile: &Profile) -> Result<Roster, Message> {
        self.classroom.require_teacher()?;
        if self.live.seat_of(profile).is_some() {
            return Err(msg!("live-pupil-seated", name = profile.shown()));
        }
        self.save_again();
        let journals = self.classroom.unsaved.iter().chain([&self.journal]);
        if journals.filter(|it| it.profile().is(profile)).any(|it| it.unsaved() > 0) {
            return Err(msg!("pupil-unsaved", name = profile.shown()));
        }
        self.classroom.roster()
    }

    /// Somebody who has done nothing yet is, most likely, one of those who have just been added.
    pub(super) fn ask_who_if_unlisted(&mut self) -> Done {
        let profiles = self.classroom.roster()?.profiles();
        self.classroom.awaits_name |=
            !self.is_teacher() && !profiles.iter().any(|it| it.is(self.journal.profile()));
        Ok(())
    }
}

pub(super) fn typed_name(text: &str) -> Result<Profile, Message> {
    text.parse().map_err(|_| msg!("pupil-bad-name", text = excerpt(text)))
}
