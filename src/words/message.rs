use std::io;

/// Something to say, not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// An entry of the locale files. Build it with [`msg!`].
    Phrase { id: &'static str, attribute: Option<&'static str>, args: Vec<(&'static str, Arg)> },
    /// Text that is the same in every language, such as a name or a teacher's own words.
    Written(String),
    /// A text of a built-in lesson, in English.
    Authored { lesson: String, text: String },
    /// Moves in algebraic notation, with English letters.
    Notation(String),
    /// Several sentences in a row.
    Joined(Vec<Message>),
}

/// A value that is put into a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Text(String),
    Number(u64),
    Message(Message),
}

/// `msg!("own-piece", role = Role::Rook)` names an entry of the locale files and its arguments.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message::Phrase {
            id: $id,
            attribute: None,
            args: vec![$((stringify!($name), $crate::words::Arg::from($value))),*],
        }
    };
}
pub(crate) use msg;

impl Message {
    /// The heading that goes with a phrase: its `.title` in the locale files.
    pub fn title(&self) -> Self {
        let mut title = self.clone();
        if let Self::Phrase { attribute, .. } = &mut title {
            *attribute = Some("title");
        }
        title
    }

    /// "Title: the rest"
    pub fn labelled(self) -> Self {
        msg!("labelled", label = self.title(), text = self)
    }

    pub fn then(self, more: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined([self].into_iter().chain(more).collect())
    }

    /// Less these sentences, wherever they were joined on.
    pub fn without(self, unwanted: &[Self]) -> Self {
        let Self::Joined(parts) = self else { return self };
        let kept = parts.into_iter().filter(|part| !unwanted.contains(part));
        Self::Joined(kept.map(|part| part.without(unwanted)).collect())
    }

    /// Each on a line of its own.
    pub fn paragraphs(lines: impl IntoIterator<Item = Self>) -> Self {
        let joined = lines
            .into_iter()
            .reduce(|first, second| msg!("paragraphs", first = first, second = second));
        Self::Joined(Vec::from_iter(joined))
    }

    /// "a, b and c".
    pub fn list(items: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
        let mut items: Vec<Arg> = items.into_iter().map(Into::into).collect();
        let last = items.pop().unwrap_or_else(|| "".into());
        let commas = |first, second| msg!("list-comma", first = first, second = second).into();
        match items.into_iter().reduce(commas) {
            Some(first) => msg!("list-and", first = first, second = last).into(),
            None => last,
        }
    }
}

impl From<Arg> for Message {
    fn from(arg: Arg) -> Self {
        match arg {
            Arg::Text(text) => Self::Written(text),
            Arg::Number(number) => Self::Written(number.to_string()),
            Arg::Message(message) => message,
        }
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u32> for Arg {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u64> for Arg {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// Why a file could not be read or written. The error's own text may name a temporary file.
impl From<&io::Error> for Arg {
    fn from(error: &io::Error) -> Self {
        let kind = error.kind();
        let text = if kind == io::ErrorKind::Other { error.to_string() } else { kind.to_string() };
        msg!("file-cause", kind = format!("{kind:?}"), text = text).into()
    }
}
