//! A king and a queen or rook against a lone king, and the box in which they shut him.

use cozy_chess::{get_king_moves, get_knight_moves};

use crate::rules::{BitBoard, Color, Piece, Position, Role, Square, steps};

/// A king and one piece, who hunt a lone king.
#[derive(Clone, Copy)]
pub struct Trio {
    pub role: Role,
    pub king: Square,
    pub piece: Square,
    pub prey: Square,
}

impl Trio {
    pub const COUNT: usize = Square::NUM.pow(3);

    /// With the hunter's colour.
    pub fn of(position: &Position) -> Option<(Self, Color)> {
        let board = position.placement();
        let only = board.among(board.occupied() - board.role(Role::King)).next()?;
        let (Piece { color, role }, piece) = (only.piece, only.square);
        let trio = Self { role, king: board.king(color)?, piece, prey: board.king(!color)? };
        (board.occupied().len() == 3 && matches!(role, Role::Rook | Role::Queen))
            .then_some((trio, color))
    }

    pub fn index(self) -> usize {
        (self.king as usize * Square::NUM + self.piece as usize) * Square::NUM + self.prey as usize
    }

    pub fn at(role: Role, index: usize) -> Self {
        let [king, piece, prey] =
            [12, 6, 0].map(|shift| Square::index((index >> shift) % Square::NUM));
        Self { role, king, piece, prey }
    }

    pub fn is_possible(self) -> bool {
        self.occupied().len() == 3 && !get_king_moves(self.king).has(self.prey)
    }

    pub fn is_check(self) -> bool {
        self.attacked().has(self.prey)
    }

    pub fn escapes(self) -> BitBoard {
        get_king_moves(self.prey) & self.unguarded()
    }

    pub fn piece_moves(self) -> BitBoard {
        self.reach(self.occupied()) - self.occupied()
    }

    /// Whether the lone king could capture the piece.
    pub fn is_loose(self) -> bool {
        self.escapes().has(self.piece)
    }

    /// The squares of the box that the piece's rank and file make around the lone king.
    pub fn area(self) -> u8 {
        self.sides().iter().product()
    }

    /// Whether the box is one square wide.
    pub fn is_on_edge(self) -> bool {
        self.sides().contains(&1)
    }

    /// With a rook, the side to move waits here, so that the lone king must step opposite or away.
    pub fn is_time_to_wait(self) -> bool {
        self.role == Role::Rook
            && self.is_on_edge()
            && self.area() > 2
            && get_knight_moves(self.king).has(self.prey)
    }

    /// Whether the hunter's move from here to `after` keeps to the box, as the lessons teach it.
    pub fn keeps_to_the_box(self, after: Self) -> bool {
        let moves_piece = self.piece != after.piece;
        if after.is_check() {
            after.escapes().is_empty()
        } else if self.is_loose() {
            true
        } else if self.is_time_to_wait() {
            moves_piece && after.is_on_edge() && steps(after.piece, self.prey) > 2
        } else if self.is_on_edge() {
            let must_stay = self.role == Role::Queen && steps(self.king, self.prey) > 2;
            !(moves_piece && must_stay && self.area() > 1) && after.is_held_on_edge()
        } else if self.shrinks().is_empty() {
            after.area() <= self.area()
        } else {
            self.shrinks().has(after.piece)
        }
    }

    /// Where the piece makes the box smaller in safety: a queen a knight's jump from the lone
    /// king, and a rook beside its own.
    fn shrinks(self) -> BitBoard {
        let is_queen = self.role == Role::Queen;
        let posts = if is_queen { get_knight_moves(self.prey) } else { get_king_moves(self.king) };
        let is_smaller = |&piece: &Square| {
            let after = Self { piece, ..self };
            (2..self.area()).contains(&after.area())
                && !after.is_check()
                && !after.escapes().is_empty()
        };
        (posts & self.piece_moves()).into_iter().filter(is_smaller).collect()
    }

    fn is_held_on_edge(self) -> bool {
        self.is_on_edge() || self.escapes().is_subset(BitBoard::EDGES)
    }

    fn sides(self) -> [u8; 2] {
        let side = |wall: u8, prey: u8| match prey.cmp(&wall) {
            std::cmp::Ordering::Less => wall,
            std::cmp::Ordering::Equal => 8,
            std::cmp::Ordering::Greater => 7 - wall,
        };
        [
            side(self.piece.file() as u8, self.prey.file() as u8),
            side(self.piece.rank() as u8, self.prey.rank() as u8),
        ]
    }

    fn occupied(self) -> BitBoard {
        self.king.bitboard() | self.piece.bitboard() | self.prey.bitboard()
    }

    fn unguarded(self) -> BitBoard {
        !(get_king_moves(self.king) | self.attacked())
    }

    fn attacked(self) -> BitBoard {
        self.reach(self.king.bitboard())
    }

    fn reach(self, blockers: BitBoard) -> BitBoard {
        Piece::new(Color::White, self.role).on(self.piece).attacks(blockers)
    }
}
