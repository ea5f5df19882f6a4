//! Positions in which no mate is possible, however badly both sides play.
//!
//! Only sure cases are recognised: a game that is wrongly played on still ends in a draw, while one
//! that is wrongly stopped robs somebody of a win.

use cozy_chess::{get_bishop_moves, get_king_moves, get_pawn_attacks};

use super::{BitBoard, Color, Placement, Position, Role, Square};
use crate::words::{Message, msg};

/// How far forced moves are followed. In an ordinary position the first line that is tried ends it.
const FORCED_PLIES: u8 = 4;

/// Why no series of moves can lead to checkmate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dead {
    TooLittle,
    /// No pawn can ever move or be captured, and nothing can get through to mate.
    Locked,
    /// Every legal move stalemates or leaves too little.
    Forced,
}

/// Where one side's pieces can ever stand, while the pawns stay as they are.
struct Range {
    king: BitBoard,
    bishops: Vec<BitBoard>,
}

impl Placement {
    /// Whether `color` has the pieces for any mate at all, even one that the other side helps with.
    pub fn has_mating_material(&self, color: Color) -> bool {
        let army = self.side(color) - self.role(Role::King);
        let (knights, bishops) = (self.role(Role::Knight), self.role(Role::Bishop));
        if army.is_empty() {
            false
        } else if army.len() == 1 && army.is_subset(knights) {
            // The king must be hemmed in by a piece of his own that cannot capture the knight.
            !self.side(!color).is_subset(self.role(Role::King) | self.role(Role::Queen))
        } else if army.is_subset(bishops) {
            let shades = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES];
            !shades.into_iter().any(|shade| bishops.is_subset(shade))
                || !(knights | self.role(Role::Pawn)).is_empty()
        } else {
            true
        }
    }

    /// Mate must be impossible, not just impossible to force: two knights play on.
    pub fn has_too_little_to_mate(&self) -> bool {
        self.has_both_kings()
            && !Color::ALL.into_iter().any(|color| self.has_mating_material(color))
    }
}

impl Position {
    pub fn dead(&self) -> Option<Dead> {
        let ends_it =
            |after: Self| after.placement().has_too_little_to_mate() || after.is_stalemate();
        if !self.placement().has_both_kings() {
            None
        } else if self.placement().has_too_little_to_mate() {
            Some(Dead::TooLittle)
        } else if Color::ALL.into_iter().all(|color| self.is_locked_out(color)) {
            Some(Dead::Locked)
        } else {
            let moves = self.legal_moves();
            (!moves.is_empty() && moves.into_iter().all(|played| ends_it(self.after(played))))
                .then_some(Dead::Forced)
        }
    }

    /// Whether `color` could win at all, which decides a resignation or a loss on time.
    pub fn can_mate(&self, color: Color) -> bool {
        !self.is_locked_out(color) && self.keeps_a_chance(color, FORCED_PLIES)
    }

    /// Whether any line of so many plies leaves `color` a mate, or the pieces for one.
    fn keeps_a_chance(&self, color: Color, plies: u8) -> bool {
        let moves = self.legal_moves();
        let goes_on = |played| plies == 0 || self.after(played).keeps_a_chance(color, plies - 1);
        match moves.is_empty() {
            true => self.is_check() && self.turn() != color,
            false => self.placement().has_mating_material(color) && moves.into_iter().any(goes_on),
        }
    }

    fn is_locked_out(&self, color: Color) -> bool {
        let board = self.placement();
        let (Some(hunter), Some(prey), None) =
            (range(board, color), range(board, !color), self.en_passant_square())
        else {
            return false;
        };
        let in_sight = hunter.bishops.iter().fold(BitBoard::EMPTY, |all, &squares| all | squares);
        let never_attacked =
            prey.king - in_sight - spread(hunter.king, get_king_moves) - pawn_attacks(board, color);
        // Only a bishop can give check, and then the king needs a way out that his own bishops cannot all fill.
        (prey.king & in_sight).into_iter().all(|square| {
            let ways_out = get_king_moves(square) & never_attacked;
            ways_out.len() as usize
                > prey.bishops.iter().filter(|squares| !squares.is_disjoint(ways_out)).count()
        })
    }
}

/// `None` unless this side has only a king, bishops and blocked pawns, and can never capture a pawn or be captured by one.
fn range(board: &Placement, color: Color) -> Option<Range> {
    let (pawns, theirs) = (board.role(Role::Pawn), board.pieces(!color, Role::Pawn));
    let is_blocked = |pawn: Square| {
        pawn.try_offset(0, if color == Color::White { 1 } else { -1 })
            .is_some_and(|ahead| pawns.has(ahead))
    };
    let is_slow =
        board.side(color).is_subset(pawns | board.role(Role::King) | board.role(Role::Bishop));
    if !is_slow || !(pawns - theirs).into_iter().all(is_blocked) {
        return None;
    }
    let (guarded, own) = (pawn_attacks(board, !color), pawns - theirs);
    let king = flood(board.king(color)?, !(own | guarded), get_king_moves);
    let step = |square| get_bishop_moves(square, BitBoard::FULL);
    let bishops: Vec<BitBoard> =
        board.pieces(color, Role::Bishop).into_iter().map(|from| flood(from, !own, step)).collect();
    let is_quiet = king.is_disjoint(theirs)
        && own.is_disjoint(guarded)
        && bishops.iter().all(|squares| squares.is_disjoint(theirs | guarded));
    is_quiet.then_some(Range { king, bishops })
}

fn pawn_attacks(board: &Placement, color: Color) -> BitBoard {
    spread(board.pieces(color, Role::Pawn), |pawn| get_pawn_attacks(pawn, color))
}

fn spread(squares: BitBoard, step: impl Fn(Square) -> BitBoard) -> BitBoard {
    squares.into_iter().fold(BitBoard::EMPTY, |all, square| all | step(square))
}

fn flood(from: Square, open: BitBoard, step: impl Fn(Square) -> BitBoard) -> BitBoard {
    let (mut reached, mut edge) = (from.bitboard(), from.bitboard());
    while !edge.is_empty() {
        edge = (spread(edge, &step) & open) - reached;
        reached |= edge;
    }
    reached
}

impl Dead {
    pub fn message(self) -> Message {
        match self {
            Self::TooLittle => msg!("status-dead"),
            Self::Locked => msg!("status-locked"),
            Self::Forced => msg!("status-forced-draw"),
        }
    }
}
