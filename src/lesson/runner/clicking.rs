//! Finding squares.

use super::activity::Activity;
use crate::board::{Controls, Effort, HintLevel, Input, Mark, Reaction, Scene, Tone, Verdict};
use crate::lesson::{Hunt, Need, Target};
use crate::rules::{Attempt, BitBoard, Game, Placed, Role, Square, judge};
use crate::words::{Message, msg};

/// A step that is done by finding squares.
#[derive(Clone)]
pub struct Clicking {
    game: Game,
    hunt: Hunt,
    otherwise: Option<Message>,
    found: Vec<Square>,
    left: BitBoard,
}

impl Clicking {
    pub fn new(game: Game, hunt: Hunt, otherwise: Option<Message>) -> Self {
        Self {
            left: hunt.target.squares(game.position()),
            game,
            hunt,
            otherwise,
            found: Vec::new(),
        }
    }

    fn wrong(&self, square: Square) -> Reaction {
        let position = self.game.position();
        if let Target::MovesOf(from) = self.hunt.target {
            if from == square {
                return Reaction::note(msg!("click-where-it-goes"));
            } else if let Err(illegal) = judge(&self.game, Attempt::new(from, square)) {
                // Dots would mark the very squares that are wanted.
                let mut marks = Mark::of_refusal(position, &illegal, Some(square));
                marks.retain(|mark| !matches!(mark, Mark::Dot(_)));
                return Reaction::refusal(&illegal, Some(Attempt::new(from, square))).marked(marks);
            }
        }
        let (board, wanted) = (position.placement(), self.hunt.target.squares(position));
        let (piece, wants_pieces) = (board.placed(square), wanted.is_subset(board.occupied()));
        let author_or = |usual| self.otherwise.clone().unwrap_or(usual);
        let fact = match (self.hunt.target, piece) {
            (Target::Light, _) => msg!("click-is-dark"),
            (Target::Dark, _) => msg!("click-is-light"),
            (_, None) if wants_pieces => msg!("click-is-empty"),
            (_, None) => author_or(msg!("click-is-square", square = square)),
            (_, Some(piece)) if wanted.is_disjoint(board.occupied()) => {
                msg!("click-is-taken", piece = piece)
            }
            (_, Some(piece)) => self
                .why_not(piece)
                .unwrap_or_else(|| author_or(msg!("click-is-piece", piece = piece))),
        };
        let protector = piece
            .filter(|_| matches!(self.hunt.target, Target::InDanger(_)))
            .and_then(|it| self.protector(it));
        let arrow = protector.map(|it| Mark::Arrow(it.square, square, Tone::Guide));
        Reaction::miss(fact.then([msg!("try-again")]), None)
            .marked([Mark::Cross(square)])
            .marked(arrow)
    }

    /// Why a piece is not one of those that are wanted, where the rules can tell.
    fn why_not(&self, piece: Placed) -> Option<Message> {
        let (position, color) = (self.game.position(), piece.piece.color);
        let (board, wanted) = (position.placement(), self.hunt.target.squares(position));
        Some(match self.hunt.target {
            Target::Pinned => msg!("click-not-pinned", piece = piece),
            _ if wanted.is_subset(board.side(!color)) => {
                msg!("click-other-side", piece = piece, color = !color)
            }
            Target::AttackersOf(square) => {
                msg!("click-not-attacker", piece = piece, square = square)
            }
            Target::AttackedBy(from) => {
                msg!("click-not-attacker", piece = board.placed(from)?, square = piece.square)
            }
            Target::InDanger(_) => match self.protector(piece) {
                _ if piece.piece.role == Role::King => msg!("click-king"),
                Some(guard) => msg!("click-protected", guard = guard, role = piece.piece.role),
                None => msg!("click-not-attacked", piece = piece),
            },
            Target::Squares(_) | Target::Light | Target::Dark | Target::MovesOf(_) => return None,
        })
    }

    /// The least piece that protects this one, if it is attacked.
    fn protector(&self, Placed { piece, square }: Placed) -> Option<Placed> {
        let board = self.game.position().placement();
        let guard =
            board.among(board.attackers(square, piece.color)).min_by_key(|it| it.piece.role);
        guard.filter(|_| !board.attackers(square, !piece.color).is_empty())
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
