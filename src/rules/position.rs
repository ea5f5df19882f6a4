use super::{
    BitBoard, Color, Move, MoveKind, Piece, Placement, Ply, Rank, Role, Setup, Square, Wing,
};

/// A [`Setup`] that the rules allow. Either king may be missing, as on a teaching board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) Setup);

impl Position {
    pub fn start() -> Self {
        Self(Setup::new(Placement::start(), Color::White))
    }

    pub fn setup(&self) -> Setup {
        self.0
    }

    pub fn placement(&self) -> &Placement {
        &self.0.placement
    }

    pub fn turn(&self) -> Color {
        self.0.turn
    }

    pub fn move_number(&self) -> u32 {
        self.0.move_number
    }

    /// Whether neither the king nor that rook has moved. Castling may still be illegal just now.
    pub fn has_castling_right(&self, color: Color, wing: Wing) -> bool {
        self.0.castling_rooks.has(wing.castling(color).rook_from)
    }

    /// The square that a pawn has just passed, if capturing it en passant is legal.
    pub fn en_passant_square(&self) -> Option<Square> {
        self.en_passant_captures().next().map(|capture| capture.to)
    }

    /// The move that made en passant possible, where it can have been legal.
    pub fn before_double_step(&self) -> Option<Ply> {
        let (file, them) = (self.en_passant_square()?.file(), !self.turn());
        let [from, to] =
            [Rank::Second, Rank::Fourth].map(|rank| Square::new(file, rank.relative_to(them)));
        let mut setup = Setup { turn: them, passed_square: None, ..self.0 };
        setup.placement.clear(to);
        setup.placement.put(Piece::new(them, Role::Pawn).on(from));
        let before = setup.check().ok()?;
        Some(Ply {
            before,
            played: before.legal_moves().into_iter().find(|it| (it.from, it.to) == (from, to))?,
        })
    }

    pub fn checkers(&self) -> BitBoard {
        self.placement().checkers(self.turn())
    }

    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.legal_moves().is_empty()
    }

    pub fn mating_move(&self) -> Option<Move> {
        self.legal_moves().into_iter().find(|&played| self.after(played).is_checkmate())
    }

    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.legal_moves().is_empty()
    }

    /// The position after one of this position's legal moves.
    pub fn after(&self, played: Move) -> Self {
        let us = self.turn();
        let mut next = self.0;
        next.placement.clear(played.from);
        if let Some(victim) = played.victim(us) {
            next.placement.clear(victim.square);
        }
        next.placement.put(Piece::new(us, played.promotion().unwrap_or(played.role)).on(played.to));
        if let MoveKind::Castle(wing) = played.kind {
            let castling = wing.castling(us);
            next.placement.clear(castling.rook_from);
            next.placement.put(Piece::new(us, Role::Rook).on(castling.rook_to));
        }
        next.castling_rooks -= played.from.bitboard() | played.to.bitboard();
        if played.role == Role::King {
            next.castling_rooks -= Rank::First.relative_to(us).bitboard();
        }
        next.end_turn();
        if played.is_double_step() {
            next.passed_square = Some(Square::new(played.from.file(), Rank::Third.relative_to(us)));
        }
        if played.role == Role::Pawn || played.captured.is_some() {
            next.quiet_plies = 0;
        }
        Self(next)
    }

    /// Hands the turn back, for exercises in which one side never moves. A check cannot be ignored.
    pub fn pass(&self) -> Option<Self> {
        let mut next = self.0;
        next.end_turn();
        (!self.is_check()).then_some(Self(next))
    }

    /// Drops the move counters and an en passant square that cannot be used, so that positions
    /// which the repetition rule calls the same are equal.
    pub fn essence(&self) -> Self {
        let passed_square = self.en_passant_square();
        Self(Setup { passed_square, quiet_plies: 0, move_number: 1, ..self.0 })
    }
}
