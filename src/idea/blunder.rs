//! Why a move loses material, or allows mate.

use cozy_chess::get_between_rays;

use super::names::mover;
use super::{GLANCE, Idea, Listener, Sequence, search};
use crate::rules::{Move, Placed, Ply, Role};
use crate::search::material::{WORTH_WINNING, exchange, haul};
use crate::search::{Line, Theme, is_in_danger};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// A move, and the other side's idea that punishes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// From the move itself on, so that what it took is counted.
    pub sequence: Sequence,
    pub punishment: Idea,
}

impl Blunder {
    /// `line` is the best play that starts with the move. It must lose `least` pawns, or the king.
    pub fn of(ply: Ply, line: &Line, least: i32) -> Option<Self> {
        let deep = Self::in_sequence(Sequence::new(ply.before, line), least)?;
        Some(deep.more_plainly(least).unwrap_or(deep))
    }

    /// By a short search of its own.
    pub fn at_a_glance(ply: Ply, least: i32) -> Option<Self> {
        Self::of(ply, &search(ply.before, vec![ply.played], GLANCE).finish(), least)
    }

    /// The same loss without the check or the trade that best play puts in first.
    fn more_plainly(&self, least: i32) -> Option<Self> {
        let (ply, after) = (self.ply(), self.ply().after());
        let prize = self.prize().filter(|&index| index > 1 && !self.sequence.is_mate())?;
        let at_once = after.capture_of(self.sequence.plies[prize].played.to)?;
        let is_same = haul(at_once) >= haul(self.sequence.plies[prize].played);
        let at_once = Some(at_once).filter(|&it| is_same && exchange(&after, it) >= least)?;
        let mut line = search(after, vec![at_once], GLANCE).finish();
        line.moves.insert(0, ply.played);
        Self::in_sequence(Sequence::new(ply.before, &line), least)
    }

    /// A piece that is taken at once is easier to see than a mate that follows moves later.
    pub fn without_a_far_mate(self) -> Self {
        let is_far = self.sequence.is_mate() && self.punishment.depth() > 2;
        let start = || Sequence { plies: self.sequence.plies[..2].to_vec() };
        let Ply { before, played } = self.punishment.first();
        let is_plain = is_far && exchange(&before, played) >= WORTH_WINNING;
        is_plain.then(|| Self::in_sequence(start(), WORTH_WINNING)).flatten().unwrap_or(self)
    }

    pub fn in_sequence(sequence: Sequence, least: i32) -> Option<Self> {
        let ply = *sequence.plies.first()?;
        let is_lost = sequence.winner() == Some(!ply.mover())
            && (sequence.is_mate() || -sequence.gain() >= least);
        let climax = sequence.climax(!ply.mover()).filter(|_| is_lost)?.checked_sub(1)?;
        let punishment = Idea::leading_to(climax, Some(ply), sequence.rest())?;
        Some(Self { sequence, punishment })
    }

    /// The piece that is lost, where it stands right after the move.
    fn victim(&self) -> Option<Placed> {
        let plies = &self.sequence.plies[..=self.prize()?];
        let (capture, between) = plies[1..].split_last()?;
        let start =
            between.iter().rev().fold(capture.played.victim(capture.mover())?.square, |at, ply| {
                if ply.mover() != capture.mover() && ply.played.to == at {
                    ply.played.from
                } else {
                    at
                }
            });
        self.ply().after().placement().placed(start)
    }

    /// Whether the very next move does the harm, so that no tactic is needed to see it.
    pub fn is_plain(&self) -> bool {
        self.prize() == Some(1)
    }

    /// Whether the very next move takes something greater than a pawn.
    pub fn drops_a_piece(&self) -> bool {
        self.is_immediate() && self.victim().is_some_and(|it| it.piece.role != Role::Pawn)
    }

    /// Whether the very next move takes the piece.
    fn is_immediate(&self) -> bool {
        self.prize() == Some(1) && !self.sequence.is_mate()
    }

    pub fn skill(&self) -> Skill {
        match self.punishment.motif().map(|motif| motif.theme()) {
            Some(theme) if theme.is_mate() => theme.skill(),
            _ if self.sequence.is_mate() && self.sequence.plies.len() > 2 => Skill::MateInTwo,
            _ if self.sequence.is_mate() => Skill::Checkmate,
            _ if self.is_trade() => Skill::Trades,
            None | Some(Theme::HangingPiece | Theme::Promotion) => Skill::SavingPieces,
            Some(theme) => theme.skill(),
        }
    }

    /// What is lost and why, said to whoever made the move.
    pub fn message(&self) -> Message {
        let (us, them) = (self.ply().mover(), !self.ply().mover());
        let how = self.punishment.how(Listener(us));
        if self.sequence.is_mate() {
            let moves = self.sequence.plies.len() / 2;
            return msg!("blunder-mate", color = them, moves = moves).then([how]);
        }
        let Some(victim) = self.victim() else { return msg!("blunder-promotion").then([how]) };
        let is_pinned = self.punishment.motif().is_some_and(|motif| motif.theme() == Theme::Pin);
        let price = self.sequence.takings(them).zip(self.sequence.takings(us));
        if self.is_immediate() && !is_pinned {
            let tally = price.map(|(lost, won)| msg!("blunder-tally", lost = lost, won = won));
            return self.exposure(victim).then(tally);
        }
        let piece = Listener(us).locate(victim);
        let is_alone = self.sequence.unanswered(them).len() == 1;
        let loss = match price {
            None => msg!("blunder-loses", piece = piece),
            Some((_, won)) if is_alone => msg!("blunder-loses-for", piece = piece, won = won),
            Some((lost, won)) => msg!("blunder-loses-for", piece = lost, won = won),
        };
        loss.then([how])
    }

    /// How the move left a piece to be taken at once.
    fn exposure(&self, victim: Placed) -> Message {
        let (ply, listener) = (self.ply(), Listener(self.ply().mover()));
        let (board, Move { from, to, .. }) = (ply.before.placement(), ply.played);
        let taker = mover(self.punishment.first());
        let (role, square, by) = (victim.piece.role, victim.square, listener.locate(taker));
        let was_in_danger = is_in_danger(board, victim);
        if self.is_trade() {
            msg!("blunder-bad-trade", taker = by, role = role)
        } else if square == to {
            msg!("blunder-unsafe-square", role = role, square = square, taker = by)
        } else if get_between_rays(taker.square, square).has(from) {
            msg!("blunder-uncovers", taker = by, piece = listener.locate(victim))
        } else if was_in_danger {
            msg!("blunder-still-in-danger", role = role, square = square, taker = by)
        } else if mover(ply).attacks(board.occupied()).has(square) {
            let guard = listener.name(mover(ply));
            msg!("blunder-unguards", guard = guard, role = role, square = square, taker = by)
        } else {
            msg!("blunder-leaves", role = role, square = square, taker = by)
        }
    }

    fn is_trade(&self) -> bool {
        let (played, reply) = (self.ply().played, self.punishment.first().played);
        self.is_immediate() && played.captured.is_some() && reply.to == played.to
    }

    fn prize(&self) -> Option<usize> {
        self.sequence.climax(!self.ply().mover())
    }

    fn ply(&self) -> Ply {
        self.sequence.plies[0]
    }
}
