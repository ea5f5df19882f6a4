//! A player who looks one move ahead: far from good, but its games look like chess.

use fastrand::Rng;

use crate::rules::{Color, Move, MoveKind, Placed, Position, Role, Square, distance};
use crate::search::Phase;
use crate::search::material::{exchange, haul, value};

/// How much a random whim may add to a move, in hundredths of a pawn.
const WHIM: i32 = 36;

/// The kind of game that is played to come across a drill's position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Middlegame,
    /// This side leaves its king and rooks at home.
    Uncastled(Color),
    /// This side goes for the other's king.
    Attack(Color),
    /// Kings come out.
    Endgame,
}

impl Style {
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<Move> {
        self.choose_among(position, position.legal_moves(), rng)
    }

    pub fn choose_among(
        self,
        position: &Position,
        moves: Vec<Move>,
        rng: &mut Rng,
    ) -> Option<Move> {
        let dangers = pieces_in_danger(position);
        let mut best = None;
        for played in moves {
            let rescue = dangers.iter().find(|danger| danger.0 == played.from).map_or(0, |d| d.1);
            let appeal = self.appeal(position, played) + 90 * rescue + rng.i32(0..WHIM);
            // An exchange is slow to work out, and never comes to more than the haul.
            if best.is_none_or(|(score, _)| appeal + 100 * haul(played) > score) {
                let score = appeal + 100 * exchange(position, played);
                best = best.filter(|&(most, _)| most >= score).or(Some((score, played)));
            }
        }
        best.map(|(_, played)| played)
    }

    /// What there is to like about a move, material apart.
    fn appeal(self, position: &Position, played: Move) -> i32 {
        let (board, us) = (position.placement(), position.turn());
        let Some(mover) = board.placed(played.from) else { return 0 };
        let is_early = position.move_number() < 9;
        let temper = match (self, played.role) {
            (Self::Uncastled(side), Role::King | Role::Rook) if side == us => -2000,
            _ if matches!(played.kind, MoveKind::Castle(_)) => 40,
            (_, Role::King) if position.is_check() => -60,
            (_, Role::King | Role::Rook) if is_early => -60,
            (_, Role::Queen) if is_early => -20,
            (Self::Attack(side), _)
                if side == us
                    && let Some(king) = board.king(!us) =>
            {
                8 * (i32::from(distance(played.from, king)) - i32::from(distance(played.to, king)))
            }
            _ => 0,
        };
        temper + self.comfort(mover.piece.on(played.to)) - self.comfort(mover)
    }

    fn comfort(self, placed: Placed) -> i32 {
        if self == Self::Endgame { Phase::Endgame } else { Phase::Middlegame }.comfort(placed)
    }
}

/// The squares of the mover's pieces that could be won, each with roughly what it would cost.
fn pieces_in_danger(position: &Position) -> Vec<(Square, i32)> {
    let (board, us) = (position.placement(), position.turn());
    let loss = |at: Placed| {
        let cheapest = board.among(board.attackers(at.square, !us)).map(|a| a.piece.role).min()?;
        let is_protected = !board.attackers(at.square, us).is_empty();
        let loss = value(at.piece.role) - if is_protected { value(cheapest) } else { 0 };
        (loss > 0).then_some((at.square, loss))
    };
    board.among(board.side(us) - board.role(Role::King)).filter_map(loss).collect()
}
