//! Finding squares.

use super::activity::Activity;
use crate::board::{Controls, Effort, HintLevel, Input, Mark, Reaction, Scene, Tone, Verdict};
use crate::lesson::{Hunt, Need, Target};
use crate::rules::{Attempt, BitBoard, Game, Square, judge};
use crate::words::msg;

/// A step that is done by finding squares.
#[derive(Clone)]
pub struct Clicking {
    game: Game,
    hunt: Hunt,
    found: Vec<Square>,
    left: BitBoard,
}

impl Clicking {
    pub fn new(game: Game, hunt: Hunt) -> Self {
        Self { left: hunt.target.squares(game.position()), game, hunt, found: Vec::new() }
    }

    fn wrong(&self, square: Square) -> Reaction {
        let position = self.game.position();
        let piece = position.placement().placed(square);
        let fact = match (self.hunt.target, piece) {
            (Target::MovesOf(from), _) if from == square => {
                return Reaction::note(msg!("click-where-it-goes"));
            }
            (Target::MovesOf(from), _)
                if let Err(illegal) = judge(&self.game, Attempt::new(from, square)) =>
            {
                // Dots would mark the very squares that are wanted.
                let mut marks = Mark::of_refusal(position, &illegal, Some(square));
                marks.retain(|mark| !matches!(mark, Mark::Dot(_)));
                return Reaction::refusal(&illegal, Some(Attempt::new(from, square))).marked(marks);
            }
            (Target::AttackersOf(target), Some(piece)) if target != square => {
                msg!("click-not-attacker", piece = piece, square = target)
            }
            (Target::AttackedBy(from), Some(_))
                if let Some(piece) = position.placement().placed(from)
                    && position.placement().side(!piece.piece.color).has(square) =>
            {
                msg!("click-not-attacker", piece = piece, square = square)
            }
            (Target::Pinned, Some(piece)) => msg!("click-not-pinned", piece = piece),
            (Target::Light, _) => msg!("click-is-dark"),
            (Target::Dark, _) => msg!("click-is-light"),
            (_, Some(piece)) => msg!("click-is-piece", piece = piece),
            (target, None)
                if target.squares(position).is_subset(position.placement().occupied()) =>
            {
                msg!("click-is-empty")
            }
            (_, None) => msg!("click-is-square", square = square),
        };
        Reaction::miss(fact.then([msg!("try-again")]), None).marked([Mark::Cross(square)])
    }
}

impl Activity for Clicking {
    fn scene(&self) -> Scene {
        Scene::of_game(&self.game).marked(self.found.iter().copied().map(Mark::Tick))
    }

    fn controls(&self) -> Controls {
        let (found, total) = (self.found.len(), self.found.len() + self.left.len() as usize);
        let is_several = self.hunt.need == Need::All && total > 1;
        Controls::Squares { count: is_several.then(|| msg!("found", found = found, total = total)) }
    }

    fn input(&mut self, input: Input) -> Option<Reaction> {
        let (Input::Click(square) | Input::Move(Attempt { to: square, .. })) = input else {
            return None;
        };
        if self.found.contains(&square) {
            return Some(Reaction::note(msg!("click-already-found")));
        } else if !self.left.has(square) {
            return Some(self.wrong(square));
        }
        self.found.push(square);
        self.left -= square.bitboard();
        let is_done = self.left.is_empty() || self.hunt.need == Need::One;
        let verdict = if is_done { Verdict::Solved(Effort::AtPar) } else { Verdict::Progress };
        Some(Reaction::accepted(verdict, Vec::new()))
    }

    fn right_input(&self) -> Option<Input> {
        self.left.next_square().map(Input::Click)
    }

    fn hint(&mut self, level: HintLevel) -> Reaction {
        match (level, self.left.next_square()) {
            (HintLevel::Idea, _) | (_, None) => Reaction::hint(msg!("idea-click")),
            (level, Some(square)) => point_at(square, level),
        }
    }

    fn duplicate(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }

    fn can_undo(&self) -> bool {
        !self.found.is_empty()
    }

    fn undo(&mut self) {
        self.left |= self.found.pop().map_or(BitBoard::EMPTY, Square::bitboard);
    }
}

/// Narrows a square down to its file, and then gives it away.
pub fn point_at(square: Square, level: HintLevel) -> Reaction {
    if level == HintLevel::Answer {
        Reaction::hint(msg!("hint-square", square = square))
            .marked([Mark::Ring(square, Tone::Guide)])
    } else {
        Reaction::hint(msg!("hint-file"))
            .marked(square.file().bitboard().into_iter().map(Mark::Light))
    }
}
