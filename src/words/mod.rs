//! Turns a [`Message`] into a sentence. This is the only module that knows a language.

mod language;
mod letters;
mod message;
#[cfg(test)]
pub mod tests;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use language::Language;
pub use letters::Letters;
pub(crate) use message::msg;
pub use message::{Arg, Message};

/// Something that a locale file may do to an argument.
type Function = fn(&str) -> String;

/// What the locale files may do with an argument. The last two let articles agree and contract.
const FUNCTIONS: [(&str, Function); 3] = [
    ("CAPITAL", capitalised),
    ("FIRST", |text| text.split(' ').next().unwrap_or(text).to_owned()),
    ("REST", |text| text.split_once(' ').map_or("", |(_, rest)| rest).to_owned()),
];

/// From a lesson's English texts to their translations. A text that changes is thus shown in English
/// until it is translated again, and never wrongly.
type Translations = HashMap<String, String>;

/// Says messages in one language.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// By lesson: the text of its file, which is read when it is first needed.
    lessons: HashMap<&'static str, (&'static str, OnceLock<Translations>)>,
    letters: Letters,
    is_complete: bool,
    /// On a touch screen: the word for clicking, and the word that takes its place.
    tapping: Option<[String; 2]>,
}

impl Words {
    pub fn english() -> Self {
        Self::new(Language::ENGLISH)
    }

    pub fn new(language: Language) -> Self {
        Self::with_messages(language, language.messages(), language.partial().is_none())
    }

    /// What they lack is said in English.
    fn with_messages(
        language: Language,
        messages: impl Iterator<Item = &'static str>,
        is_complete: bool,
    ) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
        // Isolation marks show as boxes in the window and in many terminals.
        bundle.set_use_isolating(false);
        for (name, function) in FUNCTIONS {
            let _ = bundle.add_function(name, move |args, _| match args {
                [FluentValue::String(text)] => function(text).into(),
                _ => FluentValue::Error,
            });
        }
        let english = Language::ENGLISH.messages().filter(|_| language != Language::ENGLISH);
        for source in english.chain(messages) {
            let parsed = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        let lessons = language.lessons().map(|(id, file)| (id, (file, OnceLock::new()))).collect();
        let words = Self {
            language,
            bundle,
            lessons,
            letters: Letters::ENGLISH,
            is_complete,
            tapping: None,
        };
        let letters = Letters::read(&words.say(&msg!("piece-letters"))).unwrap_or(Letters::ENGLISH);
        Self { letters, ..words }
    }

    /// Made once, however many pupils of a class read it.
    pub fn shared(language: Language, is_for_touch: bool) -> Arc<Self> {
        static MADE: Mutex<BTreeMap<(Language, bool), Arc<Words>>> = Mutex::new(BTreeMap::new());
        let language = language.or_stand_in();
        let make = || {
            let words = Self::new(language);
            Arc::new(if is_for_touch { words.for_touch() } else { words })
        };
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(made.entry((language, is_for_touch)).or_insert_with(make))
    }

    pub fn for_touch(self) -> Self {
        let tapping = Some([msg!("word-click"), msg!("word-tap")].map(|word| self.say(&word)));
        Self { tapping, ..self }
    }

    pub fn is_for_touch(&self) -> bool {
        self.tapping.is_some()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn letters(&self) -> Letters {
        self.letters
    }

    pub fn say(&self, message: &Message) -> String {
        match message {
            Message::Written(text) => printable(text),
            Message::Authored { lesson, text } => {
                self.tapped(self.translation(lesson, text).unwrap_or(text))
            }
            Message::Notation(text) => {
                text.chars().map(|letter| self.letters.spell(letter)).collect()
            }
            Message::Joined(parts) => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(" ")
            }
            Message::Phrase { id, attribute, args } => {
                // A translation that has fallen behind may ask for what is no longer given.
                static ENGLISH: LazyLock<Words> = LazyLock::new(Words::english);
                let in_english =
                    || (!self.is_complete).then(|| ENGLISH.format(id, *attribute, args))?;
                let said = self.format(id, *attribute, args).or_else(in_english);
                #[cfg(test)]
                assert!(said.is_some(), "cannot say {message:?}");
                said.unwrap_or_else(|| (*id).to_owned())
            }
        }
    }

    fn translation(&self, lesson: &str, english: &str) -> Option<&String> {
        let (file, texts) = self.lessons.get(lesson)?;
        texts.get_or_init(|| ron::from_str(file).unwrap_or_default()).get(english)
    }

    fn format(&self, id: &str, attribute: Option<&str>, args: &[(&str, Arg)]) -> Option<String> {
        let entry = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => entry.get_attribute(name)?.value(),
            None => entry.value()?,
        };
        let values: FluentArgs = args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        // Only our own words are changed, and not a name that is among the arguments.
        let is_ours = || {
            let bare = self.bundle.format_pattern(pattern, None, &mut Vec::new());
            self.tapped(&bare) != bare
        };
        errors.is_empty().then(|| {
            if self.is_for_touch() && is_ours() { self.tapped(&text) } else { text.into_owned() }
        })
    }

    fn tapped(&self, text: &str) -> String {
        let Some([click, tap]) = &self.tapping else { return text.to_owned() };
        text.replace(click, tap).replace(&capitalised(click), &capitalised(tap))
    }

    fn value<'a>(&self, arg: &'a Arg) -> FluentValue<'a> {
        match arg {
            Arg::Text(text) => printable(text).into(),
            Arg::Number(number) => number.into(),
            Arg::Message(message) => self.say(message).into(),
        }
    }
}

/// Without the control characters by which a user's text could give orders to a terminal.
pub fn printable(text: &str) -> String {
    let is_order = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    text.replace("\r\n", "\n").replace(is_order, "\u{fffd}")
}

/// In small letters and without accents, for comparing what people have typed.
pub fn plain_words(text: &str) -> Vec<String> {
    let plain = String::from_iter(text.nfd().filter(|&it| !is_combining_mark(it))).to_lowercase();
    plain
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
