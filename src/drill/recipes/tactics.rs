use cozy_chess::{get_between_rays, get_line_rays};

use crate::board::{Mark, Tone};
use crate::drill::edit::replay;
use crate::drill::player::Style;
use crate::drill::positions::{best_capture, is_calm};
use crate::drill::{Brief, Difficulty, require, steps};
use crate::idea::{self, GLANCE};
use crate::lesson::{Choice, Step};
use crate::rules::{Game, Move, MoveKind, Ply, Position, Role, Setup};
use crate::search::material::{self, WORTH_WINNING, exchange, value};
use crate::search::{Aim, PAWN};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// Whether something simpler or greater than the theme is on offer, or the special moves come into it.
pub fn is_distracting(position: &Position) -> bool {
    let is_special = |m: &Move| matches!(m.kind, MoveKind::EnPassant | MoveKind::Promotion(_));
    position.is_check()
        || position.legal_moves().iter().any(|m| is_special(m) || position.after(*m).is_checkmate())
}

/// Past the easy ones, there is also a protected piece that could be taken.
pub fn free_piece(brief: &mut Brief) -> Option<Vec<Step>> {
    brief.come_across(Style::Middlegame, |brief, ply| {
        let before = ply.after();
        require(ply.played.captured.is_none() && best_capture(&before) >= value(Role::Knight))?;

        require(!is_distracting(&before) && best_capture(&ply.before) == 0)?;
        let captures: Vec<Move> =
            before.legal_moves().into_iter().filter(|m| m.captured.is_some()).collect();
        let suits = |all: &[Move]| {
            let wins_it = |&played: &Move| {
                played.to == all[0].to
                    && material::gains(Ply { before, played }, value(Role::Knight))
            };
            let mut others = captures.iter().filter(|capture| !all.contains(capture)).peekable();
            all.iter().all(wins_it)
                && (brief.difficulty == Difficulty::Easy || others.peek().is_some())
                && others.all(|&other| exchange(&before, other) <= 0)
        };
        let step = steps::one_move(
            steps::after(ply),
            msg!("drill-free-piece"),
            &[Aim::Capture, Aim::Safely],
            suits,
        )?;
        let taken = steps::first_answer(&step)?.played;
        let moral = msg!("drill-was-unprotected", victim = taken.victim(brief.us)?);
        Some(vec![
            step.more(msg!("drill-free-means"))
                .hint(Skill::FreeCaptures.rule())
                .moral(moral, [Mark::Ring(taken.to, Tone::Guide)]),
        ])
    })
}

pub fn save(brief: &mut Brief) -> Option<Vec<Step>> {
    brief.come_across(Style::Middlegame, |brief, ply| {
        let before = ply.after();
        let passed = before.pass().filter(|_| ply.played.captured.is_none())?;
        let mut threats = passed.legal_moves();
        threats.retain(|&threat| threat.captured.is_some() && exchange(&passed, threat) > 0);
        let [threat] = threats[..] else { return None };
        require(exchange(&passed, threat) >= WORTH_WINNING && best_capture(&before) == 0)?;
        require(!is_distracting(&before) && !is_distracting(&passed) && is_calm(&ply.before))?;
        // Every right move must really end the danger, and every wrong one must lose something at once.
        let is_clear = |played: Move| match material::refutation(Ply { before, played }, 0) {
            Ok(None) => played.captured.is_some() || is_out_of_danger(&before.after(played)),
            Ok(Some(reply)) => reply.captured.is_some(),
            Err(_) => false,
        };
        require(before.legal_moves().into_iter().all(is_clear))?;
        let step =
            steps::one_move(steps::showing(ply), msg!("drill-save"), &[Aim::LoseNothing], |_| {
                true
            })?;
        let (attacker, victim) =
            (passed.placement().placed(threat.from)?, threat.victim(!brief.us)?);
        let moral = msg!(
            "drill-saved",
            attacker = attacker,
            role = victim.piece.role,
            square = victim.square
        );
        Some(vec![
            step.more(msg!("drill-lose-nothing"))
                .moral(moral, [Mark::of_move(threat, Tone::Guide)]),
        ])
    })
}

/// A capture tempts, and loses. Any move that gives nothing away is right.
pub fn nothing_to_win(brief: &mut Brief) -> Option<Vec<Step>> {
    brief.come_across(Style::Middlegame, |_, ply| {
        let before = ply.after();
        let (moves, passed) = (before.legal_moves(), before.pass()?);
        require(
            ply.played.captured.is_none() && best_capture(&before) + best_capture(&passed) == 0,
        )?;
        require(moves.iter().any(|&it| it.captured.is_some() && exchange(&before, it) < 0))?;
        require(!is_distracting(&before) && !is_distracting(&passed))?;
        let best = idea::search(before, moves.clone(), GLANCE).finish().score;
        require(best == PAWN * material::lead(before.placement(), before.turn()))?;
        let suits = |safe: &[Move]| 4 * safe.len() <= 3 * moves.len();
        let say = msg!("drill-nothing-to-win");
        let step = steps::one_move(steps::after(ply), say, &[Aim::LoseNothing], suits)?;
        Some(vec![step.moral(msg!("drill-nothing-won"), [])])
    })
}

