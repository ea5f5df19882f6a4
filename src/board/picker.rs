//! From clicks, drags and typing to a legal move, for lessons and games alike.

use super::{Controls, Input, Mark, Reaction, Scene, act_out};
use crate::rules::{Attempt, Game, Illegal, Move, Position, Square, judge, read_attempt_in};
use crate::words::{Message, msg};

/// Turns clicks and drags into moves, and remembers the piece that is picked up.
#[derive(Clone, Copy, Default)]
pub struct Picker {
    pub selected: Option<Square>,
    /// A pawn's move that waits for the choice of a piece.
    pub promoting: Option<Attempt>,
}

/// What an input came to: a legal move, or something to say instead.
pub enum Picked {
    Move(Move),
    /// A refusal, or a word of guidance.
    Said(Reaction),
}

impl Picker {
    /// `None` where there is nothing to say or do yet. `scene` is the game as it is shown.
    pub fn input(&mut self, game: &Game, scene: Scene, input: Input) -> Option<Picked> {
        let Self { selected, promoting } = *self;
        let attempt = match input {
            Input::Hold(_) | Input::Choose(_) => return None,
            Input::Move(attempt) => Ok(attempt),
            Input::Type(text, letters) => read_attempt_in(letters, game, &text),
            Input::Click(to) => match selected {
                Some(from) if !is_ours(game.position(), to) => Ok(Attempt::new(from, to)),
                _ => {
                    let note = self.select(game.position(), to).filter(|_| promoting.is_none());
                    return note.map(|note| Picked::Said(Reaction::note(note)));
                }
            },
        };
        *self = Self::default();
        let attempt = attempt.map(|attempt| attempt.or_castling(game.position()));
        let tried = attempt.as_ref().ok().copied();
        Some(match attempt.and_then(|attempt| judge(game, attempt)) {
            Ok(played) => Picked::Move(played),
            Err(choice @ Illegal::PromotionPieceNeeded { .. }) => {
                self.promoting = tried;
                Picked::Said(Reaction::note(choice.message()))
            }
            Err(illegal) => Picked::Said(refuse(game.position(), scene, &illegal, tried)),
        })
    }

    pub fn controls(self, position: Position, count: Option<Message>) -> Controls {
        let Self { selected, promoting } = self;
        Controls::Moves { position, side: position.turn(), selected, promoting, count }
    }

    /// Holds a promoting pawn over its square.
    pub fn scene(self, game: &Game) -> Scene {
        Scene { trying: self.promoting.map(|pawn| (pawn.from, pawn.to)), ..Scene::of_game(game) }
    }

    fn select(&mut self, position: &Position, square: Square) -> Option<Message> {
        let previous = std::mem::take(self).selected;
        if !is_ours(position, square) {
            return Some(match position.placement().placed(square) {
                Some(piece) => Illegal::NotYourTurn { piece }.message(),
                None => msg!("pick-a-piece", color = position.turn()),
            });
        }
        self.selected = (previous != Some(square)).then_some(square);
        let king_then_rook = Attempt::new(previous?, square);
        let castling = king_then_rook.or_castling(position);
        (castling != king_then_rook).then(|| msg!("how-to-castle", to = castling.to))
    }
}

fn is_ours(position: &Position, square: Square) -> bool {
    position.placement().side(position.turn()).has(square)
}

fn refuse(
    position: &Position,
    scene: Scene,
    illegal: &Illegal,
    tried: Option<Attempt>,
) -> Reaction {
    let marks = Mark::of_refusal(position, illegal, tried.map(|attempt| attempt.to));
    let act = tried.map(|tried| act_out(position, scene, illegal, tried));
    Reaction::refusal(illegal, tried).playing(act.unwrap_or_default()).marked(marks)
}
