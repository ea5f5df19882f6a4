//! What a live class tells the teacher's session.

use crate::avatar::Avatar;
use crate::board::{BoardView, Feedback, Input, Mark, Mood, Tone};
use crate::progress::Profile;
use crate::rules::{Color, Conclusion, Square};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// More would hide the board.
const MOST_MARKED: usize = 10;

/// How a live class stands at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overview {
    /// Each as `192.168.1.20:8064`, the likeliest first.
    pub addresses: Vec<String>,
    pub code: String,
    pub reach: Reach,
    pub is_door_open: bool,
    pub wants_eyes: bool,
    /// By name.
    pub seats: Vec<Standing>,
    pub poll: Option<Poll>,
    /// Why something could not be saved.
    pub trouble: Option<Message>,
}

/// Whether other devices get through to this computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    /// It is too early to worry.
    #[default]
    Unknown,
    NoNetwork,
    /// None has, for a good while.
    Silence,
    Reached,
}

/// The pupil, or the two, at one device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Never empty.
    pub pupils: Vec<Profile>,
    pub avatar: Avatar,
    pub is_connected: bool,
    /// They have come to the end of what was set.
    pub is_done: bool,
    /// In pairs: their side, and whom they play.
    pub pairing: Option<(Color, Profile)>,
    /// The id of a tournament's round, and how their game in it has ended.
    pub result: Option<(u64, Conclusion)>,
    /// `None` while they wait for a task.
    pub whereabouts: Option<Whereabouts>,
}

/// What a pupil is at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whereabouts {
    pub title: Message,
    /// How far along they are.
    pub count: Option<Message>,
    pub board: Option<BoardView>,
    pub prompt: Option<Message>,
    pub feedback: Option<Feedback>,
    pub stuck: Option<Stuck>,
}

/// A pupil who is getting nowhere, with the rule that is in the way if that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stuck(pub Option<Skill>);

/// How a class has answered a slide's question. It names nobody.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poll {
    pub slide: u64,
    /// This and the next count pupils, not devices.
    pub answered: usize,
    pub present: usize,
    /// The right ones first, and then the commonest.
    pub answers: Vec<Tally>,
}

/// One answer, and how many gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub label: Message,
    /// Its mood says whether it is right, legal but wrong, or illegal.
    pub verdict: Feedback,
    pub count: usize,
    /// The rule that it breaks, if it is illegal.
    pub skill: Option<Skill>,
    /// Tries it on the projector's board.
    pub input: Option<Input>,
    /// What it points at: a move's two squares, or one square twice, each with whether it is right.
    pub aims: Vec<(Square, Square, Tone)>,
    /// Why it is wrong, drawn on the board.
    pub reasons: Vec<Mark>,
}

impl Overview {
    /// Each with its round's id, and its players with White first.
    pub fn results(&self) -> Vec<(u64, [Profile; 2], Conclusion)> {
        let result = |seat: &Standing| match (&seat.pairing, seat.result) {
            (Some((Color::White, black)), Some((round, end))) => {
                Some((round, [seat.pupils[0].clone(), black.clone()], end))
            }
            _ => None,
        };
        self.seats.iter().filter_map(result).collect()
    }

    pub fn joined(&self) -> Message {
        msg!("live-joined", count = self.seats.iter().map(|seat| seat.pupils.len()).sum::<usize>())
    }
}

impl Standing {
    pub fn name(&self) -> Message {
        Message::list(self.pupils.iter().map(Profile::shown)).into()
    }

    pub fn stuck(&self) -> Option<Stuck> {
        self.whereabouts.as_ref()?.stuck.filter(|_| self.is_connected)
    }
}

impl Tally {
    pub fn is_right(&self) -> bool {
        self.verdict.mood == Mood::Success
    }
}

impl Poll {
    pub fn commonest_mistake(&self) -> Option<&Tally> {
        self.answers.iter().find(|it| !it.is_right())
    }

    /// The answers with their counts, and what is wrong with the commonest mistake.
    pub fn marks(&self) -> Vec<Mark> {
        let mut aims = Vec::<((Square, Square, Tone), usize)>::new();
        for tally in &self.answers {
            for aim in &tally.aims {
                match aims.iter_mut().find(|it| it.0 == *aim) {
                    Some((_, count)) => *count += tally.count,
                    None => aims.push((*aim, tally.count)),
                }
            }
        }
        let most =
            if aims.iter().all(|((from, to, _), _)| from == to) { aims.len() } else { MOST_MARKED };
        let drawn = aims.into_iter().take(most).flat_map(|((from, to, tone), count)| {
            let shape = if from == to { Mark::Ring(to, tone) } else { Mark::Arrow(from, to, tone) };
            [shape, Mark::Count(to, count.min(999) as u16, tone)]
        });
        let reasons = self.commonest_mistake().into_iter().flat_map(|it| &it.reasons);
        reasons.filter(|it| matches!(it, Mark::Arrow(..))).copied().chain(drawn).collect()
    }
}
