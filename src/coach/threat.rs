//! "What is my opponent threatening?": what they would do if it were their move again.

use super::examination::search;
use super::sequence::{Sequence, imagined};
use crate::board::{Mark, Tone};
use crate::rules::{Ply, Position, Status};
use crate::search::{Line, Search};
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
        let waiting =
            position.pass().map(|waiting| (waiting, search(waiting, waiting.legal_moves(), PLIES)));
        Self { position, waiting }
    }

    /// Looks for a moment. In the end it gives the threat in words and arrows.
    pub fn work(&mut self) -> Option<(Message, Vec<Mark>)> {
        let Some((waiting, search)) = &mut self.waiting else {
            return Some((
                Status::Check.message(&self.position),
                Mark::checks(&self.position).collect(),
            ));
        };
        let none = || (msg!("threat-none", color = waiting.turn()), Vec::new());
        Some(describe(*waiting, &search.work()?).unwrap_or_else(none))
    }
}

fn describe(waiting: Position, line: &Line) -> Option<(Message, Vec<Mark>)> {
    let (color, sequence) = (waiting.turn(), Sequence::new(waiting, &line.moves));
    let how = imagined(Ply { before: waiting, played: *line.moves.first()? });
    let (text, shown) = if line.is_win() {
        (
            msg!("threat-mate", color = color, how = how, moves = line.moves.len().div_ceil(2)),
            &line.moves,
        )
    } else if sequence.gain > 0 {
        let outcome = sequence.fork_at(0).into_iter().chain([sequence.balance(!color)]);
        (msg!("threat-material", color = color, how = how).then(outcome), &sequence.moves)
    } else {
        return None;
    };
    Some((
        text,
        shown
            .iter()
            .step_by(2)
            .take(2)
            .map(|&played| Mark::of_move(played, Tone::Danger))
            .collect(),
    ))
}
