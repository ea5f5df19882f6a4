//! Why a tactic works or fails, in words and on the board.

use crate::board::{Mark, Tone};
use crate::rules::{Move, Piece, Placed, Ply, Position};
use crate::search::{LineUp, Motif, material};
use crate::words::{Message, msg};

pub fn explain(motif: &Motif) -> (Message, Vec<Mark>) {
    let arrow = |from: Placed, to: Placed| Mark::Arrow(from.square, to.square, Tone::Danger);
    let along = |line: &LineUp| {
        vec![arrow(line.attacker, line.behind), Mark::Ring(line.front.square, Tone::Danger)]
    };
    match motif {
        Motif::Fork { attacker, targets } => (
            msg!(
                "motif-fork",
                role = attacker.piece.role,
                targets = Message::list(targets.clone())
            ),
            targets.iter().map(|&target| arrow(*attacker, target)).collect(),
        ),
        Motif::Pin(line) => {
            (msg!("motif-pin", front = line.front, behind = line.behind), along(line))
        }
        Motif::Skewer(line) => {
            (msg!("motif-skewer", front = line.front, behind = line.behind), along(line))
        }
    }
}

/// Why a move does not come out `least` up, and the reply that shows it.
pub fn shortfall(ply: Ply, least: i32) -> (Message, Option<Move>) {
    let Ok(Some(reply)) = material::refutation(ply, least) else {
        return (msg!("miss-other"), None);
    };
    let (after, color) = (ply.after(), !ply.mover());
    let (told, then) = (reply.describe(color), after.after(reply));
    // What is left of the move's gain once the captures on the reply's square are over.
    let gain = material::haul(ply.played) - material::exchange(&after, reply).max(0);
    let fact = match reply.captured {
        _ if then.is_checkmate() => told.then([msg!("miss-mated")]),
        Some(role) if gain < 0 => {
            let taker = Piece::new(color, reply.role).on(reply.from);
            let is_trade = ply.played.captured.is_some()
                || material::exchange(&after, reply) < material::haul(reply);
            let price = is_trade.then(|| msg!("miss-bad-trade", points = gain.unsigned_abs()));
            msg!("miss-loses", taker = taker, role = role, square = reply.to).then(price)
        }
        Some(_) if least > 0 => told.then([msg!("miss-wins-only", points = gain.unsigned_abs())]),
        // Any reply would do, so none is worth showing.
        None if least > 0 && !then.is_check() && !after.is_check() && !is_threat(ply) => {
            return (msg!("miss-wins-only", points = gain.unsigned_abs().min(1)), None);
        }
        _ => {
            let outcome =
                if least > 0 { msg!("miss-wins-too-little") } else { msg!("miss-loses-later") };
            msg!("miss-answer", color = color).then([told, outcome])
        }
    };
    (fact, Some(reply))
}

/// Whether the move would win something, if there were no reply.
fn is_threat(ply: Ply) -> bool {
    let gains = |again: Position| {
        again
            .legal_moves()
            .into_iter()
            .any(|next| material::exchange(&again, next) >= material::WORTH_WINNING)
    };
    material::haul(ply.played) > 1 || ply.after().pass().is_some_and(gains)
}
