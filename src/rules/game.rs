use super::{Color, Move, Position, san};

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

    pub fn san(&self) -> String {
        san(&self.before, self.played)
    }

    /// `12. Nf3` or `12... Nf6`.
    pub fn numbered(&self) -> String {
        let dots = if self.mover() == Color::White { "." } else { "..." };
        format!("{}{dots} {}", self.before.move_number(), self.san())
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

    /// On a teaching board, one side may move several times running.
    pub fn play_in_any_turn(&mut self, played: Move) {
        if !self.position.placement().side(self.position.turn()).has(played.from) {
            self.pass();
        }
        self.play(played);
    }

    /// Takes moves back until only so many are left.
    pub fn rewind(&mut self, plies: usize) {
        if let Some(first_undone) = self.plies.get(plies) {
            self.position = first_undone.before;
            self.plies.truncate(plies);
        }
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
