//! Making moves toward a goal.

use super::activity::Activity;
use super::{hints, miss, tactics};
use crate::board::{
    Controls, Effort, HintLevel, Input, Mark, Pace, Picked, Picker, Reaction, Scene, Verdict,
};
use crate::lesson::question::closed_squares;
use crate::rules::{Attempt, Color, Game, Move, MoveKind, Ply, Status};
use crate::search::{Challenge, Outlook, Response, Situation};
use crate::words::{Message, msg};

/// A step that is done by making moves.
#[derive(Clone)]
pub struct Moving {
    challenge: Challenge,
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
    /// A best move from here, unless the search ran out of budget or the goal is reached.
    best: Option<Move>,
}

fn shortest(outlook: Outlook) -> Option<(Move, usize)> {
    match outlook {
        Outlook::Solvable { first, moves } => Some((first, moves)),
        _ => None,
    }
}

impl Moving {
    pub fn new(game: Game, challenge: Challenge) -> Self {
        let situation = challenge.start(*game.position());
        let (best, par) = shortest(challenge.outlook(situation)).unzip();
        let side = game.position().turn();
        let now = Stage { game, situation, best };
        Self { challenge, side, par, now, earlier: Vec::new(), picker: Picker::default() }
    }

    fn play(&mut self, played: Move) -> Reaction {
        let Stage { mut game, situation, .. } = self.now.clone();
        let mut facts = Vec::from_iter(surprise(played, self.side));
        let waiting = situation.after(played);
        game.play(played);
        match self.challenge.respond(situation, played) {
            Response::Fails { reply } => miss::play_out(&self.challenge, situation, played, reply),
            Response::Solved => {
                let (position, status) = (*game.position(), game.status());
                let is_over = position.placement().has_both_kings()
                    && matches!(status, Status::Checkmate | Status::Stalemate);
                facts.extend(is_over.then(|| status.message(&position)));
                let ply = Ply { before: situation.position, played };
                let motif = self.challenge.goal.aims().find_map(|aim| aim.motif(ply));
                let (tactic, marks) = motif.as_ref().map(tactics::explain).unzip();
                facts.extend(tactic);
                self.advance(Stage { game, situation: waiting, best: None });
                let effort = match self.par.filter(|&par| waiting.moves_made > par) {
                    Some(par) => Effort::OverPar { moves: waiting.moves_made, par },
                    None => Effort::AtPar,
                };
                Reaction::accepted(Verdict::Solved(effort), facts)
                    .marked(marks.unwrap_or_else(|| Mark::checks(&position).collect()))
                    .marked(closed_squares(&position).filter(|_| is_over))
            }
            Response::GoesOn { reply, next, outlook } => {
                let before_reply = Scene { stars: waiting.stars, ..Scene::of_game(&game) };
                match reply {
                    Some(reply) => game.play(reply),
                    None => game.pass(),
                }
                facts.extend(reply.map(|reply| reply.describe(!self.side)));
                self.advance(Stage { game, situation: next, best: shortest(outlook).unzip().0 });
                Reaction::accepted(Verdict::Progress, facts)
                    .playing(reply.map(|_| before_reply.frame(Pace::Glance)))
            }
        }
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
        let best = self.now.best.map(|played| Ply { before: self.now.situation.position, played });
        hints::for_move(&self.challenge.goal, best, level)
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
