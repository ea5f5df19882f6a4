//! Lessons: the script as written, the checked steps made from it, and the runner that plays them.

mod course;
mod question;
mod runner;
mod scene;
mod script;
mod step;
#[cfg(test)]
pub mod tests;

pub use course::{Chapter, Course};
pub use question::{Choice, Question};
pub use runner::{ChoiceState, Controls, Feedback, Input, Mood, Outcome, Runner, Standing, Stars};
pub use scene::{Frame, Mark, Pace, Scene, Tone};
pub use script::{Report, Rigor, Severity};
pub use step::{Hunt, Lesson, Look, Need, Step, Target, Task};
