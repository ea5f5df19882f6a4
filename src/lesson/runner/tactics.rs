//! Why a tactic works or fails, in words and on the board.

use crate::lesson::{Mark, Tone};
use crate::rules::{Move, Piece, Placed, Ply};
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
    let answer = msg!("miss-answer", color = color).then([reply.describe(color)]);
    let fact = match reply.captured {
        _ if after.after(reply).is_checkmate() => answer.then([msg!("miss-mated")]),
        Some(role) if least <= 0 => {
            let taker = Piece::new(color, reply.role).on(reply.from);
            let price = (material::exchange(&after, reply) < material::haul(reply))
                .then(|| msg!("miss-bad-trade"));
            msg!("miss-loses", taker = taker, role = role, square = reply.to).then(price)
        }
        _ if least <= 0 => answer.then([msg!("miss-loses-later")]),
        _ => answer.then([msg!("miss-wins-too-little")]),
    };
    (fact, Some(reply))
}
