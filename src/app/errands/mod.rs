//! Files and the clipboard, which the session never touches itself.

mod chooser;
mod class;
mod importing;
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod platform;
mod saving;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use chooser::{Chooser, Folder};
pub use class::{Chore, Office};
pub use importing::Importer;

use super::speech::Speech;
use super::tutor::{Act, Tutor};
use super::{IS_WEB, Phase};
use crate::board::{Feedback, Mood};
use crate::class::is_progress_file;
use crate::drill::{Material, Subject};
use crate::files::{self, name_of, unreadable};
use crate::import::{Filter, Kind, harvest};
use crate::lesson::library::Library;
use crate::lesson::{Lesson, Rigor, is_lesson_file};
use crate::pgn;
use crate::progress::Settings;
use crate::rules::{looks_like_fen, read_fen, read_setup};
use crate::session::{Action, Edit, Menu, Screen};
use crate::words::{self, Language, msg};
use crate::worksheet::Paper;

pub fn plugin(app: &mut App) {
    let systems = (take_dropped_files, chooser::close, run_errands, importing::follow);
    app.add_message::<Errand>()
        .init_resource::<Chooser>()
        .init_resource::<Importer>()
        .add_systems(Update, systems.chain().in_set(Phase::Input))
        .add_systems(Update, class::keep_up.in_set(Phase::Direct));
}

#[derive(Message, Clone, Debug)]
pub enum Errand {
    /// Lists a folder, or else the usual one.
    Browse(Option<PathBuf>),
    /// What is done with it depends on what it is, and on the page.
    Read(PathBuf),
    Paste,
    /// Text that was pasted.
    Take(String),
    Copy(String),
    /// To what `open` would take.
    CopyLink(String),
    LinkTo(Material),
    CopyGame(String),
    /// One kept game, or else all of them.
    SaveGames(Option<String>),
    NewLesson,
    SaveLessons,
    SaveExercise {
        lesson: String,
        prompt: String,
    },
    /// With so many diagrams.
    Worksheet(Material, Paper, usize),
    /// The file that is waiting.
    Import(Filter),
    Class(Chore),
    ChooseLanguage(Language),
    /// The prompt and the feedback, aloud.
    ReadAgain,
}

#[derive(Resource, Clone)]
pub struct SharedLibrary(Arc<Mutex<Library>>);

impl SharedLibrary {
    pub fn new(library: Library) -> Self {
        Self(Arc::new(Mutex::new(library)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Library> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What errands work with.
#[derive(SystemParam)]
pub struct Desk<'w> {
    tutor: ResMut<'w, Tutor>,
    words: ResMut<'w, Speech>,
    library: Res<'w, SharedLibrary>,
    #[cfg(not(target_family = "wasm"))]
    clipboard: ResMut<'w, bevy_egui::EguiClipboard>,
    chooser: ResMut<'w, Chooser>,
    importer: ResMut<'w, Importer>,
    office: ResMut<'w, Office>,
    actions: MessageWriter<'w, Act>,
}

/// The error is told to the user.
type Done = Result<(), words::Message>;

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut errands: MessageWriter<Errand>,
) {
    for event in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            errands.write(Errand::Read(path_buf.clone()));
        }
    }
}

fn run_errands(mut errands: MessageReader<Errand>, mut desk: Desk) {
    for errand in errands.read() {
        if let Err(body) = desk.run(errand.clone()) {
            let title = match errand {
                Errand::Read(path) | Errand::Browse(Some(path)) => {
                    msg!("file-failed", name = name_of(path))
                }
                _ => msg!("errand-failed"),
            };
            desk.act(Action::Announce(Feedback { mood: Mood::Refusal, title: Some(title), body }));
        }
    }
}

