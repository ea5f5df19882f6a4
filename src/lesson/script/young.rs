//! Holds what is written for young children to need no reading.

use std::collections::HashSet;

use super::board;
use super::fault::{Problem, english};
use super::format::{BoardScript, RoleScript, StepScript};
use super::task::ensure;
use crate::lesson::question::MOST_PICTURES;
use crate::lesson::{Cue, MiniGame, Path, Question, Solution, Step, Stop, StopKind, Task};
use crate::rules::{Game, Piece, Role, Square, judge};
use crate::words::Message;

const MOST_WORDS: usize = 14;

/// Gives the step its goal's picture, or says why it takes reading.
pub fn step(mut step: Step, script: &StepScript) -> Result<Step, Problem> {
    let remedy = "give it a task that has a picture, with no `and` and no `within`: docs/lessons.md lists them";
    step.cue = Some(
        Cue::of(&step)
            .ok_or_else(|| needs_reading("its task has no picture", remedy).near("task"))?,
    );
    step.look.coordinates = false;
    let fields = [
        ("more", script.more.is_some()),
        ("hint", script.hint.is_some()),
        ("remarks", !script.remarks.is_empty()),
        ("otherwise", script.otherwise.is_some()),
        ("arrows", script.arrows.is_some()),
        ("rings", script.rings.is_some()),
        ("lights", script.lights.is_some()),
        ("crosses", script.crosses.is_some()),
    ];
    if let Some((field, _)) = fields.iter().find(|(_, is_used)| *is_used) {
        return Err(needs_reading(
            &format!("`{field}` takes words to explain"),
            "remove it; `hand: true` shows what to do",
        )
        .near(field));
    }
    [("say", &step.say)]
        .into_iter()
        .chain(step.done.iter().map(|it| ("done", it)))
        .try_for_each(|(field, text)| sentence(field, text))?;
    Ok(step)
}

pub fn mini_game(game: MiniGame) -> Result<MiniGame, Problem> {
    let remedy =
        "start the learner's list of wins with a goal that has one, and remove `move_limit`";
    game.cue()
        .ok_or_else(|| needs_reading("the way to win has no picture", remedy).near("_wins"))?;
    sentence("rules", &game.rules).map(|()| game)
}

/// A stop that takes reading, and each kind of goal or move that is asked for before the hand has shown it.
pub fn unshown(path: &Path) -> Vec<Problem> {
    let (mut shown, mut problems) = (HashSet::new(), Vec::new());
    for stop in path.stops() {
        if let StopKind::Mixed(_) | StopKind::Chances(_) = stop.kind {
            problems.push(
                needs_reading("this kind of stop has no picture", "make it a drill or a game")
                    .near(&stop.id),
            );
        }
        for step in stop.lesson().iter().flat_map(|lesson| &lesson.steps) {
            let new =
                Vec::from_iter(novelties(step).into_iter().filter(|it| shown.insert(it.clone())));
            problems.extend(unshown_step(step, &new, stop));
        }
    }
    problems
}

fn unshown_step(step: &Step, new: &[String], stop: &Stop) -> Option<Problem> {
    let problem = match new.first() {
        _ if step.cue.is_none() => needs_reading(
            &format!("\"{}\" is in a lesson for readers", step.id),
            "use a lesson with `young: true`",
        ),
        Some(new) if !step.is_demonstrated => needs_reading(
            &format!("\"{}\" is the first to ask for {new}", step.id),
            "give that step `hand: true`",
        ),
        _ => return None,
    };
    Some(problem.near(&stop.id))
}

/// What a child must have seen done: the goal, the moves of the piece that meets it, and the reason for a no.
fn novelties(step: &Step) -> Vec<String> {
    let solution = Solution::of(step);
    let ours = solution.plies().iter().filter(|ply| ply.mover() == step.game.position().turn());
    let moves = ours.map(|ply| format!("a move of the {:?}", ply.played.role).to_lowercase());
    let refusal = match step.task {
        Task::Ask(Question::IsItLegal(tried)) => judge(&step.game, tried).err(),
        _ => None,
    };
    let reason = refusal.map(|it| format!("the reason {}", <&str>::from(it.reason())));
    step.cue
        .map(|cue| format!("the goal {}", cue.name()))
        .into_iter()
        .chain(moves)
        .chain(reason)
        .collect()
}

fn sentence(field: &str, text: &Message) -> Result<(), Problem> {
    let text = english(text);
    let names_a_square = (0..text.len())
        .filter_map(|at| text.get(at..at + 2))
        .any(|it| it.parse::<Square>().is_ok());
    let fault = if names_a_square {
        "it names a square"
    } else if text.split_whitespace().count() > MOST_WORDS {
        "it is too long to listen to"
    } else {
        return Ok(());
    };
    Err(needs_reading(fault, &format!("say it in at most {MOST_WORDS} plain words")).near(field))
}

fn needs_reading(why: &str, remedy: &str) -> Problem {
    Problem::new(format!("a young child could not do this without reading: {why}"), remedy)
}

pub fn which_piece(
    on: &str,
    answer: RoleScript,
    options: &[RoleScript],
    game: &Game,
) -> Result<Task, Problem> {
    let (roles, position) = (Vec::from_iter(options.iter().map(|it| it.0)), game.position());
    check_options(&roles, &answer.0)?;
    ensure(
        !roles.contains(&Role::Pawn),
        "a pawn's moves cannot be dotted from anywhere",
        "choose other pieces",
    )?;
    ensure(
        position.placement().occupied().is_empty(),
        "other pieces would be in the way",
        "write `board: Empty`",
    )?;
    let hidden = Piece::new(position.turn(), answer.0).on(board::square(on)?);
    Ok(Task::Ask(Question::WhichPiece(hidden, roles)))
}

pub fn which_board(scripts: &[BoardScript], game: &Game) -> Result<Task, Problem> {
    let read = |script| board::position(script, None, &mut Vec::new()).map(|it| *it.placement());
    let boards = scripts.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    check_options(&boards, game.position().placement())?;
    Ok(Task::Ask(Question::WhichBoard(boards)))
}

fn check_options<T: PartialEq>(options: &[T], answer: &T) -> Result<(), Problem> {
    let is_once = |a: &T| options.iter().filter(|b| a == *b).count() == 1;
    let is_fair = (2..=MOST_PICTURES).contains(&options.len())
        && is_once(answer)
        && options.iter().all(is_once);
    ensure(
        is_fair,
        "the options do not fit",
        format!("list 2 to {MOST_PICTURES} different ones, with the answer among them"),
    )
}
