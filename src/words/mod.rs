//! Turns a [`Message`] into a sentence. This is the only module that knows a language.

mod message;
#[cfg(test)]
mod tests;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

pub(crate) use message::msg;
pub use message::{Arg, Message};

const ENGLISH: [&str; 9] = [
    include_str!("../../assets/locales/en/rules.ftl"),
    include_str!("../../assets/locales/en/lesson.ftl"),
    include_str!("../../assets/locales/en/skills.ftl"),
    include_str!("../../assets/locales/en/drills.ftl"),
    include_str!("../../assets/locales/en/play.ftl"),
    include_str!("../../assets/locales/en/coach.ftl"),
    include_str!("../../assets/locales/en/files.ftl"),
    include_str!("../../assets/locales/en/classroom.ftl"),
    include_str!("../../assets/locales/en/interface.ftl"),
];

pub struct Words {
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn english() -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
        // Isolation marks show as boxes in the window and in many terminals.
        bundle.set_use_isolating(false);
        let _ = bundle.add_function("CAPITAL", |args, _| match args {
            [FluentValue::String(text)] => capitalised(text).into(),
            _ => FluentValue::Error,
        });
        for source in ENGLISH {
            let parsed = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        Self { bundle }
    }

    /// The words for a code such as `en` or `en_GB`, if we have that language.
    pub fn for_language(code: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = code.parse().ok()?;
        (wanted.language == "en").then(Self::english)
    }

    pub fn say(&self, message: &Message) -> String {
        match message {
            Message::Written(text) => text.clone(),
            Message::Joined(parts) => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(" ")
            }
            Message::Phrase { id, attribute, args } => {
                let said = self.format(id, *attribute, args);
                #[cfg(test)]
                assert!(said.is_some(), "cannot say {message:?}");
                said.unwrap_or_else(|| (*id).to_owned())
            }
        }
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
        errors.is_empty().then(|| text.into_owned())
    }

    fn value<'a>(&self, arg: &'a Arg) -> FluentValue<'a> {
        match arg {
            Arg::Text(text) => text.into(),
            Arg::Number(number) => number.into(),
            Arg::Message(message) => self.say(message).into(),
        }
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
