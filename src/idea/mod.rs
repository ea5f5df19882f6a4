//! Why a line of play wins, in words and arrows. The coach, lessons, drills and `explain` share it.

mod blunder;
mod motifs;
mod names;
mod sequence;
#[cfg(test)]
mod tests;

pub use blunder::Blunder;
pub use motifs::{marks, name};
pub use names::Listener;
pub use sequence::Sequence;

use crate::board::{Frame, Mark, Tone};
use crate::rules::{Color, Move, Ply, Position};
use crate::search::{Breadth, Limit, Line, Motif, Scale, Search, Sighting, Theme};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// Within an action, such as a wrong answer in a lesson: a few milliseconds.
pub const GLANCE: Limit = depth(4, 10_000);
/// For the coach, between a move and its answer.
pub const LOOK: Limit = depth(6, 100_000);
/// For somebody who has asked, and can wait a moment.
pub const STUDY: Limit = depth(24, 500_000);

/// Three moves, and the replies between them.
const PLIES_IN_SIGHT: usize = 5;

const fn depth(plies: i8, nodes: u32) -> Limit {
    Limit { plies, captures: 8, nodes, breadth: Breadth::Selective }
}

/// A search for material and mate alone, since only those can be shown to a beginner.
pub fn search(position: Position, candidates: Vec<Move>, limit: Limit) -> Search {
    Search::new(position, candidates, Scale::Material, limit)
}

/// A way to win material or give mate, with the motifs that make it work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    /// The winner moves first. It is never empty.
    pub sequence: Sequence,
    /// The index of the ply that mates, or wins most.
    climax: usize,
    /// The main one first.
    sightings: Vec<Sighting>,
}

impl Idea {
    /// `None` where the line wins nothing. `previous` is the move that led to `start`.
    pub fn of(previous: Option<Ply>, start: Position, line: &Line) -> Option<Self> {
        Self::in_sequence(previous, Sequence::new(start, line))
    }

    pub fn in_sequence(previous: Option<Ply>, sequence: Sequence) -> Option<Self> {
        let winner =
            sequence.winner().filter(|&it| Some(it) == sequence.plies.first().map(Ply::mover))?;
        Self::leading_to(sequence.climax(winner)?, previous, sequence)
    }

    fn leading_to(climax: usize, previous: Option<Ply>, sequence: Sequence) -> Option<Self> {
        let mut sightings = Motif::in_line(previous, &sequence.plies);
        // What comes after the win, or too far ahead to be seen, is not why the line works.
        sightings.retain(|it| {
            it.pays <= climax && (it.made < PLIES_IN_SIGHT || it.motif.theme().is_mate())
        });
        sightings.sort_by_key(|it| (it.pays != climax, it.motif.theme()));
        (climax < sequence.plies.len()).then_some(Self { sequence, climax, sightings })
    }

    pub fn first(&self) -> Ply {
        self.sequence.plies[0]
    }

    pub fn winner(&self) -> Color {
        self.first().mover()
    }

    /// How many of the winner's moves it takes to pay off.
    pub fn depth(&self) -> usize {
        self.climax / 2 + 1
    }

    /// Up to the winner's last move.
    pub fn line(&self) -> &[Ply] {
        let plies = &self.sequence.plies;
        &plies[..(plies.len() - 1) / 2 * 2 + 1]
    }

    /// Each once, and the main one first.
    pub fn themes(&self) -> Vec<Theme> {
        let mut themes = Vec::new();
        for theme in self.sightings.iter().map(|sighting| sighting.motif.theme()) {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        themes
    }

    /// The motif that is told. One that is only met on the way would distract.
    pub fn motif(&self) -> Option<&Motif> {
        self.main().map(|sighting| &sighting.motif)
    }

    /// The main motif, if the first move brings it about.
    pub fn made_at_once(&self) -> Option<&Motif> {
        self.main().filter(|sighting| sighting.made == 0).map(|sighting| &sighting.motif)
    }

    /// What to look for, with no square given away.
    pub fn nudge(&self) -> Message {
        let (sequence, first) = (&self.sequence, self.first().played);
        match (self.made_at_once(), first.captured) {
            (Some(motif), _) => motifs::nudge(motif.theme()),
            _ if sequence.is_mate() => msg!("nudge-mate", moves = sequence.plies.len().div_ceil(2)),
            (None, Some(_)) => msg!("nudge-capture", prize = sequence.spoils(self.winner())),
            (None, None) => msg!("nudge-threat", prize = sequence.spoils(self.winner())),
        }
    }

    pub fn skill(&self) -> Option<Skill> {
        self.motif().map(|motif| motif.theme().skill())
    }

    /// What it wins and how, said to the winner.
    pub fn message(&self) -> Message {
        let outcome = match self.sequence.is_mate() {
            true => msg!("idea-mates", moves = self.sequence.plies.len().div_ceil(2)),
            false => msg!("idea-wins", prize = self.sequence.spoils(self.winner())),
        };
        outcome.then([self.how(Listener(self.winner()))])
    }

    /// One sentence on how it works.
    pub fn how(&self, listener: Listener) -> Message {
        let (first, main) = (self.first(), self.main());
        let clause = main.map(|it| motifs::clause(&it.motif, listener));
        let names_the_move = self.made_at_once().is_some_and(motifs::names_its_move);
        match clause {
            Some(clause) if names_the_move => msg!("idea-at-once", clause = clause),
            Some(clause) => msg!("idea-after", start = listener.lead_in(first), clause = clause),
            None if self.climax == 0 => msg!("idea-at-once", clause = listener.finish(first)),
            None => {
                let clause = listener.outcome(self.sequence.plies[self.climax]);
                msg!("idea-after", start = listener.lead_in(first), clause = clause)
            }
        }
    }

    /// The first move, and what it would attack.
    pub fn marks(&self, tone: Tone) -> Vec<Mark> {
        let first = Mark::of_move(self.first().played, tone);
        let shown = self.made_at_once().into_iter().flat_map(|motif| marks(motif, tone));
        [first].into_iter().chain(shown.filter(|&mark| mark != first)).collect()
    }

    /// The line played out, with the motif drawn where it appears.
    pub fn frames(&self, tone: Tone) -> Vec<Frame> {
        let start = self.first().before;
        let mut frames = Frame::of_line(start, &self.sequence.moves(), tone);
        if let Some(main) = self.main().filter(|it| it.pays != it.made)
            && let Some(frame) = frames.get_mut(main.made)
        {
            frame.scene.marks = marks(&main.motif, tone);
        }
        frames
    }

    fn main(&self) -> Option<&Sighting> {
        self.sightings.first().filter(|sighting| sighting.pays == self.climax)
    }
}
