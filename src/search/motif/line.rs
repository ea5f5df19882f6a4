//! The motifs that a whole line shows. In each, the side that starts is "we".

use cozy_chess::get_between_rays;

use super::shape::{along, discoveries, fork, is_in_danger, is_protected, is_worth_taking, pins};
use super::{Attack, Hindered, LineUp, Motif, defence};
use crate::rules::{Piece, Placed, Ply, Role};
use crate::search::material::{haul, value};

/// A motif at its place in a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub motif: Motif,
    /// The index of the ply that brings it about.
    pub made: usize,
    /// The index of the ply that cashes it in.
    pub pays: usize,
}

/// One of our moves, with the line around it.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    line: &'a [Ply],
    pub index: usize,
    pub ply: Ply,
}

impl Motif {
    /// Of a line that ends in mate or in a gain. `previous` is the other side's move before it.
    pub fn in_line(previous: Option<Ply>, line: &[Ply]) -> Vec<Sighting> {
        let recognisers = [
            mate,
            discovery,
            forking,
            skewer,
            pin_on_victim,
            pin_on_guard,
            defence::captured,
            defence::trapped,
            defence::deflected,
            promotion,
        ];
        let turns = (0..line.len()).step_by(2).map(|index| Turn { line, index, ply: line[index] });
        let found = turns.flat_map(|turn| recognisers.map(|recognise| recognise(turn))).flatten();
        found.chain(hanging_piece(previous, line)).collect()
    }
}

impl Turn<'_> {
    /// Our move before this one, and their answer to it.
    pub fn earlier(self) -> Option<(Ply, Ply)> {
        Some((self.line[self.index.checked_sub(2)?], self.line[self.index - 1]))
    }

    /// The piece that moves, where it starts.
    pub fn mover(self) -> Placed {
        Piece::new(self.ply.mover(), self.ply.played.role).on(self.ply.played.from)
    }

    pub fn victim(self) -> Option<Placed> {
        self.ply.played.victim(self.ply.mover())
    }

    /// For a motif that our move before set up, and this one cashes in.
    pub fn cashes(self, motif: Motif) -> Option<Sighting> {
        Some(Sighting { motif, made: self.index.checked_sub(2)?, pays: self.index })
    }

    fn makes(self, motif: Motif, pays: usize) -> Option<Sighting> {
        Some(Sighting { motif, made: self.index, pays })
    }

    /// The index of our later capture of one of these pieces, wherever it has gone by then.
    fn later_capture(self, targets: &[Placed]) -> Option<usize> {
        let mut squares = Vec::from_iter(targets.iter().map(|target| target.square));
        (self.index + 1..self.line.len()).find(|&index| {
            let Ply { before, played } = self.line[index];
            let is_ours = before.turn() == self.ply.mover();
            // A target that captures the attacker has answered the attack.
            squares.retain(|&square| square != played.from || played.to != self.ply.played.to);
            for square in squares.iter_mut().filter(|square| **square == played.from) {
                *square = played.to;
            }
            is_ours && squares.contains(&played.to)
        })
    }
}

fn hanging_piece(previous: Option<Ply>, line: &[Ply]) -> Option<Sighting> {
    let turn = Turn { line, index: 0, ply: *line.first()? };
    let (target, played) = (turn.victim()?, turn.ply.played);
    let is_recapture =
        previous.is_some_and(|it| it.played.to == played.to && haul(it.played) >= haul(played));
    let given_back = line.get(1).map_or(0, |reply| haul(reply.played));
    let won_next = line.get(2).map_or(0, |next| haul(next.played));
    let is_free = !is_protected(turn.ply.before.placement(), target) && given_back <= won_next;
    let motif = Motif::HangingPiece(Attack { attacker: turn.mover(), target });
    turn.makes(motif, 0).filter(|_| is_free && !is_recapture)
}

fn mate(turn: Turn) -> Option<Sighting> {
    turn.makes(Motif::mate(turn.ply)?, turn.index)
}

