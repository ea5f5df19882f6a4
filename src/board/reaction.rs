use serde::{Deserialize, Serialize};

use super::{Frame, Mark};
use crate::rules::{Attempt, Illegal, Reason};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// The whole answer to an input: what is played, drawn and said.
#[derive(Default)]
pub struct Reaction {
    pub frames: Vec<Frame>,
    /// Drawn on the scene that stays.
    pub marks: Vec<Mark>,
    pub feedback: Option<Feedback>,
    pub verdict: Option<Verdict>,
}

/// Words for the learner, with the mood that colours them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback {
    pub mood: Mood,
    pub title: Option<Message>,
    pub body: Message,
}

/// What kind of news a [`Feedback`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Neutral,
    Hint,
    /// Legal, but not what was asked.
    Miss,
    Refusal,
    Success,
}

/// What an input did for the task.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Progress,
    Wrong(Outcome),
    Solved(Effort),
}

/// How a solution compares with the best one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    AtPar,
    /// The goal is met, and another way was better chess.
    RightButPoor,
    OverPar {
        moves: usize,
        par: usize,
    },
    SecondGuess,
}

/// What is worth remembering about an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Stars),
    Refused { reason: Reason, tried: Option<Attempt>, skill: Option<Skill> },
    Missed { tried: Option<Attempt>, skill: Option<Skill> },
}

/// How well an exercise was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stars {
    One = 1,
    Two,
    Three,
}

impl Stars {
    pub fn earned(effort: Effort, was_shown: bool) -> Self {
        match effort {
            _ if was_shown => Self::One,
            Effort::AtPar | Effort::RightButPoor => Self::Three,
            _ => Self::Two,
        }
    }
}

impl Effort {
    pub fn advice(self) -> Option<Message> {
        match self {
            Self::OverPar { moves, par } => Some(msg!("over-par", moves = moves, par = par)),
            _ => None,
        }
    }
}

impl Feedback {
    pub fn neutral(body: Message) -> Self {
        Self { mood: Mood::Neutral, title: None, body }
    }

    /// `news` has a title.
    pub fn success(news: Message) -> Self {
        Self { mood: Mood::Success, title: Some(news.title()), body: news }
    }

    pub fn failure(title: Message, why: Message) -> Self {
        Self { mood: Mood::Refusal, title: Some(title), body: why }
    }
}

impl Reaction {
    pub fn note(body: Message) -> Self {
        Self { feedback: Some(Feedback::neutral(body)), ..Self::default() }
    }

    pub fn hint(body: Message) -> Self {
        Self::saying(Mood::Hint, msg!("hint"), body)
    }

    pub fn miss(body: Message, tried: Option<Attempt>) -> Self {
        Self::saying(Mood::Miss, msg!("not-quite"), body)
            .judged(Verdict::Wrong(Outcome::Missed { tried, skill: None }))
    }

    pub fn refusal(illegal: &Illegal, tried: Option<Attempt>) -> Self {
        let (body, skill) = (illegal.message(), Skill::of_refusal(illegal));
        Self::saying(Mood::Refusal, body.title(), body).judged(Verdict::Wrong(Outcome::Refused {
            reason: illegal.reason(),
            tried,
            skill,
        }))
    }

    /// For a miss that shows more than that the step's own skill is lacking.
    pub fn blaming(mut self, lacking: Option<Skill>) -> Self {
        if let Some(Verdict::Wrong(Outcome::Missed { skill, .. })) = &mut self.verdict {
            *skill = skill.or(lacking);
        }
        self
    }

    /// A right input, with whatever there is to say about it.
    pub fn accepted(verdict: Verdict, facts: Vec<Message>) -> Self {
        let feedback = (!facts.is_empty()).then(|| Feedback::neutral(Message::Joined(facts)));
        Self { feedback, ..Self::default() }.judged(verdict)
    }

    pub fn marked(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub fn playing(mut self, frames: impl IntoIterator<Item = Frame>) -> Self {
        self.frames.extend(frames);
        self
    }

    pub fn saying(mood: Mood, title: Message, body: Message) -> Self {
        Self { feedback: Some(Feedback { mood, title: Some(title), body }), ..Self::default() }
    }

    fn judged(self, verdict: Verdict) -> Self {
        Self { verdict: Some(verdict), ..self }
    }
}
