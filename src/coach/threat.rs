//! "What is my opponent threatening?": what they would do if it were their move again.

use crate::board::{Mark, Tone};
use crate::idea::{Idea, LOOK, Listener, search};
use crate::rules::{Position, Status};
use crate::search::{Limit, Search};
use crate::words::{Message, msg};

/// The threat, one answer, and what follows it.
const PLIES: i8 = 3;

/// A search for what the other side threatens.
pub struct Lookout {
    position: Position,
    /// A side that is in check cannot wait, and need not ask.
    waiting: Option<(Position, Search)>,
}

impl Lookout {
    pub fn new(position: Position) -> Self {
        let begin =
            |it: Position| (it, search(it, it.legal_moves(), Limit { plies: PLIES, ..LOOK }));
        Self { position, waiting: position.pass().map(begin) }
    }

    /// Looks for a moment. In the end it gives the threat in words and arrows.
    pub fn work(&mut self) -> Option<(Message, Vec<Mark>)> {
        let Some((waiting, search)) = &mut self.waiting else {
            let marks = Mark::checks(&self.position).collect();
            return Some((Status::Check.message(&self.position), marks));
        };
        Some(match Idea::of(None, *waiting, &search.work()?) {
            Some(idea) => (warning(&idea), idea.marks(Tone::Danger)),
            None => (msg!("threat-none", color = waiting.turn()), Vec::new()),
        })
    }
}

fn warning(idea: &Idea) -> Message {
    let (color, sequence) = (idea.winner(), &idea.sequence);
    let outcome = match sequence.is_mate() {
        true => msg!("threat-mate", color = color, moves = sequence.plies.len().div_ceil(2)),
        false => msg!("threat-material", color = color, prize = sequence.spoils(color)),
    };
    outcome.then([idea.how(Listener(!color))])
}
