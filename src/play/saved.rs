//! A game as the progress log holds it: a run of changes, so that saving a move is one short line.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Declaration, Ending, Match, Terms};
use crate::lesson::Course;
use crate::rules::{Game, read_move};

/// All that is kept of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub terms: Terms,
    /// In UCI.
    moves: Vec<String>,
    clocks: Option<[u64; 2]>,
    declared: Option<Declaration>,
    /// The player has answered the coach's offer to take the latest move back.
    pub offer_answered: bool,
}

/// The difference between a [`Saved`] game and what it was before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    /// In the first change, and where they have been altered.
    #[serde(skip_serializing_if = "Option::is_none")]
    terms: Option<Box<Terms>>,
    /// How many of the earlier plies still stand.
    keep: usize,
    moves: Vec<String>,
    /// White's and Black's, in milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    clocks: Option<[u64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    declared: Option<Declaration>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    offer_answered: bool,
}

impl Saved {
    pub fn of(game: &Match, offer_answered: bool) -> Self {
        Self {
            terms: game.terms.clone(),
            moves: game.game().plies().iter().map(|ply| ply.played.to_string()).collect(),
            clocks: game.clocks.map(|clocks| clocks.map(|left| left.as_millis() as u64)),
            declared: if let Some(Ending::Declared(how)) = game.ending() {
                Some(how)
            } else {
                None
            },
            offer_answered,
        }
    }

    /// What turns `earlier` into this, unless they are the same.
    pub fn change_from(&self, earlier: Option<&Self>) -> Option<Change> {
        let common = |earlier: &Self| {
            self.moves.iter().zip(&earlier.moves).take_while(|(a, b)| a == b).count()
        };
        let keep = earlier.map_or(0, common);
        (earlier != Some(self)).then(|| Change {
            terms: earlier
                .is_none_or(|earlier| earlier.terms != self.terms)
                .then(|| Box::new(self.terms.clone())),
            keep,
            moves: self.moves[keep..].to_vec(),
            clocks: self.clocks,
            declared: self.declared,
            offer_answered: self.offer_answered,
        })
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether this has all the moves of `other`, and its ending if it was declared.
    pub fn covers(&self, other: &Self) -> bool {
        match other.declared {
            None => self.moves.starts_with(&other.moves),
            declared => self.declared == declared && self.moves == other.moves,
        }
    }

    /// Moves after a faulty one are dropped.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.terms.start);
        for text in &self.moves {
            let Ok(played) = read_move(&game, text) else { break };
            game.play(played);
        }
        game
    }

    /// `None` for a mini-game that the course no longer has.
    pub fn restore(&self, course: &Course) -> Option<Match> {
        let mini_game = match &self.terms.mini_game {
            Some(id) => Some(course.mini_game(id)?.clone()),
            None => None,
        };
        let mut restored = Match::resumed(self.game(), self.terms.clone(), mini_game);
        restored.clocks = restored
            .clocks
            .and(self.clocks.map(|clocks| clocks.map(Duration::from_millis)).or(restored.clocks));
        self.declared.into_iter().for_each(|declaration| restored.declare(declaration));
        Some(restored)
    }
}

impl Change {
    pub fn terms(&self) -> Option<&Terms> {
        self.terms.as_deref()
    }

    pub fn takes_back_from(&self, earlier: &Saved) -> bool {
        self.keep < earlier.moves.len()
    }

    /// How long the game is afterwards, if this can follow so many plies. `None` is no game yet.
    pub fn plies_after(&self, before: Option<usize>) -> Option<usize> {
        let before = before.or(self.terms.as_ref().map(|_| 0))?;
        (self.keep <= before).then(|| self.keep + self.moves.len())
    }

    /// `None` where the change that began the game was lost.
    pub fn apply(&self, earlier: Option<Saved>) -> Option<Saved> {
        let (terms, mut moves) =
            earlier.map_or((None, Vec::new()), |it| (Some(it.terms), it.moves));
        // After a lost line, later moves would land in the wrong place.
        if self.keep <= moves.len() {
            moves.splice(self.keep.., self.moves.iter().cloned());
        }
        let terms = self.terms.as_deref().cloned().or(terms)?;
        let Self { clocks, declared, offer_answered, .. } = *self;
        Some(Saved { terms, moves, clocks, declared, offer_answered })
    }
}