/// A check that only puts off the capture does not count.
fn is_out_of_danger(theirs: &Position) -> bool {
    !theirs.is_check() || {
        let board = theirs.placement();
        let ours = board.side(!theirs.turn()) - board.role(Role::Pawn);
        ours.into_iter().all(|square| board.attackers(square, theirs.turn()).is_empty())
    }
}

/// One capture and one capture back, with nothing more to come.
pub fn trade(brief: &mut Brief) -> Option<Vec<Step>> {
    let wanted = brief.one_of([1, 0, -1]);
    brief.come_across(Style::Middlegame, |_, ply| {
        let before = ply.after();
        let is_plain_trade = |&played: &Move| {
            let (ply, gain) = (Ply { before, played }, material::haul(played) - value(played.role));
            played.captured.is_some()
                && gain.signum() == wanted
                && gain == exchange(&before, played)
                && ply.after().capture_of(played.to).is_some()
                && material::gains(ply, gain)
                && !material::gains(ply, gain + 1)
        };
        let played = before
            .legal_moves()
            .into_iter()
            .find(is_plain_trade)
            .filter(|_| !is_distracting(&before))?;
        let (taken, back) = (played.captured?, before.after(played).capture_of(played.to)?);
        let points = |role| msg!("drill-points", role = role, points = value(role).unsigned_abs());
        let sum = msg!("drill-trade-sum", taken = points(taken), given = points(played.role));
        let labels = [
            (1, msg!("answer-good-trade")),
            (0, msg!("answer-even-trade")),
            (-1, msg!("answer-bad-trade")),
        ];
        let choices = labels.map(|(sign, label)| Choice {
            label,
            is_right: sign == wanted,
            why: Some(sum.clone()),
        });
        let step = steps::choose(
            steps::after(ply),
            msg!("drill-trade", role = played.role, square = played.to),
            choices.into(),
        );
        let step = Step { marks: vec![Mark::of_move(played, Tone::Guide)], ..step };
        Some(vec![
            step.hint(Skill::Trades.rule()).moral(
                sum,
                [Mark::of_move(played, Tone::Guide), Mark::of_move(back, Tone::Danger)],
            ),
        ])
    })
}

pub fn fork(brief: &mut Brief) -> Option<Vec<Step>> {
    brief.come_across(Style::Attack(brief.us), |_, ply| {
        require(ply.played.captured.is_none())?;
        tactic(steps::after(ply), Aim::Fork, msg!("drill-fork"))
    })
}

pub fn pin_or_skewer(brief: &mut Brief) -> Option<Vec<Step>> {
    let (aim, prompt) =
        brief.one_of([(Aim::Pin, msg!("drill-pin")), (Aim::Skewer, msg!("drill-skewer"))]);
    let setup = Setup { turn: brief.us, ..brief.middlegame()? };
    require(is_calm(replay(setup, &[])?.position()))?;
    (0..60).find_map(|_| tactic(lined_up(brief, setup, aim)?, aim, prompt.clone()))
}

/// Puts one of their pieces in line with their king or queen, and one of ours a move away from that line.
/// Waiting for it to happen in play takes too long.
fn lined_up(brief: &mut Brief, mut setup: Setup, aim: Aim) -> Option<Game> {
    let (board, us) = (&mut setup.placement, brief.us);
    let [pawns, knights, queens, kings] =
        [Role::Pawn, Role::Knight, Role::Queen, Role::King].map(|role| board.role(role));
    let royal = brief.pick(board.side(!us) & (kings | queens))?;
    let attacker = brief.pick(board.among(board.side(us) - pawns - knights - kings))?;
    let victim = brief.pick(board.among(board.side(!us) - pawns - kings - royal.bitboard()))?;
    require(aim == Aim::Skewer || value(attacker.piece.role) < value(victim.piece.role))?;
    [attacker, victim].iter().for_each(|placed| board.clear(placed.square));

    let sight = |square, blockers| attacker.piece.on(square).attacks(blockers);
    let occupied = board.occupied();
    let post = brief.pick(sight(royal, occupied) - occupied)?;
    let squares = match aim {
        Aim::Pin => get_between_rays(post, royal),
        _ => sight(post, occupied - royal.bitboard()) - sight(post, occupied),
    };
    brief.settle(board, victim.piece, squares)?;
    brief.settle(board, attacker.piece, sight(post, occupied) - get_line_rays(post, royal))?;
    replay(setup, &[])
}

/// The prompt's title is the task, and the rest says what the word means.
fn tactic(game: Game, aim: Aim, prompt: Message) -> Option<Vec<Step>> {
    let before = *game.position();
    let moves = before.legal_moves();
    let is_shaped = |&played: &Move| {
        played.captured.is_none()
            && played.role != Role::King
            && exchange(&before, played) >= 0
            && aim.is_met(Ply { before, played })
    };
    let wins = |&played: &Move| Aim::WinMaterial.is_met(Ply { before, played });
    require(moves.iter().filter(|played| is_shaped(played)).any(wins))?;
    require(is_calm(&before) && !is_distracting(&before))?;
    // No move that wins as much may be refused, and none is right for being a plain capture.
    let suits = |all: &[Move]| {
        moves.iter().filter(|played| wins(played)).eq(all) && all.iter().all(is_shaped)
    };
    Some(vec![steps::one_move(game, prompt.title(), &[aim, Aim::WinMaterial], suits)?.more(prompt)])
}
