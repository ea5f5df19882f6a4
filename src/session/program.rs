//! What holds on every screen: the language, the notice, the time, and quitting.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::{Effect, Fact, Journal, Menu, ProgramAction, Screen, Session, StepScreen, Switch};
use crate::board::{Feedback, Mood};
use crate::files::name_of;
use crate::lesson::Rigor;
use crate::progress::Settings;
use crate::words::{Language, Message, Words, msg};

/// The language that is spoken, and how it is chosen.
pub struct Languages {
    /// The system's, for those who have not chosen one.
    pub usual: Language,
    /// Named for this run. It holds until somebody chooses one.
    pub asked: Option<Language>,
    words: Arc<Words>,
}

/// What is known of the device. Each field is a [`Fact`].
#[derive(Clone, Copy)]
pub struct Device {
    pub has_voice: bool,
    pub uses_touch: bool,
    pub takes_drops: bool,
    pub keeps_storage: bool,
}

impl Default for Device {
    fn default() -> Self {
        Self { has_voice: true, uses_touch: false, takes_drops: true, keeps_storage: true }
    }
}

/// Says where these files are.
pub fn saved_in(paths: &[PathBuf]) -> Message {
    let folder = paths.first().and_then(|path| path.parent()).unwrap_or(Path::new(""));
    let names = Message::list(paths.iter().map(|path| name_of(path)));
    msg!("file-saved", names = names, folder = folder.display().to_string())
}

impl Languages {
    pub fn new(settings: &Settings) -> Self {
        let usual = Language::ENGLISH;
        let words = Words::shared(settings.language().unwrap_or(usual), false);
        Self { usual, asked: None, words }
    }

    pub fn words(&self) -> &Arc<Words> {
        &self.words
    }

    pub fn wanted(&self, settings: &Settings) -> Language {
        self.asked.or(settings.language()).unwrap_or(self.usual)
    }

    pub fn follow(&mut self, settings: &Settings, device: Device) {
        let wanted = self.wanted(settings);
        if (wanted, device.uses_touch) != (self.words.language(), self.words.is_for_touch()) {
            self.words = Words::shared(wanted, device.uses_touch);
        }
    }
}

impl Session {
    /// The longest that a front end should go without sending [`ProgramAction::Tick`].
    pub fn tick_interval(&self) -> Duration {
        if self.step_screen().is_some_and(StepScreen::is_timed)
            || self.has_running_game_clock()
            || self.has_running_timer()
        {
            Duration::from_millis(250)
        } else if self.unsaved() > 0 {
            Duration::from_secs(5)
        } else {
            Duration::from_secs(600)
        }
    }

    /// Whether [`GameAction::Elapse`](super::GameAction::Elapse) should be sent.
    pub fn has_running_game_clock(&self) -> bool {
        matches!(self.screen(), Screen::Game(game) if game.is_clock_running())
    }

    /// What the learner should be told, whatever the screen.
    pub(super) fn notice(&self) -> Option<Feedback> {
        let trouble = || self.journal.notice().map(|body| Feedback::failure(body.title(), body));
        self.news.clone().or_else(trouble)
    }

    pub(super) fn act_on_program(&mut self, action: ProgramAction) {
        match action {
            ProgramAction::Tick => self.save_again(),
            ProgramAction::Configure(settings) => {
                // Whoever turns the young mode on is a grown-up, and may finish here.
                self.gate.is_open = true;
                self.configure(&settings);
            }
            ProgramAction::ChooseLanguage(language) => {
                self.languages.asked = None;
                let language = Some(language.code().to_owned());
                self.configure(&Settings { language, ..self.settings().clone() });
            }
            ProgramAction::Note(Fact::HasVoice(it)) => self.device.has_voice = it,
            ProgramAction::Note(Fact::UsesTouch(it)) => self.device.uses_touch = it,
            ProgramAction::Note(Fact::TakesDrops(it)) => self.device.takes_drops = it,
            ProgramAction::Note(Fact::KeepsStorage(it)) => self.device.keeps_storage = it,
            ProgramAction::StorageChanged => self.read_storage_again(),
            ProgramAction::Saved(paths) => {
                (self.news, self.saved) = (Some(Feedback::success(saved_in(&paths))), paths);
            }
            ProgramAction::Introduce(who) => self.introduce(who),
            ProgramAction::PressDigit(digit) => self.press_digit(digit),
            ProgramAction::Linger => self.linger(),
            ProgramAction::ReadAgain => self.effects.push(Effect::ReadAloud),
            ProgramAction::ToggleFullScreen => {
                self.effects.push(Effect::FullScreen(Switch::Toggle))
            }
            ProgramAction::Reload(own) => self.reload(own),
            ProgramAction::Announce(news) => self.news = Some(news),
            ProgramAction::DismissNotice if self.news.is_some() => self.news = None,
            ProgramAction::DismissNotice => self.journal.dismiss_notice(),
            ProgramAction::Quit => self.quit(),
        }
    }

    /// Tries once more to save what could not be saved, also for the pupils who were here before.
    pub(super) fn save_again(&mut self) {
        let journals = self.classroom.unsaved.iter_mut().chain([&mut self.journal]);
        journals.filter(|journal| journal.unsaved() > 0).for_each(Journal::sync);
        self.classroom.unsaved.retain(|journal| journal.unsaved() > 0);
    }

    fn read_storage_again(&mut self) {
        self.save_again();
        self.journal.sync();
        // News that something was saved may have come too soon.
        self.news.take_if(|news| news.mood == Mood::Success && self.journal.notice().is_some());
        let mut library = self.library.lock();
        let changed = library.refresh(Rigor::Load).then(|| library.contents());
        drop(library);
        changed.into_iter().for_each(|own| self.reload(own));
        // A report takes long to read, and another tab may write every second.
        if !matches!(self.menu(), Some(Menu::Report | Menu::Pupil(_))) {
            self.arrive();
        }
    }

    fn unsaved(&self) -> usize {
        self.classroom.unsaved.iter().chain([&self.journal]).map(Journal::unsaved).sum()
    }

    pub(super) fn configure(&mut self, settings: &Settings) {
        self.journal.configure(settings);
    }

    fn quit(&mut self) {
        self.save_game();
        self.save_again();
        // A running clock adds an entry each time, which must not make for a warning each time.
        let count = self.unsaved();
        if count == 0 || (self.warned_of > 0 && count <= self.warned_of + 1) {
            self.effects.extend(self.live.is_on().then_some(Effect::StopClass));
            return self.effects.push(Effect::Quit);
        }
        let warning = msg!("progress-unsaved", count = count);
        (self.warned_of, self.news) = (count, Some(Feedback::failure(warning.title(), warning)));
    }
}
