//! What a search remembers: positions that it has met, and moves that have done well.

use super::material::{exchange, haul};
use crate::rules::{Color, Move, Position, Role, Square};

pub const MAX_PLIES: usize = 64;
const MOST_SLOTS: usize = 1 << 16;

/// A transposition table, and the guesses that put likely moves first.
pub struct Memory {
    slots: Vec<Option<Visit>>,
    /// The latest quiet move to be best at each ply.
    killers: [Option<Move>; MAX_PLIES],
    /// How much each quiet move has been best, by its two squares.
    history: Box<[[u16; Square::NUM]; Square::NUM]>,
}

/// What searching one position came to.
#[derive(Clone, Copy)]
pub struct Visit {
    pub key: Key,
    pub depth: i8,
    pub at_least: i32,
    pub at_most: i32,
    pub best: Option<Move>,
}

/// Stands for a position. It is the same on every machine, so that searches repeat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    pub fn of(position: &Position) -> Self {
        let (board, setup) = (position.placement(), position.setup());
        let passed = setup.passed_square.map_or(0, |square| square.bitboard().0);
        let parts = Role::ALL.into_iter().map(|role| board.role(role).0);
        let parts = parts.chain([board.side(Color::White).0, setup.castling_rooks.0 | passed]);
        Self(parts.fold(position.turn() as u64 + 1, |key, part| {
            let mixed = (key ^ part ^ part >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(31)
        }))
    }
}

impl Memory {
    /// For a search of so many nodes. Most of those are leaves, which are not kept.
    pub fn new(nodes: u32) -> Self {
        Self {
            slots: vec![None; (nodes as usize / 8).clamp(1, MOST_SLOTS)],
            killers: [None; MAX_PLIES],
            history: Box::new([[0; Square::NUM]; Square::NUM]),
        }
    }

    pub fn recall(&self, key: Key) -> Option<Visit> {
        self.slots[self.slot(key)].filter(|visit| visit.key == key)
    }

    pub fn remember(&mut self, visit: Visit) {
        let best = visit.best.or_else(|| self.recall(visit.key)?.best);
        let slot = self.slot(visit.key);
        self.slots[slot] = Some(Visit { best, ..visit });
    }

    /// Notes that a move was the best so far, `height` plies from the root.
    pub fn credit(&mut self, best: Move, height: usize, depth: i8) {
        if haul(best) == 0 {
            self.killers[height] = Some(best);
            let history = &mut self.history[best.from as usize][best.to as usize];
            *history = history.saturating_add(u16::from(depth.unsigned_abs()));
        }
    }

    /// Puts the likeliest move last.
    pub fn sort(&self, moves: &mut [Move], position: &Position, height: usize, best: Option<Move>) {
        moves.sort_by_cached_key(|&played| match haul(played) {
            _ if Some(played) == best => (4, 0),
            0 if Some(played) == self.killers[height] => (2, 0),
            0 => (1, self.history[played.from as usize][played.to as usize].into()),
            _ if exchange(position, played) < 0 => (0, 0),
            haul => (3, 8 * haul - played.role as i32),
        });
    }

    fn slot(&self, key: Key) -> usize {
        (key.0 % self.slots.len() as u64) as usize
    }
}
