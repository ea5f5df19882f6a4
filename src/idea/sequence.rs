//! A line of play, cut down to what shows who wins what.

use crate::rules::{Color, Move, Ply, Position, Role};
use crate::search::Line;
use crate::search::material::{WORTH_WINNING, haul, value};
use crate::words::{Arg, Message, msg};

/// A line of play that ends in mate, or once it is clear who has won what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub plies: Vec<Ply>,
}

impl Sequence {
    pub fn new(start: Position, line: &Line) -> Self {
        let whole = Self::whole(start, &line.moves);
        if whole.is_mate() {
            return whole;
        }
        let gain_by = |length: usize| gain(&whole.plies[..length]);
        let in_all = whole.gain();
        let is_lull = |length: usize| line.moves.get(length).is_none_or(|&next| haul(next) == 0);
        // What more is picked up later is beside the point, unless it is most of the gain.
        let tells_it = |length: usize| {
            let (so_far, size) = (gain_by(length) * in_all.signum(), in_all.abs());
            gain_by(length) == in_all
                || (so_far >= WORTH_WINNING && 2 * so_far > size && so_far <= size + 1)
        };
        let length = (1..whole.plies.len()).find(|&length| is_lull(length) && tells_it(length));
        Self { plies: whole.plies[..length.unwrap_or(whole.plies.len())].to_vec() }
    }

    /// Of legal moves, with none left out.
    pub fn whole(start: Position, moves: &[Move]) -> Self {
        let play = |position: &mut Position, &played: &Move| {
            Some(Ply { before: std::mem::replace(position, position.after(played)), played })
        };
        Self { plies: moves.iter().scan(start, play).collect() }
    }

    pub fn moves(&self) -> Vec<Move> {
        self.plies.iter().map(|ply| ply.played).collect()
    }

    /// All that follows the first move.
    pub fn rest(&self) -> Self {
        Self { plies: self.plies.iter().skip(1).copied().collect() }
    }

    /// In pawns, for the side that starts.
    pub fn gain(&self) -> i32 {
        gain(&self.plies)
    }

    pub fn is_mate(&self) -> bool {
        self.plies.last().is_some_and(|last| last.after().is_checkmate())
    }

    /// Who gives mate, or else comes out ahead.
    pub fn winner(&self) -> Option<Color> {
        match self.gain() {
            _ if self.is_mate() => self.plies.last().map(Ply::mover),
            0 => None,
            ..0 => self.plies.first().map(|first| !first.mover()),
            1.. => self.plies.first().map(Ply::mover),
        }
    }

    /// The index of the mate, or else of the ply with which `color` gains most, even swaps apart.
    pub fn climax(&self, color: Color) -> Option<usize> {
        if self.is_mate() {
            return self.plies.len().checked_sub(1);
        }
        self.unanswered(color).into_iter().rev().max_by_key(|&index| haul(self.plies[index].played))
    }

    /// "a rook for a pawn": what `color` comes out with.
    pub fn spoils(&self, color: Color) -> Arg {
        match self.takings(color).zip(self.takings(!color)) {
            Some((won, lost)) => msg!("spoils-for", won = won, lost = lost).into(),
            None => self.takings(color).unwrap_or_else(|| Message::list([""; 0])),
        }
    }

    /// "a rook and two pawns": what `color` gets, even swaps apart. It always has the climax.
    pub fn takings(&self, color: Color) -> Option<Arg> {
        let gains =
            Vec::from_iter(self.unanswered(color).into_iter().map(|at| self.plies[at].played));
        let count = |role| gains.iter().filter(|played| played.captured == Some(role)).count();
        let captured = Role::ALL.into_iter().rev().filter(|&role| count(role) > 0);
        let captured = captured.map(|role| msg!("some-pieces", role = role, count = count(role)));
        let promoted = gains.iter().filter_map(|played| played.promotion());
        let all = promoted.map(|role| msg!("new-piece", role = role)).chain(captured);
        (!gains.is_empty()).then(|| Message::list(all))
    }

    /// The indices of the captures and promotions by `color` that no equal one makes up for.
    pub(super) fn unanswered(&self, color: Color) -> Vec<usize> {
        let played = |index: usize| self.plies[index].played;
        let worth = |index| (played(index).captured.map(value), played(index).promotion());
        let mut open = Vec::from_iter((0..self.plies.len()).filter(|&at| haul(played(at)) > 0));
        // A capture and its recapture make the plainest pair, so those are struck out first.
        for needs_one_square in [true, false] {
            let is_swap = |&(a, b): &(usize, usize)| {
                (a + b) % 2 == 1
                    && worth(a) == worth(b)
                    && (!needs_one_square || played(a).to == played(b).to)
            };
            let pairs = |open: &[usize]| {
                open.iter().flat_map(|&a| open.iter().map(move |&b| (a, b))).find(is_swap)
            };
            while let Some((a, b)) = pairs(&open) {
                open.retain(|&index| index != a && index != b);
            }
        }
        open.retain(|&index| self.plies[index].mover() == color);
        open
    }
}

fn gain(plies: &[Ply]) -> i32 {
    plies.iter().rev().fold(0, |later, ply| haul(ply.played) - later)
}
