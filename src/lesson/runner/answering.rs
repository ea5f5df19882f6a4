//! Answering a question by choosing.

use super::activity::Activity;
use crate::board::{
    ChoiceState, Controls, Effort, HintLevel, Input, Mark, Reaction, Scene, Tone, Verdict,
};
use crate::lesson::Question;
use crate::lesson::question::Choice;
use crate::rules::Status;
use crate::rules::{Game, Square, judge};
use crate::skill::{Area, Skill};
use crate::words::msg;

/// A step that is done by choosing an answer.
#[derive(Clone)]
pub struct Answering {
    game: Game,
    question: Question,
    choices: Vec<(Choice, ChoiceState)>,
    /// The board that explains the answer, once the learner has given one.
    explanation: Option<Scene>,
}

impl Answering {
    pub fn new(game: Game, question: Question) -> Self {
        let choices = question.choices(&game).into_iter().map(|c| (c, ChoiceState::Open)).collect();
        Self { game, question, choices, explanation: None }
    }

    fn choose(&mut self, index: usize) -> Option<Reaction> {
        let (choice, state) = self.choices.get_mut(index).filter(|c| c.1 == ChoiceState::Open)?;
        let (scene, reason) = self.question.explained(&self.game).unzip();
        self.explanation = scene;
        let (reason, act) = (reason.or(choice.why.clone()), self.question.acted(&self.game, index));
        if choice.is_right {
            *state = ChoiceState::Right;
            return Some(
                Reaction::accepted(Verdict::Solved(Effort::AtPar), Vec::from_iter(reason))
                    .playing(act),
            );
        }
        *state = ChoiceState::RuledOut;
        let tried = if let Question::IsItLegal(tried) = self.question { Some(tried) } else { None };
        let open = Vec::from_iter(self.choices.iter().filter(|it| it.1 == ChoiceState::Open));
        let next = match open[..] {
            [(only, _)] => msg!("hint-answer", answer = only.label.clone()),
            _ => msg!("choose-again"),
        };
        let body = reason.unwrap_or(msg!("not-that-one")).then([next]);
        // Elsewhere the step's own skill is the more exact: an en passant that is pinned is no plain pin.
        let overlooked =
            tried.and_then(|tried| Skill::of_refusal(&judge(&self.game, tried).err()?));
        Some(
            Reaction::miss(body, tried)
                .playing(act)
                .blaming(overlooked.filter(|skill| skill.area() == Area::SpecialMoves)),
        )
    }

    /// The pieces on which the answer turns.
    fn key_squares(&self) -> Vec<Square> {
        let position = self.game.position();
        if let Question::Status(_) = self.question {
            return position
                .placement()
                .king(position.turn())
                .into_iter()
                .chain(position.checkers())
                .collect();
        }
        let to_blame = |attempt| match judge(&self.game, attempt) {
            Ok(played) => vec![played.from, played.to],
            Err(illegal) => illegal.squares(),
        };
        self.question.attempts(&self.game).into_iter().flat_map(to_blame).collect()
    }
}

impl Activity for Answering {
    fn scene(&self) -> Scene {
        self.explanation.clone().unwrap_or_else(|| self.question.posed(&self.game))
    }

    fn controls(&self) -> Controls {
        Controls::Choices(self.choices.iter().map(|(c, state)| (c.label.clone(), *state)).collect())
    }

    fn input(&mut self, input: Input) -> Option<Reaction> {
        match input {
            Input::Choose(index) => self.choose(index),
            _ if self.explanation.is_some() => None,
            _ => Some(Reaction::note(msg!("choose-an-answer"))),
        }
    }

    fn right_input(&self) -> Option<Input> {
        self.choices.iter().position(|(choice, _)| choice.is_right).map(Input::Choose)
    }

    fn hint(&mut self, level: HintLevel) -> Reaction {
        let key_squares = self.key_squares();
        let open_and_wrong =
            |c: &&mut (Choice, ChoiceState)| !c.0.is_right && c.1 == ChoiceState::Open;
        match level {
            HintLevel::Idea => Reaction::hint(match self.question {
                Question::Choice(_) | Question::WhichPiece(..) | Question::WhichBoard(_) => {
                    msg!("idea-choice")
                }
                Question::WhichWing => msg!("idea-castle"),
                Question::IsItLegal(_) | Question::WhyNot(..) => msg!("idea-legal"),
                Question::Status(ref options) if options.contains(&Status::DeadPosition) => {
                    Skill::Draws.rule()
                }
                Question::Status(_) => msg!("idea-status"),
            }),
            HintLevel::Piece if !key_squares.is_empty() => Reaction::hint(msg!("hint-look"))
                .marked(key_squares.into_iter().map(|square| Mark::Ring(square, Tone::Guide))),
            HintLevel::Piece if let Some(wrong) = self.choices.iter_mut().find(open_and_wrong) => {
                wrong.1 = ChoiceState::RuledOut;
                Reaction::hint(msg!("hint-not", answer = wrong.0.label.clone()))
            }
            _ => {
                let right = self.choices.iter().find(|(choice, _)| choice.is_right);
                let answer =
                    right.map(|(choice, _)| msg!("hint-answer", answer = choice.label.clone()));
                answer.map(Reaction::hint).unwrap_or_default()
            }
        }
    }

    fn duplicate(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }

    fn shows_guides(&self) -> bool {
        self.explanation.is_none()
    }
}
