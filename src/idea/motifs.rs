//! Each motif's words and arrows.

use super::Listener;
use crate::board::{Mark, Tone};
use crate::rules::Placed;
use crate::search::{Attack, Hindered, LineUp, Motif, Theme};
use crate::words::{Message, msg};

/// What would happen, without a capital or a full stop.
pub fn clause(motif: &Motif, listener: Listener) -> Message {
    let (name, locate) = (|piece| listener.name(piece), |piece| listener.locate(piece));
    match *motif {
        Motif::HangingPiece(Attack { attacker, target }) => {
            msg!("clause-hanging", target = locate(target), attacker = locate(attacker))
        }
        Motif::Fork { attacker, ref targets } => {
            let targets = Message::list(targets.iter().copied().map(locate));
            let square = attacker.square;
            msg!("clause-fork", square = square, attacker = name(attacker), targets = targets)
        }
        Motif::Pin(LineUp { front, behind, .. }, Hindered::Running) => {
            msg!("clause-pin-run", front = locate(front), behind = name(behind))
        }
        Motif::Pin(LineUp { front, behind, .. }, Hindered::Capturing) => {
            msg!("clause-pin-capture", front = locate(front), behind = name(behind))
        }
        Motif::Skewer(line) => {
            let [attacker, front, behind] = [line.attacker, line.front, line.behind].map(name);
            let square = line.attacker.square;
            msg!("clause-skewer", square = square, by = attacker, front = front, behind = behind)
        }
        Motif::DiscoveredAttack { mover, uncovered: Attack { attacker, target } } => {
            let (square, [mover, by, target]) = (mover.square, [mover, attacker, target].map(name));
            msg!("clause-discovered", square = square, mover = mover, by = by, target = target)
        }
        Motif::DoubleCheck { mover, uncovered: Attack { attacker, .. } } => {
            let (square, attacker) = (mover.square, name(attacker));
            msg!("clause-double-check", square = square, mover = name(mover), attacker = attacker)
        }
        Motif::TrappedPiece(Attack { target, .. }) => {
            msg!("clause-trapped", target = locate(target))
        }
        Motif::CapturingDefender { attack: Attack { attacker, target }, ward } => {
            let (attacker, guard) = (name(attacker), locate(target));
            msg!("clause-defender", attacker = attacker, guard = guard, ward = locate(ward))
        }
        Motif::Deflection { guard, square, .. } => {
            msg!("clause-deflection", guard = name(guard), square = square)
        }
        Motif::BackRankMate(Attack { attacker, target }) => {
            let (square, attacker) = (attacker.square, name(attacker));
            msg!("clause-back-rank", attacker = attacker, square = square, king = name(target))
        }
        Motif::SmotheredMate(Attack { attacker, target }) => {
            let (square, attacker) = (attacker.square, name(attacker));
            msg!("clause-smothered", attacker = attacker, square = square, king = name(target))
        }
        Motif::Promotion { pawn, square } => {
            msg!("clause-promotion", pawn = name(pawn), square = square)
        }
    }
}

/// Whether the motif's clause says which move makes it.
pub fn names_its_move(motif: &Motif) -> bool {
    !matches!(motif.theme(), Theme::Pin | Theme::TrappedPiece | Theme::Deflection)
}

/// "a fork"
pub fn name(theme: Theme) -> Message {
    match theme {
        Theme::HangingPiece => msg!("name-hanging"),
        Theme::Fork => msg!("name-fork"),
        Theme::Pin => msg!("name-pin"),
        Theme::Skewer => msg!("name-skewer"),
        Theme::DiscoveredAttack => msg!("name-discovered"),
        Theme::DoubleCheck => msg!("name-double-check"),
        Theme::TrappedPiece => msg!("name-trapped"),
        Theme::CapturingDefender => msg!("name-defender"),
        Theme::Deflection => msg!("name-deflection"),
        Theme::BackRankMate => msg!("name-back-rank"),
        Theme::SmotheredMate => msg!("name-smothered"),
        Theme::Promotion => msg!("name-promotion"),
    }
}

/// What to look for, with no piece or square given away.
pub fn nudge(theme: Theme) -> Message {
    match theme {
        Theme::HangingPiece => msg!("nudge-hanging"),
        Theme::Fork => msg!("nudge-fork"),
        Theme::Pin => msg!("nudge-pin"),
        Theme::Skewer => msg!("nudge-skewer"),
        Theme::DiscoveredAttack => msg!("nudge-discovered"),
        Theme::DoubleCheck => msg!("nudge-double-check"),
        Theme::TrappedPiece => msg!("nudge-trapped"),
        Theme::CapturingDefender => msg!("nudge-defender"),
        Theme::Deflection => msg!("nudge-deflection"),
        Theme::BackRankMate => msg!("nudge-back-rank"),
        Theme::SmotheredMate => msg!("nudge-smothered"),
        Theme::Promotion => msg!("nudge-promotion"),
    }
}

pub fn marks(motif: &Motif, tone: Tone) -> Vec<Mark> {
    let arrow = |from: Placed, to: Placed| Mark::Arrow(from.square, to.square, tone);
    let ring = |piece: Placed| Mark::Ring(piece.square, tone);
    match *motif {
        Motif::Fork { attacker, ref targets } => {
            targets.iter().map(|&target| arrow(attacker, target)).collect()
        }
        Motif::Pin(line, _) | Motif::Skewer(line) => {
            vec![arrow(line.attacker, line.behind), ring(line.front)]
        }
        Motif::HangingPiece(Attack { attacker, target })
        | Motif::TrappedPiece(Attack { attacker, target })
        | Motif::BackRankMate(Attack { attacker, target })
        | Motif::SmotheredMate(Attack { attacker, target })
        | Motif::DiscoveredAttack { uncovered: Attack { attacker, target }, .. } => {
            vec![arrow(attacker, target), ring(target)]
        }
        Motif::DoubleCheck { mover, uncovered: Attack { attacker, target } } => {
            vec![arrow(attacker, target), arrow(mover, target)]
        }
        Motif::CapturingDefender { attack: Attack { attacker, target }, ward } => {
            vec![arrow(attacker, target), ring(ward)]
        }
        Motif::Deflection { guard, square, .. } => vec![ring(guard), Mark::Ring(square, tone)],
        Motif::Promotion { pawn, square } => vec![Mark::Arrow(pawn.square, square, tone)],
    }
}
