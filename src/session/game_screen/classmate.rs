//! A game against a classmate. Each has it on a screen of their own, which follows the other's.

use super::{GameScreen, Question};
use crate::board::Reaction;
use crate::play::{Declaration, Ending};
use crate::rules::Ply;
use crate::session::{Event, Journal};
use crate::words::msg;

/// A game as one of its players has it.
#[derive(Default)]
pub struct Relay {
    plies: Vec<Ply>,
    declared: Option<Declaration>,
    draw_offer: Option<DrawOffer>,
}

/// How one player stands to an offer of a draw. It lapses with the next move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrawOffer {
    Made,
    Heard,
    Declined,
}

impl GameScreen {
    pub(super) fn is_classmates_turn(&self) -> bool {
        self.is_apart && self.game.terms.learner() != Some(self.game.game().position().turn())
    }

    pub(in crate::session) fn relay(&self) -> Relay {
        let declared = match self.game.ending() {
            Some(Ending::Declared(how)) => Some(how),
            _ => None,
        };
        let draw_offer = match self.turn.draw_offer {
            Some(DrawOffer::Heard) if self.question.is_none() => Some(DrawOffer::Declined),
            offer => offer,
        };
        Relay { plies: self.game.game().plies().to_vec(), declared, draw_offer }
    }

    /// Catches up with the other's game. Doing so twice changes nothing.
    pub(in crate::session) fn follow(
        &mut self,
        other: &Relay,
        journal: &mut Journal,
    ) -> Vec<Event> {
        self.is_apart = true;
        let mut events = Vec::new();
        if self.game.ending().is_some() {
            return events;
        }
        for ply in other.plies.strip_prefix(self.game.game().plies()).unwrap_or_default() {
            self.game.play(ply.played);
            events = self.go_on_in_silence();
            self.explain_if_new(ply.played);
        }
        match (other.declared, other.draw_offer, self.turn.draw_offer) {
            (Some(declaration), ..) => events = self.declare(declaration),
            _ if other.plies.len() != self.plies() => {}
            (_, Some(DrawOffer::Made), None) if !self.is_young() => {
                self.turn.draw_offer = Some(DrawOffer::Heard);
                let color = self.game.game().position().turn();
                events = self.ask(Question::AcceptDraw, msg!("ask-draw", color = color));
            }
            (_, Some(DrawOffer::Declined), Some(DrawOffer::Made)) => {
                self.turn.draw_offer = Some(DrawOffer::Declined);
                events = self.say(Reaction::note(msg!("pair-draw-declined")));
            }
            _ => {}
        }
        self.settle(false, events, journal)
    }

    /// Once in a turn, so that nobody can be pestered.
    pub(super) fn offer_draw(&mut self) -> Vec<Event> {
        let news = match self.turn.draw_offer.get_or_insert(DrawOffer::Made) {
            DrawOffer::Declined => msg!("pair-draw-declined"),
            DrawOffer::Made | DrawOffer::Heard => msg!("pair-draw-offered"),
        };
        self.say(Reaction::note(news))
    }
}
