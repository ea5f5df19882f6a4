//! Things to press, and the keys and words that press them.

use crate::play::Coaching;
use crate::session::Action;
use crate::words::Message;

/// Something that a screen offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: Message,
    /// What tells it from other buttons with the same label.
    pub subject: Option<Message>,
    pub icon: Option<Icon>,
    pub action: Action,
    pub emphasis: Emphasis,
    pub is_enabled: bool,
    /// Why it is not enabled, where that may surprise.
    pub excuse: Option<Message>,
    pub triggers: Vec<Trigger>,
}

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// The one obvious next action.
    Main,
    Usual,
    /// A tab that is open, or an answer that is right.
    Chosen,
    /// A tab that is not open.
    Quiet,
}

/// A way to ask for an action without pointing at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trigger {
    Key(Key),
    Word(Word),
}

/// A key of the keyboard or of a presenter's clicker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A small letter or a sign.
    Char(char),
    Digit(usize),
    Enter,
    Space,
    Escape,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
    /// The system's keys for pasting.
    Paste,
}

/// A command that is typed on a line of its own, in whichever language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    /// An empty line.
    Enter,
    Continue,
    Next,
    Back,
    Hint,
    Show,
    Undo,
    Restart,
    Again,
    Flip,
    Finish,
    Review,
    Threat,
    Draw,
    Resign,
    Yes,
    No,
    MoreGames,
    Coach(Coaching),
    /// A place in a list, from 1.
    Number(usize),
    /// The id of something in a list.
    Id(String),
}

/// A small picture with one meaning throughout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Star,
    EmptyStar,
    Tick,
    Cross,
    Bulb,
    Eye,
    Undo,
    Restart,
    Flip,
    Left,
    Right,
    Skip,
    Play,
    Flag,
    Alert,
    Equals,
    Speech,
    Folder,
    Save,
    Clipboard,
    Book,
    Person,
    Pen,
    Dots,
    Shield,
    Crown,
    Question,
    Pointer,
    Sliders,
    Speaker,
    Link,
    Arrow,
    House,
    Lock,
}

impl Button {
    pub fn new(label: Message, action: impl Into<Action>) -> Self {
        Self {
            label,
            subject: None,
            icon: None,
            action: action.into(),
            emphasis: Emphasis::Usual,
            is_enabled: true,
            excuse: None,
            triggers: Vec::new(),
        }
    }

    /// What a screen reader calls it.
    pub fn name(&self) -> Message {
        self.label.clone().then(self.subject.clone())
    }

    pub fn about(self, subject: &Message) -> Self {
        Self { subject: Some(subject.clone()), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub fn main(self) -> Self {
        self.emphasis(Emphasis::Main)
    }

    /// One of several, of which one is on. It keeps its own icon.
    pub fn lit(self, is_lit: bool) -> Self {
        if is_lit { self.emphasis(Emphasis::Chosen) } else { self }
    }

    /// One of several, of which one is on and has a tick.
    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.lit(true).icon(Icon::Tick) } else { self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Enabled only where there is no excuse.
    pub fn unless(self, excuse: Option<Message>) -> Self {
        Self { is_enabled: excuse.is_none(), excuse, ..self }
    }

    pub fn on(mut self, trigger: impl Into<Trigger>) -> Self {
        self.triggers.push(trigger.into());
        self
    }

    pub fn on_keys(self, keys: &[Key]) -> Self {
        keys.iter().fold(self, |button, &key| button.on(key))
    }
}

impl From<Key> for Trigger {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Word> for Trigger {
    fn from(word: Word) -> Self {
        Self::Word(word)
    }
}
