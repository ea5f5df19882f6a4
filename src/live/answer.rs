//! A whole answer to a class's question, and what the rules make of it.

use serde::{Deserialize, Serialize};

use crate::board::{Controls, Feedback, Input, Mood, Outcome, Stars, Tone};
use crate::lesson::{Runner, Step, Task};
use crate::rules::{Attempt, BitBoard, MoveKind, Piece, Placed, Role, Square, judge};
use crate::session::live::Tally;
use crate::words::{Letters, Message, msg};

/// Unlike a learner on their own, a pupil gives all of it before any of it is judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// Of a task with several moves, the first.
    Move(Attempt),
    Choice(usize),
    /// As the bits of a bitboard.
    Squares(u64),
    /// With English letters.
    Written(String),
    /// Each piece's letter with its square's index, by square.
    Placed(Vec<(char, usize)>),
}

/// An answer with its verdict.
pub struct Judged {
    pub answer: Answer,
    pub outcome: Outcome,
    /// As yet with a count of nobody.
    pub tally: Tally,
}

impl Answer {
    pub fn squares(&self) -> BitBoard {
        if let Self::Squares(bits) = self { BitBoard(*bits) } else { BitBoard::EMPTY }
    }

    pub fn placed(&self) -> Vec<Placed> {
        let Self::Placed(pieces) = self else { return Vec::new() };
        let placed =
            |&(letter, index)| Some(Piece::from_letter(letter)?.on(Square::try_index(index)?));
        pieces.iter().filter_map(placed).collect()
    }

    /// As a learner would give it.
    fn inputs(&self) -> Vec<Input> {
        match self {
            &Self::Move(attempt) => vec![Input::Move(attempt)],
            &Self::Choice(index) => vec![Input::Choose(index)],
            Self::Squares(_) => self.squares().into_iter().map(Input::Click).collect(),
            Self::Written(text) => vec![Input::Type(text.clone(), Letters::ENGLISH)],
            Self::Placed(_) => {
                let put = |it: Placed| [Input::Hold(it.piece), Input::Click(it.square)];
                self.placed().into_iter().flat_map(put).collect()
            }
        }
    }

    pub fn judge(self, step: &Step) -> Judged {
        let mut runner = Runner::new(step.clone());
        let (label, aims) = (self.label(step, &runner.controls()), self.aims(step));
        let stray =
            aims.iter().find(|aim| aim.2 == Tone::Danger).filter(|_| !self.squares().is_empty());
        // A wrong square spoils the answer, also where the right ones come first.
        let inputs = stray.map(|aim| Input::Click(aim.0)).into_iter().chain(self.inputs());
        let outcome = Vec::from_iter(inputs).into_iter().find_map(|input| runner.input(input));
        let said = runner
            .feedback()
            .map(|it| it.body.clone().without(&[msg!("try-again"), msg!("choose-again")]));
        let (outcome, body) = match (outcome, &self) {
            (Some(outcome), _) => (outcome, said.unwrap_or(msg!("not-quite"))),
            (None, Self::Move(_)) if runner.last_move().is_some() => {
                (Outcome::Solved(Stars::Three), msg!("poll-good-start"))
            }
            (None, _) => (Outcome::Missed { tried: None, skill: step.skill }, msg!("poll-not-all")),
        };
        let (mood, tone) = match outcome {
            Outcome::Solved(_) => (Mood::Success, Tone::Right),
            Outcome::Refused { .. } => (Mood::Refusal, Tone::Danger),
            Outcome::Missed { .. } => (Mood::Miss, Tone::Danger),
        };
        let (input, aims) = match self {
            Self::Move(it) => (Some(Input::Move(it)), vec![(it.from, it.to, tone)]),
            Self::Choice(index) => (Some(Input::Choose(index)), Vec::new()),
            Self::Squares(_) | Self::Written(_) | Self::Placed(_) => (None, aims),
        };
        let skill = if let Outcome::Refused { skill, .. } = outcome { skill } else { None };
        let mut reasons = runner.scene().marks;
        reasons.retain(|mark| mood == Mood::Refusal && !step.marks.contains(mark));
        let verdict = Feedback { mood, title: None, body };
        Judged {
            answer: self,
            outcome,
            tally: Tally { label, verdict, count: 0, skill, input, aims, reasons },
        }
    }

    /// The squares that it names, each right or wrong by itself.
    fn aims(&self, step: &Step) -> Vec<(Square, Square, Tone)> {
        let aim =
            |square, is_right| (square, square, if is_right { Tone::Right } else { Tone::Danger });
        match &step.task {
            Task::Click(hunt) => {
                let wanted = hunt.target.squares(step.game.position());
                self.squares().into_iter().map(|it| aim(it, wanted.has(it))).collect()
            }
            Task::Place(wanted) => self
                .placed()
                .into_iter()
                .map(|it| aim(it.square, wanted.placed(it.square) == Some(it)))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn label(&self, step: &Step, controls: &Controls) -> Message {
        match (self, controls) {
            (&Self::Choice(index), Controls::Choices(all)) if let Some(it) = all.get(index) => {
                it.0.clone()
            }
            (&Self::Move(attempt), _) => move_label(step, attempt),
            // A pupil may type anything, and a projector must not show it.
            (Self::Written(text), _) if looks_like_notation(text) => {
                Message::Notation(text.clone())
            }
            (Self::Squares(_), _) if self.squares().len() <= 6 => {
                Message::list(self.squares()).into()
            }
            (Self::Squares(_), _) => msg!("poll-squares", count = self.squares().len()),
            (Self::Placed(_), _) => {
                Message::list(self.placed().iter().take(6).map(|it| it.square)).into()
            }
            _ => msg!("poll-something-else"),
        }
    }
}

fn looks_like_notation(text: &str) -> bool {
    let is_sign = |sign| "KQRBNPOabcdefgh12345678x=+#-0".contains(sign);
    text.len() <= 8
        && text.chars().all(is_sign)
        && text.contains(|it: char| it.is_ascii_digit() || it == '-')
}

fn move_label(step: &Step, attempt: Attempt) -> Message {
    let position = step.game.position();
    let role = position.placement().role_on(attempt.from).unwrap_or(Role::Pawn);
    let wing = crate::rules::Wing::ALL
        .into_iter()
        .find(|wing| role == Role::King && wing.castling(position.turn()).attempt() == attempt);
    let plain = msg!("poll-move", role = role, from = attempt.from, to = attempt.to);
    match (wing, judge(&step.game, attempt).map(|it| it.kind)) {
        (Some(wing), _) => msg!("poll-castling", wing = wing),
        (_, Ok(MoveKind::Promotion(role))) => msg!("poll-promotion", to = attempt.to, role = role),
        _ => plain,
    }
}
