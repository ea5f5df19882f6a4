use super::first_between;
use super::illegal::{Illegal, NoEnPassant};
use crate::rules::{Game, MoveKind, Placed, Rank, Role, Square};

pub fn judge(game: &Game, pawn: Placed, to: Square) -> Result<MoveKind, Illegal> {
    let (board, us, from) = (game.position().placement(), pawn.piece.color, pawn.square);
    let rank = |square: Square| square.rank().relative_to(us) as i8;
    let across = (from.file() as u8).abs_diff(to.file() as u8);
    match (across, rank(to) - rank(from)) {
        (_, ..=-1) => Err(Illegal::PawnBackward { pawn }),
        (0, 2) if from.rank() != Rank::Second.relative_to(us) => {
            Err(Illegal::PawnDoubleStep { pawn })
        }
        (0, 1 | 2) => match first_between(board, from, to).or(board.placed(to)) {
            Some(blocker) => Err(Illegal::PawnBlocked { blocker }),
            None => Ok(MoveKind::Plain),
        },
        (1, 1) => match board.placed(to) {
            Some(friend) if friend.piece.color == us => Err(Illegal::OwnPiece { friend }),
            Some(_) => Ok(MoveKind::Plain),
            None => judge_en_passant(game, pawn, to),
        },
        _ => Err(Illegal::WrongShape { piece: pawn }),
    }
}

/// Judges a pawn's diagonal step onto an empty square.
fn judge_en_passant(game: &Game, capturer: Placed, to: Square) -> Result<MoveKind, Illegal> {
    let (position, us) = (game.position(), capturer.piece.color);
    if position.0.passed_square == Some(to) {
        return Ok(MoveKind::EnPassant);
    }
    let beside = Square::new(to.file(), capturer.square.rank());
    let Some(enemy) = position.placement().placed(beside).filter(|p| p.piece.color != us) else {
        return Err(Illegal::PawnNothingToCapture { square: to });
    };
    let on_fifth_rank = beside.rank() == Rank::Fifth.relative_to(us);
    let arrival = game.plies().iter().rev().find(|ply| ply.played.to == beside);
    if enemy.piece.role != Role::Pawn {
        let just_arrived = arrival.is_some() && arrival == game.plies().last();
        return Err(if on_fifth_rank && just_arrived {
            Illegal::EnPassantOnlyPawns { square: to, piece: enemy }
        } else {
            Illegal::PawnNothingToCapture { square: to }
        });
    }
    let why = match arrival {
        _ if !on_fifth_rank => NoEnPassant::WrongRank { empty: to },
        Some(ply) if ply.played.is_double_step() => {
            return Err(Illegal::EnPassantTooLate { pawn: enemy });
        }
        Some(ply) => NoEnPassant::SingleStep { from: ply.played.from },
        None => NoEnPassant::NoDoubleStepKnown,
    };
    Err(Illegal::EnPassantNotAllowed { pawn: enemy, why })
}
