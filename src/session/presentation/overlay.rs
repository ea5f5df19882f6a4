//! What the rules say of a position, drawn over it.

use crate::board::{Mark, Tone};
use crate::rules::{BitBoard, Color, Position, Square};
use crate::words::{Message, msg};

/// Something about a position that a presenter can have drawn over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    /// Where the piece on this square can go.
    Reach(Square),
    Attacks(Color),
    /// Why each square beside this side's king is closed.
    KingSquares(Color),
}

impl Overlay {
    pub fn draw(self, position: &Position) -> (Vec<Mark>, Message) {
        let board = position.placement();
        match self {
            Self::Reach(square) => {
                let Some(piece) = board.placed(square) else {
                    return (Vec::new(), msg!("overlay-pick-a-piece"));
                };
                let in_turn = if piece.piece.color == position.turn() {
                    Some(*position)
                } else {
                    position.pass()
                };
                let Some(squares) = in_turn.map(|position| position.destinations(square)) else {
                    return (
                        Mark::checks(position).collect(),
                        msg!("overlay-check-first", color = position.turn()),
                    );
                };
                let marks =
                    squares.into_iter().map(Mark::Dot).chain([Mark::Light(square)]).collect();
                (marks, msg!("overlay-reach", piece = piece, count = squares.len()))
            }
            Self::Attacks(color) => {
                let squares = board
                    .among(board.side(color))
                    .fold(BitBoard::EMPTY, |all, at| all | at.attacks(board.occupied()));
                (
                    squares
                        .into_iter()
                        .flat_map(|square| [Mark::Light(square), Mark::Dot(square)])
                        .collect(),
                    msg!("overlay-attacks", color = color),
                )
            }
            Self::KingSquares(color) => king_squares(position, color),
        }
    }
}

fn king_squares(position: &Position, color: Color) -> (Vec<Mark>, Message) {
    let board = position.placement();
    let Some(king) = board.king(color).and_then(|square| board.placed(square)) else {
        return (Vec::new(), msg!("overlay-no-king", color = color));
    };
    let (around, others) =
        (king.attacks(board.occupied()), board.occupied() - king.square.bitboard());
    let (own, mut open) = (around & board.side(color), around - board.side(color));
    let mut marks: Vec<Mark> =
        own.into_iter().map(|square| Mark::Ring(square, Tone::Guide)).collect();
    let mut reasons = Vec::from_iter(
        (!own.is_empty())
            .then(|| msg!("overlay-own-pieces", color = color, squares = Message::list(own))),
    );
    for attacker in board.among(board.side(!color)) {
        let closed = attacker.attacks(others) & open;
        open -= closed;
        marks.extend(closed.into_iter().flat_map(|square| {
            [Mark::Cross(square), Mark::Arrow(attacker.square, square, Tone::Danger)]
        }));
        reasons.extend(
            (!closed.is_empty()).then(|| {
                msg!("overlay-attacked", piece = attacker, squares = Message::list(closed))
            }),
        );
    }
    marks.extend(open.into_iter().map(Mark::Tick));
    reasons.push(msg!(
        "overlay-open",
        color = color,
        count = open.len(),
        squares = Message::list(open)
    ));
    (marks, Message::Joined(reasons))
}