fn promotion(turn: Turn) -> Option<Sighting> {
    let square = turn.ply.played.promotion().and(Some(turn.ply.played.to))?;
    turn.makes(Motif::Promotion { pawn: turn.mover(), square }, turn.index)
}

fn discovery(turn: Turn) -> Option<Sighting> {
    let (after, uncovered) = (turn.ply.after(), discoveries(turn.ply));
    let mover = after.placement().placed(turn.ply.played.to)?;
    let next = turn.line.get(turn.index + 2).map(|next| next.played);
    if uncovered.iter().any(|attack| attack.target.piece.role == Role::King) {
        // The check wins whatever the moving piece takes, now or next.
        let takes_next = next.filter(|next| haul(*next) > haul(turn.ply.played));
        let pays = turn.index + takes_next.map_or(0, |_| 2);
        return turn.makes(Motif::discovery(turn.ply)?, pays);
    }
    let next = next.filter(|next| next.captured.is_some())?;
    let is_taken = |it: &Attack| (it.attacker.square, it.target.square) == (next.from, next.to);
    let uncovered = uncovered.into_iter().find(is_taken)?;
    turn.makes(Motif::DiscoveredAttack { mover, uncovered }, turn.index + 2)
}

fn forking(turn: Turn) -> Option<Sighting> {
    let motif = fork(turn.ply)?;
    let Motif::Fork { attacker, targets } = &motif else { return None };
    let is_safe = !is_in_danger(turn.ply.after().placement(), *attacker);
    let pays = turn.later_capture(targets)?;
    turn.makes(motif, pays).filter(|_| is_safe)
}

fn skewer(turn: Turn) -> Option<Sighting> {
    let ((_, reply), behind, attacker) = (turn.earlier()?, turn.victim()?, turn.mover());
    let front = reply.before.placement().placed(reply.played.from)?;
    let had_to_leave = get_between_rays(attacker.square, behind.square).has(front.square)
        && reply.played.to != behind.square
        && !turn.ply.after().is_checkmate()
        && value(front.piece.role) > value(behind.piece.role)
        && is_worth_taking(reply.before.placement(), attacker, front);
    turn.cashes(Motif::Skewer(LineUp { attacker, front, behind })).filter(|_| had_to_leave)
}

/// A pinned piece is attacked, and it or the piece behind it falls.
fn pin_on_victim(turn: Turn) -> Option<Sighting> {
    let board = *turn.ply.after().placement();
    let was_in_danger = |piece| is_in_danger(turn.ply.before.placement(), piece);
    let mut held = pins(board, turn.ply.mover())
        .filter(|line| is_in_danger(&board, line.front) && !was_in_danger(line.front));
    let (reply, next) =
        (turn.line.get(turn.index + 1)?.played, turn.line.get(turn.index + 2)?.played);
    let now_on = |piece: Placed| if reply.from == piece.square { reply.to } else { piece.square };
    let line = held.find(|line| [line.front, line.behind].map(now_on).contains(&next.to))?;
    let pays = turn.index + 2;
    turn.makes(Motif::Pin(line, Hindered::Running), pays)
}

/// Our piece lands where only a pinned piece could take it.
fn pin_on_guard(turn: Turn) -> Option<Sighting> {
    let (board, to) = (*turn.ply.after().placement(), turn.ply.played.to);
    let is_taken = turn.line.get(turn.index + 1).is_some_and(|reply| reply.played.to == to);
    let matters = |front: Placed| {
        value(front.piece.role) < value(turn.ply.played.role)
            || board.attackers(to, turn.ply.mover()).is_empty()
            || turn.ply.after().is_checkmate()
    };
    let line = pins(board, turn.ply.mover()).find(|&line| {
        line.front.attacks(board.occupied()).has(to) && !along(line).has(to) && matters(line.front)
    })?;
    // A move that takes nothing pays off with the next.
    let is_done = haul(turn.ply.played) > 0 || turn.ply.after().is_checkmate();
    let pays = turn.index + if is_done { 0 } else { 2 };
    turn.makes(Motif::Pin(line, Hindered::Capturing), pays).filter(|_| !is_taken)
}
