//! Turns a step as written into a checked [`Step`].

use super::board;
use super::fault::{Problem, english};
use super::format::{AskScript, StepScript};
use super::task;
use crate::board::{Look, Mark, Sign, Tone};
use crate::lesson::step::{Answer, Remark};
use crate::lesson::{Ask, Step, Task};
use crate::rules::{Color, Game, Move, Position, Square, read_move, split_moves};
use crate::words::Message;

const MAX_ID_LENGTH: usize = 64;
/// The longest tournament games have under 600.
const MAX_PLIES: usize = 1000;

pub fn build(
    lesson: &str,
    script: &StepScript,
    warnings: &mut Vec<Problem>,
) -> Result<Step, Problem> {
    check_id(&script.id)?;
    let turn = script.turn.map(Color::from);
    let start = board::position(&script.board, turn, warnings).map_err(|p| p.near("board"))?;
    let mut game = Game::new(start);
    play_line(&mut game, script.moves.as_deref().unwrap_or_default())?;
    let task = task::build(script.task.as_ref(), &game).map_err(|p| p.near("task"))?;
    let usual = Look::from(script.view.map_or(game.position().turn(), Color::from));
    let turned = script.turned.unwrap_or(usual.turned);
    Ok(Step {
        id: format!("{lesson}/{}", script.id),
        say: required_text("say", &script.say)?,
        more: text(&script.more),
        hint: text(&script.hint),
        done: text(&script.done),
        otherwise: text(&script.otherwise),
        remarks: remarks(&script.remarks, &task, &game).map_err(|p| p.near("remarks"))?,
        marks: marks(script, game.position(), &task)?,
        done_marks: Vec::new(),
        cue: None,
        is_demonstrated: script.hand,
        skill: None,
        tests: script.tests.clone(),
        notes: text(&script.notes),
        look: Look {
            dots: script.dots.unwrap_or(usual.dots),
            coordinates: script.coordinates.unwrap_or(!turned),
            turned,
            ..usual
        },
        game,
        task,
    })
}

pub fn ask(script: &AskScript, lesson: &str, steps: &[Step]) -> Result<Ask, Problem> {
    let place = |id: &String| {
        let unknown = || {
            Problem::new(format!("no step has the id \"{id}\""), "name a step of this lesson")
                .near("step")
        };
        steps.iter().position(|step| step.id == format!("{lesson}/{id}")).ok_or_else(unknown)
    };
    Ok(Ask {
        question: required_text("question", &script.question)?,
        answer: required_text("answer", &script.answer)?,
        step: script.step.as_ref().map_or(Ok(0), place)?,
    })
}

pub fn check_id(id: &str) -> Result<(), Problem> {
    let is_plain = |c: char| c.is_alphanumeric() || "-_".contains(c);
    if (1..=MAX_ID_LENGTH).contains(&id.chars().count()) && id.chars().all(is_plain) {
        return Ok(());
    }
    let remedy =
        format!("use 1 to {MAX_ID_LENGTH} letters, digits and hyphens, such as \"first-check\"");
    Err(Problem::new("this cannot be an id", remedy).near("id"))
}

/// Text may be broken over lines and indented in the file.
pub fn written(text: &str) -> Option<Message> {
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|w| !w.is_empty())
        .collect();
    (!words.is_empty()).then(|| Message::Written(words.join(" ")))
}

pub fn text(field: &Option<String>) -> Option<Message> {
    written(field.as_deref()?)
}

pub fn required_text(field: &str, text: &str) -> Result<Message, Problem> {
    written(text).ok_or_else(|| {
        Problem::new(format!("`{field}` is empty"), "write something for the learner").near(field)
    })
}

pub fn legal_move(game: &Game, text: &str) -> Result<Move, Problem> {
    if game.plies().len() >= MAX_PLIES {
        return Err(Problem::new(format!("a step may have at most {MAX_PLIES} moves"), "split it"));
    }
    read_move(game, text).map_err(|illegal| {
        let fault = format!("\"{text}\" cannot be played here by {:?}", game.position().turn());
        Problem::new(fault, english(&illegal.message()))
    })
}

pub fn play_line(game: &mut Game, line: &str) -> Result<(), Problem> {
    for text in split_moves(line) {
        game.play(legal_move(game, text).map_err(|problem| problem.near(line))?);
    }
    Ok(())
}

fn remarks(script: &[(String, String)], task: &Task, game: &Game) -> Result<Vec<Remark>, Problem> {
    let remark = |(list, words): &(String, String)| {
        let answers: Vec<Answer> = match task {
            Task::Play(_) => {
                let read =
                    |text| legal_move(game, text).map(|played| Answer::Move(played.attempt()));
                split_moves(list).map(read).collect::<Result<_, _>>()?
            }
            Task::Click(_) => board::squares(list)?.into_iter().map(Answer::Square).collect(),
            Task::Tell | Task::Demo(_) | Task::Place(_) | Task::Ask(_) | Task::Write(_) => {
                let fault = "remarks are for tasks of moving or clicking";
                return Err(Problem::new(
                    fault,
                    "remove them; a `Wrong` choice has its own reason",
                ));
            }
        };
        task::ensure(
            !answers.is_empty(),
            "a remark names no answer",
            "list its moves or squares first",
        )?;
        Ok(Remark { answers, text: required_text("remarks", words)? })
    };
    script.iter().map(remark).collect()
}

fn marks(script: &StepScript, position: &Position, task: &Task) -> Result<Vec<Mark>, Problem> {
    let squares = |field, list: &Option<String>| {
        board::squares(list.as_deref().unwrap_or_default()).map_err(|problem| problem.near(field))
    };
    let arrows = board::arrows(script.arrows.as_deref().unwrap_or_default())
        .map_err(|p| p.near("arrows"))?;
    let mut marks = Vec::new();
    marks.extend(squares("lights", &script.lights)?.into_iter().map(Mark::Light));
    // A ring says "look here", so a place to put something has its own mark.
    let ring = |square| match task {
        Task::Place(wanted) if wanted.occupied().has(square) => Mark::Sign(square, Sign::Slot),
        _ => Mark::Ring(square, Tone::Guide),
    };
    marks.extend(squares("rings", &script.rings)?.into_iter().map(ring));
    marks.extend(squares("crosses", &script.crosses)?.into_iter().map(Mark::Cross));
    marks.extend(arrows.into_iter().map(|(from, to)| Mark::Arrow(from, to, Tone::Guide)));
    for from in squares("reach", &script.reach)? {
        check_is_mover(position, from).map_err(|problem| problem.near("reach"))?;
        marks.extend(position.destinations(from).into_iter().map(Mark::Dot));
    }
    Ok(marks)
}

pub fn check_is_mover(position: &Position, square: Square) -> Result<(), Problem> {
    if position.placement().side(position.turn()).has(square) {
        return Ok(());
    }
    let text = format!("{:?} is to move, and has no piece on {square}", position.turn());
    Err(Problem::new(text, "correct the square, or set `turn`"))
}
