//! What one move does to the board, whatever comes of it.

use cozy_chess::{get_between_rays, get_king_moves};

use super::{Attack, Hindered, LineUp, Motif};
use crate::rules::{BitBoard, Color, MoveKind, Placed, Placement, Ply, Rank, Role};
use crate::search::material::value;

impl Motif {
    /// The forks, pins and skewers that the moved piece makes.
    pub fn shapes(ply: Ply) -> Vec<Self> {
        let board = *ply.after().placement();
        let Some(attacker) = board.placed(ply.played.to) else { return Vec::new() };
        let is_prize = |target: Placed| is_worth_taking(&board, attacker, target);
        let line_up = |line: LineUp| match (line.front.piece.role, line.behind.piece.role) {
            (Role::Pawn, _) | (_, Role::Pawn) => None,
            _ if !is_prize(line.behind) => None,
            _ if line.is_pin() => Some(Self::Pin(line, Hindered::Running)),
            _ => is_prize(line.front).then_some(Self::Skewer(line)),
        };
        fork(ply).into_iter().chain(line_ups(board, attacker).filter_map(line_up)).collect()
    }

    /// The attack that a move opens for another piece, on the greatest target.
    pub fn discovery(ply: Ply) -> Option<Self> {
        let (after, uncovered) = (ply.after(), discoveries(ply));
        let uncovered = uncovered.into_iter().max_by_key(|attack| attack.target.piece.role)?;
        let mover = after.placement().placed(ply.played.to)?;
        Some(match after.checkers().len() {
            0 | 1 => Self::DiscoveredAttack { mover, uncovered },
            _ => Self::DoubleCheck { mover, uncovered },
        })
    }

    /// The pattern of the mate that a move gives, if it has a name.
    pub fn mate(ply: Ply) -> Option<Self> {
        let after = Some(ply.after()).filter(|after| after.is_checkmate())?;
        let (board, them) = (after.placement(), after.turn());
        let target = board.placed(board.king(them)?)?;
        let (home, around) = (Rank::First.relative_to(them), get_king_moves(target.square));
        board.among(after.checkers()).find_map(|attacker| {
            let is_along_home = [attacker, target].iter().all(|it| it.square.rank() == home);
            if attacker.piece.role == Role::Knight && around.is_subset(board.side(them)) {
                Some(Self::SmotheredMate(Attack { attacker, target }))
            } else if is_along_home && (around - home.bitboard()).is_subset(board.side(them)) {
                Some(Self::BackRankMate(Attack { attacker, target }))
            } else {
                None
            }
        })
    }
}

impl LineUp {
    pub fn is_pin(self) -> bool {
        value(self.front.piece.role) < value(self.behind.piece.role)
    }
}

pub(super) fn fork(ply: Ply) -> Option<Motif> {
    let board = *ply.after().placement();
    let attacker = board.placed(ply.played.to)?;
    let enemies = board.side(!ply.mover()) - board.role(Role::Pawn);
    let mut targets = Vec::from_iter(board.among(attacker.attacks(board.occupied()) & enemies));
    targets.retain(|&target| is_worth_taking(&board, attacker, target));
    targets.sort_by_key(|target| std::cmp::Reverse(target.piece.role));
    (targets.len() > 1).then_some(Motif::Fork { attacker, targets })
}

/// The attacks by other pieces that a move opens.
pub(super) fn discoveries(ply: Ply) -> Vec<Attack> {
    let (before, after) = (ply.before.placement(), *ply.after().placement());
    let is_castling = matches!(ply.played.kind, MoveKind::Castle(_));
    let stayers = after.among(after.side(ply.mover()) & before.side(ply.mover()));
    let opened = |attacker: Placed| {
        let new = attacker.attacks(after.occupied()) - attacker.attacks(before.occupied());
        after.among(new & after.side(!ply.mover())).map(move |target| Attack { attacker, target })
    };
    stayers.filter(|_| !is_castling).flat_map(opened).collect()
}

/// Each pair of enemies that stand one behind the other, as `attacker` sees them.
pub(super) fn line_ups(board: Placement, attacker: Placed) -> impl Iterator<Item = LineUp> {
    let (enemies, in_sight) =
        (board.side(!attacker.piece.color), attacker.attacks(board.occupied()));
    board.among(in_sight & enemies).filter_map(move |front| {
        let beyond = attacker.attacks(board.occupied() - front.square.bitboard()) - in_sight;
        Some(LineUp { attacker, front, behind: board.among(beyond & enemies).next()? })
    })
}

/// The pins that `color` holds, where losing the piece behind would be worse.
pub(super) fn pins(board: Placement, color: Color) -> impl Iterator<Item = LineUp> {
    let all = board.among(board.side(color)).flat_map(move |attacker| line_ups(board, attacker));
    all.filter(move |line| line.is_pin() && is_worth_taking(&board, line.attacker, line.behind))
}

/// The squares on which the front piece still shields the other, or takes the attacker.
pub(super) fn along(line: LineUp) -> BitBoard {
    get_between_rays(line.attacker.square, line.behind.square) | line.attacker.square.bitboard()
}

/// A piece that stands behind an attacker protects through it.
pub fn is_protected(board: &Placement, piece: Placed) -> bool {
    let Placed { piece, square } = piece;
    let blockers = board.occupied() - board.attackers(square, !piece.color);
    !board.attackers_past(square, piece.color, blockers).is_empty()
}

/// Whether a lesser piece attacks it, or any piece does and none protects it.
pub fn is_in_danger(board: &Placement, piece: Placed) -> bool {
    let mut attackers = board.among(board.attackers(piece.square, !piece.piece.color));
    attackers.any(|attacker| is_worth_taking(board, attacker, piece))
}

/// Whether the target is dearer than the attacker, or has no protector.
pub fn is_worth_taking(board: &Placement, attacker: Placed, target: Placed) -> bool {
    value(target.piece.role) > value(attacker.piece.role) || !is_protected(board, target)
}
