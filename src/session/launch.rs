//! What a front end starts with.

use super::{
    Action, Aside, FileAction, Go, Journal, Level, Menu, Mode, Plan, ProgramAction, Session,
    StepAction, Tab,
};
use crate::IS_WEB;
use crate::board::Feedback;
use crate::class::{Delivery, Homework, Roster};
use crate::files::is_folder;
use crate::lesson::Course;
use crate::lesson::library::{Library, SharedLibrary};
use crate::play::Terms;
use crate::progress::{Profile, Timestamp};
use crate::words::{Language, Message, msg};

/// All that is known when the program starts.
pub struct Launch {
    pub course: Course,
    pub library: Library,
    /// `None` where there is no data folder.
    pub roster: Option<Roster>,
    /// Without one, the only profile that there is, or else the usual one.
    pub profile: Option<Profile>,
    /// Empty unless the user asked for something in particular.
    pub first: Vec<Action>,
    /// The system's, for those who have not chosen one.
    pub usual_language: Language,
    /// One that was named for this run.
    pub asked_language: Option<Language>,
}

impl Launch {
    /// The session, and the actions to begin it with. Where pupils share the computer, it asks who
    /// this is.
    pub fn asking_who(self) -> (Session, Vec<Action>) {
        let (mut session, first, is_shared) = self.open();
        let needs_a_pupil = match &first[..] {
            [Action::Go(Go::Present(_) | Go::PresentLesson(_) | Go::Editor | Go::Homework(_))]
            | [Action::Files(FileAction::Pasted(_))] => false,
            [Action::Go(Go::Menu(menu)), ..] => menu.tab() != Tab::Teach,
            [Action::Go(Go::Route(route))] => route.needs_a_pupil(),
            _ => true,
        };
        session.classroom.awaits_name = is_shared;
        if is_shared && needs_a_pupil {
            session.classroom.afterwards = first;
            (session, vec![Menu::Pupils.into()])
        } else if first.is_empty() {
            let greeting = session.greeting();
            (session, vec![greeting.into()])
        } else {
            (session, first)
        }
    }

    /// As [`Self::asking_who`], for a terminal: it goes on at once, and says for whom.
    pub fn without_asking(self) -> (Session, Vec<Action>) {
        // It cannot ask, so the teacher does not count beside a lone pupil.
        let lone = self.roster.as_ref().and_then(|it| <[_; 1]>::try_from(it.profiles()).ok());
        let profile = self.profile.clone().or(lone.map(|[pupil]| pupil));
        let (session, mut first, is_shared) = Self { profile, ..self }.open();
        if first.is_empty() {
            first.push(Go::Continue.into());
        }
        if let Some(roster) = session.classroom.roster.as_ref().filter(|_| is_shared) {
            let whose = msg!("terminal-whose", name = session.journal.profile().shown());
            let lines =
                [whose].into_iter().chain(roster.troubles()).chain(session.journal.notice());
            first.push(
                ProgramAction::Announce(Feedback::neutral(Message::paragraphs(lines))).into(),
            );
        }
        (session, first)
    }

    /// For running a class, whoever else uses the computer.
    pub fn for_a_teacher(self) -> Session {
        Self { profile: Some(Profile::TEACHER), ..self }.open().0
    }

    /// Also tells whether there are several pupils, and nobody has said which this is.
    fn open(self) -> (Session, Vec<Action>, bool) {
        self.roster.iter().for_each(Roster::sweep);
        let profiles = match (self.profile, &self.roster) {
            (Some(profile), _) => vec![profile],
            (None, Some(roster)) => roster
                .profiles()
                .into_iter()
                .chain(roster.has_teacher().then_some(Profile::TEACHER))
                .collect(),
            (None, None) => Vec::new(),
        };
        let profile = if let [only] = &profiles[..] { only.clone() } else { Profile::default() };
        let mut session = Session::new(self.course, Journal::of(profile, self.roster.as_ref()));
        let own = self.library.contents();
        session.library = SharedLibrary::new(self.library);
        let mut collected = self.roster.iter().map(Roster::report_folder);
        session.report.included = collected.find(|folder| IS_WEB && is_folder(folder));
        session.classroom.roster = self.roster;
        session.languages.usual = self.usual_language;
        session.languages.asked = self.asked_language;
        session.act(ProgramAction::Reload(own), Timestamp::now());
        (session, self.first, profiles.len() > 1)
    }
}

/// The way to a stop, a lesson, a step, a mini-game, some drills or a homework, as a command or a link names them.
pub fn actions_to(name: &str, course: &Course) -> Option<Vec<Action>> {
    let find = |id: &str| {
        if let Some(plan) = id.strip_prefix("practise/").and_then(drills) {
            Some(vec![Go::Practice(plan).into()])
        } else if course.stop(id).is_some() {
            Some(vec![Go::Stop(id.to_owned()).into()])
        } else if let Some(game) = course.mini_game(id) {
            Some(vec![Go::Setup(Terms::of_mini_game(game)).into()])
        } else if let Some(page) = course.reference.iter().position(|page| page.id == id) {
            Some(vec![Go::Aside(Aside::Reference(page)).into()])
        } else if let Some((lesson, index)) = course.locate(id) {
            Some(vec![Go::Lesson(lesson.id.clone()).into(), StepAction::Jump(index).into()])
        } else {
            Some(vec![Go::Lesson(course.lesson(id)?.id.clone()).into()])
        }
    };
    if let Some(link) = Homework::in_link(name) {
        return Some(vec![Go::Homework(link.to_owned()).into()]);
    } else if Delivery::is_in(name) {
        return Some(vec![FileAction::Pasted(name.to_owned()).into()]);
    }
    find(name.trim()).or_else(|| find(&name.trim().to_lowercase()))
}

/// `castling`, or with a seed `castling/7`.
fn drills(name: &str) -> Option<Plan> {
    Some(match name.split_once('/') {
        Some((topic, seed)) => Plan::Homework(topic.parse().ok()?, seed.parse().ok()?),
        None => Plan::Topic(name.parse().ok()?, Mode::Round, Level::Adaptive),
    })
}
