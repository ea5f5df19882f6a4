//! Positions that look like chess, for recipes to start from.

use std::ops::RangeInclusive;

use super::player::Style;
use super::{Brief, Difficulty, require};
use crate::rules::{BitBoard, Color, File, Game, Move, MoveKind, Placed, Placement, Ply, Position};
use crate::rules::{Rank, Role, Setup, Square};
use crate::search::material::{exchange, value};

/// Tried in each position besides the move that is played, since a careful player allows few tactics.
const CARELESS_MOVES: usize = 6;

/// How much of a game's material is left on the board.
#[derive(Clone)]
pub struct Size {
    /// A side, not counting the king and pawns.
    pub pieces: RangeInclusive<usize>,
    pub pawn_files: RangeInclusive<usize>,
}

impl Brief<'_> {
    /// A game after its opening, with all that is left of its pieces.
    pub fn opening(&mut self, style: Style) -> Option<Setup> {
        let plies = self.rng.usize(14..36);
        Some(self.play_on(Position::start(), style, plies)?.setup())
    }

    pub fn usual_size(&self) -> Size {
        self.crowding.select(
            Size { pieces: 1..=2, pawn_files: 0..=2 },
            Size { pieces: 2..=3, pawn_files: 3..=5 },
            Size { pieces: 7..=7, pawn_files: 7..=8 },
        )
    }

    /// As full as the brief asks, with the kings still sheltered.
    pub fn middlegame(&mut self) -> Option<Setup> {
        let mut setup = self.opening(Style::Middlegame)?;
        self.thin(&mut setup.placement, self.usual_size(), BitBoard::EMPTY);
        // A few more moves let what is left find its new places.
        let plies = self.rng.usize(2..8);
        Some(self.play_on(setup.check().ok()?, Style::Middlegame, plies)?.setup())
    }

    /// For themes that need room, or a king in the open.
    pub fn endgame(&mut self) -> Option<Setup> {
        let size = self.crowding.select(
            Size { pieces: 0..=0, pawn_files: 0..=1 },
            Size { pieces: 1..=1, pawn_files: 2..=4 },
            Size { pieces: 2..=3, pawn_files: 5..=6 },
        );
        let mut setup = self.opening(Style::Middlegame)?;
        self.thin(&mut setup.placement, size, BitBoard::EMPTY);
        (setup.castling_rooks, setup.move_number) = (BitBoard::EMPTY, setup.move_number + 20);
        let plies = self.rng.usize(4..12);
        Some(self.play_on(setup.check().ok()?, Style::Endgame, plies)?.setup())
    }

    fn play_on(&mut self, mut position: Position, style: Style, plies: usize) -> Option<Position> {
        for _ in 0..plies {
            position = position.after(style.choose(&position, self.rng)?);
        }
        (!position.is_check()).then_some(position)
    }

    /// Takes pieces off as trades would: like for like, and pawns a file at a time.
    pub fn thin(&mut self, board: &mut Placement, size: Size, keep: BitBoard) {
        let king = self.pick(board.role(Role::King)).map_or(4, |king| king.file() as u8);
        let mut files =
            File::ALL.map(|file| ((file as u8).abs_diff(king) + self.rng.u8(..4), file));
        files.sort();
        let open_files = files.into_iter().skip(self.rng.usize(size.pawn_files));
        let mut gone = open_files.fold(BitBoard::EMPTY, |all, (_, file)| all | file.bitboard());
        gone &= board.role(Role::Pawn);

        use Role::{Bishop, Knight, Queen, Rook};
        let survivors =
            self.shuffled([Queen, Rook, Rook, Rook, Bishop, Bishop, Knight, Knight, Queen]);
        let count = self.rng.usize(size.pieces);
        for color in Color::ALL {
            let mut left =
                board.side(color) - board.role(Role::Pawn) - board.role(Role::King) - keep;
            let mut wanted = count;
            for &role in &survivors {
                if let Some(square) = self.pick(left & board.role(role)).filter(|_| wanted > 0) {
                    (left, wanted) = (left - square.bitboard(), wanted - 1);
                }
            }
            gone |= left;
        }
        (gone - keep).into_iter().for_each(|square| board.clear(square));
    }

    /// Plays on from a middlegame until `look` likes a position with us to move. It is shown each
    /// with their last move, and also what a few careless moves of theirs would have led to.
    pub fn come_across<T>(
        &mut self,
        style: Style,
        mut look: impl FnMut(&mut Self, Ply) -> Option<T>,
    ) -> Option<T> {
        let mut position = self.middlegame()?.check().ok()?;
        let fewest = self.crowding.select(3, 9, 18);
        for _ in 0..24 {
            require(position.placement().occupied().len() >= fewest)?;
            let played = style.choose(&position, self.rng)?;
            if position.turn() != self.us {
                let mut others = self.shuffled(position.legal_moves());
                others.retain(|other| other.captured.is_none() && other.promotion().is_none());
                others.truncate(CARELESS_MOVES);
                for played in [played].into_iter().chain(others) {
                    if let Some(found) = look(self, Ply { before: position, played }) {
                        return Some(found);
                    }
                }
            }
            position = position.after(played);
        }
        None
    }

    /// A natural move that changes little: no capture, check or pawn move, and nothing left to be taken.
    pub fn waiting_move(&mut self, position: &Position, avoid: BitBoard) -> Option<Move> {
        let mut moves = quiet_moves(position);
        moves.retain(|&played| {
            !avoid.has(played.from) && !avoid.has(played.to) && !position.after(played).is_check()
        });
        let style =
            if self.crowding == Difficulty::Easy { Style::Endgame } else { Style::Middlegame };
        style.choose_among(position, moves, self.rng)
    }
}

