//! Putting pieces from a tray onto the board.

use super::activity::Activity;
use super::clicking::point_at;
use crate::board::{Controls, Effort, HintLevel, Input, Mark, Reaction, Scene, Sign, Verdict};
use crate::rules::{Game, Piece, Placed, Placement, Role, Square};
use crate::words::{Message, msg};

const CORNERS_INWARDS: [Role; 6] =
    [Role::Rook, Role::Knight, Role::Bishop, Role::Queen, Role::King, Role::Pawn];

/// A step that is done by putting pieces on the board.
#[derive(Clone)]
pub struct Placing {
    board: Placement,
    /// In the order of the tray.
    left: Vec<Placed>,
    placed: Vec<Placed>,
    held: Option<Piece>,
    /// Whether the pieces go where a game starts them, so that we can say where that is.
    is_usual_start: bool,
}

impl Placing {
    pub fn new(game: &Game, wanted: Placement) -> Self {
        let start = Placement::start();
        let mut placing = Self {
            board: *game.position().placement(),
            left: wanted.all().collect(),
            placed: Vec::new(),
            held: None,
            is_usual_start: wanted.all().all(|piece| start.placed(piece.square) == Some(piece)),
        };
        placing.tidy();
        placing
    }

    /// Sorts the tray, and keeps a piece in hand while there is one.
    fn tidy(&mut self) {
        let order = |role| CORNERS_INWARDS.iter().position(|&other| other == role);
        self.left.sort_by_key(|p| (p.piece.color as u8, order(p.piece.role)));
        self.held = self.next().or(self.left.first().copied()).map(|next| next.piece);
    }

    fn next(&self) -> Option<Placed> {
        self.left.iter().copied().find(|wanted| Some(wanted.piece) == self.held)
    }

    fn home_of(&self, piece: Piece) -> Option<Message> {
        self.is_usual_start.then(|| msg!("place-home", role = piece.role, color = piece.color))
    }

    fn put(&mut self, square: Square) -> Option<Reaction> {
        let piece = self.held?;
        let Some(index) = self.left.iter().position(|&wanted| wanted == piece.on(square)) else {
            let fact = match self.board.placed(square) {
                Some(there) => msg!("place-taken", piece = there),
                None => msg!("place-wrong", piece = piece.name(), square = square),
            };
            return Some(
                Reaction::miss(fact.then(self.home_of(piece)), None).marked([Mark::Cross(square)]),
            );
        };
        self.board.put(piece.on(square));
        self.placed.push(self.left.remove(index));
        self.tidy();
        let verdict =
            if self.left.is_empty() { Verdict::Solved(Effort::AtPar) } else { Verdict::Progress };
        Some(Reaction::accepted(verdict, Vec::new()))
    }
}

impl Activity for Placing {
    fn scene(&self) -> Scene {
        Scene { placement: self.board, ..Scene::default() }
    }

    fn controls(&self) -> Controls {
        let alike = self.left.chunk_by(|a, b| a.piece == b.piece);
        Controls::Tray {
            pieces: alike.map(|run| (run[0].piece, run.len())).collect(),
            held: self.held,
        }
    }

    fn input(&mut self, input: Input) -> Option<Reaction> {
        match input {
            Input::Click(square) => self.put(square),
            Input::Hold(piece) if self.left.iter().any(|wanted| wanted.piece == piece) => {
                self.held = Some(piece);
                None
            }
            _ => None,
        }
    }

    fn right_input(&self) -> Option<Input> {
        Some(Input::Click(self.next()?.square))
    }

    fn hint(&mut self, level: HintLevel) -> Reaction {
        match (level, self.next()) {
            (HintLevel::Piece, Some(next)) => point_at(next.square, level),
            (HintLevel::Answer, Some(Placed { square, .. })) => {
                Reaction::hint(msg!("hint-slot", square = square))
                    .marked([Mark::Sign(square, Sign::Slot)])
            }
            _ => Reaction::hint(
                self.held.and_then(|p| self.home_of(p)).unwrap_or(msg!("idea-place")),
            ),
        }
    }

    fn duplicate(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }

    fn can_undo(&self) -> bool {
        !self.placed.is_empty()
    }

    fn undo(&mut self) {
        if let Some(last) = self.placed.pop() {
            self.board.clear(last.square);
            self.left.push(last);
            self.held = Some(last.piece);
            self.tidy();
        }
    }
}