impl Desk<'_> {
    fn run(&mut self, errand: Errand) -> Done {
        match errand {
            Errand::Browse(None) => self.ask_for_files()?,
            Errand::Browse(Some(path)) => {
                self.chooser.0 = Some(Folder::list(&path).map_err(unreadable)?)
            }
            Errand::Read(path) => self.read(&path)?,
            Errand::Paste => self.paste()?,
            Errand::Copy(text) => self.copy(&text),
            Errand::CopyGame(id) => self.copy(&self.tutor.pgn(Some(&id))),
            Errand::SaveGames(id) => {
                self.save("games", [("pgn", self.tutor.pgn(id.as_deref()).into())])?
            }
            Errand::NewLesson => self.start_lesson()?,
            Errand::SaveLessons => self.save_lessons()?,
            Errand::Take(text) => self.take_text(text)?,
            Errand::CopyLink(what) => self.copy_link(&what),
            Errand::LinkTo(Material::Lesson(id)) => self.copy_link(&id),
            Errand::LinkTo(Material::Drills(Subject::Topic(topic))) => {
                self.copy_link(&format!("practise/{topic}/{}", fastrand::u32(..10_000)))
            }
            Errand::ChooseLanguage(language) => {
                self.words.asked = None;
                let language = Some(language.code().to_owned());
                self.act(Action::Configure(Settings { language, ..self.tutor.settings().clone() }));
            }
            Errand::LinkTo(Material::Drills(Subject::Skill(_))) | Errand::ReadAgain => {}
            Errand::SaveExercise { lesson, prompt } => self.save_exercise(&lesson, &prompt)?,
            Errand::Worksheet(material, paper, count) => {
                self.save_worksheet(&material, paper, count)?
            }
            Errand::Import(filter) => self.start_import(filter)?,
            Errand::Class(chore) => self.do_chore(chore)?,
        }
        Ok(())
    }

    fn read(&mut self, path: &Path) -> Done {
        let menu = if let Screen::Menu(menu) = self.tutor.screen() { Some(*menu) } else { None };
        self.chooser.0 = None;
        if files::is_folder(path) && menu == Some(Menu::Report) {
            return self.do_chore(Chore::Include(Some(path.to_owned())));
        } else if files::is_folder(path) {
            return self.run(Errand::Browse(Some(path.to_owned())));
        } else if IS_WEB && is_progress_file(path) && menu == Some(Menu::Report) {
            // A browser gives files one by one, and never their folder.
            return self.do_chore(Chore::Include(path.parent().map(Path::to_owned)));
        } else if is_progress_file(path) {
            return self.do_chore(Chore::Merge(path.to_owned()));
        } else if is_lesson_file(path) {
            let id = self.library.lock().adopt(path)?;
            self.reload();
            self.act(if menu == Some(Menu::Slides) {
                Action::Present(Material::Lesson(id))
            } else {
                Action::Open(id)
            });
            return Ok(());
        }
        let kind = files::open(path).and_then(Kind::of).map_err(unreadable)?;
        if kind == Kind::Puzzles || matches!(menu, Some(Menu::Import | Menu::Slides)) {
            return self.prepare_import(path, kind);
        }
        let text = pgn::read_file(files::open(path))?;
        match kind == Kind::Positions && text.trim().lines().count() > 1 {
            true => self.prepare_import(path, kind),
            false => self.take_text(text),
        }
    }

    fn take_text(&mut self, text: String) -> Done {
        if text.trim().is_empty() {
            return Err(msg!("paste-empty"));
        }
        let action = match self.tutor.screen() {
            Screen::Menu(Menu::Pupils) => return self.do_chore(Chore::Add(text)),
            Screen::Editor(_) => Action::Edit(Edit::Set(read_setup(&text)?)),
            Screen::Menu(Menu::Slides) if looks_like_fen(&text) => {
                Action::PresentLesson(Box::new(Lesson::of_position(read_fen(&text)?.0)))
            }
            Screen::Menu(Menu::Slides) => {
                let found = harvest(text.as_bytes(), &Filter::default(), &self.words)?;
                return self.present_harvest(&found, &self.words.say(&msg!("show-pasted")));
            }
            _ => Action::Bring(text),
        };
        self.act(action);
        Ok(())
    }

    fn copy(&mut self, text: &str) {
        self.set_clipboard(text);
        self.succeed(msg!("copied"));
    }

    fn copy_link(&mut self, what: &str) {
        let link = platform::link_to(what);
        self.set_clipboard(&link);
        self.succeed(msg!("link-copied", link = link));
    }

    /// Takes in the user's lessons at once, without waiting for the watcher.
    fn reload(&mut self) {
        let mut library = self.library.lock();
        library.refresh(Rigor::Prove);
        self.actions.write(Act(Action::Reload(library.contents())));
    }

    fn act(&mut self, action: Action) {
        self.actions.write(Act(action));
    }

    /// `news` has a title.
    fn succeed(&mut self, news: words::Message) {
        self.act(Action::Announce(Feedback {
            mood: Mood::Success,
            title: Some(news.title()),
            body: news,
        }));
    }
}