/// The moves of pieces, other than captures and castling, to squares where they are safe.
pub fn quiet_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&played| {
        played.role != Role::Pawn
            && played.captured.is_none()
            && played.kind == MoveKind::Plain
            && exchange(position, played) >= 0
    });
    moves
}

/// The most that the side to move wins by one capture and what follows on its square.
pub fn best_capture(position: &Position) -> i32 {
    let captures = position.legal_moves().into_iter().filter(|played| played.captured.is_some());
    captures.map(|played| exchange(position, played)).max().unwrap_or(0).max(0)
}

/// Whether neither side has a piece to be won, which would distract from a question about the rules.
pub fn is_calm(position: &Position) -> bool {
    best_capture(position) < value(Role::Knight)
        && position.pass().is_none_or(|passed| best_capture(&passed) < value(Role::Knight))
}

/// Whether both armies could come from the starting ones without a promotion.
pub fn looks_like_chess(game: &Game) -> bool {
    let board = game.start().placement();
    let is_natural = |color| {
        let (pawns, bishops) = (board.pieces(color, Role::Pawn), board.pieces(color, Role::Bishop));
        let crowded = File::ALL.iter().filter(|file| (pawns & file.bitboard()).len() > 1).count();
        [Role::Rook, Role::Knight].iter().all(|&role| board.pieces(color, role).len() <= 2)
            && board.pieces(color, Role::Queen).len() <= 1
            && (bishops & BitBoard::LIGHT_SQUARES).len() <= 1
            && (bishops & BitBoard::DARK_SQUARES).len() <= 1
            && File::ALL.iter().all(|file| (pawns & file.bitboard()).len() <= 2)
            && crowded <= 1
            && !board.among(bishops).any(|bishop| is_walled_in(board, bishop))
    };
    Color::ALL.into_iter().all(is_natural)
}

/// A bishop that could not have come to its square, past pawns that have never moved.
fn is_walled_in(board: &Placement, bishop: Placed) -> bool {
    let (color, square) = (bishop.piece.color, bishop.square);
    let is_home = [Square::C1, Square::F1].contains(&square.relative_to(color));
    let unmoved = |side| board.pieces(side, Role::Pawn) & Rank::Second.relative_to(side).bitboard();
    !is_home && bishop.attacks(BitBoard::FULL).is_subset(unmoved(color) | unmoved(!color))
}
