//! The slow route to legality: one attempt, examined rule by rule.

mod castling;
#[cfg(test)]
mod example;
mod illegal;
mod pawn;
mod sentence;

use cozy_chess::get_between_rays;

pub(super) use castling::lost_right;
pub(super) use illegal::Place;
pub use illegal::{Illegal, NoEnPassant, Reason};

use super::{Attempt, BitBoard, Game, Move, MoveKind, PROMOTIONS, Placed, Placement, Position};
use super::{Rank, Role, Square};
use illegal::Danger;

/// Gives the move, or the most helpful true reason why there is none.
///
/// ```ignore
#[doc = include_str!("example.rs")]
/// ```
pub fn judge(game: &Game, attempt: Attempt) -> Result<Move, Illegal> {
    let Attempt { from, to, .. } = attempt;
    let position = game.position();
    let mover = position.placement().placed(from).ok_or(Illegal::NoPiece { square: from })?;
    if mover.piece.color != position.turn() {
        return Err(Illegal::NotYourTurn { piece: mover });
    }
    let kind = match mover.piece.role {
        Role::Pawn => pawn::judge(game, mover, to)?,
        Role::King if let Some(kind) = castling::judge(game, mover, to)? => kind,
        _ => judge_shape(position.placement(), mover, to)?,
    };
    let captured = match kind {
        MoveKind::EnPassant => Some(Role::Pawn),
        _ => position.placement().role_on(to),
    };
    let played = Move { role: mover.piece.role, from, to, captured, kind };
    // Safety comes before promotion, so that nobody chooses a piece only to be refused.
    judge_safety(position, mover, played)?;
    judge_promotion(position, played, attempt.promotion)
}

fn judge_shape(board: &Placement, mover: Placed, to: Square) -> Result<MoveKind, Illegal> {
    if !mover.attacks(BitBoard::EMPTY).has(to) {
        Err(Illegal::WrongShape { piece: mover })
    } else if let Some(blocker) = first_between(board, mover.square, to) {
        Err(Illegal::PathBlocked { role: mover.piece.role, blocker })
    } else if let Some(friend) = board.placed(to).filter(|p| p.piece.color == mover.piece.color) {
        Err(Illegal::OwnPiece { friend })
    } else {
        Ok(MoveKind::Plain)
    }
}

fn judge_safety(position: &Position, mover: Placed, played: Move) -> Result<(), Illegal> {
    let us = position.turn();
    let then = position.after(played);
    let board = then.placement();
    let attackers = board.checkers(us);
    let standing = attackers & position.checkers();
    // A check that was there already is the one that the learner has overlooked.
    let attacker = board.among(standing).chain(board.among(attackers)).next();
    let (Some(king), Some(attacker)) = (board.king(us), attacker) else { return Ok(()) };
    Err(if played.role == Role::King {
        let danger = match played.victim(us) {
            Some(victim) => Danger::Protected(victim),
            None if attacker.piece.role == Role::King => Danger::OtherKing,
            None if !standing.is_empty() => Danger::SameAttacker,
            None if board.pinned(!us).has(attacker.square) => Danger::PinnedAttacker,
            None => Danger::Attacked,
        };
        Illegal::KingIntoCheck { square: king, attacker, danger }
    } else if position.checkers().len() > 1 && !standing.is_empty() {
        Illegal::StillInDoubleCheck { king, attacker }
    } else if !standing.is_empty() {
        Illegal::StillInCheck { king, attacker }
    } else if played.kind == MoveKind::EnPassant
        && !position.placement().pinned(us).has(played.from)
    {
        Illegal::EnPassantUncovers { king, attacker }
    } else {
        Illegal::Pinned { piece: mover, king, attacker }
    })
}

fn judge_promotion(position: &Position, played: Move, wish: Option<Role>) -> Result<Move, Illegal> {
    let square = played.to;
    let promotes =
        played.role == Role::Pawn && square.rank() == Rank::Eighth.relative_to(position.turn());
    match wish {
        None if promotes => Err(Illegal::PromotionPieceNeeded { square }),
        None => Ok(played),
        Some(_) if !promotes => Err(Illegal::NothingToPromote { square }),
        Some(role) if PROMOTIONS.contains(&role) => {
            Ok(Move { kind: MoveKind::Promotion(role), ..played })
        }
        Some(role) => Err(Illegal::PromotionPieceInvalid { square, role }),
    }
}

/// The first piece met on the way from one square to another.
fn first_between(board: &Placement, from: Square, to: Square) -> Option<Placed> {
    board.among(get_between_rays(from, to)).min_by_key(|p| get_between_rays(from, p.square).len())
}
