//! What the teacher's session tells a live class.

use serde::{Deserialize, Serialize};

use crate::board::{BoardView, Feedback};
use crate::drill::Topic;
use crate::lesson::{Lesson, Step};
use crate::progress::Profile;
use crate::session::Route;

/// Something that the teacher has decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// On every device, over whatever the pupil was doing. `None` lets them go back to that.
    Show(Option<Box<Slide>>),
    /// For these pupils, or else for all.
    Set(Task, Vec<Profile>),
    /// At this mini-game, or else at a whole game.
    Pair(Option<String>),
    /// The games of a tournament's round, with its id. Those that have begun go on.
    PlayRound(u64, Vec<[Profile; 2]>),
    EyesOnMe(bool),
    OpenDoor(bool),
    /// Its device goes back to the names.
    FreeName(Profile),
    /// It must give the class code again.
    RemoveDevice(Profile),
    /// The teacher's own, which have changed.
    Lessons(Vec<Lesson>),
    /// Forgets the code and the devices.
    End,
}

/// Something for pupils to work at on their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Each goes on from where they are on their path.
    Path,
    /// A lesson, a stop or a mini-game, by its id.
    Open(String),
    /// A round of drills, which differ from pupil to pupil.
    Drills(Topic),
}

/// What the projector shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub id: u64,
    pub phase: Phase,
    pub step: Step,
    /// This and the caption may give the answer away, so a question does without them.
    pub board: BoardView,
    pub caption: Option<Feedback>,
    /// Leads the teacher back to it after the program has been cut off.
    pub route: Option<Route>,
}

/// What a slide wants of the class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// There is nothing to answer.
    Showing,
    Asking,
    Revealed,
}
