//! Why a hinted move is good, said before the move is given away.

use super::finishing::{WELL_AHEAD, is_even_trade};
use crate::idea::Idea;
use crate::rules::{Game, MoveKind, Ply, Position, Role, Square};
use crate::search::material::{exchange, haul, lead};
use crate::search::{Aim, Line, Method, Phase, is_passed};
use crate::words::{Message, msg};

/// An idea that takes longer is no reason that a beginner could use.
const LONGEST_IDEA: usize = 5;

/// `line` is the best play in the game's position.
pub fn reason(game: &Game, line: &Line) -> Option<Message> {
    let ply = Ply { before: *game.position(), played: *line.moves.first()? };
    let (before, previous) = (ply.before, game.plies().last().copied());
    let idea =
        Idea::of(previous, before, line).filter(|it| it.sequence.plies.len() <= LONGEST_IDEA);
    let takes_back =
        previous.is_some_and(|it| haul(it.played) > 0 && it.played.to == ply.played.to);
    Some(if let Some(method) = Method::of(&before) {
        method.reason(ply.played)
    } else if takes_back && !line.is_win() {
        msg!("reason-take-back")
    } else if let Some(idea) =
        idea.filter(|it| it.sequence.is_mate() || it.sequence.gain() > 1 || haul(ply.played) > 0)
    {
        idea.nudge()
    } else if before.is_check() {
        msg!("idea-escape")
    } else if let Some(danger) = danger_met(ply) {
        danger
    } else {
        plan(ply)
    })
}

/// The threat that the move ends, if there is one.
fn danger_met(ply: Ply) -> Option<Message> {
    let (waiting, after) = (ply.before.pass()?, ply.after());
    if waiting.mating_move().is_some() {
        return Some(msg!("reason-stop-mate", color = waiting.turn()));
    }
    let gain = |position: &Position, square: Square| {
        position.capture_of(square).map_or(0, |capture| exchange(position, capture))
    };
    let board = waiting.placement();
    let worst = board.among(board.side(ply.mover())).max_by_key(|it| gain(&waiting, it.square))?;
    (gain(&waiting, worst.square) > 0 && gain(&after, worst.square) <= 0 && !after.is_check())
        .then(|| msg!("reason-save", role = worst.piece.role, square = worst.square))
}

fn plan(ply: Ply) -> Message {
    let (board, us, played) = (ply.before.placement(), ply.mover(), ply.played);
    let is_ending = Phase::of(board) == Phase::Endgame;
    match played.role {
        _ if matches!(played.kind, MoveKind::Castle(_)) => msg!("reason-castle"),
        _ if is_even_trade(ply) && lead(board, us) >= WELL_AHEAD => msg!("reason-trade"),
        _ if played.captured.is_some() => msg!("reason-capture"),
        _ if !is_ending && Aim::Develop.is_met(ply) => msg!("reason-develop"),
        _ if !is_ending && Aim::CentrePawn.is_met(ply) => msg!("reason-centre"),
        Role::Rook if Aim::OpenFile.is_met(ply) => msg!("reason-open-file"),
        Role::Pawn if is_passed(board, us, played.from) => msg!("reason-passed-pawn"),
        Role::Pawn => msg!("reason-pawn"),
        Role::King if is_ending => msg!("reason-king"),
        role => msg!("reason-improve", role = role),
    }
}
