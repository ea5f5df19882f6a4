//! "Is this move allowed?", for the rules that need no special set-up.

use crate::drill::{Brief, steps};
use crate::lesson::Step;
use crate::rules::{Attempt, Game, Illegal, MoveKind, Placed, Role, Square, distance, judge};
use crate::skill::Skill;
use crate::words::msg;

/// A try that breaks the rule of the brief's skill, and one like it that is allowed: the same try with the
/// piece to blame a little out of the way, or else a move of the same piece to a square near by.
pub fn twins(brief: &mut Brief, game: Game) -> Option<Vec<Step>> {
    let board = *game.position().placement();
    let tries = board.among(board.side(brief.us)).flat_map(tempting);
    let shows_skill = |attempt| {
        let illegal = judge(&game, attempt).err()?;
        let is_plain =
            !matches!(illegal, Illegal::CastleNoRook { .. } | Illegal::EnPassantNotAllowed { .. });
        (is_plain && Skill::of_refusal(&illegal) == Some(brief.skill)).then_some((attempt, illegal))
    };
    let candidates: Vec<_> = tries.filter_map(shows_skill).collect();
    let (refused, illegal) = brief.pick(candidates)?;

    let is_culprit = |square: &Square| *square != refused.from && board.occupied().has(*square);
    let culprit = illegal.squares().into_iter().rfind(is_culprit);
    let nudged =
        culprit.and_then(|square| brief.nudge(&game, square, |game| judge(game, refused).is_ok()));
    let (twin, allowed) = match nudged {
        Some(twin) => (twin, refused),
        None => {
            let moves = brief.shuffled(game.position().legal_moves()).into_iter();
            let alike = moves.filter(|m| m.from == refused.from && m.kind == MoveKind::Plain);
            (game.clone(), alike.min_by_key(|m| distance(m.to, refused.to))?.attempt())
        }
    };
    let ask = |game, attempt: Attempt| {
        let say = msg!("drill-may-move", role = board.role_on(attempt.from)?, to = attempt.to);
        Some(steps::is_it_legal(game, attempt, say).hint(brief.skill.rule()))
    };
    Some(vec![ask(twin, allowed)?, ask(game.clone(), refused)?])
}

/// Tries that a newcomer might take for moves: none is far from a real one, or reaches a last rank by pawn.
fn tempting(mover: Placed) -> impl Iterator<Item = Attempt> {
    let from = mover.square;
    let is_tempting = move |&to: &Square| {
        let across = (from.file() as u8).abs_diff(to.file() as u8);
        let along = (from.rank() as u8).abs_diff(to.rank() as u8);
        let is_on_line = across == 0 || along == 0 || across == along;
        match mover.piece.role {
            Role::Pawn => across + along <= 2 && across < 2 && (1..7).contains(&(to.rank() as u8)),
            Role::King => across.max(along) <= 2 && is_on_line,
            Role::Knight => (2..=4).contains(&(across + along)) && across.max(along) <= 3,
            _ => across.max(along) <= 4 && (is_on_line || across.abs_diff(along) == 1),
        }
    };
    Square::ALL
        .into_iter()
        .filter(move |&to| to != from)
        .filter(is_tempting)
        .map(move |to| Attempt::new(from, to))
}
