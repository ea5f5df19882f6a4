//! King and queen, or king and rook, against a lone king. These mates are too deep to search, so
//! their distances are tabled, backwards from every mate, on first use.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use cozy_chess::get_king_moves;

use super::trio::Trio;
use crate::rules::{Color, Move, Position, Role};

const UNKNOWN: u8 = u8::MAX;
/// Each is a millisecond or two.
const SCANNED_PER_SLICE: usize = 16_384;
const UNMOVED_PER_SLICE: usize = 1_000;

/// By approach, and then the rook's and the queen's.
static TABLES: [[Mutex<Option<Table>>; 2]; 2] = [const { [const { Mutex::new(None) }; 2] }; 2];

/// A position that the tables cover.
#[derive(Clone, Copy)]
pub struct Endgame {
    position: Position,
    role: Role,
    hunter: Color,
    approach: Approach,
}

/// Which moves the hunter may make.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Approach {
    AnyMove,
    TheBox,
}

/// The hunter's moves until mate.
struct Table {
    role: Role,
    approach: Approach,
    hunter_to_move: Vec<u8>,
    prey_to_move: Vec<u8>,
    scanned: usize,
    /// Lost for the prey, nearest to mate first, and not yet traced back.
    frontier: VecDeque<Trio>,
}

impl Endgame {
    pub fn of(position: &Position) -> Option<Self> {
        let (Trio { role, .. }, hunter) = Trio::of(position)?;
        Some(Self { position: *position, role, hunter, approach: Approach::AnyMove })
    }

    /// The same for a hunter who keeps to the method of the lessons.
    pub(super) fn by_the_box(self) -> Self {
        Self { approach: Approach::TheBox, ..self }
    }

    /// Works on the table for a moment. Once it is whole, gives the best moves, which all mate
    /// soonest or hold out longest.
    pub fn work(self) -> Option<Vec<Move>> {
        Some(self.best()?.0)
    }

    /// The first move and the length of the quickest mate by the side to move. It waits for the table.
    pub fn shortest(self) -> Option<(Move, usize)> {
        let (moves, length) = self.all_shortest()?;
        Some((*moves.first()?, length))
    }

    pub(super) fn all_shortest(self) -> Option<(Vec<Move>, usize)> {
        let (moves, distance) = std::iter::repeat_with(|| self.best()).flatten().next()?;
        (self.position.turn() == self.hunter && distance != UNKNOWN)
            .then(|| (moves, usize::from(distance) + 1))
    }

    fn best(self) -> Option<(Vec<Move>, u8)> {
        let distances = self.distances()?;
        let all = distances.iter().map(|&(_, distance)| distance);
        let best = if self.position.turn() == self.hunter { all.min() } else { all.max() };
        let moves = distances.into_iter().filter(|&(_, distance)| Some(distance) == best);
        Some((moves.map(|(played, _)| played).collect(), best.unwrap_or(UNKNOWN)))
    }

    /// How far off mate is after each move, once the table is whole.
    fn distances(self) -> Option<Vec<(Move, u8)>> {
        let lock = TABLES[self.approach as usize][usize::from(self.role == Role::Queen)].lock();
        let mut table = lock.unwrap_or_else(PoisonError::into_inner);
        let table = table.get_or_insert_with(|| Table::new(self.role, self.approach));
        let is_whole = table.grow();
        let (now, _) = Trio::of(&self.position)?;
        let distance = |played| match Trio::of(&self.position.after(played)) {
            Some((then, _)) if self.position.turn() != self.hunter => {
                (played, table.hunter_to_move[then.index()])
            }
            Some((then, _)) if table.allows(now, then) => {
                (played, table.prey_to_move[then.index()])
            }
            _ => (played, UNKNOWN),
        };
        is_whole.then(|| self.position.legal_moves().into_iter().map(distance).collect())
    }
}

impl Table {
    fn new(role: Role, approach: Approach) -> Self {
        let [hunter_to_move, prey_to_move] = [(); 2].map(|()| vec![UNKNOWN; Trio::COUNT]);
        Self { role, approach, hunter_to_move, prey_to_move, scanned: 0, frontier: VecDeque::new() }
    }

    /// Whether the table is whole.
    fn grow(&mut self) -> bool {
        if self.scanned < Trio::COUNT {
            for index in self.scanned..self.scanned + SCANNED_PER_SLICE {
                let trio = Trio::at(self.role, index);
                if trio.is_possible() && trio.is_check() && trio.escapes().is_empty() {
                    self.prey_to_move[index] = 0;
                    self.frontier.push_back(trio);
                }
            }
            self.scanned += SCANNED_PER_SLICE;
            return false;
        }
        for _ in 0..UNMOVED_PER_SLICE {
            let Some(lost) = self.frontier.pop_front() else { return true };
            self.unmove_hunter(lost);
        }
        false
    }

    fn allows(&self, before: Trio, after: Trio) -> bool {
        self.approach == Approach::AnyMove || before.keeps_to_the_box(after)
    }

    fn unmove_hunter(&mut self, lost: Trio) {
        let distance = self.prey_to_move[lost.index()] + 1;
        let kings = get_king_moves(lost.king).into_iter().map(|king| Trio { king, ..lost });
        let pieces = lost.piece_moves().into_iter().map(|piece| Trio { piece, ..lost });
        for won in kings.chain(pieces) {
            if self.hunter_to_move[won.index()] == UNKNOWN
                && won.is_possible()
                && !won.is_check()
                && self.allows(won, lost)
            {
                self.hunter_to_move[won.index()] = distance;
                self.unmove_prey(won, distance);
            }
        }
    }

    fn unmove_prey(&mut self, won: Trio, distance: u8) {
        for trio in get_king_moves(won.prey).into_iter().map(|prey| Trio { prey, ..won }) {
            let is_won = |prey| self.hunter_to_move[Trio { prey, ..trio }.index()] != UNKNOWN;
            if trio.is_possible() && trio.escapes().into_iter().all(is_won) {
                self.prey_to_move[trio.index()] = distance;
                self.frontier.push_back(trio);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many positions are won, and the longest mate.
    fn measure(role: Role, approach: Approach) -> (usize, Option<u8>) {
        let mut table = Table::new(role, approach);
        while !table.grow() {}
        let known = table.hunter_to_move.into_iter().filter(|&distance| distance != UNKNOWN);
        (known.clone().count(), known.max())
    }

    #[test]
    fn the_longest_mates_are_the_known_ten_and_sixteen_moves() {
        for (role, longest) in [(Role::Queen, 10), (Role::Rook, 16)] {
            assert_eq!(measure(role, Approach::AnyMove).1, Some(longest));
        }
    }

    #[test]
    fn the_box_wins_nearly_every_position_that_can_be_won() {
        for (role, longest) in [(Role::Queen, 20), (Role::Rook, 30)] {
            let (won, slowest) = measure(role, Approach::TheBox);
            assert!(100 * won > 99 * measure(role, Approach::AnyMove).0, "{won}");
            assert!(slowest <= Some(longest), "{slowest:?}");
        }
    }
}
