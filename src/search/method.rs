//! Mating a lone king as the lessons teach it, which is seldom the quickest way.

use std::cmp::Reverse;

use super::trio::Trio;
use super::{Endgame, ladder};
use crate::rules::{Move, Ply, Position, Role, distance};
use crate::words::{Message, msg};

/// A taught way to mate, in a position where the side to move can use it.
#[derive(Clone, Copy)]
pub struct Method {
    position: Position,
    /// The table of the box. The ladder needs none.
    table: Option<Endgame>,
}

impl Method {
    pub fn of(position: &Position) -> Option<Self> {
        let (board, hunter) = (position.placement(), position.turn());
        let table = Endgame::of(position).map(Endgame::by_the_box);
        let is_lone = board.has_both_kings() && board.side(!hunter).len() == 1;
        (is_lone && (table.is_some() || ladder::climbers(board, hunter).len() > 1))
            .then_some(Self { position: *position, table })
    }

    /// Works for a moment, and tells whether [`Self::next_move`] would now answer at once.
    pub fn prepare(self) -> bool {
        self.table.is_none_or(|table| table.work().is_some())
    }

    /// `None` where the box would take more than `moves_left`.
    pub fn next_move(self, moves_left: usize) -> Option<Move> {
        let Some(table) = self.table else { return ladder::next_move(&self.position) };
        let (moves, _) = table.all_shortest().filter(|&(_, length)| length <= moves_left)?;
        moves.into_iter().min_by_key(|&played| {
            let after = Trio::of(&self.position.after(played));
            after.map(|(it, _)| (distance(it.king, it.prey), Reverse(distance(it.piece, it.prey))))
        })
    }

    /// The step of the method that a move carries out, with no square given away.
    pub fn reason(self, played: Move) -> Message {
        let ply = Ply { before: self.position, played };
        match Trio::of(&ply.before).zip(Trio::of(&ply.after())) {
            _ if ply.after().is_checkmate() => msg!("method-mate"),
            Some(((before, _), (after, _))) => box_reason(before, after),
            None => ladder_reason(ply),
        }
    }
}

fn box_reason(before: Trio, after: Trio) -> Message {
    let (role, moves_king) = (before.role, before.king != after.king);
    match role {
        _ if before.is_loose() => msg!("method-save", role = role),
        _ if after.is_check() => msg!("method-check"),
        Role::Queen if moves_king && before.is_on_edge() => msg!("method-walk"),
        _ if moves_king && before.is_on_edge() => msg!("method-follow"),
        _ if moves_king => msg!("method-king-helps"),
        _ if before.area() < 2 => msg!("method-leave-room"),
        _ if before.is_time_to_wait() || after.area() >= before.area() => {
            msg!("method-wait", role = role)
        }
        Role::Queen if distance(after.piece, after.prey) == 3 => msg!("method-shrink-queen"),
        _ => msg!("method-shrink", role = role),
    }
}

fn ladder_reason(ply: Ply) -> Message {
    let room = |position: Position| ladder::room(position.placement(), ply.mover());
    let (board, from) = (ply.before.placement(), ply.played.from);
    let is_near = board.king(!ply.mover()).is_some_and(|prey| distance(prey, from) <= 3);
    if ply.after().is_check() {
        msg!("method-climb")
    } else if !ladder::climbers(board, ply.mover()).has(from) {
        msg!("method-clear-the-line")
    } else if room(ply.after()) < room(ply.before) {
        msg!("method-wall")
    } else if is_near {
        msg!("method-far-away", role = ply.played.role)
    } else {
        msg!("method-own-lines")
    }
}
