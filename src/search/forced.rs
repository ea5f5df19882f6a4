//! Iterative deepening, for challenges that must succeed against every reply.

use super::budget::{Budget, Exhausted};
use super::{Challenge, Situation};
use crate::rules::Move;

/// The first move and the length of a shortest way to force the goal.
pub fn shortest(
    challenge: &Challenge,
    start: Situation,
    budget: &mut Budget,
) -> Result<Option<(Move, usize)>, Exhausted> {
    for length in 1..=challenge.moves_left(start) {
        budget.spend()?;
        if let Some(first) = force(challenge, start, length, budget)? {
            return Ok(Some((first, length)));
        }
    }
    Ok(None)
}

fn force(
    challenge: &Challenge,
    situation: Situation,
    moves_left: usize,
    budget: &mut Budget,
) -> Result<Option<Move>, Exhausted> {
    for played in challenge.candidates(situation) {
        budget.spend()?;
        if challenge.is_met(situation, played)
            || (moves_left > 1
                && beats_every_reply(challenge, situation.after(played), moves_left - 1, budget)?)
        {
            return Ok(Some(played));
        }
    }
    Ok(None)
}

fn beats_every_reply(
    challenge: &Challenge,
    waiting: Situation,
    moves_left: usize,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let replies = challenge.replies(waiting);
    for next in replies.iter().filter_map(|&reply| waiting.answered(reply)) {
        if force(challenge, next, moves_left, budget)?.is_none() {
            return Ok(false);
        }
    }
    Ok(!replies.is_empty())
}
