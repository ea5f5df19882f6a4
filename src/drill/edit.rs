//! Small changes to a position that leave it looking natural.

use cozy_chess::get_king_moves;

use super::positions::looks_like_chess;

use super::{Brief, require};
use crate::rules::{
    Attempt, BitBoard, Game, Move, Piece, Placed, Placement, Rank, Role, Setup, Square,
};
use crate::rules::{distance, judge};
use crate::search::Phase;
use crate::search::material::value;

/// The game in which `line` is played from `setup`, if the rules allow both.
pub fn replay(setup: Setup, line: &[Attempt]) -> Option<Game> {
    let mut game = Game::new(Setup { passed_square: None, ..setup }.check().ok()?);
    // Nothing on screen would show how a check at the start came about.
    require(!game.position().is_check())?;
    for &attempt in line {
        game.play(judge(&game, attempt).ok()?);
    }
    Some(game)
}

/// Puts a piece down, and takes off the one that it must be, if there would be too many.
pub fn introduce(board: &mut Placement, placed: Placed) -> Option<()> {
    let Placed { piece, square } = placed;
    let is_on_edge = matches!(square.rank(), Rank::First | Rank::Eighth);
    require(!(piece.role == Role::Pawn && is_on_edge))?;
    require(board.piece_on(square).is_none_or(|other| other.role != Role::King || other == piece))?;
    let kin = board.pieces(piece.color, piece.role);
    let shade = if BitBoard::DARK_SQUARES.has(square) {
        BitBoard::DARK_SQUARES
    } else {
        BitBoard::LIGHT_SQUARES
    };
    let rivals = match piece.role {
        Role::Pawn => kin & square.file().bitboard(),
        Role::Bishop => kin & shade,
        Role::Knight | Role::Rook if kin.len() < 2 => BitBoard::EMPTY,
        _ => kin,
    };
    rivals.into_iter().take(1).for_each(|rival| board.clear(rival));
    board.put(placed);
    Some(())
}

/// Takes whatever stands on these squares off the board, unless it is a king.
pub fn vacate(board: &mut Placement, squares: BitBoard) -> Option<()> {
    require(squares.is_disjoint(board.role(Role::King)))?;
    squares.into_iter().for_each(|square| board.clear(square));
    Some(())
}

fn is_safe(board: &Placement, Placed { piece, square }: Placed) -> bool {
    let cheapest = board.among(board.attackers(square, !piece.color)).map(|a| a.piece.role).min();
    cheapest.is_none_or(|role| {
        value(role) >= value(piece.role) && !board.attackers(square, piece.color).is_empty()
    })
}

impl Brief<'_> {
    /// Introduces a piece on one of the more natural of these squares, empty and safe.
    pub fn settle(
        &mut self,
        board: &mut Placement,
        piece: Piece,
        among: BitBoard,
    ) -> Option<Square> {
        let squares = self.shuffled(among - board.occupied()).into_iter();
        let safe = squares.map(|square| piece.on(square)).filter(|&placed| is_safe(board, placed));
        let placed = safe.take(2).max_by_key(|&placed| Phase::Endgame.comfort(placed))?;
        introduce(board, placed)?;
        Some(placed.square)
    }

    /// The same game but for the piece that starts on `square`, which stands a step or two away.
    pub fn nudge(
        &mut self,
        game: &Game,
        square: Square,
        is_wanted: impl Fn(&Game) -> bool,
    ) -> Option<Game> {
        let setup = game.start().setup();
        let piece = setup.placement.piece_on(square)?;
        let line: Vec<Attempt> = game.plies().iter().map(|ply| ply.played.attempt()).collect();
        let mut places = self.shuffled(
            (!setup.placement.occupied()).into_iter().filter(|&to| distance(square, to) <= 2),
        );
        places.sort_by_key(|&to| distance(square, to));
        let nudged = |to| {
            let mut setup = setup;
            setup.placement.clear(square);
            setup.placement.put(piece.on(to));
            replay(setup, &line).filter(|game| looks_like_chess(game) && is_wanted(game))
        };
        places.into_iter().find_map(nudged)
    }

    /// Changes `setup` until the side to move after `line` has only wanted moves: defenders go, and the
    /// king's ways out are covered. The pieces that `line` moves stay as they are.
    pub fn close_exits(
        &mut self,
        mut setup: Setup,
        line: &[Attempt],
        is_wanted: fn(&Move) -> bool,
    ) -> Option<Setup> {
        let exits = |setup| {
            let mut moves = replay(setup, line)?.position().legal_moves();
            moves.retain(|played| !is_wanted(played));
            Some(moves)
        };
        let trapped = replay(setup, line)?.position().turn();
        for _ in 0..6 {
            let Some(exit) = self.pick(exits(setup)?) else { return Some(setup) };
            if exit.role != Role::King {
                setup.placement.clear(exit.from);
                continue;
            }
            let covered = |_| {
                let mut board = setup.placement;
                match self.pick(Role::ALL.map(Some).into_iter().chain([None]))? {
                    Some(role) => {
                        let posts = Piece::new(trapped, role).on(exit.to).attacks(board.occupied());
                        self.settle(
                            &mut board,
                            Piece::new(!trapped, role),
                            posts - get_king_moves(exit.from),
                        )?
                    }
                    None => self.settle(
                        &mut board,
                        Piece::new(trapped, Role::Pawn),
                        exit.to.bitboard(),
                    )?,
                };
                let covered = Setup { placement: board, ..setup };
                Some((exits(covered)?.len(), covered))
            };
            setup = (0..8).filter_map(covered).min_by_key(|(left, _)| *left)?.1;
        }
        None
    }
}
