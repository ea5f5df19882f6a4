//! Small games for a child who cannot read: one piece, and something to collect or to capture.

use std::ops::RangeInclusive;

use cozy_chess::get_line_rays;

use crate::drill::{Brief, require, steps};
use crate::lesson::{Cue, Step, Task};
use crate::rules::{BitBoard, Color, Game, Piece, Placement, Position, Rank, Role, Setup, Square};
use crate::search::{Aim, Challenge, Goal, Opponent, Outlook};
use crate::skill::Skill;

/// Two stars, a move apart.
pub fn collect(brief: &mut Brief) -> Option<Vec<Step>> {
    let board = lone_piece(brief)?;
    let first = brief.pick(position(board)?.legal_moves())?;
    let second = brief.pick(position(board)?.after(first).pass()?.legal_moves())?;
    let stars = first.to.bitboard() | second.to.bitboard();
    // Of two stars in a line, a child would expect to sweep up both.
    let turns = first.role == Role::Pawn || !get_line_rays(first.from, first.to).has(second.to);
    require(turns && !stars.has(first.from) && second.promotion().is_none())?;
    in_moves(board, Goal::Stars(stars), 2..=2)
}

/// Two pawns, a move apart.
pub fn capture(brief: &mut Brief) -> Option<Vec<Step>> {
    let mut board = lone_piece(brief)?;
    let mut hunter = board.all().next()?;
    for _ in 0..2 {
        let reach = hunter.attacks(board.occupied()) & pawn_squares();
        hunter.square = brief.pick(reach - board.occupied())?;
        board.put(Piece::new(Color::Black, Role::Pawn).on(hunter.square));
    }
    in_moves(board, Goal::Aims(Aim::CaptureAll, Vec::new()), 2..=2)
}

/// A star that the king must go round some guarded squares to reach.
pub fn maze(brief: &mut Brief) -> Option<Vec<Step>> {
    let mut board = lone_piece(brief)?;
    for role in [Role::Knight, brief.one_of([Role::Bishop, Role::Pawn])] {
        board
            .put(Piece::new(Color::Black, role).on(brief.pick(pawn_squares() - board.occupied())?));
    }
    let (king, star) = (board.king(Color::White)?, brief.pick(!board.occupied())?);
    let straight = usize::from(crate::rules::steps(king, star));
    require(!position(board)?.is_check() && (2..=3).contains(&straight))?;
    in_moves(board, Goal::Stars(star.bitboard()), straight + 1..=5)
}

fn lone_piece(brief: &mut Brief) -> Option<Placement> {
    let role = Role::ALL
        .into_iter()
        .find(|&role| Skill::moving(role) == brief.skill)
        .unwrap_or(Role::Pawn);
    let mut board = Placement::default();
    board.put(Piece::new(Color::White, role).on(brief.pick::<Square>(pawn_squares())?));
    Some(board)
}

fn pawn_squares() -> BitBoard {
    !(Rank::First.bitboard() | Rank::Eighth.bitboard())
}

fn position(board: Placement) -> Option<Position> {
    Setup::new(board, Color::White).check().ok()
}

fn in_moves(board: Placement, goal: Goal, par: RangeInclusive<usize>) -> Option<Vec<Step>> {
    let (position, challenge) =
        (position(board)?, Challenge { goal, within: None, opponent: Opponent::Absent });
    let outlook = challenge.outlook(challenge.start(position));
    require(
        !position.is_check()
            && matches!(outlook, Outlook::Solvable { moves, .. } if par.contains(&moves)),
    )?;
    Some(vec![steps::step(Game::new(position), Cue::Stars.prompt(), Task::Play(challenge))])
}
