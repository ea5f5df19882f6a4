//! One exercise on paper: its prompt above, its diagram, and beside that what to do or the answer.

use super::text::{Style, paragraphs};
use super::{at, diagram};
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
    solution.plies().len() <= MOST_ARROWS && !solution.plies().iter().any(is_drawn)
}

pub fn draw(
    number: usize,
    step: &Step,
    side: Side,
    (width, height): (f32, f32),
    words: &Words,
) -> String {
    let say = |texts: Vec<(Message, Style)>| {
        Vec::from_iter(
            texts.into_iter().map(|(text, style)| (in_letters(&words.say(&text), words), style)),
        )
    };
    let prompt = (msg!("sheet-prompt", number = number, prompt = step.say.clone()), Style::PROMPT);
    let (head, used) = paragraphs(
        &say([prompt]
            .into_iter()
            .chain(step.more.clone().map(|more| (more, Style::SMALL)))
            .collect()),
        width,
        PROMPT_HEIGHT,
    );
    let solution = (side == Side::Answer).then(|| Solution::of(step));
    let (top, room) = (used + 4.0, height - used - 12.0);
    let size = DIAGRAM.min(room);
    let beside = paragraphs(
        &say([history(step), task(step, solution.as_ref())].concat()),
        width - size - 8.0,
        room,
    )
    .0;
    let line = solution.as_ref().map_or(&[][..], Solution::plies);
    let line = &line[..line.len().min(MOST_ARROWS)];
    head + &at(0.0, top, &diagram::draw(&scene(step, solution.as_ref()), line, step.look, size))
        + &at(size + 8.0, top, &beside)
}

/// The fonts have no figurines.
fn in_letters(text: &str, words: &Words) -> String {
    let letter = |sign: char| match "♔♕♖♗♘♙♚♛♜♝♞♟".chars().position(|it| it == sign)
    {
        Some(place) => {
            words.say(&Message::Notation(["K", "Q", "R", "B", "N", ""][place % 6].to_owned()))
        }
        None => sign.to_string(),
    };
    text.chars().map(letter).collect()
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
