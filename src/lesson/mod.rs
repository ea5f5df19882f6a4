//! Lessons: the script as written, the checked steps made from it, and the runner that plays them.

mod course;
mod description;
pub mod library;
mod mini_game;
mod question;
mod runner;
mod scene;
mod script;
mod step;
#[cfg(test)]
pub mod tests;

pub use course::{Chapter, Course};
pub use mini_game::MiniGame;
pub use question::{Choice, Question, closed_squares};
pub use runner::{ChoiceState, Controls, Feedback, Input, Mood, Outcome, Runner, Standing, Stars};
pub use runner::{HintLevel, Picked, Picker, Reaction, Solution, Verdict, hint_toward};
pub use scene::{Frame, Mark, Pace, Scene, Tone};
#[cfg(any(fuzzing, test))]
pub use script::Source;
pub use script::{Report, Rigor, Severity, draft, is_lesson_file};
pub use step::{Ask, Hunt, Lesson, Look, Need, Step, Target, Task};
