//! Findings about mate in one and stalemate. These try every move, so they are exact.

use super::finding::COST_OF_MATE;
use super::sequence::imagined;
use super::{Finding, Kind, Proof};
use crate::rules::{BitBoard, Move, Ply};
use crate::search::material::lead;
use crate::skill::Skill;
use crate::words::msg;

/// A lead that should win: a rook.
const WINNING: i32 = 5;

pub fn findings(ply: Ply) -> Vec<Finding> {
    [allowed(ply), stalemate(ply), missed(ply)].into_iter().flatten().collect()
}

fn missed(ply: Ply) -> Option<Finding> {
    let mate = ply.before.mating_move().filter(|_| !ply.after().is_checkmate())?;
    Some(Finding {
        kind: Kind::MissedMate,
        text: msg!("coach-missed-mate", how = imagined(Ply { played: mate, ..ply })),
        proof: Proof::Better(vec![mate]),
        cost: COST_OF_MATE,
        skill: Some(Skill::MateInOne),
    })
}

fn allowed(ply: Ply) -> Option<Finding> {
    let (before, mate) = (ply.after(), ply.after().mating_move()?);
    let is_safe = |other: Move| ply.before.after(other).mating_move().is_none();
    ply.before.legal_moves().into_iter().any(is_safe).then(|| Finding {
        kind: Kind::AllowsMate,
        text: msg!(
            "coach-allows-mate",
            color = before.turn(),
            how = imagined(Ply { before, played: mate })
        ),
        proof: Proof::Refutation(vec![mate]),
        cost: COST_OF_MATE,
        skill: Some(Skill::Checkmate),
    })
}

fn stalemate(ply: Ply) -> Option<Finding> {
    let goes_on = |other: Move| !ply.before.after(other).is_stalemate();
    let is_waste = ply.after().is_stalemate()
        && lead(ply.before.placement(), ply.mover()) >= WINNING
        && ply.before.legal_moves().into_iter().any(goes_on);
    is_waste.then(|| Finding {
        kind: Kind::Stalemate,
        text: msg!("coach-stalemate", color = !ply.mover()),
        proof: Proof::Squares(BitBoard::EMPTY),
        cost: COST_OF_MATE,
        skill: Some(Skill::Stalemate),
    })
}
