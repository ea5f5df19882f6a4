//! Starts a session in a browser, as the page's address asks. `docs/web.md` lists what a link may say.

use std::path::Path;
use std::process::ExitCode;

use crate::board::{Feedback, Mood};
use crate::browser::{self, parameter};
use crate::class::{Lock, Roster};
use crate::drill::Material;
use crate::files::not_saved;
use crate::lesson::library::Library;
use crate::lesson::{Course, Lesson, Rigor};
use crate::progress::Profile;
use crate::rules::{excerpt, looks_like_fen, read_fen};
use crate::session::{Action, Aside, Go, Launch, Menu, ProgramAction, actions_to};
use crate::words::{Language, Message, msg};

/// Storage is shared by every page of a host, so ours has a name.
const DATA_FOLDER: &str = "chess-tutor";

/// Runs the program in the page's canvas.
pub fn run() -> ExitCode {
    fastrand::seed(browser::random().to_bits());
    crate::app::run(launch).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn launch() -> Launch {
    let mut library = Library::new(Some(Path::new(DATA_FOLDER).join("lessons")), None);
    library.refresh(Rigor::Load);
    let course = Course { own: library.contents().lessons, ..Course::built_in() };
    let roster = Roster::new(DATA_FOLDER.into());
    let route = browser::remembered_route().and_then(|json| serde_json::from_str(&json).ok());
    let pupil = browser::remembered_pupil()
        .and_then(|name| if name.is_empty() { Some(Profile::TEACHER) } else { name.parse().ok() });
    let first = match (parameter("open"), parameter("present")) {
        _ if let Some(route) = route => Ok(vec![Go::Route(route).into()]),
        _ if let Some(actions) = actions_to(&browser::fragment(), &course) => Ok(actions),
        _ if parameter("forget-pin").is_some() => forget_pin(&roster),
        _ if let Some(name) = parameter("page") => page(&name).map(|way| vec![way.into()]),
        (Some(what), _) => open(&what, &course),
        (_, Some(what)) => present(&what, &course).map(|action| vec![action.into()]),
        _ => Ok(Vec::new()),
    };
    let first = first.unwrap_or_else(|body| {
        let news = Feedback { mood: Mood::Miss, title: Some(msg!("link-failed")), body };
        vec![Menu::Course.into(), ProgramAction::Announce(news).into()]
    });
    Launch {
        course,
        library,
        profile: pupil.filter(|pupil| {
            *pupil == Profile::TEACHER || roster.profiles().iter().any(|it| it.is(pupil))
        }),
        roster: Some(roster),
        first,
        usual_language: Language::best_of(browser::languages()),
        asked_language: parameter("lang").and_then(|code| Language::of(&code)),
    }
}

/// A browser has no file to delete.
fn forget_pin(roster: &Roster) -> Result<Vec<Action>, Message> {
    let lock = Lock::new(roster.data_folder());
    lock.set("").map_err(|error| not_saved(lock.path(), &error))?;
    Ok(vec![Menu::Teach.into(), Action::success(msg!("pin-removed"))])
}

fn page(name: &str) -> Result<Go, Message> {
    match name {
        "settings" => Ok(Go::Aside(Aside::Settings)),
        "editor" => Ok(Go::Editor),
        "brought" => Ok(Go::Menu(Menu::Play(0))),
        _ => Menu::named(name).map(Go::Menu).ok_or_else(|| unknown(name)),
    }
}

fn open(what: &str, course: &Course) -> Result<Vec<Action>, Message> {
    match actions_to(what, course) {
        Some(actions) => Ok(actions),
        None if looks_like_fen(what) => {
            read_fen(what).map(|_| vec![Go::Bring(what.to_owned()).into()])
        }
        None => Err(unknown(what)),
    }
}

fn present(what: &str, course: &Course) -> Result<Go, Message> {
    match Material::named(what, course) {
        Some(material) => Ok(Go::Present(material)),
        None if looks_like_fen(what) => {
            Ok(Go::PresentLesson(Box::new(Lesson::of_position(read_fen(what)?.0))))
        }
        None => Err(unknown(what)),
    }
}

fn unknown(what: &str) -> Message {
    msg!("link-unknown", name = excerpt(what))
}
