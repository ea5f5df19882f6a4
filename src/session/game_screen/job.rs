//! What is worked out during a game, a slice at a time.

use crate::board::Mark;
use crate::coach::{Examination, Finding, Lookout};
use crate::play::Thought;
use crate::rules::Move;
use crate::search::Line;
use crate::words::Message;

/// Something that the coach or the opponent is working out.
pub enum Job {
    Verdict(Box<Examination>),
    Reply(Thought),
    Hint(Thought),
    Threat(Box<Lookout>),
    /// The threat, to be asked about before it is told.
    Quiz(Box<Lookout>),
}

/// What a [`Job`] came to.
pub enum Done {
    Verdict(Vec<Finding>),
    Reply(Move),
    Hint(Line),
    Threat(Message, Vec<Mark>),
    Quiz((Message, Vec<Mark>)),
}

impl Job {
    pub fn work(&mut self) -> Option<Done> {
        match self {
            Self::Verdict(examination) => examination.work().map(Done::Verdict),
            Self::Reply(thought) => thought.work().map(Done::Reply),
            Self::Quiz(lookout) => lookout.work().map(Done::Quiz),
            Self::Hint(thought) => thought.work_on_line().map(Done::Hint),
            Self::Threat(lookout) => lookout.work().map(|(text, marks)| Done::Threat(text, marks)),
        }
    }
}
