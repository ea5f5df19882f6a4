//! The pupils on this computer, and the report.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Desk, Done};
use crate::app::tutor::Tutor;
use crate::class::{self, Lock, Report, Roster, names_in};
use crate::files;
use crate::progress::Profile;
use crate::session::{Action, Journal, Menu, Screen};
use crate::words::msg;

/// What the pages about pupils show. It is read again whenever one of them is opened or changed.
#[derive(Resource, Default)]
pub struct Office {
    roster: Option<Roster>,
    pub profiles: Vec<Profile>,
    pub deleted: Vec<Profile>,
    pub report: Option<Report>,
    /// A folder of exported files that the report takes in too.
    pub included: Option<PathBuf>,
    pub hides_names: bool,
    pub has_pin: bool,
    is_unlocked: bool,
    read_for: Option<Menu>,
    /// What a link asked for, which waits until it is known who is learning.
    afterwards: Vec<Action>,
}

#[derive(Clone, Debug)]
pub enum Chore {
    Become(Profile),
    /// A name on each line.
    Add(String),
    Rename(Profile, String),
    Delete(Profile),
    Restore(Profile),
    Export,
    Merge(PathBuf),
    Include(Option<PathBuf>),
    HideNames(bool),
    SaveCsv,
    SaveHtml,
    Unlock(String),
    SetPin(String),
}

impl Office {
    pub fn new(roster: Option<Roster>, afterwards: Vec<Action>) -> Self {
        Self { roster, afterwards, ..default() }
    }

    pub fn is_locked(&self) -> bool {
        self.has_pin && !self.is_unlocked
    }
}

pub fn keep_up(tutor: Res<Tutor>, mut office: ResMut<Office>) {
    let menu = match tutor.screen() {
        Screen::Menu(menu @ (Menu::Pupils | Menu::Report)) => Some(*menu),
        _ => None,
    };
    office.is_unlocked &= tutor.screen().home() == Menu::Teach;
    let is_stale = std::mem::replace(&mut office.read_for, menu) != menu;
    let Some(roster) = office.roster.clone().filter(|_| is_stale && menu.is_some()) else { return };
    (office.profiles, office.deleted) = (roster.profiles(), roster.deleted());
    // Whoever is here now has no file until they have done something.
    if office.profiles.is_empty() {
        office.profiles.push(tutor.journal().profile().clone());
    }
    office.has_pin = Lock::new(roster.data_folder()).pin().is_some();
    let places: Vec<PathBuf> = Some(roster.profiles_folder())
        .filter(|it| files::is_folder(it))
        .into_iter()
        .chain(office.included.clone())
        .collect();
    let report = (menu == Some(Menu::Report) && !office.is_locked())
        .then(|| Report::read(&places, tutor.course()));
    office.report =
        report.map(|report| if office.hides_names { report.without_names() } else { report });
}

impl Desk<'_> {
    pub(super) fn do_chore(&mut self, chore: Chore) -> Done {
        let roster = self.office.roster.clone().ok_or_else(|| msg!("progress-no-folder"))?;
        let (lock, me) = (Lock::new(roster.data_folder()), self.tutor.journal().profile().clone());
        self.office.read_for = None;
        self.act(Action::DismissNotice);
        match chore {
            Chore::Become(profile) => {
                self.tutor.switch_to(Journal::of(profile, Some(&roster)));
                self.act(self.tutor.greeting());
                std::mem::take(&mut self.office.afterwards)
                    .into_iter()
                    .for_each(|action| self.act(action));
            }
            Chore::Add(list) => {
                let names = names_in(&list)?;
                let added =
                    names.iter().map(|name| roster.add(name)).collect::<Result<Vec<bool>, _>>()?;
                let count = added.iter().filter(|&&is_new| is_new).count();
                self.succeed(msg!("pupils-added", count = count, known = names.len() - count));
                if !roster.profiles().iter().any(|profile| profile.is(&me)) {
                    self.tutor.ask_for_name();
                }
            }
            Chore::Rename(old, name) => {
                let new = names_in(&name)?.remove(0);
                roster.rename(&old, &new)?;
                if self.tutor.learner().is_some_and(|learner| learner.is(&old)) {
                    self.tutor.switch_to(Journal::of(new, Some(&roster)));
                }
            }
            Chore::Delete(profile) => {
                roster.delete(&profile)?;
                if profile.is(&me) {
                    self.tutor.switch_to(Journal::of(Profile::default(), Some(&roster)));
                    if !roster.profiles().is_empty() {
                        self.tutor.ask_for_name();
                    }
                }
            }
            Chore::Restore(profile) => roster.restore(&profile)?,
            Chore::Export => self.save(me.name(), [("jsonl", roster.export(&me)?)])?,
            Chore::Merge(path) => {
                let (profile, count) = roster.import(&path)?;
                self.act(Action::Show(Menu::Pupils));
                self.succeed(msg!("pupil-merged", name = profile.name(), count = count));
            }
            Chore::Include(folder) => self.office.included = folder,
            Chore::HideNames(hides) => self.office.hides_names = hides,
            Chore::SaveCsv | Chore::SaveHtml => {
                let report = self.office.report.as_ref().ok_or_else(|| msg!("report-nobody"))?;
                let file = match chore {
                    Chore::SaveCsv => ("csv", class::csv(report, &self.words).into()),
                    _ => ("html", class::html(report, &self.words).into()),
                };
                self.save("class-report", [file])?;
            }
            Chore::Unlock(pin) if lock.pin().is_some_and(|right| right != pin.trim()) => {
                return Err(msg!("pin-wrong"));
            }
            Chore::Unlock(_) => self.office.is_unlocked = true,
            Chore::SetPin(pin) => {
                lock.set(&pin).map_err(|error| files::not_saved(lock.path(), &error))?;
                self.office.is_unlocked = true;
                if !pin.trim().is_empty() {
                    self.succeed(msg!("pin-set"));
                }
            }
        }
        Ok(())
    }
}
