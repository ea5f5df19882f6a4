//! Starts a session, in the window or in the terminal.

use std::fs::File;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;

use etcetera::BaseStrategy;

use super::terminal::Depiction;
use super::{Common, Failure, games, lessons, tell, terminal};
#[cfg(feature = "gui")]
use crate::app::run as open_window;
use crate::class::Roster;
use crate::drill::Material;
use crate::import::{Filter, harvest, title_of};
use crate::lesson::library::Library;
use crate::lesson::{Course, Lesson, Rigor, is_lesson_file};
use crate::pausing::finish;
use crate::rules::{Position, looks_like_fen, read_fen};
use crate::session::{Action, Go, Launch, Menu, actions_to};
use crate::words::{Language, Message, Words, msg};

/// What was asked for, before any progress is opened.
struct Wish {
    course: Course,
    library: Library,
    first: Vec<Action>,
    /// A lesson file or a folder of them.
    path: Option<PathBuf>,
}

pub fn terminal(
    what: Option<&str>,
    depiction: Depiction,
    common: &Common,
    words: &Words,
) -> Result<(), Failure> {
    let wish = Wish::read(what, common, words)?;
    if let Some(path) = &wish.path {
        lessons::sound(path)?;
    }
    Ok(terminal::run(wish.launch(common), depiction)?)
}

/// Where there can be no window, says why and goes on in the terminal.
pub fn window(what: Option<&str>, common: &Common, words: &Words) -> Result<(), Failure> {
    let opened = match what {
        Some(_) => {
            let wish = Wish::read(what, common, words)?;
            open_window(|| wish.launch(common))
        }
        // With nothing to refuse, the course can be read while the graphics driver starts.
        None => thread::scope(|scope| {
            let reading = scope.spawn(|| Wish::of_nothing(common));
            open_window(|| reading.join().unwrap_or_else(|it| resume_unwind(it)).launch(common))
        }),
    };
    let Err(why) = opened else { return Ok(()) };
    tell(words.say(&why.then([msg!("terminal-instead")])));
    terminal(what, Depiction::Diagram, common, words)
}

pub fn present(what: Option<&str>, common: &Common, words: &Words) -> Result<(), Failure> {
    let mut wish = Wish::of_nothing(common);
    let whole = |lesson| Go::PresentLesson(Box::new(lesson)).into();
    let fail = |cause: Message| {
        Failure::Input(format!("{}: {}", what.unwrap_or_default(), words.say(&cause)))
    };
    wish.first = vec![match what.map(|what| (what, Path::new(what))) {
        None => whole(Lesson::of_position(Position::start())),
        Some((_, path)) if path.is_file() && !is_lesson_file(path) => {
            let found =
                finish(harvest(File::open(path)?, &Filter::default(), words)).map_err(fail)?;
            found.faults.iter().for_each(|fault| {
                tell(format_args!("{}: {}", words.say(&msg!("left-out")), words.say(fault)))
            });
            whole(found.to_present(&title_of(path, words)).map_err(fail)?)
        }
        Some((fen, path)) if !path.exists() && looks_like_fen(fen) => {
            whole(Lesson::of_position(read_fen(fen).map_err(fail)?.0))
        }
        Some((name, _)) => match material(name, common, words)? {
            (ref course, Material::Lesson(ref id)) if let Some(lesson) = course.lesson(id) => {
                whole(lesson.clone())
            }
            (_, drills) => Go::Present(drills).into(),
        },
    }];
    open_window(|| wish.launch(common)).map_err(|why| Failure::Input(words.say(&why)))
}

/// For a command that has no wish of its own.
pub fn launch(common: &Common, words: &Words) -> Result<Launch, Failure> {
    Ok(Wish::read(None, common, words)?.launch(common))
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

#[cfg(not(feature = "gui"))]
fn open_window(_: impl FnOnce() -> Launch) -> Result<(), Message> {
    Err(msg!("no-window-built"))
}

impl Wish {
    fn of_nothing(common: &Common) -> Self {
        let (course, library) = course_with_own(common);
        Self { course, library, first: Vec::new(), path: None }
    }

    fn read(what: Option<&str>, common: &Common, words: &Words) -> Result<Self, Failure> {
        let mut wish = Self::of_nothing(common);
        let Some(what) = what else { return Ok(wish) };
        let path = Path::new(what);
        if let Some(actions) = actions_to(what, &wish.course) {
            wish.first = actions;
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pgn")) {
            wish.first = vec![Go::Bring(games::read(path, words)?).into()];
        } else if path.exists() {
            wish.library = Library::new(lesson_folder(common), Some(path.to_owned()));
            wish.library.refresh(Rigor::Load);
            let lesson = wish.library.contents().named;
            wish.first = vec![lesson.map_or(Go::Menu(Menu::Course), Go::Lesson).into()];
            wish.path = Some(path.to_owned());
        } else if looks_like_fen(what) {
            read_fen(what).map_err(|fault| Failure::Input(words.say(&fault)))?;
            wish.first = vec![Go::Bring(what.to_owned()).into()];
        } else {
            let remedy = "`chess-tutor lessons` lists the ids";
            return Err(Failure::Input(format!("there is no lesson or file {what:?}; {remedy}")));
        }
        Ok(wish)
    }

    fn launch(self, common: &Common) -> Launch {
        Launch {
            course: self.course,
            library: self.library,
            roster: roster(common),
            profile: common.profile.clone(),
            first: self.first,
            usual_language: super::system_language(),
            asked_language: common.lang.as_deref().and_then(Language::of),
        }
    }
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
