use super::Cue;
use crate::board::{Mark, Scene, Tone};
use crate::rules::{BitBoard, Color, Position, Rank, Role, Wing};
use crate::search::{Aim, Victory};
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
    /// The start, with stars where this side wins by going and rings on what it wins by catching.
    pub fn how_to_win(&self, side: Color) -> Scene {
        let board = self.start.placement();
        let aims = if side == Color::White { &self.victory.white } else { &self.victory.black };
        let goal = |aim: &Aim| match *aim {
            Aim::MoveTo(square) => square.bitboard(),
            Aim::Promote => Rank::Eighth.relative_to(side).bitboard(),
            Aim::Castle => Wing::ALL.iter().map(|wing| wing.castling(side).king_to).collect(),
            Aim::Capture | Aim::CaptureAll => board.side(!side),
            Aim::CaptureThe(role) => board.pieces(!side, role),
            _ => board.pieces(!side, Role::King),
        };
        let goals = goal(aims.first().unwrap_or(&Aim::Checkmate))
            | aims
                .iter()
                .filter(|aim| matches!(aim, Aim::MoveTo(_)))
                .map(goal)
                .fold(BitBoard::EMPTY, |all, it| all | it);
        let rings = (goals & board.occupied()).into_iter().map(|it| Mark::Ring(it, Tone::Guide));
        Scene { stars: goals - board.occupied(), ..Scene::of(&self.start) }.marked(rings)
    }

    /// The picture of the learner's first way to win, if it has one.
    pub fn cue(&self) -> Option<Cue> {
        let aims =
            if self.side == Color::White { &self.victory.white } else { &self.victory.black };
        let cue = match *aims.first().unwrap_or(&Aim::Checkmate) {
            // A pawn race comes before promotion is taught.
            Aim::Promote if !self.start.placement().has_both_kings() => Some(Cue::Stars),
            aim => Cue::of_aim(aim),
        };
        cue.filter(|_| self.move_limit.is_none())
    }

    /// Against a lone king, the point is that he resists as well as he can.
    pub fn is_king_hunt(&self) -> bool {
        let board = self.start.placement();
        board.has_both_kings() && board.side(!self.side).len() == 1
    }
}
