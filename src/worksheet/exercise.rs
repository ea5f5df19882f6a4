//! One exercise on paper: its prompt above, its diagram, and beside that what to do or the answer.

use super::text::{Style, paragraphs};
use super::{at, diagram, pictures};
use crate::board::{Mark, Scene, Tone};
use crate::lesson::{Need, Question, Runner, Solution, Step, Task};
use crate::rules::{Ply, Position, san};
use crate::search::{Challenge, Opponent};
use crate::words::{Message, Words, msg};

const PROMPT_HEIGHT: f32 = 52.0;
const DIAGRAM: f32 = 170.0;
const MOST_ARROWS: usize = 6;
const MOST_OTHER_ANSWERS: usize = 12;

/// Whether an exercise is drawn for the pupil's sheet or for the answer key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Question,
    Answer,
}

/// A long line of moves can hardly be drawn, and an answer that is drawn already leaves nothing to do.
pub fn suits_paper(step: &Step) -> bool {
    let solution = Solution::of(step);
    let is_drawn = |ply: &Ply| step.marks.contains(&Mark::of_move(ply.played, Tone::Guide));
    let has_pictures = step.cue.is_none() || pictures::can_draw(step);
    has_pictures && solution.plies().len() <= MOST_ARROWS && !solution.plies().iter().any(is_drawn)
}

/// Without a number, it is the worked example.
pub fn draw(
    number: Option<usize>,
    step: &Step,
    side: Side,
    (width, height): (f32, f32),
    words: &Words,
) -> String {
    let prompt = match number {
        Some(number) => msg!("sheet-prompt", number = number, prompt = step.say.clone()),
        None => msg!("sheet-example", prompt = step.say.clone()),
    };
    let more = step.more.clone().map(|more| (more, Style::SMALL));
    let head = Vec::from_iter([(prompt, Style::PROMPT)].into_iter().chain(more));
    let (head, used) = paragraphs(&head, (width, PROMPT_HEIGHT.min(height / 4.0)), words);
    let solution = (side == Side::Answer).then(|| Solution::of(step));
    let (top, room) = (used + 4.0, height - used - 12.0);
    let size = DIAGRAM.min(room);
    let space = (width - size - 8.0, room);
    let beside = match step.cue {
        Some(_) => pictures::draw(step, solution.as_ref(), space),
        None => {
            paragraphs(&[history(step), task(step, solution.as_ref())].concat(), space, words).0
        }
    };
    head + &at(0.0, top, &board(step, solution.as_ref(), size)) + &at(size + 8.0, top, &beside)
}

/// With its answer drawn, if that is given.
pub fn board(step: &Step, solution: Option<&Solution>, size: f32) -> String {
    let line = solution.map_or(&[][..], Solution::plies);
    diagram::draw(&scene(step, solution), &line[..line.len().min(MOST_ARROWS)], step.look, size)
}

/// The answer in words, for whoever has no sheet to compare.
pub fn answer(step: &Step, solution: &Solution) -> Message {
    let choice = match (&step.task, solution.choice) {
        (Task::Ask(question), Some(index)) => question.choices(&step.game).into_iter().nth(index),
        _ => None,
    };
    let choice = choice.map(|it| msg!("sheet-choice", label = it.label));
    let text = Message::Joined(choice.into_iter().chain([solution.reason.clone()]).collect());
    msg!("labelled", label = msg!("show-answer"), text = text)
}

pub fn scene(step: &Step, solution: Option<&Solution>) -> Scene {
    let mut posed = Runner::new(step.clone()).scene();
    // Where squares are to be circled, a ring is an answer.
    for mark in posed.marks.iter_mut().filter(|_| matches!(step.task, Task::Click(_))) {
        if let Mark::Ring(square, _) | Mark::Tick(square) = *mark {
            *mark = Mark::Light(square);
        }
    }
    let Some(solution) = solution else { return posed };
    match &step.task {
        Task::Click(hunt) => {
            posed.marked(hunt.target.squares(step.game.position()).into_iter().map(Mark::Tick))
        }
        Task::Place(_) => solution.scene.clone(),
        Task::Tell | Task::Demo(_) | Task::Play(_) | Task::Ask(_) | Task::Write(_) => posed,
    }
}

