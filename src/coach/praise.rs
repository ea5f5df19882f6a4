//! Praise for a move that nothing bettered, and that did something a beginner can be proud of.

use super::finishing::{WELL_AHEAD, is_even_trade};
use super::{Finding, Kind, Proof};
use crate::idea::{self, Idea, Sequence};
use crate::rules::{MoveKind, Ply, Role};
use crate::search::material::{WORTH_WINNING, exchange, haul, lead};
use crate::search::{Line, Theme};
use crate::words::msg;

/// `line` is the best play that starts with the move.
pub fn earned(previous: Option<Ply>, ply: Ply, line: &Line) -> Option<Finding> {
    let (played, gain) = (ply.played, Sequence::new(ply.before, line).gain());
    // Taking back only evens things out.
    let just_lost = previous.map_or(0, |previous| haul(previous.played));
    let wins = !line.is_win() && gain - just_lost >= WORTH_WINNING;
    let idea = Idea::of(previous, ply.before, line).filter(|_| wins);
    let tactic = idea.as_ref().and_then(Idea::made_at_once).map(|motif| motif.theme());
    let tactic = tactic.filter(|theme| !matches!(theme, Theme::HangingPiece | Theme::Promotion));
    let text = if line.is_loss() || gain < 0 {
        return None;
    } else if ply.after().is_checkmate() {
        msg!("praise-mate")
    } else if ply.before.pass().is_some_and(|waiting| waiting.mating_move().is_some()) {
        msg!("praise-stopped-mate")
    } else if let Some(theme) = tactic {
        msg!("praise-tactic", motif = idea::name(theme))
    } else if let Some(role) = played.captured.filter(|&role| wins && role != Role::Pawn) {
        msg!("praise-capture", role = role)
    } else if is_rescue(ply) {
        msg!("praise-saved", role = played.role)
    } else if is_even_trade(ply)
        && just_lost == 0
        && lead(ply.before.placement(), ply.mover()) >= WELL_AHEAD
    {
        msg!("praise-traded")
    } else if matches!(played.kind, MoveKind::Castle(_)) {
        msg!("praise-castled")
    } else {
        return None;
    };
    Some(Finding { idea, ..Finding::new(Kind::Praise, text, Proof::Squares(played.to.bitboard())) })
}

/// Whether a move takes a piece out of danger, and captures nothing.
fn is_rescue(Ply { before, played }: Ply) -> bool {
    let threat =
        before.pass().and_then(|waiting| Some((waiting, waiting.capture_of(played.from)?)));
    played.captured.is_none()
        && threat.is_some_and(|(waiting, capture)| exchange(&waiting, capture) >= WORTH_WINNING)
}
