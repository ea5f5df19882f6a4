//! How a homework went.

use serde::{Deserialize, Serialize};

use super::entry::if_known;
use crate::rules::Attempt;
use crate::skill::Skill;

/// All that a teacher learns of one pupil's homework.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    /// The name of its material, or the title of the teacher's own lesson.
    pub what: String,
    /// The start of the id of the profile in which it was done.
    pub from: String,
    /// At the first try, and without help.
    pub right: usize,
    pub solved: usize,
    pub exercises: usize,
    pub mistakes: Vec<Mistake>,
}

/// Something that went wrong in a homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// From 1.
    pub exercise: usize,
    #[serde(default, deserialize_with = "if_known")]
    pub skill: Option<Skill>,
    #[serde(default, deserialize_with = "if_known")]
    pub tried: Option<Attempt>,
}
