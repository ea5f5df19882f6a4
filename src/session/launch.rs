//! What a front end starts with.

use super::{Action, Aside, Journal, Level, Mode, Plan, Session};
use crate::class::Roster;
use crate::lesson::Course;
use crate::lesson::library::Library;
use crate::play::Terms;
use crate::progress::{Profile, Timestamp};
use crate::words::Language;

pub struct Launch {
    pub session: Session,
    /// Empty unless the user asked for something in particular.
    pub first: Vec<Action>,
    /// Several pupils share this computer, and nobody has said which this is.
    pub asks_who: bool,
    pub library: Library,
    /// `None` where there is no data folder.
    pub roster: Option<Roster>,
    /// The system's, for those who have not chosen one.
    pub usual_language: Language,
    /// One that was named for this run.
    pub asked_language: Option<Language>,
}

impl Launch {
    /// Without a profile, the only one there is, or else the usual one.
    pub fn new(
        course: Course,
        library: Library,
        roster: Option<Roster>,
        profile: Option<Profile>,
    ) -> Self {
        let profiles = roster.as_ref().map_or(Vec::new(), Roster::profiles);
        let asks_who = profile.is_none() && profiles.len() > 1;
        let only = <[Profile; 1]>::try_from(profiles).ok().map(|[profile]| profile);
        let journal = Journal::of(profile.or(only).unwrap_or_default(), roster.as_ref());
        let mut session = Session::new(course, journal);
        session.act(Action::Reload(library.contents()), Timestamp::now());
        Self {
            session,
            first: Vec::new(),
            asks_who,
            library,
            roster,
            usual_language: Language::ENGLISH,
            asked_language: None,
        }
    }

    pub fn language(&self) -> Language {
        self.asked_language.or(self.session.settings().language()).unwrap_or(self.usual_language)
    }
}

/// The way to a lesson, a step, a mini-game or some drills, as a command or a link names them.
pub fn actions_to(name: &str, course: &Course) -> Option<Vec<Action>> {
    let find = |id: &str| {
        if let Some(plan) = id.strip_prefix("practise/").and_then(drills) {
            Some(vec![Action::Practise(plan)])
        } else if let Some(game) = course.mini_game(id) {
            Some(vec![Action::Prepare(Terms::of_mini_game(game))])
        } else if let Some(page) = course.reference.iter().position(|page| page.id == id) {
            Some(vec![Action::LookUp(Aside::Reference(page))])
        } else if let Some((lesson, index)) = course.locate(id) {
            Some(vec![Action::Open(lesson.id.clone()), Action::GoTo(index)])
        } else {
            Some(vec![Action::Open(course.lesson(id)?.id.clone())])
        }
    };
    find(name.trim()).or_else(|| find(&name.trim().to_lowercase()))
}

/// `castling`, or with a seed `castling/7`.
fn drills(name: &str) -> Option<Plan> {
    Some(match name.split_once('/') {
        Some((topic, seed)) => Plan::Homework(topic.parse().ok()?, seed.parse().ok()?),
        None => Plan::Topic(name.parse().ok()?, Mode::Round, Level::Adaptive),
    })
}
