//! What lessons, games and slides share: what a board shows, what it takes, and what it says back.

mod acting;
mod controls;
mod description;
mod hint;
mod look;
mod picker;
mod query;
mod reaction;
mod scene;
mod sign;
mod typing;

pub use acting::act_out;
pub use controls::{ChoiceState, Controls, Input};
pub use hint::{HintLevel, MISSES_BEFORE_HELP, hint_toward};
pub use look::{BoardView, Flip, Look};
pub use picker::{Picked, Picker};
pub use reaction::{Effort, Feedback, Mood, Outcome, Reaction, Stars, Verdict};
pub use scene::{Frame, Mark, Pace, Scene, Spot, Tone};
pub use sign::Sign;
