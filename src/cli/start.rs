//! Starts a session, in the window or in the terminal.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::{Common, Failure, games, lessons, random_seed, tell, terminal};
use crate::lesson::{Chapter, Course};
use crate::play::Terms;
use crate::progress::{FileStore, NoStore, Store};
use crate::rules::{looks_like_fen, read_fen};
use crate::session::{Action, Journal, Level, Mode, Plan, Session};
use crate::words::{Words, msg};

pub fn terminal(what: Option<&str>, common: &Common, words: &Words) -> Result<(), Failure> {
    let (course, first) = find(what, words)?;
    let first = if first.is_empty() { vec![Action::Continue] } else { first };
    Ok(terminal::run(Session::new(course, journal(common)), first, words)?)
}

/// Where there can be no window, says why and goes on in the terminal.
pub fn window(what: Option<&str>, common: &Common, words: Words) -> Result<(), Failure> {
    #[cfg(feature = "gui")]
    let why = {
        let (course, first) = find(what, &words)?;
        match crate::app::run(|| (Session::new(course, journal(common)), first), words) {
            Ok(()) => return Ok(()),
            Err(why) => why,
        }
    };
    #[cfg(not(feature = "gui"))]
    let (why, _) = (msg!("no-window-built"), words);
    let words = super::language(common);
    tell(words.say(&why.then([msg!("terminal-instead")])));
    terminal(what, common, &words)
}

/// The course that holds `what`, and the actions that lead to it.
fn find(what: Option<&str>, words: &Words) -> Result<(Course, Vec<Action>), Failure> {
    let mut course = Course::built_in();
    let Some(what) = what else { return Ok((course, Vec::new())) };
    let id = what.trim().to_lowercase();
    if let Some(topic) = id.strip_prefix("practise/").and_then(|name| name.parse().ok()) {
        return Ok((
            course,
            vec![Action::Practise(Plan::Topic(topic, Mode::Round, Level::Adaptive))],
        ));
    }
    if let Some(terms) = course.mini_game(&id).map(Terms::of_mini_game) {
        return Ok((course, vec![Action::Prepare(terms)]));
    }
    if let Some(lesson) = course.lesson(id.split('/').next().unwrap_or_default()) {
        let step = lesson.steps.iter().position(|step| step.id == id);
        if lesson.id == id || step.is_some() {
            let actions =
                [Action::Open(lesson.id.clone())].into_iter().chain(step.map(Action::GoTo));
            return Ok((course, actions.collect()));
        }
    }
    let path = Path::new(what);
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pgn")) {
        return Ok((course, vec![Action::Bring(games::read(path, words)?)]));
    } else if !path.exists() && looks_like_fen(what) {
        read_fen(what).map_err(|fault| Failure::Input(words.say(&fault)))?;
        return Ok((course, vec![Action::Bring(what.to_owned())]));
    } else if !path.exists() {
        let remedy = "`chess-tutor lessons` lists the ids";
        return Err(Failure::Input(format!("there is no lesson or file {what:?}; {remedy}")));
    }
    let lessons = lessons::sound(&[what.into()])?;
    let first = lessons.first().map(|lesson| Action::Open(lesson.id.clone()));
    // An edited copy of a built-in lesson takes its place.
    for chapter in &mut course.chapters {
        chapter.lessons.retain(|built_in| lessons.iter().all(|own| own.id != built_in.id));
    }
    course.chapters.push(Chapter { title: msg!("my-lessons"), lessons });
    Ok((course, Vec::from_iter(first)))
}

fn journal(common: &Common) -> Journal {
    let profile = common.profile.clone().unwrap_or_default();
    let store: Box<dyn Store> = match common.data_dir.clone().or_else(system_data_folder) {
        Some(folder) => Box::new(FileStore::new(&folder, profile.clone())),
        None => Box::new(NoStore),
    };
    Journal::open(profile, store, random_seed())
}

fn system_data_folder() -> Option<PathBuf> {
    let system = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(system.data_dir().join("chess-tutor"))
}
