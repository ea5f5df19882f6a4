//! When a young child's game has gone on long enough.

use super::{Declaration, Match};
use crate::lesson::{Cue, MiniGame};
use crate::rules::Wing;
use crate::search::material::lead;

/// Two rooks and a queen, and a pawn more.
const HOPELESS_POINTS: i32 = 20;
/// Each, with no capture and no pawn's move.
const MOST_QUIET_MOVES: usize = 20;
/// Each.
const MOST_MOVES: usize = 70;
const MOST_MOVES_OF_A_SMALL_GAME: usize = 30;

impl Match {
    /// `None` while there is still something to play for.
    pub fn reason_to_stop(&self) -> Option<Declaration> {
        let (learner, position) = (self.terms.players.learner()?, self.game().position());
        let behind = -lead(position.placement(), learner);
        let is_bare = position.placement().side(learner).len() == 1 && behind > 0;
        let most = if self.is_small() { MOST_MOVES_OF_A_SMALL_GAME } else { MOST_MOVES };
        let is_beaten =
            self.is_chess() && position.turn() == learner && (is_bare || behind >= HOPELESS_POINTS);
        let must_castle = matches!(self.mini_game().and_then(MiniGame::cue), Some(Cue::Castle(_)));
        let may_castle = Wing::ALL.iter().any(|&wing| position.has_castling_right(learner, wing));
        if is_beaten || (must_castle && !may_castle) {
            return Some(Declaration::Hopeless(learner));
        }
        let is_stuck = position.setup().quiet_plies as usize >= 2 * MOST_QUIET_MOVES;
        (is_stuck || self.game().plies().len() >= 2 * most).then_some(Declaration::Endless)
    }
}
