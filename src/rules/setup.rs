use cozy_chess::{get_king_moves, get_line_rays};

use super::{BitBoard, Color, Placed, Placement, Position, Rank, Role, Square, Wing};
use crate::words::{Message, msg};

/// A position as somebody described it, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub placement: Placement,
    pub turn: Color,
    /// The corners whose rooks may still castle.
    pub castling_rooks: BitBoard,
    /// The square that a pawn has just passed with a double step.
    pub passed_square: Option<Square>,
    /// Half-moves since the last capture or pawn move.
    pub quiet_plies: u32,
    pub move_number: u32,
}

/// Why no game could reach a set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    TooManyKings(Color),
    TooManyPawns(Color),
    TooManyPieces(Color),
    PawnOnEdge(Placed),
    KingsTouch(Square, Square),
    WaitingSideInCheck { checker: Placed },
    UnreachableCheck { checkers: BitBoard },
}

impl Setup {
    /// Kings and rooks on their first squares are taken not to have moved.
    pub fn new(placement: Placement, turn: Color) -> Self {
        let castling_rooks = rooks_at_home(&placement);
        Self {
            placement,
            turn,
            castling_rooks,
            passed_square: None,
            quiet_plies: 0,
            move_number: 1,
        }
    }

    /// Drops the castling rights and en passant square that the board contradicts, since real files
    /// have them, and returns a warning for each.
    pub fn repair(&mut self) -> Vec<Message> {
        let baseless = self.castling_rooks - rooks_at_home(&self.placement);
        self.castling_rooks -= baseless;
        let passed = self.passed_square.filter(|&square| !self.was_just_passed(square));
        if passed.is_some() {
            self.passed_square = None;
        }
        let castling = baseless.into_iter().map(|rook| msg!("dropped-castling", square = rook));
        castling.chain(passed.map(|square| msg!("dropped-en-passant", square = square))).collect()
    }

    pub fn check(self) -> Result<Position, Impossible> {
        self.check_counts()?;
        self.check_as_a_picture()
    }

    /// A lesson's or a book's diagram may have more pieces than a game could.
    pub fn check_as_a_picture(mut self) -> Result<Position, Impossible> {
        self.repair();
        self.check_kings()?;
        let edges = Rank::First.bitboard() | Rank::Eighth.bitboard();
        match self.placement.among(self.placement.role(Role::Pawn) & edges).next() {
            Some(pawn) => Err(Impossible::PawnOnEdge(pawn)),
            None => Ok(Position(self)),
        }
    }

    pub(super) fn end_turn(&mut self) {
        self.move_number = self.move_number.saturating_add((self.turn == Color::Black).into());
        self.quiet_plies = self.quiet_plies.saturating_add(1);
        self.passed_square = None;
        self.turn = !self.turn;
    }

    fn was_just_passed(&self, square: Square) -> bool {
        let on = |rank: Rank| Square::new(square.file(), rank.relative_to(!self.turn));
        let path = on(Rank::Second).bitboard() | square.bitboard();
        square == on(Rank::Third)
            && self.placement.occupied().is_disjoint(path)
            && self.placement.pieces(!self.turn, Role::Pawn).has(on(Rank::Fourth))
    }

    fn check_counts(&self) -> Result<(), Impossible> {
        // A board without both kings is a teaching board, where a wall of pawns is welcome.
        let is_game = self.placement.has_both_kings();
        for color in Color::ALL {
            if is_game && self.placement.pieces(color, Role::Pawn).len() > 8 {
                return Err(Impossible::TooManyPawns(color));
            } else if is_game && self.placement.side(color).len() > 16 {
                return Err(Impossible::TooManyPieces(color));
            }
        }
        Ok(())
    }

    fn check_kings(&self) -> Result<(), Impossible> {
        let board = self.placement;
        if let Some(color) =
            Color::ALL.into_iter().find(|&it| board.pieces(it, Role::King).len() > 1)
        {
            return Err(Impossible::TooManyKings(color));
        }
        if let [Some(white), Some(black)] = Color::ALL.map(|color| board.king(color))
            && get_king_moves(white).has(black)
        {
            return Err(Impossible::KingsTouch(white, black));
        }
        if let Some(checker) = board.among(board.checkers(!self.turn)).next() {
            return Err(Impossible::WaitingSideInCheck { checker });
        }
        // A double check needs a piece that was uncovered, on a line of its own.
        let checkers = board.checkers(self.turn);
        let steppers = board.role(Role::Pawn) | board.role(Role::Knight);
        let king = board.pieces(self.turn, Role::King);
        let reachable = match checkers.into_iter().collect::<Vec<_>>()[..] {
            [] | [_] => true,
            [a, b] => !checkers.is_subset(steppers) && get_line_rays(a, b).is_disjoint(king),
            _ => false,
        };
        if reachable { Ok(()) } else { Err(Impossible::UnreachableCheck { checkers }) }
    }
}

fn rooks_at_home(placement: &Placement) -> BitBoard {
    let mut rooks = BitBoard::EMPTY;
    for color in Color::ALL {
        for castling in Wing::ALL.map(|wing| wing.castling(color)) {
            if placement.king(color) == Some(castling.king_from) {
                rooks |= placement.pieces(color, Role::Rook) & castling.rook_from.bitboard();
            }
        }
    }
    rooks
}

impl Impossible {
    pub fn message(self) -> Message {
        match self {
            Self::TooManyKings(color) => msg!("impossible-kings", color = color),
            Self::TooManyPawns(color) => msg!("impossible-pawns", color = color),
            Self::TooManyPieces(color) => msg!("impossible-pieces", color = color),
            Self::PawnOnEdge(pawn) => msg!("impossible-pawn-on-edge", pawn = pawn),
            Self::KingsTouch(white, black) => {
                msg!("impossible-kings-touch", white = white, black = black)
            }
            Self::WaitingSideInCheck { checker } => {
                msg!("impossible-waiting-check", checker = checker, color = checker.piece.color)
            }
            Self::UnreachableCheck { checkers } => {
                msg!("impossible-check", squares = Message::list(checkers))
            }
        }
    }
}
