use super::legality;
use crate::drill::player::Style;
use crate::drill::positions::{best_capture, is_calm, quiet_moves};
use crate::drill::{Brief, Difficulty, require, steps};
use crate::lesson::Step;
use crate::rules::{Game, Move, MoveKind, Ply, Role};
use crate::search::Aim;
use crate::skill::Skill;
use crate::words::msg;

/// In the hard ones, some of the checks lose the piece.
pub fn give(brief: &mut Brief) -> Option<Vec<Step>> {
    brief.come_across(Style::Middlegame, |brief, ply| {
        let game = steps::after(ply);
        let before = *game.position();
        let checks: Vec<Move> =
            before.legal_moves().into_iter().filter(|&m| before.after(m).is_check()).collect();
        require(!before.is_check() && (1..=3).contains(&checks.len()) && is_calm(&before))?;
        require(checks.iter().all(|check| check.kind == MoveKind::Plain))?;
        let is_safe = |&played: &Move| Aim::Safely.is_met(Ply { before, played });
        let step = if brief.difficulty == Difficulty::Hard {
            steps::one_move(game, msg!("drill-check-safely"), &[Aim::Check, Aim::Safely], |all| {
                all.len() < checks.len()
            })
        } else {
            steps::one_move(game, msg!("drill-check"), &[Aim::Check], |all| all.iter().any(is_safe))
        };
        Some(vec![step?])
    })
}

/// Each of the three ways out is the one to find as often as the others.
pub fn escape(brief: &mut Brief) -> Option<Vec<Step>> {
    let way = brief.one_of([Aim::MoveThe(Role::King), Aim::Block, Aim::CaptureChecker]);
    brief.come_across(Style::Attack(!brief.us), |brief, ply| {
        let before = ply.after();
        require(before.is_check() && best_capture(&ply.before) < 3)?;
        let escapes = before.legal_moves();
        let takes_that_way = |&played: &Move| way.is_met(Ply { before, played });
        require(
            escapes.iter().any(takes_that_way) && escapes.iter().all(|m| m.kind == MoveKind::Plain),
        )?;
        let game = steps::showing(ply);
        let step = match way {
            _ if escapes.iter().all(takes_that_way)
                && escapes.len() <= brief.by_difficulty(4, 3, 2) =>
            {
                steps::one_move(game, msg!("drill-escape"), &[Aim::EscapeCheck], |_| true)
            }
            Aim::Block => steps::one_move(game, msg!("drill-block"), &[way], |_| true),
            Aim::CaptureChecker => {
                steps::one_move(game, msg!("drill-capture-checker"), &[way], |_| true)
            }
            _ => None,
        };
        Some(vec![step?])
    })
}

pub fn is_it_legal(brief: &mut Brief) -> Option<Vec<Step>> {
    brief.come_across(Style::Attack(!brief.us), |brief, ply| {
        let position = ply.after();
        let game: Game = match brief.skill {
            Skill::EscapingCheck => {
                require(position.is_check() && quiet_moves(&ply.before).contains(&ply.played))?;
                steps::showing(ply)
            }
            skill => {
                let has_pin = !position.placement().pinned(brief.us).is_empty();
                require(!position.is_check() && (has_pin || skill != Skill::PinnedPieces))?;
                require(is_calm(&position))?;
                steps::after(ply)
            }
        };
        legality::twins(brief, game)
    })
}
