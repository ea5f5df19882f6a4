//! Opening habits. Each is named once in a game, and never for a move that had a plain reason.

use super::{Finding, Kind};
use crate::rules::{BitBoard, MoveKind, Placement, Ply, Position, Rank, Role};
use crate::words::{Message, msg};

/// By then the opening is over.
const LAST_MOVE: u32 = 16;

/// What the last of these plies shows, unless the same player has shown it before.
pub fn first_time(plies: &[Ply]) -> Option<Finding> {
    let finding = shown(plies).filter(|_| plies[0].before == Position::start())?;
    let mut own_earlier =
        (1..plies.len()).rev().skip(1).step_by(2).filter_map(|length| shown(&plies[..length]));
    own_earlier.all(|earlier| earlier.kind != finding.kind).then_some(finding)
}

fn shown(plies: &[Ply]) -> Option<Finding> {
    let ply @ Ply { before, played } = *plies.last()?;
    let (us, number, after) = (ply.mover(), before.move_number(), ply.after());
    let was_attacked = !before.placement().attackers(played.from, !us).is_empty();
    if number > LAST_MOVE
        || played.captured.is_some()
        || before.is_check()
        || was_attacked
        || after.is_checkmate()
    {
        return None;
    }
    let at_home = |role| Placement::start().pieces(us, role) & after.placement().pieces(us, role);
    let sleepers = at_home(Role::Knight) | at_home(Role::Bishop);
    let is_developing =
        played.role != Role::Pawn && played.from.rank() == Rank::First.relative_to(us);
    let could_castle =
        before.legal_moves().iter().any(|other| matches!(other.kind, MoveKind::Castle(_)));
    let remark = |kind, text, squares: BitBoard| Some(Finding::remark(kind, text, squares));
    let names = || Message::list(sleepers);
    if played.role == Role::Queen
        && number <= 5
        && sleepers.len() >= 3
        && played.to.rank().relative_to(us) > Rank::Second
    {
        remark(Kind::EarlyQueen, msg!("habit-early-queen", squares = names()), sleepers)
    } else if played.role != Role::Pawn
        && number <= 10
        && sleepers.len() >= 2
        && journeys(plies) >= 3
    {
        remark(
            Kind::SamePiece,
            msg!(
                "habit-same-piece",
                role = played.role,
                count = journeys(plies),
                squares = names()
            ),
            sleepers,
        )
    } else if number >= 9 && sleepers.len() >= 3 && !is_developing {
        remark(Kind::PiecesAtHome, msg!("habit-pieces-at-home", squares = names()), sleepers)
    } else if number >= 12
        && could_castle
        && played.role != Role::King
        && !after.placement().pieces(!us, Role::Queen).is_empty()
    {
        remark(
            Kind::KingInMiddle,
            msg!("habit-king-in-middle"),
            after.placement().pieces(us, Role::King),
        )
    } else {
        None
    }
}

/// How many times the piece that moved last has moved.
fn journeys(plies: &[Ply]) -> usize {
    let Some(last) = plies.last() else { return 0 };
    let mut square = last.played.to;
    let is_leg = |ply: &&Ply| {
        let arrived = ply.mover() == last.mover() && ply.played.to == square;
        square = if arrived { ply.played.from } else { square };
        arrived
    };
    plies.iter().rev().filter(is_leg).count()
}
