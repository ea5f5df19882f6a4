//! A scene in words, for somebody who cannot see it.

use super::{Mark, Scene, Spot};
use crate::rules::{BitBoard, Color, Role, Square};
use crate::words::{Message, msg};

impl Scene {
    /// The pieces side by side, kings first, and then what is marked.
    pub fn description(&self) -> Message {
        let pieces = self.pieces_on(BitBoard::FULL).unwrap_or(msg!("board-empty"));
        let mut lines = vec![pieces];
        lines.extend(self.last_move_told());
        for sign in Feature::ALL {
            let squares = self.squares_with(sign);
            lines.extend((!squares.is_empty()).then(|| {
                msg!("board-squares", sign = sign.name(), squares = Message::list(squares))
            }));
        }
        lines.extend(self.marks.iter().filter_map(|mark| match *mark {
            Mark::Arrow(from, to, _) => Some(msg!("board-arrow", from = from, to = to)),
            Mark::Sign(square, sign) => {
                Some(msg!("board-squares", sign = sign.name(), squares = square))
            }
            Mark::Wish(square, sign) => {
                Some(msg!("board-wish", sign = sign.name(), square = square))
            }
            Mark::Ghost(placed) => {
                Some(msg!("board-ghost", piece = placed.piece.name(), square = placed.square))
            }
            _ => None,
        }));
        if let Some(Spot::Square(square)) = self.hand {
            lines.push(msg!("board-hand", square = square));
        }
        Message::paragraphs(lines)
    }

    /// A line for each side. `None` where all the squares are empty.
    pub(super) fn pieces_on(&self, within: BitBoard) -> Option<Message> {
        let side = |color| {
            let group = |role| {
                let squares = self.placement.pieces(color, role) & within;
                (!squares.is_empty()).then(|| {
                    msg!(
                        "board-group",
                        role = role,
                        count = squares.len(),
                        squares = Message::list(squares)
                    )
                })
            };
            let groups: Vec<Message> = Role::ALL.into_iter().rev().filter_map(group).collect();
            (!groups.is_empty())
                .then(|| msg!("board-side", color = color, pieces = Message::Joined(groups)))
        };
        let lines = Vec::from_iter(Color::ALL.into_iter().filter_map(side));
        (!lines.is_empty()).then(|| Message::paragraphs(lines))
    }

    /// "e4, white pawn, Star"
    pub fn square_name(&self, square: Square) -> Message {
        let is_dark = BitBoard::DARK_SQUARES.has(square);
        let empty = || if is_dark { msg!("square-dark") } else { msg!("square-light") };
        let contents = self.placement.piece_on(square).map_or_else(empty, |piece| piece.name());
        let signs = Feature::ALL.into_iter().filter(|&sign| self.squares_with(sign).has(square));
        let name = msg!("list-comma", first = square, second = contents);
        signs.fold(name, |name, sign| msg!("list-comma", first = name, second = sign.name()))
    }

    pub fn last_move_told(&self) -> Option<Message> {
        let (from, to) = self.last_move?;
        Some(msg!(
            "board-last-move",
            piece = self.placement.piece_on(to)?.name(),
            from = from,
            to = to
        ))
    }

    fn squares_with(&self, sign: Feature) -> BitBoard {
        let square = |mark: &Mark| match (sign, *mark) {
            (Feature::Marked, Mark::Ring(square, _) | Mark::Light(square))
            | (Feature::Dot, Mark::Dot(square))
            | (Feature::Cross, Mark::Cross(square))
            | (Feature::Tick, Mark::Tick(square)) => Some(square),
            _ => None,
        };
        match sign {
            Feature::Star => self.stars,
            Feature::Check => self.check.map_or(BitBoard::EMPTY, Square::bitboard),
            _ => self
                .marks
                .iter()
                .filter_map(square)
                .fold(BitBoard::EMPTY, |set, it| set | it.bitboard()),
        }
    }
}

/// What a square can show besides a piece.
#[derive(Clone, Copy)]
enum Feature {
    Check,
    Star,
    Marked,
    Dot,
    Cross,
    Tick,
}

impl Feature {
    const ALL: [Self; 6] =
        [Self::Check, Self::Star, Self::Marked, Self::Dot, Self::Cross, Self::Tick];

    fn name(self) -> Message {
        match self {
            Self::Check => msg!("sign-check"),
            Self::Star => msg!("sign-star"),
            Self::Marked => msg!("sign-marked"),
            Self::Dot => msg!("sign-dot"),
            Self::Cross => msg!("sign-cross"),
            Self::Tick => msg!("sign-tick"),
        }
    }
}
