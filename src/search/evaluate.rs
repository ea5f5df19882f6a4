//! How good a position looks without trying any move, in hundredths of a pawn.

use super::material::{self, value};
use crate::rules::{BitBoard, Color, File, Piece, Placed, Placement, Position, Rank, Role};
use crate::rules::{Square, distance};

pub const PAWN: i32 = 100;

/// What a search cares about.
#[derive(Clone, Copy)]
pub enum Scale {
    /// Only what can be shown to a beginner.
    Material,
    /// Good squares too. Each position is misjudged by up to `whim`, in a way that `seed` fixes.
    Play { phase: Phase, whim: u8, seed: u64, taste: Option<(Color, Taste)> },
}

/// What one side likes, beyond what is good for it.
#[derive(Clone, Copy)]
pub enum Taste {
    PawnsForward,
    Captures,
    /// Attacks on pieces.
    Threats,
    /// Its pieces protected, and in its own half.
    Shelter,
}

impl Taste {
    fn pleasure(self, board: &Placement, color: Color) -> i32 {
        let (ours, theirs) = (board.side(color), board.side(!color));
        let rank = |square: Square| square.rank().relative_to(color) as i32;
        let pieces = !(board.role(Role::Pawn) | board.role(Role::King));
        let covered = || {
            board.among(ours).fold(BitBoard::EMPTY, |all, it| all | it.attacks(board.occupied()))
        };
        match self {
            Self::PawnsForward => {
                board.pieces(color, Role::Pawn).into_iter().map(|it| 24 * (rank(it) - 3)).sum()
            }
            Self::Captures => -90 * theirs.len() as i32,
            Self::Threats => 70 * (covered() & theirs & pieces).len() as i32,
            Self::Shelter => {
                let abroad = (ours & pieces).into_iter().filter(|&it| rank(it) > 3).count();
                -18 * abroad as i32 - 24 * (ours - covered()).len() as i32
            }
        }
    }
}

/// The part of a game, which decides where the pieces belong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Middlegame,
    /// Kings come out, and pawns run.
    Endgame,
}

impl Scale {
    /// With no error and no taste.
    pub fn sober(board: &Placement) -> Self {
        Self::Play { phase: Phase::of(board), whim: 0, seed: 0, taste: None }
    }

    /// For the side to move.
    pub fn weigh(self, position: &Position) -> i32 {
        let (board, us) = (position.placement(), position.turn());
        let material = PAWN * material::lead(board, us);
        let Self::Play { phase, whim, seed, taste } = self else { return material };
        let scrambled = (board.occupied().0 ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56;
        let error = (scrambled as i32 - 128) * i32::from(whim) / 128;
        let pleasure = taste.map_or(0, |(color, taste)| {
            taste.pleasure(board, color) * if color == us { 1 } else { -1 }
        });
        material + phase.standing(board, us) - phase.standing(board, !us) + error + pleasure
    }
}

impl Phase {
    pub fn of(board: &Placement) -> Self {
        let pieces = |color| board.side(color) - board.role(Role::King) - board.role(Role::Pawn);
        let force = |color| board.among(pieces(color)).map(|at| value(at.piece.role)).sum::<i32>();
        if force(Color::White).min(force(Color::Black)) < 12 {
            Self::Endgame
        } else {
            Self::Middlegame
        }
    }

    /// How natural a square is for a piece.
    pub fn comfort(self, Placed { piece, square }: Placed) -> i32 {
        let square: Square = square.relative_to(piece.color);
        let (file, rank) = (square.file() as i32, square.rank() as i32);
        let centrality = inwards(file) + inwards(rank).min(2);
        let is_home = square.rank() == Rank::First;
        match piece.role {
            Role::Pawn if self == Self::Endgame => 6 * rank,
            Role::Pawn => [2, 2, 7, 16, 16, 0, 2, 2][file as usize] * rank.min(3),
            Role::Knight => 8 * centrality - 8 * i32::from(is_home),
            Role::Bishop => 3 * centrality - 22 * i32::from(is_home),
            Role::Rook if square.rank() == Rank::Seventh => 20,
            Role::Rook => 5 * inwards(file) - 14 * i32::from(!is_home && self != Self::Endgame),
            Role::Queen => 2 * centrality - 8 * i32::from(is_home),
            Role::King if self == Self::Endgame => 6 * centrality,
            Role::King => 25 * i32::from(matches!(square.file(), File::B | File::G)) - 30 * rank,
        }
    }

    fn standing(self, board: &Placement, color: Color) -> i32 {
        let mut sum = 0;
        for role in Role::ALL {
            for square in board.pieces(color, role) {
                sum += self.comfort(Piece::new(color, role).on(square));
            }
        }
        match self {
            Self::Middlegame => sum,
            // Without kings to catch them, pawns are what a mini-game is about.
            Self::Endgame if !board.has_both_kings() => sum + 4 * passed_pawns(board, color),
            Self::Endgame => sum + passed_pawns(board, color) + king_hunt(board, color),
        }
    }
}

fn inwards(index: i32) -> i32 {
    index.min(7 - index)
}

/// Whether no enemy pawn can stop or capture the pawn of `color` on this square.
pub fn is_passed(board: &Placement, color: Color, pawn: Square) -> bool {
    let ahead = BitBoard(u64::MAX << (8 * (pawn.rank().relative_to(color) as u32 + 1)).min(63));
    let ahead = if color == Color::White { ahead } else { ahead.flip_ranks() };
    let lane = (pawn.file().bitboard() | pawn.file().adjacent()) & ahead;
    lane.is_disjoint(board.pieces(!color, Role::Pawn))
}

fn passed_pawns(board: &Placement, color: Color) -> i32 {
    let passed =
        board.pieces(color, Role::Pawn).into_iter().filter(|&it| is_passed(board, color, it));
    passed.map(|pawn| 3 * (pawn.rank().relative_to(color) as i32).pow(2)).sum()
}

/// A side that is far ahead drives the other king to the edge, and brings its own close.
fn king_hunt(board: &Placement, color: Color) -> i32 {
    match (board.king(color), board.king(!color)) {
        (Some(hunter), Some(prey)) if material::lead(board, color) >= 4 => {
            let room = inwards(prey.file() as i32) + inwards(prey.rank() as i32);
            200 - 12 * room - 9 * i32::from(distance(hunter, prey))
        }
        _ => 0,
    }
}
