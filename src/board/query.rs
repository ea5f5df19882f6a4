//! Questions about the board, for somebody who cannot see it.

use super::Scene;
use crate::rules::{BitBoard, Color, File, Piece, Rank, Role, Square};
use crate::words::{Letters, Message, msg};

/// What follows a question mark.
enum Query {
    Everything,
    Pieces(Role),
    /// A file or a rank.
    Line(BitBoard),
    Attackers(Square),
}

impl Query {
    /// A small letter is a file where it can be, so `b` is one and `B` is the bishops.
    fn read(text: &str, letters: Letters) -> Option<Self> {
        let text = &letters.narrow(text);
        let mut signs = text.chars();
        let (Some(sign), None) = (signs.next(), signs.next()) else {
            let square = text.to_lowercase().parse().ok().map(Self::Attackers);
            return if text.is_empty() { Some(Self::Everything) } else { square };
        };
        let line = File::try_from(sign).map(File::bitboard).ok();
        let line = line.or(Rank::try_from(sign).map(Rank::bitboard).ok());
        let piece = || Piece::from_letter(letters.anglicise(sign.to_ascii_uppercase()));
        line.map(Self::Line).or_else(|| piece().map(|piece| Self::Pieces(piece.role)))
    }
}

impl Scene {
    /// Answers a line such as `?N`, `?e`, `?4` or `?e4`. `None` where it has no question mark.
    pub fn answer(&self, line: &str, letters: Letters) -> Option<Message> {
        let text = line.trim().strip_prefix(['?', '¿'])?.trim_end_matches('?').trim();
        let board = &self.placement;
        Some(match Query::read(text, letters) {
            None => msg!("query-help"),
            Some(Query::Everything) => self.description(),
            Some(Query::Pieces(role)) => {
                self.pieces_on(board.role(role)).unwrap_or(msg!("query-none"))
            }
            Some(Query::Line(squares)) => self.pieces_on(squares).unwrap_or(msg!("query-none")),
            Some(Query::Attackers(square)) => {
                let [white, black] = Color::ALL.map(|color| board.attackers(square, color));
                let attackers = self.pieces_on(white | black);
                let lead = match attackers {
                    Some(_) => msg!("query-attackers", square = square),
                    None => msg!("query-no-attackers", square = square),
                };
                Message::paragraphs([self.square_name(square), lead].into_iter().chain(attackers))
            }
        })
    }
}
