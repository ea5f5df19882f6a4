//! Turns a position into a step.

use super::require;
use crate::board::{Look, Mark};
use crate::idea::{self, GLANCE};
use crate::lesson::{Choice, Question, Step, Task};
use crate::rules::{Attempt, Game, Move, Ply, Setup};
use crate::search::material::{haul, lead};
use crate::search::{Aim, Challenge, Limit, PAWN};
use crate::words::Message;

/// A knight.
const FAR_BEHIND: i32 = 3;

/// The dealer gives it its id and skill. Dots are off, since they would often be the answer.
pub fn step(game: Game, say: Message, task: Task) -> Step {
    let step = Step::new(game, say, task);
    Step { look: Look { dots: false, ..step.look }, ..step }
}

pub fn is_it_legal(game: Game, attempt: Attempt, say: Message) -> Step {
    step(game, say, Task::Ask(Question::IsItLegal(attempt)))
}

pub fn choose(game: Game, say: Message, choices: Vec<Choice>) -> Step {
    step(game, say, Task::Ask(Question::Choice(choices)))
}

/// One move that meets all these aims, if there is one and `suits` likes every one there is.
pub fn one_move(
    game: Game,
    say: Message,
    aims: &[Aim],
    suits: impl FnOnce(&[Move]) -> bool,
) -> Option<Step> {
    let challenge = Challenge::forcing(*aims.first()?, &aims[1..], 1);
    let answers = challenge.answers(*game.position());
    require(!answers.is_empty() && suits(&answers))?;
    Some(step(game, say, Task::Play(challenge)))
}

/// Whether no move is better than the best of those that the step accepts, and that one loses nothing.
pub fn asks_for_a_good_move(step: &Step) -> bool {
    let (Task::Play(challenge), position) = (&step.task, *step.game.position()) else {
        return true;
    };
    let look = |moves| idea::search(position, moves, Limit { plies: 5, ..GLANCE }).finish();
    let asked = look(challenge.answers(position));
    let ahead = lead(position.placement(), position.turn());
    let taken = asked.moves.first().map_or(0, |&first| haul(first));
    // A pawn that is taken must stay won, and a side that is far behind has no good move.
    let is_sound = asked.score >= PAWN * (ahead + taken.min(1)) && asked.score > -FAR_BEHIND * PAWN;
    asked.is_win() || (is_sound && asked.score >= look(position.legal_moves()).score)
}

/// A right move of a step that asks for one.
pub fn first_answer(step: &Step) -> Option<Ply> {
    let (Task::Play(challenge), before) = (&step.task, *step.game.position()) else { return None };
    Some(Ply { before, played: *challenge.answers(before).first()? })
}

/// The game in which one move is played on screen.
pub fn showing(ply: Ply) -> Game {
    let mut game = Game::new(ply.before);
    game.play(ply.played);
    game
}

/// The game that starts after this move, which is not shown and so allows no en passant.
pub fn after(ply: Ply) -> Game {
    let setup = Setup { passed_square: None, ..ply.after().setup() };
    Game::new(setup.check().unwrap_or(ply.after()))
}

impl Step {
    pub(super) fn more(self, more: Message) -> Self {
        Self { more: Some(more), ..self }
    }

    pub(super) fn hint(self, hint: Message) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// What is said and drawn once it is solved.
    pub(super) fn moral(self, done: Message, marks: impl IntoIterator<Item = Mark>) -> Self {
        Self { done: Some(done), done_marks: marks.into_iter().collect(), ..self }
    }
}
