//! Settings, which are saved in each learner's log.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::VariantArray;

use crate::avatar::Avatar;
use crate::lesson::Audience;
use crate::words::{Language, Message, msg};
use crate::worksheet::Paper;

/// How one learner wants the program to look and sound.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// A code. `None` follows the system.
    pub language: Option<String>,
    pub text_size: TextSize,
    pub theme: Theme,
    pub reduced_motion: bool,
    pub move_dots: bool,
    pub sound: bool,
    pub read_aloud: bool,
    /// The figure who says the prompts and the feedback.
    pub guide: bool,
    pub audience: Audience,
    /// `None` until one has been chosen.
    pub avatar: Option<Avatar>,
    /// On a desktop: the address of the web site that homework links lead to.
    pub site: Option<String>,
    pub paper: Paper,
}

/// The settings that were changed, by name, so that changes to others on another device stand too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SettingsChange(Map<String, Value>);

/// How large the learner wants text to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum TextSize {
    Usual,
    Large,
    Largest,
}

/// A set of colours for the whole program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    HighContrast,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            text_size: TextSize::Usual,
            theme: Theme::Light,
            reduced_motion: false,
            move_dots: true,
            sound: true,
            read_aloud: false,
            guide: true,
            audience: Audience::Reader,
            avatar: None,
            site: None,
            paper: Paper::A4,
        }
    }
}

impl Settings {
    pub fn language(&self) -> Option<Language> {
        Language::of(self.language.as_ref()?)
    }

    /// A young child is spoken to, and sees the guide and the dots. A reader starts with the voice off.
    pub fn for_audience(&self, audience: Audience) -> Self {
        match audience {
            _ if audience == self.audience => self.clone(),
            Audience::Young => {
                Self { audience, read_aloud: true, guide: true, move_dots: true, ..self.clone() }
            }
            Audience::Reader => Self { audience, read_aloud: false, ..self.clone() },
        }
    }

    /// What turns `earlier` into these, unless they are the same.
    pub fn change_from(&self, earlier: &Self) -> Option<SettingsChange> {
        let (mut changed, earlier) = (self.by_name(), earlier.by_name());
        changed.retain(|name, value| earlier.get(name) != Some(value));
        (!changed.is_empty()).then_some(SettingsChange(changed))
    }

    /// A setting or a value that only a later version knows is passed over.
    pub(super) fn apply(&mut self, change: &SettingsChange) {
        for (name, value) in &change.0 {
            let mut all = self.by_name();
            all.insert(name.clone(), value.clone());
            if let Ok(changed) = serde_json::from_value(all.into()) {
                *self = changed;
            }
        }
    }

    fn by_name(&self) -> Map<String, Value> {
        if let Ok(Value::Object(all)) = serde_json::to_value(self) { all } else { Map::new() }
    }
}

impl TextSize {
    pub fn factor(self) -> f32 {
        match self {
            Self::Usual => 1.0,
            Self::Large => 1.22,
            Self::Largest => 1.5,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Usual => msg!("text-usual"),
            Self::Large => msg!("text-large"),
            Self::Largest => msg!("text-largest"),
        }
    }
}

impl Theme {
    pub fn name(self) -> Message {
        match self {
            Self::Light => msg!("theme-light"),
            Self::Dark => msg!("theme-dark"),
            Self::HighContrast => msg!("theme-contrast"),
        }
    }
}
