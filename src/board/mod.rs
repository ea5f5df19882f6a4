//! What lessons, games and slides share: what a board shows, what it takes, and what it says back.

mod controls;
mod description;
mod hint;
mod look;
mod picker;
mod query;
mod reaction;
mod scene;
mod typing;

pub use controls::{ChoiceState, Controls, Input};
pub use hint::{HintLevel, hint_toward};
pub use look::{BoardView, Flip, Look};
pub use picker::{Picked, Picker};
pub use reaction::{Effort, Feedback, Mood, Outcome, Reaction, Stars, Verdict};
pub use scene::{Frame, Mark, Pace, Scene, Tone};
