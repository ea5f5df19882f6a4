//! What comes out of a session, besides its view.

use std::path::PathBuf;

use super::live::Order;
use super::{ImportJob, PrintJob};
use crate::board::{Frame, Outcome};
use crate::lesson::draft::id_from;

/// Something that has happened, for animation and sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A step, game or slide is on the board that was not there before.
    BoardBegan,
    /// These frames, if any, are to replace whatever is playing.
    Played(Vec<Frame>),
    /// Already saved by the time that it is announced.
    Judged(Outcome),
    /// A typed line has been answered in words, perhaps the same as last time.
    Answered,
    /// A person has won a game.
    Won,
    /// A presenter's timer has run out.
    TimeIsUp,
}

/// Something that only a front end can do. It answers with an action, where there is an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Copy(String),
    /// To what the command `open` would take.
    CopyLink(String),
    /// A whole link.
    CopyAddress(String),
    /// Answered by [`FileAction::Pasted`](super::FileAction::Pasted).
    Paste,
    /// Answered by the files to read, or by a folder to browse.
    Pick(Picking),
    /// In whichever program the system has for it.
    Open(PathBuf),
    Save(Download),
    /// Answered by [`PrintAction::Made`](super::PrintAction::Made).
    Print(PrintJob),
    /// Answered by its progress, and then its result.
    StartImport(ImportJob),
    StopImport,
    FullScreen(Switch),
    /// The prompt and the feedback, once more.
    ReadAloud,
    /// Answered by [`LiveAction::Began`](super::LiveAction::Began), and then by news of the class.
    StartClass,
    Class(Order),
    /// Stops listening. Unless the class was ordered to end, it can be started again as it was.
    StopClass,
    Quit,
}

/// Files for the user to keep, which belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    /// Safe in a file's name on every system.
    pub name: String,
    /// Each with its ending, such as `pdf`.
    pub files: Vec<(&'static str, Vec<u8>)>,
}

impl Download {
    pub fn new(name: &str, files: Vec<(&'static str, Vec<u8>)>) -> Self {
        Self { name: id_from(name).unwrap_or("chess".to_owned()), files }
    }
}

/// What a file dialog asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    File,
    Folder,
}

/// A change to something that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    On,
    Off,
    Toggle,
}
