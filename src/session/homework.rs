//! Homework: setting it by a link, doing it, and taking in what is handed in.

use super::pupils::typed_name;
use super::{Done, Effect, Field, Journal, Menu, Screen, Session};
use crate::board::{Feedback, Mood};
use crate::class::{Delivery, Filing, Homework};
use crate::drill::{Material, Subject};
use crate::lesson::draft::LessonDraft;
use crate::progress::{EntryKind, Profile, Settings};
use crate::words::{Message, msg};

const MOST_NAMES_TOLD: usize = 10;

impl Session {
    /// Where links lead. A desktop knows only once the teacher has said.
    pub(super) fn site(&self) -> String {
        #[cfg(target_family = "wasm")]
        return crate::browser::site_address();
        #[cfg(not(target_family = "wasm"))]
        self.typed
            .get(&Field::SiteAddress)
            .or(self.settings().site.as_ref())
            .cloned()
            .unwrap_or_default()
    }

    pub(super) fn copy_homework_link(&mut self, material: &Material) -> Done {
        let link = match material {
            Material::Lesson(id) if self.course.own.iter().any(|it| it.id == *id) => {
                Homework::link_with(&self.library.lock().text_of(id)?, self.now())?
            }
            Material::Lesson(id) => Homework::link_to(id, self.now()),
            Material::Drills(Subject::Topic(topic)) => {
                let seed = self.now().midnight().0 / 3600 % 10_000;
                Homework::link_to(&format!("practise/{topic}/{seed}"), self.now())
            }
            // No link leads to one skill.
            Material::Drills(Subject::Skill(_)) => return Ok(()),
        };
        self.copy_link(&link)
    }

    pub(super) fn copy_exercise_link(&mut self) -> Done {
        let Some((title, step)) = self.exercise_in_the_editor() else { return Ok(()) };
        let id = crate::lesson::library::own_id(&title);
        let lesson = LessonDraft {
            id,
            title,
            summary: String::new(),
            steps: vec![step.text()],
            is_quoted: true,
        };
        self.copy_link(&Homework::link_with(&lesson.text(), self.now())?)
    }

    /// The site's address as a link begins. `None` until a likely one is known.
    pub(super) fn site_link(&self) -> Option<String> {
        let typed = self.site();
        let site = typed.split(['?', '#']).next().unwrap_or_default().trim();
        let is_likely = (site.contains('.') || site.contains("localhost"))
            && !site.contains(char::is_whitespace);
        is_likely
            .then(|| if site.contains("://") { site.to_owned() } else { format!("https://{site}") })
    }

    fn copy_link(&mut self, link: &str) -> Done {
        let site = self.site_link().ok_or_else(|| msg!("homework-needs-site"))?;
        if !crate::IS_WEB {
            if self.learner().is_none() {
                self.become_teacher();
            }
            self.configure(&Settings { site: Some(site.clone()), ..self.settings().clone() });
        }
        self.effects.push(Effect::CopyAddress(format!("{site}#{link}")));
        Ok(())
    }

    pub(super) fn offer_homework(&mut self, link: &str) -> Done {
        if self.homework.as_ref().is_none_or(|open| open.link != link) {
            self.homework = Some(Homework::read(link, &self.course)?);
        }
        self.show(Screen::Menu(Menu::Homework));
        Ok(())
    }

    /// The one whose step or last page is on the screen.
    pub(super) fn open_homework(&self) -> Option<&Homework> {
        let (lesson, _) = self.place_in_lesson()?;
        self.homework.as_ref().filter(|it| it.lesson.id == lesson.id)
    }

    /// Without a pupil, under the name that has been typed.
    pub(super) fn begin_homework_as(&mut self, pupil: Option<Profile>) -> Done {
        if self.menu() != Some(Menu::Homework) {
            return Ok(());
        }
        let pupil = match pupil {
            Some(pupil) => pupil,
            None => self.enrol(typed_name(self.typed(Field::PupilName))?),
        };
        self.become_pupil(pupil);
        let Some(homework) = &self.homework else { return Ok(()) };
        if !homework.has_begun(self.journal.log()) {
            self.journal.record(homework.key(), None, EntryKind::Opened);
        }
        let (log, lesson) = (self.journal.log(), homework.lesson.clone());
        let step = homework.first_open_step(log).filter(|_| homework.handed_in(log).is_none());
        let index = step.unwrap_or(lesson.steps.len());
        self.open(Some((lesson, index)));
        Ok(())
    }

    /// Somebody who has been learning here alone, without a name, keeps their stars under it.
    fn enrol(&mut self, name: Profile) -> Profile {
        let Some(roster) = self.classroom.roster.clone() else { return name };
        let known = roster.profiles();
        if known == [Profile::default()]
            && self.journal.unsaved() == 0
            && roster.rename(&known[0], &name).is_ok()
        {
            self.switch_to(Journal::of(name.clone(), Some(&roster)));
        }
        known.into_iter().find(|it| it.is(&name)).unwrap_or(name)
    }

    /// With exercises left, it waits to be asked.
    pub(super) fn hand_in_if_finished(&mut self) {
        let is_at_the_end = matches!(self.screen(), Screen::Summary(_));
        let work = self
            .open_homework()
            .filter(|_| is_at_the_end)
            .map(|it| it.hand_in(self.journal.log(), String::new()));
        if work.is_some_and(|it| it.solved == it.exercises) {
            self.hand_in_homework();
        }
    }

    pub(super) fn hand_in_homework(&mut self) {
        let log = self.journal.log();
        let Some(homework) = self.open_homework().filter(|it| it.handed_in(log).is_none()) else {
            return;
        };
        let work =
            homework.hand_in(log, self.journal.pupil_id().map(|it| it.short()).unwrap_or_default());
        let delivery = Delivery {
            pupil: self.journal.profile().clone(),
            time: self.now(),
            homework: homework.id.clone(),
            work,
        };
        self.journal.take_in(delivery.entry(log));
    }

    /// Of all the links in any text.
    pub(super) fn take_hand_ins(&mut self, text: &str) -> Done {
        let (roster, links) = (self.classroom.roster()?, Delivery::all_in(text)?);
        let filed = links
            .iter()
            .flatten()
            .map(|it| roster.file(it, self.now()))
            .collect::<Result<Vec<_>, _>>()?;
        let count = |wanted| filed.iter().filter(|it| it.1 == wanted).count();
        let (repeats, damaged) = (count(Filing::Repeat), links.len() - filed.len());
        let newcomers = filed
            .iter()
            .filter(|it| it.1 == Filing::NewPupil)
            .take(MOST_NAMES_TOLD)
            .map(|it| it.0.shown());
        let remarks = [
            (repeats > 0).then(|| msg!("hand-in-repeats", count = repeats)),
            (count(Filing::NewPupil) > 0)
                .then(|| msg!("hand-in-newcomers", names = Message::list(newcomers))),
            (damaged > 0).then(|| msg!("hand-in-damaged", count = damaged)),
        ];
        self.ask_who_if_unlisted()?;
        self.show(Screen::Menu(Menu::Report));
        self.report.sheet = crate::class::Sheet::Homework;
        let (title, mood) = (
            msg!("hand-in-taken", count = filed.len() - repeats),
            if damaged > 0 { Mood::Miss } else { Mood::Success },
        );
        self.news = Some(Feedback {
            mood,
            title: Some(title),
            body: Message::Joined(remarks.into_iter().flatten().collect()),
        });
        Ok(())
    }
}
