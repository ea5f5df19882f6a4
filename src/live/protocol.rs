//! What a pupil's page says. `assets/live/link.js` is the other side.

use serde::{Deserialize, Serialize};

/// One message from a page.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Hello(Hello),
    /// With the page that it was made on. If another is showing by now, it counts for nothing.
    Act(String, Gesture),
}

/// How a page begins.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Hello {
    pub token: Option<String>,
    pub code: Option<String>,
    pub languages: Vec<String>,
    pub uses_touch: bool,
    pub has_voice: bool,
}

/// Something that a pupil does. It names a button by the key that the page was given for it, so a
/// device can ask for nothing that it was not offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    Press(String),
    /// A field, and what it now holds.
    Type(String, String),
    /// This and the next name squares.
    Click(String),
    Drag(String, String),
    Line(String),
    Linger,
}