/// Whose move it is, and the moves that a screen would have played first.
fn history(step: &Step) -> Vec<(Message, Style)> {
    let has_a_turn = matches!(step.task, Task::Play(_))
        || matches!(&step.task, Task::Ask(question) if !matches!(question, Question::Choice(_)));
    let turn =
        has_a_turn.then(|| (msg!("to-move", color = step.game.position().turn()), Style::PROMPT));
    // Two squares need no lesson on notation, and give no check away.
    let moves: Vec<String> = step
        .game
        .plies()
        .iter()
        .map(|ply| format!("{}–{}", ply.played.from, ply.played.to))
        .collect();
    let lead_in = (!moves.is_empty()).then(|| {
        (msg!("sheet-just-played", count = moves.len(), moves = moves.join(", ")), Style::SMALL)
    });
    turn.into_iter().chain(lead_in).collect()
}

fn task(step: &Step, solution: Option<&Solution>) -> Vec<(Message, Style)> {
    let body = |text| vec![(text, Style::BODY)];
    let reason = solution.map(|solution| (solution.reason.clone(), Style::SMALL));
    let lines = match (&step.task, solution) {
        (Task::Ask(question), _) => ticks(question, step, solution.is_some()),
        (Task::Play(challenge), Some(solution)) => {
            let line = solution.plies().iter().map(Ply::san).collect::<Vec<_>>().join(" ");
            let others = other_ways(challenge, step.game.position(), solution.plies());
            [(Message::Notation(line), Style::PROMPT)]
                .into_iter()
                .chain(others.map(|text| (text, Style::BODY)))
                .collect()
        }
        (Task::Play(challenge), None) if challenge.within == Some(1) => {
            body(msg!("sheet-one-arrow"))
        }
        (Task::Play(_), None) => body(msg!("sheet-arrows")),
        (Task::Click(hunt), None) if hunt.need == Need::One => body(msg!("sheet-circle-one")),
        (Task::Click(_), None) => body(msg!("sheet-circle-all")),
        (Task::Click(hunt), Some(_)) if hunt.need == Need::One => body(msg!("sheet-any-circled")),
        (Task::Write(_), None) => body(msg!("sheet-write")),
        (Task::Write(ply), Some(_)) => vec![(Message::Notation(ply.san()), Style::PROMPT)],
        (Task::Place(_), None) => body(msg!("sheet-letters")),
        _ => Vec::new(),
    };
    lines.into_iter().chain(reason).collect()
}

/// What a teacher needs to mark an answer that differs from the key's `line`.
fn other_ways(challenge: &Challenge, position: &Position, line: &[Ply]) -> Option<Message> {
    let is_one_move = challenge.within == Some(1);
    if !is_one_move && challenge.opponent == Opponent::Absent {
        return Some(msg!("sheet-any-way", moves = challenge.within.unwrap_or(line.len())));
    }
    let first = line.first()?.played;
    let others = challenge.answers(*position).into_iter().filter(|&other| other != first);
    let others: Vec<String> = others.map(|other| san(position, other)).collect();
    let moves = Message::Notation(others.join(", "));
    match others.len() {
        0 => None,
        count if count > MOST_OTHER_ANSWERS => Some(msg!("sheet-other-ways")),
        _ if is_one_move => Some(msg!("sheet-also", moves = moves)),
        _ => Some(msg!("sheet-also-first", moves = moves)),
    }
}

fn ticks(question: &Question, step: &Step, is_key: bool) -> Vec<(Message, Style)> {
    let choices = question.choices(&step.game).into_iter();
    choices.map(|choice| (choice.label, Style::choice(is_key && choice.is_right))).collect()
}
