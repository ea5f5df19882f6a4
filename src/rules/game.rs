use super::{Color, Move, Position};

/// A position together with the known moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    plies: Vec<Ply>,
    position: Position,
}

/// One side's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub before: Position,
    pub played: Move,
}

impl Ply {
    pub fn mover(&self) -> Color {
        self.before.turn()
    }

    pub fn after(&self) -> Position {
        self.before.after(self.played)
    }
}

impl Game {
    pub fn new(position: Position) -> Self {
        Self { plies: Vec::new(), position }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first known move.
    pub fn start(&self) -> &Position {
        self.plies.first().map_or(&self.position, |ply| &ply.before)
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// Plays a legal move of the current position.
    pub fn play(&mut self, played: Move) {
        self.plies.push(Ply { before: self.position, played });
        self.position = self.position.after(played);
    }

    /// Skips the turn of a side that is not in check.
    pub fn pass(&mut self) {
        self.position = self.position.pass().unwrap_or(self.position);
    }

    /// How often the current position has stood on the board, this time included.
    pub fn occurrences(&self) -> usize {
        let now = self.position.essence();
        1 + self.plies.iter().filter(|ply| ply.before.essence() == now).count()
    }
}
