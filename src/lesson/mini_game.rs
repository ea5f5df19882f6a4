use crate::rules::{Color, Piece, Position, Role};
use crate::search::Victory;
use crate::words::Message;

/// A small game with its own way to win, offered at the end of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MiniGame {
    /// `lesson/game`. Saved games refer to it.
    pub id: String,
    pub title: Message,
    pub rules: Message,
    pub start: Position,
    pub victory: Victory,
    /// After so many moves each, whoever has more points wins.
    pub move_limit: Option<usize>,
    /// The side that the learner is offered first.
    pub side: Color,
    /// The coach asks for the threat before each move.
    pub is_guided: bool,
}

impl MiniGame {
    /// The learner's greatest piece, the king apart if there is another.
    pub fn icon(&self) -> Piece {
        let board = self.start.placement();
        let roles = board.among(board.side(self.side)).map(|at| at.piece.role);
        Piece::new(
            self.side,
            roles.max_by_key(|&role| (role != Role::King, role)).unwrap_or(Role::Pawn),
        )
    }

    /// Against a lone king, the point is that he resists as well as he can.
    pub fn is_king_hunt(&self) -> bool {
        let board = self.start.placement();
        board.has_both_kings() && board.side(!self.side).len() == 1
    }
}
