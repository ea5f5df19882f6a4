//! Advice, which is checked like a move before it is given.

use super::{Finding, Kind, Proof};
use crate::rules::{BitBoard, Move};
use crate::search::Line;
use crate::words::Message;

/// Somebody who still chases the king after this many plies has not understood yet.
const PLIES_BEFORE_REPEATING: usize = 12;

/// Advice that may be given, if one of the moves that follow it is sound.
pub struct Tip {
    pub kind: Kind,
    pub text: Message,
    pub advice: Vec<Move>,
    /// What to point at. With none, the sound move is drawn.
    pub squares: BitBoard,
}

impl Tip {
    /// Each is given once in a game, but for the help with a lone king.
    pub fn is_due(&self, index: usize, said: &[(usize, Kind)]) -> bool {
        let is_stale =
            |when: usize| self.kind == Kind::ChasingKing && when + PLIES_BEFORE_REPEATING <= index;
        !self.advice.is_empty()
            && said.iter().all(|&(when, kind)| kind != self.kind || is_stale(when))
    }

    /// `advised` is the best line that follows the advice.
    pub fn checked(self, best: &Line, advised: &Line) -> Option<Finding> {
        let first = *advised.moves.first()?;
        // A lone king will be mated either way, and the method matters more than speed.
        let is_sound =
            advised.score >= best.score || (self.kind == Kind::ChasingKing && advised.score > 0);
        let proof = match self.squares {
            BitBoard::EMPTY => Proof::Better(vec![first]),
            squares => Proof::Squares(squares),
        };
        (is_sound && !advised.is_loss()).then(|| Finding::new(self.kind, self.text, proof))
    }
}
