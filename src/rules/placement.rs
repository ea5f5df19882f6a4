use cozy_chess::{
    get_between_rays, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};

use super::{BitBoard, Color, File, Piece, Placed, Rank, Role, Square};

/// Which piece stands on which square. Any arrangement is allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placement {
    colors: [BitBoard; Color::NUM],
    roles: [BitBoard; Role::NUM],
}

impl Placement {
    pub fn start() -> Self {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let back_rank = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook];
        let mut placement = Self::default();
        for color in Color::ALL {
            for (file, role) in File::ALL.into_iter().zip(back_rank) {
                let on = |rank: Rank| Square::new(file, rank.relative_to(color));
                placement.put(Piece::new(color, role).on(on(Rank::First)));
                placement.put(Piece::new(color, Pawn).on(on(Rank::Second)));
            }
        }
        placement
    }

    pub fn occupied(&self) -> BitBoard {
        self.colors[0] | self.colors[1]
    }

    pub fn side(&self, color: Color) -> BitBoard {
        self.colors[color as usize]
    }

    pub fn role(&self, role: Role) -> BitBoard {
        self.roles[role as usize]
    }

    pub fn pieces(&self, color: Color, role: Role) -> BitBoard {
        self.side(color) & self.role(role)
    }

    pub fn king(&self, color: Color) -> Option<Square> {
        self.pieces(color, Role::King).next_square()
    }

    pub fn has_both_kings(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.king(color).is_some())
    }

    pub fn role_on(&self, square: Square) -> Option<Role> {
        if !self.occupied().has(square) {
            return None;
        }
        Role::ALL.into_iter().find(|&role| self.role(role).has(square))
    }

    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        let color = if self.side(Color::White).has(square) { Color::White } else { Color::Black };
        Some(Piece::new(color, self.role_on(square)?))
    }

    pub fn placed(&self, square: Square) -> Option<Placed> {
        Some(self.piece_on(square)?.on(square))
    }

    /// The pieces that stand on any of these squares.
    pub fn among(self, squares: BitBoard) -> impl Iterator<Item = Placed> {
        (squares & self.occupied()).into_iter().filter_map(move |square| self.placed(square))
    }

    pub fn all(self) -> impl Iterator<Item = Placed> {
        self.among(BitBoard::FULL)
    }

    /// Puts a piece down in place of whatever stood there.
    pub fn put(&mut self, Placed { piece, square }: Placed) {
        self.clear(square);
        self.colors[piece.color as usize] |= square.bitboard();
        self.roles[piece.role as usize] |= square.bitboard();
    }

    pub fn clear(&mut self, square: Square) {
        for squares in self.colors.iter_mut().chain(&mut self.roles) {
            *squares &= !square.bitboard();
        }
    }

    /// The pieces of `side` that attack `square`.
    pub fn attackers(&self, square: Square, side: Color) -> BitBoard {
        self.attackers_past(square, side, self.occupied())
    }

    /// As [`Self::attackers`], if only `blockers` stood in the way.
    pub fn attackers_past(&self, square: Square, side: Color, blockers: BitBoard) -> BitBoard {
        let queens = self.role(Role::Queen);
        self.side(side)
            & ((get_rook_moves(square, blockers) & (self.role(Role::Rook) | queens))
                | (get_bishop_moves(square, blockers) & (self.role(Role::Bishop) | queens))
                | (get_knight_moves(square) & self.role(Role::Knight))
                | (get_king_moves(square) & self.role(Role::King))
                | (get_pawn_attacks(square, !side) & self.role(Role::Pawn)))
    }

    /// The pieces of `color` that alone shield their king.
    pub fn pinned(&self, color: Color) -> BitBoard {
        let Some(king) = self.king(color) else { return BitBoard::EMPTY };
        let mut pinned = BitBoard::EMPTY;
        for sniper in self.attackers_past(king, !color, BitBoard::EMPTY) {
            let shields = get_between_rays(king, sniper) & self.occupied();
            if shields.len() == 1 {
                pinned |= shields & self.side(color);
            }
        }
        pinned
    }

    /// The pieces that attack the king of `color`.
    pub fn checkers(&self, color: Color) -> BitBoard {
        self.king(color).map_or(BitBoard::EMPTY, |king| self.attackers(king, !color))
    }
}

impl Placed {
    /// The squares that this piece attacks, up to and including `blockers`.
    #[inline(always)]
    pub fn attacks(self, blockers: BitBoard) -> BitBoard {
        let from = self.square;
        match self.piece.role {
            Role::Pawn => get_pawn_attacks(from, self.piece.color),
            Role::Knight => get_knight_moves(from),
            Role::Bishop => get_bishop_moves(from, blockers),
            Role::Rook => get_rook_moves(from, blockers),
            Role::Queen => get_bishop_moves(from, blockers) | get_rook_moves(from, blockers),
            Role::King => get_king_moves(from),
        }
    }
}

/// The files and ranks between two squares, added up.
pub fn distance(a: Square, b: Square) -> u8 {
    (a.file() as u8).abs_diff(b.file() as u8) + (a.rank() as u8).abs_diff(b.rank() as u8)
}

/// How many steps a king needs from one square to another.
pub fn steps(a: Square, b: Square) -> u8 {
    (a.file() as u8).abs_diff(b.file() as u8).max((a.rank() as u8).abs_diff(b.rank() as u8))
}
