//! Breadth-first search, for challenges in which the opponent never moves.

use rustc_hash::FxHashSet;

use super::budget::{Budget, Exhausted};
use super::{Challenge, Situation};
use crate::rules::Move;

/// The first move and the length of a shortest way to the goal.
pub fn shortest(
    challenge: &Challenge,
    start: Situation,
    budget: &mut Budget,
) -> Result<Option<(Move, usize)>, Exhausted> {
    let key = |situation: Situation| (situation.position.essence(), situation.stars);
    let mut seen = FxHashSet::from_iter([key(start)]);
    let mut layer = vec![(start, None)];
    let limit = challenge.moves_left(start);
    for length in 1..=limit {
        let mut next_layer = Vec::new();
        for (situation, first) in layer {
            for played in challenge.candidates(situation) {
                budget.spend()?;
                let first = first.unwrap_or(played);
                if challenge.is_met(situation, played) {
                    return Ok(Some((first, length)));
                }
                if length < limit
                    && let Some(next) = situation.after(played).answered(None)
                    && seen.insert(key(next))
                {
                    next_layer.push((next, Some(first)));
                }
            }
        }
        if next_layer.is_empty() {
            break;
        }
        layer = next_layer;
    }
    Ok(None)
}
