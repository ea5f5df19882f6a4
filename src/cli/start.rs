//! Starts a session, in the window or in the terminal.

use std::fs::File;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::{Common, Failure, games, lessons, tell, terminal};
use crate::class::Roster;
use crate::drill::Material;
use crate::import::{Filter, harvest, title_of};
use crate::lesson::library::Library;
use crate::lesson::{Course, Lesson, Rigor, is_lesson_file};
use crate::play::Terms;
use crate::progress::{Profile, Timestamp};
use crate::rules::{Position, looks_like_fen, read_fen};
use crate::session::{Action, Journal, Launch, Level, Menu, Mode, Plan, Session};
use crate::words::{Message, Words, msg};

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
        lessons::sound(path)?;
    }
    Ok(terminal::run(wish.launch(common), words)?)
}

/// Where there can be no window, says why and goes on in the terminal.
pub fn window(what: Option<&str>, common: &Common, words: Words) -> Result<(), Failure> {
    let mut wish = Wish::read(what, common, &words)?;
    if what.is_none()
        && common.profile.is_none()
        && roster(common).is_some_and(|it| it.profiles().len() > 1)
    {
        wish.first = vec![Action::Show(Menu::Pupils)];
    }
    let Err(why) = wish.open_window(common, words) else { return Ok(()) };
    let words = super::language(common);
    tell(words.say(&why.then([msg!("terminal-instead")])));
    terminal(what, common, &words)
}

pub fn present(what: Option<&str>, common: &Common, words: Words) -> Result<(), Failure> {
    let mut wish = Wish::read(None, common, &words)?;
    let whole = |lesson| Action::PresentLesson(Box::new(lesson));
    let fail = |cause: Message| {
        Failure::Input(format!("{}: {}", what.unwrap_or_default(), words.say(&cause)))
    };
    wish.first = vec![match what.map(|what| (what, Path::new(what))) {
        None => whole(Lesson::of_position(Position::start())),
        Some((_, path)) if path.is_file() && !is_lesson_file(path) => {
            let found = harvest(File::open(path)?, &Filter::default(), &words).map_err(fail)?;
            found
                .faults
                .iter()
                .for_each(|fault| tell(format_args!("left out: {}", words.say(fault))));
            whole(found.to_present(&title_of(path, &words)).map_err(fail)?)
        }
        Some((fen, path)) if !path.exists() && looks_like_fen(fen) => {
            whole(Lesson::of_position(read_fen(fen).map_err(fail)?.0))
        }
        Some((name, _)) => match material(name, common, &words)? {
            (ref course, Material::Lesson(ref id)) if let Some(lesson) = course.lesson(id) => {
                whole(lesson.clone())
            }
            (_, drills) => Action::Present(drills),
        },
    }];
    wish.open_window(common, words).map_err(|why| Failure::Input(super::language(common).say(&why)))
}

/// A lesson by its id or its file, or a topic, with the course that holds it.
pub fn material(what: &str, common: &Common, words: &Words) -> Result<(Course, Material), Failure> {
    let course = course_with_own(common).0;
    if let Some(material) = Material::named(what, &course) {
        return Ok((course, material));
    } else if !is_lesson_file(Path::new(what)) {
        return Err(Failure::Input(words.say(&msg!("no-such-material", name = what))));
    }
    let own = lessons::sound(Path::new(what))?;
    let material =
        Material::Lesson(own.first().map(|lesson| lesson.id.clone()).unwrap_or_default());
    Ok((Course { own, ..course }, material))
}

/// The built-in course with the lessons of the user's folder.
pub fn course_with_own(common: &Common) -> (Course, Library) {
    let mut library = Library::new(lesson_folder(common), None);
    library.refresh(Rigor::Load);
    (Course { own: library.contents().lessons, ..Course::built_in() }, library)
}

impl Wish {
    fn read(what: Option<&str>, common: &Common, words: &Words) -> Result<Self, Failure> {
        let (course, library) = course_with_own(common);
        let mut wish = Self { course, library, first: Vec::new(), path: None };
        let Some(what) = what else { return Ok(wish) };
        let path = Path::new(what);
        if let Some(actions) = by_name(what, &wish.course) {
            wish.first = actions;
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pgn")) {
            wish.first = vec![Action::Bring(games::read(path, words)?)];
        } else if path.exists() {
            wish.library = Library::new(lesson_folder(common), Some(path.to_owned()));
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

    /// Without `--profile`, the only profile there is, or else the usual one.
    fn launch(self, common: &Common) -> Launch {
        let roster = roster(common);
        let only =
            roster.as_ref().and_then(|roster| <[Profile; 1]>::try_from(roster.profiles()).ok());
        let profile = common.profile.clone().or(only.map(|[profile]| profile)).unwrap_or_default();
        let mut session = Session::new(self.course, Journal::of(profile, roster.as_ref()));
        session.act(Action::Reload(self.library.contents()), Timestamp::now());
        Launch { session, first: self.first, library: self.library, roster }
    }

    #[cfg(feature = "gui")]
    fn open_window(self, common: &Common, words: Words) -> Result<(), Message> {
        crate::app::run(|| self.launch(common), words)
    }

    #[cfg(not(feature = "gui"))]
    fn open_window(self, _: &Common, _: Words) -> Result<(), Message> {
        Err(msg!("no-window-built"))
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

pub fn roster(common: &Common) -> Option<Roster> {
    data_folder(common).map(Roster::new)
}

pub fn lesson_folder(common: &Common) -> Option<PathBuf> {
    Some(data_folder(common)?.join("lessons"))
}

fn data_folder(common: &Common) -> Option<PathBuf> {
    let system = || etcetera::base_strategy::choose_native_strategy().ok();
    common.data_dir.clone().or_else(|| Some(system()?.data_dir().join("chess-tutor")))
}
