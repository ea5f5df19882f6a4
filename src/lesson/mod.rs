//! Lessons: the script as written, the checked steps made from it, and the runner that plays them.

mod course;
mod cue;
pub mod library;
mod mini_game;
mod path;
mod question;
mod runner;
mod script;
mod step;
mod term;
#[cfg(test)]
pub mod tests;

pub use course::{Chapter, Course};
pub use cue::{Audience, Cell, Cue};
pub use mini_game::MiniGame;
pub use path::{EXAM_LENGTH, PASS_MARK, Part, Path, Stop, StopKind};
pub use question::{AnswerPicture, Choice, Question, closed_squares};
pub use runner::{Runner, Solution, Standing};
pub use script::{Report, Revision, Rigor, Severity, Source, draft, is_lesson_file};
pub use step::{Ask, Hunt, Lesson, Need, Step, Target, Task};
pub use term::{ClassPlan, Phase};
