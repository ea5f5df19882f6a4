//! Making moves toward a goal.

use super::activity::Activity;
use super::{better, hints, miss, tactics};
use crate::board::{
    Controls, Effort, HintLevel, Input, Mark, Pace, Picked, Picker, Reaction, Scene, Verdict,
    hint_toward,
};
use crate::lesson::question::closed_squares;
use crate::rules::{Attempt, Color, Game, Move, MoveKind, Ply, Status};
use crate::search::{Challenge, Outlook, Response, Situation};
use crate::words::{Message, msg};

/// A step that is done by making moves.
#[derive(Clone)]
pub struct Moving {
    challenge: Challenge,
    otherwise: Option<Message>,
    side: Color,
    par: Option<usize>,
    now: Stage,
    earlier: Vec<Stage>,
    picker: Picker,
}

/// One position on the learner's way, which Undo can return to.
#[derive(Clone)]
struct Stage {
    game: Game,
    situation: Situation,
    /// Where the hints lead from here.
    best: Option<Move>,
    /// A move on the way here was right but poor.
    was_poor: bool,
}

impl Moving {
    pub fn new(game: Game, challenge: Challenge, otherwise: Option<Message>) -> Self {
        let situation = challenge.start(*game.position());
        let outlook = challenge.outlook(situation);
        // A taught method is slower than the quickest way, and still earns full marks.
        let has_a_method =
            challenge.method(situation).is_some() || challenge.pawn_ending(situation).is_some();
        let par = match outlook {
            Outlook::Solvable { moves, .. } if !has_a_method => Some(moves),
            Outlook::Solvable { .. } | Outlook::Hopeless | Outlook::Unknown => None,
        };
        let (side, best) = (game.position().turn(), challenge.next_move(situation, outlook));
        let now = Stage { game, situation, best, was_poor: false };
        Self {
            challenge,
            otherwise,
            side,
            par,
            now,
            earlier: Vec::new(),
            picker: Picker::default(),
        }
    }

    fn play(&mut self, played: Move) -> Reaction {
        let Stage { mut game, situation, was_poor, .. } = self.now.clone();
        let response = self.challenge.respond(situation, played);
        if let Response::Fails { reply } = response {
            return miss::play_out(
                &self.challenge,
                situation,
                played,
                reply,
                self.otherwise.as_ref(),
            );
        }
        let advice = better::word_on(&self.challenge, situation, played);
        let (was_poor, waiting) = (was_poor || advice.is_some(), situation.after(played));
        let mut facts = Vec::from_iter(surprise(played, self.side).into_iter().chain(advice));
        game.play(played);
        let Response::GoesOn { reply, next, outlook } = response else {
            self.advance(Stage { game, situation: waiting, best: None, was_poor });
            return self.finish(Ply { before: situation.position, played }, facts);
        };
        let before_reply = Scene { stars: waiting.stars, ..Scene::of_game(&game) };
        match reply {
            Some(reply) => game.play(reply),
            None => game.pass(),
        }
        facts.extend(reply.map(|reply| reply.describe(!self.side)));
        let best = self.challenge.next_move(next, outlook);
        self.advance(Stage { game, situation: next, best, was_poor });
        Reaction::accepted(Verdict::Progress, facts)
            .playing(reply.map(|_| before_reply.frame(Pace::Glance)))
    }

    /// `ply` has just met the goal.
    fn finish(&self, ply: Ply, mut facts: Vec<Message>) -> Reaction {
        let (position, status) = (ply.after(), self.now.game.status());
        let is_over = position.placement().has_both_kings()
            && matches!(status, Status::Checkmate | Status::Stalemate);
        facts.extend(is_over.then(|| status.message(&position)));
        let (tactic, marks) = tactics::explain(&self.challenge, ply).unzip();
        facts.extend(tactic);
        let moves = self.now.situation.moves_made;
        let effort = match self.par.filter(|&par| moves > par) {
            Some(par) => Effort::OverPar { moves, par },
            None if self.now.was_poor => Effort::RightButPoor,
            None => Effort::AtPar,
        };
        Reaction::accepted(Verdict::Solved(effort), facts)
            .marked(marks.unwrap_or_else(|| Mark::checks(&position).collect()))
            .marked(closed_squares(&position).filter(|_| is_over))
    }

    fn advance(&mut self, stage: Stage) {
        self.earlier.push(std::mem::replace(&mut self.now, stage));
    }
}

/// Names a move that does more than a newcomer expects.
pub fn surprise(played: Move, mover: Color) -> Option<Message> {
    (played.kind != MoveKind::Plain).then(|| played.describe(mover))
}

impl Activity for Moving {
    fn scene(&self) -> Scene {
        Scene { stars: self.now.situation.stars, ..self.picker.scene(&self.now.game) }
    }

    fn controls(&self) -> Controls {
        let moves = self.now.situation.moves_made;
        let count = match (self.challenge.within, self.par) {
            (Some(limit @ 2..), _) => Some(msg!("moves-of-limit", moves = moves, limit = limit)),
            (None, Some(par @ 2..)) => Some(msg!("moves-and-par", moves = moves, par = par)),
            _ => None,
        };
        self.picker.controls(*self.now.game.position(), count)
    }

    fn input(&mut self, input: Input) -> Option<Reaction> {
        let scene = self.scene();
        Some(match self.picker.input(&self.now.game, scene, input)? {
            Picked::Move(played) => self.play(played),
            Picked::Said(reaction) => reaction,
        })
    }

    fn right_input(&self) -> Option<Input> {
        Some(Input::Move(self.now.best?.attempt()))
    }

    fn hint(&mut self, level: HintLevel) -> Reaction {
        self.picker = Picker::default();
        let (situation, best) = (self.now.situation, self.now.best);
        match (best, self.challenge.method(situation)) {
            (Some(played), _) if level != HintLevel::Idea => {
                hint_toward(Ply { before: situation.position, played }, level)
            }
            (Some(played), Some(method)) => Reaction::hint(method.reason(played)),
            (None, _) if self.has_moved_on() => Reaction::hint(msg!("hint-undo")),
            _ => Reaction::hint(hints::idea(&self.challenge.goal)),
        }
    }

    fn duplicate(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }

    fn has_moved_on(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn last_move(&self) -> Option<Attempt> {
        let ply = self.now.game.plies().get(self.earlier.last()?.game.plies().len())?;
        Some(ply.played.attempt())
    }

    fn can_undo(&self) -> bool {
        self.has_moved_on() || self.picker.promoting.is_some()
    }

    fn undo(&mut self) {
        if std::mem::take(&mut self.picker).promoting.is_none()
            && let Some(stage) = self.earlier.pop()
        {
            self.now = stage;
        }
    }
}
