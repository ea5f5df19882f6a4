//! The quick route to legality: every legal move at once, from pins and checks.

use cozy_chess::{get_between_rays, get_line_rays, get_pawn_attacks, get_pawn_quiets};

use super::{BitBoard, Move, MoveKind, PROMOTIONS, Piece, Position, Rank, Role, Square, Wing};

impl Position {
    pub fn legal_moves(&self) -> Vec<Move> {
        let (board, us) = (self.placement(), self.turn());
        let (occupied, king) = (board.occupied(), board.king(us));
        let checkers = self.checkers();
        let open = !board.side(us) & king.map_or(BitBoard::FULL, |k| answers_to(k, checkers));
        let pinned = board.pinned(us);
        let mut moves = Vec::with_capacity(48);
        let allowed = |from| match king {
            Some(king) if pinned.has(from) => open & get_line_rays(king, from),
            _ => open,
        };
        for from in board.pieces(us, Role::Pawn) {
            let targets = (get_pawn_attacks(from, us) & board.side(!us))
                | get_pawn_quiets(from, us, occupied);
            self.add_moves(&mut moves, Role::Pawn, from, targets & allowed(from));
        }
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            for from in board.pieces(us, role) {
                let targets = Piece::new(us, role).on(from).attacks(occupied);
                self.add_moves(&mut moves, role, from, targets & allowed(from));
            }
        }
        moves.extend(self.en_passant_captures());
        if let Some(king) = king {
            self.add_king_moves(&mut moves, king);
        }
        moves
    }

    /// Where the piece on `from` may go.
    pub fn destinations(&self, from: Square) -> BitBoard {
        let moves = self.legal_moves().into_iter().filter(|played| played.from == from);
        moves.fold(BitBoard::EMPTY, |squares, played| squares | played.to.bitboard())
    }

    pub(super) fn en_passant_captures(&self) -> impl Iterator<Item = Move> {
        let us = self.turn();
        let capturers = move |to| {
            let pawns = get_pawn_attacks(to, !us) & self.placement().pieces(us, Role::Pawn);
            let (role, kind) = (Role::Pawn, MoveKind::EnPassant);
            pawns.into_iter().map(move |from| Move { role, from, to, captured: Some(role), kind })
        };
        // Two pawns leave one rank at once, which no pin describes, so play it and look.
        let is_safe =
            move |capture: &Move| self.after(*capture).placement().checkers(us).is_empty();
        self.0.passed_square.into_iter().flat_map(capturers).filter(is_safe)
    }

    #[inline(always)]
    fn add_moves(&self, moves: &mut Vec<Move>, role: Role, from: Square, targets: BitBoard) {
        let board = self.placement();
        let to = |to, kind| Move { role, from, to, captured: board.role_on(to), kind };
        if role == Role::Pawn && from.rank() == Rank::Seventh.relative_to(self.turn()) {
            for square in targets {
                moves.extend(PROMOTIONS.map(|role| to(square, MoveKind::Promotion(role))));
            }
        } else {
            for square in targets {
                moves.push(to(square, MoveKind::Plain));
            }
        }
    }

    fn add_king_moves(&self, moves: &mut Vec<Move>, from: Square) {
        let (board, us, role) = (self.placement(), self.turn(), Role::King);
        let others = board.occupied() - from.bitboard();
        let is_safe = |square| board.attackers_past(square, !us, others).is_empty();
        let steps = Piece::new(us, role).on(from).attacks(others) - board.side(us);
        let safe = steps.into_iter().filter(|&to| is_safe(to));
        self.add_moves(
            moves,
            role,
            from,
            safe.fold(BitBoard::EMPTY, |set, to| set | to.bitboard()),
        );
        for wing in Wing::ALL.into_iter().filter(|&wing| self.has_castling_right(us, wing)) {
            let castling = wing.castling(us);
            let to = castling.king_to;
            if get_between_rays(from, castling.rook_from).is_disjoint(others)
                && [from, castling.rook_to, to].into_iter().all(is_safe)
            {
                moves.push(Move { role, from, to, captured: None, kind: MoveKind::Castle(wing) });
            }
        }
    }
}

/// Where a piece other than the king must land to deal with these checks.
fn answers_to(king: Square, checkers: BitBoard) -> BitBoard {
    checkers.into_iter().fold(BitBoard::FULL, |squares, checker| {
        squares & (get_between_rays(king, checker) | checker.bitboard())
    })
}
