//! How one learner wants the program to look and sound. They are saved in that learner's log.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::words::{Language, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A code. `None` follows the system.
    pub language: Option<String>,
    pub text_size: TextSize,
    pub theme: Theme,
    pub reduced_motion: bool,
    pub move_dots: bool,
    pub sound: bool,
    pub read_aloud: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum TextSize {
    Usual,
    Large,
    Largest,
}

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
        }
    }
}

impl Settings {
    pub fn language(&self) -> Option<Language> {
        Language::of(self.language.as_ref()?)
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
