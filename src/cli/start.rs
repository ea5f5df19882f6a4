//! Starts a session, in the window or in the terminal.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::{Common, Failure, games, lessons, random_seed, tell, terminal};
use crate::lesson::library::Library;
use crate::lesson::{Course, Rigor};
use crate::play::Terms;
use crate::progress::{FileStore, NoStore, Store, Timestamp};
use crate::rules::{looks_like_fen, read_fen};
use crate::session::{Action, Journal, Launch, Level, Menu, Mode, Plan, Session};
use crate::words::{Words, msg};

/// What was asked for, before any progress is opened.
struct Wish {
    course: Course,
    library: Library,
    first: Vec<Action>,
    /// A lesson file or a folder of them.
    path: Option<PathBuf>,
}

pub fn terminal(what: Option<&str>, common: &Common, words: &Words) -> Result<(), Failure> {
    let wish = Wish::read(what, common, words)?;
    if let Some(path) = &wish.path {
        lessons::require_a_sound_one(path)?;
    }
    Ok(terminal::run(wish.launch(common), words)?)
}

/// Where there can be no window, says why and goes on in the terminal.
pub fn window(what: Option<&str>, common: &Common, words: Words) -> Result<(), Failure> {
    #[cfg(feature = "gui")]
    let why = {
        let wish = Wish::read(what, common, &words)?;
        match crate::app::run(|| wish.launch(common), words) {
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

impl Wish {
    fn read(what: Option<&str>, common: &Common, words: &Words) -> Result<Self, Failure> {
        let folder = data_folder(common).map(|folder| folder.join("lessons"));
        let mut library = Library::new(folder.clone(), None);
        library.refresh(Rigor::Load);
        let course = Course { own: library.contents().lessons, ..Course::built_in() };
        let mut wish = Self { course, library, first: Vec::new(), path: None };
        let Some(what) = what else { return Ok(wish) };
        let path = Path::new(what);
        if let Some(actions) = by_name(what, &wish.course) {
            wish.first = actions;
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pgn")) {
            wish.first = vec![Action::Bring(games::read(path, words)?)];
        } else if path.exists() {
            wish.library = Library::new(folder, Some(path.to_owned()));
            wish.library.refresh(Rigor::Load);
            let lesson = wish.library.contents().named;
            wish.first = vec![lesson.map_or(Action::Show(Menu::Course), Action::Open)];
            wish.path = Some(path.to_owned());
        } else if looks_like_fen(what) {
            read_fen(what).map_err(|fault| Failure::Input(words.say(&fault)))?;
            wish.first = vec![Action::Bring(what.to_owned())];
        } else {
            let remedy = "`chess-tutor lessons` lists the ids";
            return Err(Failure::Input(format!("there is no lesson or file {what:?}; {remedy}")));
        }
        Ok(wish)
    }

    fn launch(self, common: &Common) -> Launch {
        let mut session = Session::new(self.course, journal(common));
        session.act(Action::Reload(self.library.contents()), Timestamp::now());
        Launch { session, first: self.first, library: self.library }
    }
}

/// The actions that lead to a lesson, a step, a mini-game or some drills.
fn by_name(name: &str, course: &Course) -> Option<Vec<Action>> {
    let find = |id: &str| {
        if let Some(topic) = id.strip_prefix("practise/").and_then(|name| name.parse().ok()) {
            Some(vec![Action::Practise(Plan::Topic(topic, Mode::Round, Level::Adaptive))])
        } else if let Some(game) = course.mini_game(id) {
            Some(vec![Action::Prepare(Terms::of_mini_game(game))])
        } else if let Some(page) = course.reference.iter().position(|page| page.id == id) {
            Some(vec![Action::LookUp(page)])
        } else if let Some((lesson, index)) = course.locate(id) {
            Some(vec![Action::Open(lesson.id.clone()), Action::GoTo(index)])
        } else {
            Some(vec![Action::Open(course.lesson(id)?.id.clone())])
        }
    };
    find(name.trim()).or_else(|| find(&name.trim().to_lowercase()))
}

fn journal(common: &Common) -> Journal {
    let profile = common.profile.clone().unwrap_or_default();
    let store: Box<dyn Store> = match data_folder(common) {
        Some(folder) => Box::new(FileStore::new(&folder, profile.clone())),
        None => Box::new(NoStore),
    };
    Journal::open(profile, store, random_seed())
}

fn data_folder(common: &Common) -> Option<PathBuf> {
    let system = || etcetera::base_strategy::choose_native_strategy().ok();
    common.data_dir.clone().or_else(|| Some(system()?.data_dir().join("chess-tutor")))
}
