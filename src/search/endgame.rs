//! King and queen, or king and rook, against a lone king. These mates are too deep to search, so
//! their distances are tabled, backwards from every mate, on first use.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use cozy_chess::get_king_moves;

use crate::rules::{BitBoard, Color, Move, Piece, Position, Role, Square};

const SIZE: usize = Square::NUM.pow(3);
const UNKNOWN: u8 = u8::MAX;
/// Each is a millisecond or two.
const SCANNED_PER_SLICE: usize = 16_384;
const UNMOVED_PER_SLICE: usize = 1_000;

static TABLES: [Mutex<Option<Table>>; 2] = [Mutex::new(None), Mutex::new(None)];

/// A position that the tables cover.
#[derive(Clone, Copy)]
pub struct Endgame {
    position: Position,
    role: Role,
    hunter: Color,
}

/// A king and one piece against a lone king.
#[derive(Clone, Copy)]
struct Trio {
    king: Square,
    piece: Square,
    prey: Square,
}

/// The hunter's moves until mate.
struct Table {
    role: Role,
    hunter_to_move: Vec<u8>,
    prey_to_move: Vec<u8>,
    scanned: usize,
    /// Lost for the prey, nearest to mate first, and not yet traced back.
    frontier: VecDeque<Trio>,
}

impl Endgame {
    pub fn of(position: &Position) -> Option<Self> {
        let board = position.placement();
        let Piece { color, role } =
            board.among(board.occupied() - board.role(Role::King)).next()?.piece;
        let is_covered = board.has_both_kings()
            && board.occupied().len() == 3
            && matches!(role, Role::Rook | Role::Queen);
        is_covered.then_some(Self { position: *position, role, hunter: color })
    }

    /// Works on the table for a moment. Once it is whole, gives the best moves, which all mate
    /// soonest or hold out longest.
    pub fn work(self) -> Option<Vec<Move>> {
        let distances = self.distances()?;
        let all = distances.iter().map(|&(_, distance)| distance);
        let best = if self.position.turn() == self.hunter { all.min() } else { all.max() };
        Some(
            distances
                .into_iter()
                .filter(|&(_, distance)| Some(distance) == best)
                .map(|(played, _)| played)
                .collect(),
        )
    }

    /// The first move and the length of the quickest mate by the side to move. It waits for the table.
    pub fn shortest(self) -> Option<(Move, usize)> {
        let distances = std::iter::repeat_with(|| self.distances()).flatten().next()?;
        let (first, distance) = distances.into_iter().min_by_key(|&(_, distance)| distance)?;
        (self.position.turn() == self.hunter && distance != UNKNOWN)
            .then(|| (first, usize::from(distance) + 1))
    }

    /// How far off mate is after each move, once the table is whole.
    fn distances(self) -> Option<Vec<(Move, u8)>> {
        let lock = TABLES[usize::from(self.role == Role::Queen)].lock();
        let mut table = lock.unwrap_or_else(PoisonError::into_inner);
        let table = table.get_or_insert_with(|| Table::new(self.role));
        let is_whole = table.grow();
        let known = if self.position.turn() == self.hunter {
            &table.prey_to_move
        } else {
            &table.hunter_to_move
        };
        let distance =
            |played| (played, self.trio(played).map_or(UNKNOWN, |trio| known[trio.index()]));
        is_whole.then(|| self.position.legal_moves().into_iter().map(distance).collect())
    }

    /// `None` where the move captures the piece.
    fn trio(self, played: Move) -> Option<Trio> {
        let board = *self.position.after(played).placement();
        let piece = board.role(self.role).next_square()?;
        Some(Trio { king: board.king(self.hunter)?, piece, prey: board.king(!self.hunter)? })
    }
}

impl Trio {
    fn index(self) -> usize {
        (self.king as usize * Square::NUM + self.piece as usize) * Square::NUM + self.prey as usize
    }

    fn at(index: usize) -> Self {
        let [king, piece, prey] =
            [12, 6, 0].map(|shift| Square::index((index >> shift) % Square::NUM));
        Self { king, piece, prey }
    }

    fn occupied(self) -> BitBoard {
        self.king.bitboard() | self.piece.bitboard() | self.prey.bitboard()
    }

    fn is_possible(self) -> bool {
        self.occupied().len() == 3 && !get_king_moves(self.king).has(self.prey)
    }
}

impl Table {
    fn new(role: Role) -> Self {
        let (hunter_to_move, prey_to_move) = (vec![UNKNOWN; SIZE], vec![UNKNOWN; SIZE]);
        Self { role, hunter_to_move, prey_to_move, scanned: 0, frontier: VecDeque::new() }
    }

    /// Whether the table is whole.
    fn grow(&mut self) -> bool {
        if self.scanned < SIZE {
            for trio in (self.scanned..self.scanned + SCANNED_PER_SLICE).map(Trio::at) {
                if trio.is_possible() && self.is_check(trio) && self.escapes(trio).is_empty() {
                    self.prey_to_move[trio.index()] = 0;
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

    fn unmove_hunter(&mut self, lost: Trio) {
        let distance = self.prey_to_move[lost.index()] + 1;
        let kings = get_king_moves(lost.king).into_iter().map(|king| Trio { king, ..lost });
        let pieces =
            self.reach(lost, lost.occupied()).into_iter().map(|piece| Trio { piece, ..lost });
        for won in kings.chain(pieces) {
            if self.hunter_to_move[won.index()] == UNKNOWN
                && won.is_possible()
                && !self.is_check(won)
            {
                self.hunter_to_move[won.index()] = distance;
                self.unmove_prey(won, distance);
            }
        }
    }

    fn unmove_prey(&mut self, won: Trio, distance: u8) {
        for trio in get_king_moves(won.prey).into_iter().map(|prey| Trio { prey, ..won }) {
            let is_won = |prey| self.hunter_to_move[Trio { prey, ..trio }.index()] != UNKNOWN;
            if trio.is_possible() && self.escapes(trio).into_iter().all(is_won) {
                self.prey_to_move[trio.index()] = distance;
                self.frontier.push_back(trio);
            }
        }
    }

    fn reach(&self, trio: Trio, blockers: BitBoard) -> BitBoard {
        Piece::new(Color::White, self.role).on(trio.piece).attacks(blockers)
    }

    fn is_check(&self, trio: Trio) -> bool {
        self.reach(trio, trio.king.bitboard()).has(trio.prey)
    }

    fn escapes(&self, trio: Trio) -> BitBoard {
        get_king_moves(trio.prey)
            - get_king_moves(trio.king)
            - self.reach(trio, trio.king.bitboard())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_mates_are_the_known_ten_and_sixteen_moves() {
        for (role, longest) in [(Role::Queen, 10), (Role::Rook, 16)] {
            let mut table = Table::new(role);
            while !table.grow() {}
            let known = table.hunter_to_move.into_iter().filter(|&distance| distance != UNKNOWN);
            assert_eq!(known.max(), Some(longest));
        }
    }
}
