//! The ways of asking about castling.

use super::castling_scenes::{Scenes, Wings, ready_to_castle, scenes};
use crate::board::{Mark, Tone};
use crate::drill::{Brief, require, steps};
use crate::lesson::{Question, Step, Task};
use crate::rules::{Game, Reason, Role, Square, Wing, judge};
use crate::search::Aim;
use crate::words::{Message, msg};

pub fn castle(brief: &mut Brief) -> Option<Vec<Step>> {
    let wing = brief.one_of(Wing::ALL);
    let setup = ready_to_castle(brief, wing, Wings::One)?;
    let game = Game::new(setup.check().ok()?.pass()?);
    let aim = if wing == Wing::Kingside { Aim::Kingside } else { Aim::Queenside };
    let step = steps::one_move(game, msg!("drill-castle", wing = wing), &[aim], |_| true)?;
    Some(vec![step.more(msg!("drill-which-wing-is-which"))])
}

pub fn castle_where_allowed(brief: &mut Brief) -> Option<Vec<Step>> {
    let Scenes { wing, refused, .. } = scenes(brief, Wings::Both)?;
    let (position, attempt) = (*refused.position(), wing.castling(brief.us).attempt());
    let illegal = judge(&refused, attempt).err()?;
    let step =
        steps::one_move(refused, msg!("drill-castle-where-allowed"), &[Aim::Castle], |_| true)?;
    let why = msg!("drill-other-wing-refused", wing = wing, why = illegal.message().title());

    let marks = Mark::of_refusal(&position, &illegal, None);
    Some(vec![step.more(unmoved()).moral(why, marks)])
}

pub fn is_it_legal(brief: &mut Brief) -> Option<Vec<Step>> {
    let Scenes { wing, allowed, refused } = scenes(brief, Wings::One)?;
    let say = msg!("drill-may-castle", color = brief.us, wing = wing);
    let ask = |game| {
        steps::is_it_legal(game, wing.castling(brief.us).attempt(), say.clone()).more(unmoved())
    };
    let (moral, marks) = why_allowed(&allowed, wing);
    Some(vec![ask(allowed).moral(moral, marks), ask(refused)])
}

pub fn which_wing(brief: &mut Brief) -> Option<Vec<Step>> {
    let Scenes { allowed, refused, .. } = scenes(brief, Wings::Both)?;
    // Each of the four answers is then about as likely as the others.
    let game = if brief.rng.u8(..4) == 0 { allowed } else { refused };
    let say = msg!("drill-which-wing", color = brief.us);
    Some(vec![steps::step(game, say, Task::Ask(Question::WhichWing)).more(unmoved())])
}

pub fn why_not(brief: &mut Brief) -> Option<Vec<Step>> {
    let Scenes { wing, refused, .. } = scenes(brief, Wings::One)?;
    let attempt = wing.castling(brief.us).attempt();
    let truth = judge(&refused, attempt).err()?.reason();
    let mut options = vec![
        (Reason::CastleKingMoved, msg!("because-king-moved")),
        (Reason::CastleRookMoved, msg!("because-rook-moved")),
        (Reason::CastleBlocked, msg!("because-blocked")),
        (Reason::CastleOutOfCheck, msg!("because-in-check")),
        (Reason::CastleThroughCheck, msg!("because-through-check")),
        (Reason::CastleIntoCheck, msg!("because-into-check")),
    ];
    require(options.iter().any(|(reason, _)| *reason == truth))?;
    for _ in 0..2 {
        options.remove(brief.pick((0..options.len()).filter(|&index| options[index].0 != truth))?);
    }
    let say = msg!("drill-why-not", color = brief.us, wing = wing);
    Some(vec![
        steps::step(refused, say, Task::Ask(Question::WhyNot(attempt, options))).more(unmoved()),
    ])
}

fn unmoved() -> Message {
    msg!("drill-unmoved")
}

/// Speaks of whatever made it look illegal.
fn why_allowed(game: &Game, wing: Wing) -> (Message, Vec<Mark>) {
    let (board, us) = (game.position().placement(), game.position().turn());
    let castling = wing.castling(us);
    let attack_on = |square| {
        let attacker = board.among(board.attackers(square, !us)).next()?;
        Some((attacker, vec![Mark::Arrow(attacker.square, square, Tone::Guide)]))
    };
    let crossed = Square::B1.relative_to(us);
    let has_moved =
        |role| game.plies().iter().any(|ply| ply.mover() == us && ply.played.role == role);
    if let Some((attacker, marks)) = attack_on(castling.rook_from) {
        (msg!("allowed-rook-attacked", attacker = attacker), marks)
    } else if let Some((attacker, marks)) = attack_on(crossed).filter(|_| wing == Wing::Queenside) {
        (msg!("allowed-rook-crosses", attacker = attacker, square = crossed), marks)
    } else if game.plies().iter().any(|ply| ply.mover() == us && ply.before.is_check()) {
        (msg!("allowed-checked-earlier"), Vec::new())
    } else if has_moved(Role::Rook) {
        (msg!("allowed-other-rook"), Vec::new())
    } else {
        let walk = [castling.king_from, castling.rook_to, castling.king_to];
        (msg!("allowed-plainly", squares = Message::list(walk)), walk.map(Mark::Light).into())
    }
}
