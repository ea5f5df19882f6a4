//! What holds on every screen: the language, the notice, the time, and quitting.

use std::sync::Arc;
use std::time::Duration;

use super::{Effect, Journal, ProgramAction, Screen, Session, StepScreen, Switch};
use crate::board::Feedback;
use crate::progress::{EntryKind, Key, Settings};
use crate::words::{Language, Words, msg};

/// The language that is spoken, and how it is chosen.
pub struct Languages {
    /// The system's, for those who have not chosen one.
    pub usual: Language,
    /// Named for this run. It holds until somebody chooses one.
    pub asked: Option<Language>,
    /// Whether this device can read it aloud.
    pub has_voice: bool,
    words: Arc<Words>,
}

impl Languages {
    pub fn new(settings: &Settings) -> Self {
        let usual = Language::ENGLISH;
        let words = Arc::new(Words::new(settings.language().unwrap_or(usual)));
        Self { usual, asked: None, has_voice: true, words }
    }

    pub fn words(&self) -> &Arc<Words> {
        &self.words
    }

    pub fn follow(&mut self, settings: &Settings) {
        let wanted = self.asked.or(settings.language()).unwrap_or(self.usual);
        if wanted != self.words.language() {
            self.words = Arc::new(Words::new(wanted));
        }
    }
}

impl Session {
    /// The longest that a front end should go without sending [`ProgramAction::Tick`].
    pub fn tick_interval(&self) -> Duration {
        if self.step_screen().is_some_and(StepScreen::is_timed) || self.has_running_game_clock() {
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
            ProgramAction::Configure(settings) => self.configure(&settings),
            ProgramAction::ChooseLanguage(language) => {
                self.languages.asked = None;
                let language = Some(language.code().to_owned());
                self.configure(&Settings { language, ..self.settings().clone() });
            }
            ProgramAction::HasVoice(has_voice) => self.languages.has_voice = has_voice,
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

    fn unsaved(&self) -> usize {
        self.classroom.unsaved.iter().chain([&self.journal]).map(Journal::unsaved).sum()
    }

    fn configure(&mut self, settings: &Settings) {
        if let Some(settings) = settings.change_from(self.settings()) {
            self.journal.record(Key::Settings, None, EntryKind::Configured { settings });
        }
    }

    fn quit(&mut self) {
        self.save_game();
        self.save_again();
        // A running clock adds an entry each time, which must not make for a warning each time.
        let count = self.unsaved();
        if count == 0 || (self.warned_of > 0 && count <= self.warned_of + 1) {
            return self.effects.push(Effect::Quit);
        }
        let warning = msg!("progress-unsaved", count = count);
        (self.warned_of, self.news) = (count, Some(Feedback::failure(warning.title(), warning)));
    }
}
