//! A refusal acted out on the board, so that it needs no words.

use super::{Frame, Mark, Pace, Scene};
use crate::rules::{Attempt, BitBoard, File, Illegal, Position, Square, Wing};

/// What the pieces do to show why an attempt is no move.
enum Act {
    /// The first runs into the second, and comes back.
    Bump(Square, Square),
    /// The first leaps at the second, while the move is tried.
    Lunge(Square, Square),
    /// The one on the first square goes again where it went before.
    Retrace(Square, Square),
    /// These light up, while the move is tried.
    Light(BitBoard),
}

impl Act {
    fn of(position: &Position, illegal: &Illegal, tried: Attempt, marks: &[Mark]) -> Self {
        if let Some((attacker, square)) = illegal.threat() {
            return Self::Lunge(attacker.square, square);
        }
        let dot = |mark: &Mark| if let Mark::Dot(square) = *mark { Some(square) } else { None };
        match *illegal {
            // The king does not cross this square, but the rook does.
            Illegal::CastleBlocked { blocker } if blocker.square.file() == File::B => {
                Self::Bump(Wing::Queenside.castling(position.turn()).rook_from, blocker.square)
            }
            Illegal::PathBlocked { blocker, .. }
            | Illegal::OwnPiece { friend: blocker }
            | Illegal::PawnBlocked { blocker }
            | Illegal::CastleBlocked { blocker } => Self::Bump(tried.from, blocker.square),
            Illegal::CastleKingMoved { king: home, went_to: Some(went_to) }
            | Illegal::CastleRookMoved { corner: home, went_to } => Self::Retrace(home, went_to),
            Illegal::NoPiece { .. } | Illegal::NotYourTurn { .. } => {
                Self::Light(position.placement().side(position.turn()))
            }
            _ => Self::Light(marks.iter().filter_map(dot).chain(illegal.squares()).collect()),
        }
    }
}

/// `scene` is the position as it is shown.
pub fn act_out(position: &Position, scene: Scene, illegal: &Illegal, tried: Attempt) -> Vec<Frame> {
    let marks = Mark::of_refusal(position, illegal, Some(tried.to));
    let act = Act::of(position, illegal, tried, &marks);
    let held_at = |square| Scene {
        trying: Some((tried.from, square)),
        check: scene.check.filter(|&king| king != tried.from),
        ..scene.clone()
    };
    let (still, held) =
        (scene.clone().marked(marks.clone()), held_at(tried.to).marked(marks.clone()));
    let twice = |stage: Scene, lunge| {
        let lunging = Scene { lunge: Some(lunge), ..stage.clone() };
        vec![
            lunging.clone().frame(Pace::Glance),
            stage.frame(Pace::Beat),
            lunging.frame(Pace::Follow),
        ]
    };
    match act {
        Act::Bump(piece, blocker) => twice(still, (piece, blocker)),
        Act::Lunge(attacker, square) => {
            let crosses = matches!(illegal, Illegal::CastleThroughCheck { .. });
            let stage = match illegal {
                Illegal::CastleOutOfCheck { .. } => still,
                _ if crosses => held_at(square).marked(marks),
                _ => held.clone(),
            };
            [vec![held.frame(Pace::Beat)], twice(stage, (attacker, square))].concat()
        }
        Act::Retrace(home, went_to) => {
            let away = Scene { trying: Some((home, went_to)), ..still.clone() };
            vec![held.frame(Pace::Glance), still.frame(Pace::Beat), away.frame(Pace::Follow)]
        }
        Act::Light(squares) => {
            let lit = |scene: Scene| scene.marked(squares.into_iter().map(Mark::Light));
            vec![lit(held).frame(Pace::Follow), lit(still).frame(Pace::Follow)]
        }
    }
}
