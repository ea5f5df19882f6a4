//! The first two chapters again. No board here has two kings, so that nothing depends on check.

use super::legality;
use crate::drill::edit::replay;
use crate::drill::player::Style;
use crate::drill::positions::Size;
use crate::drill::{Brief, require, steps};
use crate::lesson::{Step, Task};
use crate::rules::{BitBoard, Color, Game, Piece, Placement, Position, Role, Setup};
use crate::search::{Challenge, Goal, Opponent, Outlook};
use crate::skill::Skill;
use crate::words::msg;

/// The piece that the brief's skill is about.
fn role(brief: &Brief) -> Option<Role> {
    Role::ALL.into_iter().find(|&role| Skill::moving(role) == brief.skill)
}

fn teaching_board(brief: &mut Brief, size: Size) -> Option<Setup> {
    let mut board = brief.opening(Style::Middlegame)?.placement;
    brief.thin(&mut board, size, BitBoard::EMPTY);
    board.role(Role::King).into_iter().for_each(|king| board.clear(king));
    Some(Setup { castling_rooks: BitBoard::EMPTY, ..Setup::new(board, brief.us) })
}

pub fn is_it_legal(brief: &mut Brief) -> Option<Vec<Step>> {
    let size = brief.usual_size();
    let mut setup = teaching_board(brief, Size { pawn_files: 2..=*size.pawn_files.end(), ..size })?;
    if let Some(role) = role(brief).filter(|&role| role != Role::Pawn) {
        brief.settle(&mut setup.placement, Piece::new(brief.us, role), !BitBoard::EDGES)?;
    }
    legality::twins(brief, replay(setup, &[])?)
}

/// By a shortest way, past the other side's pawns.
pub fn reach_the_star(brief: &mut Brief) -> Option<Vec<Step>> {
    let role = role(brief)?;
    let pawn_files =
        if role == Role::King { 0..=0 } else { brief.by_difficulty(0..=0, 2..=4, 5..=7) };
    let mut setup = teaching_board(brief, Size { pieces: 0..=0, pawn_files })?;
    let board = &mut setup.placement;
    board.side(brief.us).into_iter().for_each(|pawn| board.clear(pawn));
    brief.settle(board, Piece::new(brief.us, role), BitBoard::FULL)?;
    let (star, game) = (brief.pick(!board.occupied())?, replay(setup, &[])?);
    let moves =
        if matches!(role, Role::Knight | Role::King) { brief.by_difficulty(2, 3, 4) } else { 2 };
    let challenge = Challenge {
        goal: Goal::Stars(star.bitboard()),
        within: Some(moves),
        opponent: Opponent::Absent,
    };
    let outlook = challenge.outlook(challenge.start(*game.position()));
    require(matches!(outlook, Outlook::Solvable { moves: par, .. } if par == moves))?;
    Some(vec![steps::step(
        game,
        msg!("drill-reach-star", role = role, moves = moves),
        Task::Play(challenge),
    )])
}

pub fn starting_a_game(brief: &mut Brief) -> Option<Vec<Step>> {
    if brief.skill == Skill::SettingUp { set_up(brief) } else { whose_turn(brief) }
}

fn set_up(brief: &mut Brief) -> Option<Vec<Step>> {
    let (mut board, mut missing) = (Placement::start(), Placement::default());
    let ours = brief.shuffled(board.among(board.side(brief.us) - board.role(Role::Pawn)));
    for placed in ours.into_iter().take(brief.by_difficulty(3, 5, 8)) {
        board.clear(placed.square);
        missing.put(placed);
    }
    let game = replay(Setup::new(board, brief.us), &[])?;
    Some(vec![
        steps::step(game, msg!("drill-set-up"), Task::Place(missing)).hint(Skill::SettingUp.rule()),
    ])
}

/// The same move, asked about one turn apart.
fn whose_turn(brief: &mut Brief) -> Option<Vec<Step>> {
    let mut early = Game::new(Position::start());
    for _ in 0..if brief.us == Color::White { 1 } else { 2 } {
        early.play(Style::Middlegame.choose(early.position(), brief.rng)?);
    }
    let mut in_turn = early.clone();
    in_turn.play(Style::Middlegame.choose(early.position(), brief.rng)?);
    let played =
        Style::Middlegame.choose(in_turn.position(), brief.rng).filter(|m| m.captured.is_none())?;
    let say = msg!("drill-may-move-now", color = brief.us, role = played.role, to = played.to);
    let ask = |game| {
        let mut step = steps::is_it_legal(game, played.attempt(), say.clone());
        step.look.orientation = brief.us;
        step.hint(Skill::TakingTurns.rule())
    };
    Some(vec![ask(early), ask(in_turn)])
}
