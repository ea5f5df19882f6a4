//! The shapes of tactics: what the piece that has just moved is attacking.

use super::material::value;
use crate::rules::{Placed, Placement, Ply, Role};

/// A tactic that a move makes, with the pieces that take part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motif {
    Fork {
        attacker: Placed,
        targets: Vec<Placed>,
    },
    /// The piece in front shields a greater one.
    Pin(LineUp),
    /// The greater piece is in front, and must give way.
    Skewer(LineUp),
}

/// Three pieces on one line, as in a pin or a skewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineUp {
    pub attacker: Placed,
    pub front: Placed,
    pub behind: Placed,
}

impl Motif {
    pub fn all(ply: Ply) -> Vec<Self> {
        let board = *ply.after().placement();
        let Some(attacker) = board.placed(ply.played.to) else { return Vec::new() };
        let enemies = board.side(!ply.mover()) - board.role(Role::Pawn);
        let in_sight = attacker.attacks(board.occupied());
        let is_prize = |target: &Placed| is_worth_taking(&board, attacker, *target);
        let targets: Vec<Placed> = board.among(in_sight & enemies).filter(is_prize).collect();
        let line_up = |front: Placed| {
            let beyond = attacker.attacks(board.occupied() - front.square.bitboard()) - in_sight;
            let behind = board.among(beyond & enemies).find(is_prize)?;
            let line = LineUp { attacker, front, behind };
            let is_pin = value(front.piece.role) < value(behind.piece.role);
            if is_pin {
                Some(Self::Pin(line))
            } else {
                is_prize(&front).then_some(Self::Skewer(line))
            }
        };
        let fork = (targets.len() > 1).then_some(Self::Fork { attacker, targets });
        fork.into_iter().chain(board.among(in_sight & enemies).filter_map(line_up)).collect()
    }
}

fn is_worth_taking(board: &Placement, attacker: Placed, target: Placed) -> bool {
    value(target.piece.role) > value(attacker.piece.role)
        || board.attackers(target.square, target.piece.color).is_empty()
}
