//! Lists of FEN or EPD, one position a line.

use super::Harvest;
use crate::lesson::draft::{StepDraft, TaskDraft};
use crate::rules::{Game, Move, Position, excerpt, read_fen, read_move, san, split_moves};
use crate::search::Aim;
use crate::words::{Message, Words, msg};

pub fn read(text: &str, words: &Words, harvest: &mut Harvest) {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with(['#', '%', ';']) || line.starts_with("//") {
            continue;
        }
        match step(number, line, words, harvest) {
            Ok(step) => _ = harvest.add(number, vec![step]),
            Err(cause) => harvest.refuse(number, cause),
        }
    }
}

fn step(
    number: usize,
    line: &str,
    words: &Words,
    harvest: &mut Harvest,
) -> Result<StepDraft, Message> {
    let (fen, rest) = split_fen(line);
    let (position, warnings) = read_fen(fen)?;
    warnings
        .into_iter()
        .for_each(|cause| harvest.note(msg!("pgn-at-line", line = number, cause = cause)));
    let color = position.turn();
    let mut step = StepDraft::new(
        format!("line-{number}"),
        words.say(&msg!("to-move", color = color)),
        position,
        TaskDraft::Tell,
    );
    let (mut mate, mut best, mut remarks) = (None, None, Vec::new());
    for operation in operations(rest) {
        let (name, value) = operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
        let value = value.trim().trim_matches('"');
        match name {
            "bm" => best = Some(moves(position, value)?),
            "am" => {
                let wrong = moves(position, value)?;
                best = best.or(Some(
                    position.legal_moves().into_iter().filter(|it| !wrong.contains(it)).collect(),
                ));
            }
            "dm" => mate = value.parse::<usize>().ok(),
            "id" => remarks.push(value),
            "c0" | "c1" | "c2" | "c3" | "c4" | "c5" | "c6" | "c7" | "c8" | "c9" => {
                step.done += &format!("{value} ")
            }
            "hmvc" | "fmvn" | "acd" | "acn" | "acs" | "ce" | "pv" | "pm" | "sm" | "eco" | "D1"
            | "D2" | "D3" | "D4" | "D5" | "D6" => {
                harvest.note(msg!("import-operation", name = excerpt(name)));
            }
            _ => remarks.push(operation),
        }
    }
    step.more = remarks.join(" ");
    let mating = mate.or(best.is_none().then_some(1)).map(|moves| StepDraft {
        say: words.say(&msg!("import-mate", color = color, moves = moves)),
        task: TaskDraft::Play(vec![Aim::Checkmate], Some(moves)),
        ..step.clone()
    });
    if let Some(mating) = mating.filter(|it| it.prove().is_ok()) {
        return Ok(mating);
    } else if mate.is_some() {
        harvest.note(msg!("pgn-at-line", line = number, cause = msg!("import-mate-unproved")));
    }
    if let Some(best) = best {
        step.task = TaskDraft::OneOf(
            best.into_iter().map(|played| san(&position, played)).collect::<Vec<_>>().join(" "),
        );
        step.say = words.say(&msg!("import-best-move", color = color));
    }
    Ok(step)
}

/// The board and up to three more fields, the two counters if they are there, and then the rest.
fn split_fen(line: &str) -> (&str, &str) {
    let fields = line[..line.find([';', ',']).unwrap_or(line.len())].split_whitespace();
    let is_field = |&(index, field): &(usize, &str)| {
        index < 4 || field.trim_end_matches('"').parse::<u32>().is_ok()
    };
    let last = fields
        .take(6)
        .enumerate()
        .take_while(is_field)
        .last()
        .map_or(&line[..0], |(_, field)| field);
    line.split_at(last.as_ptr() as usize - line.as_ptr() as usize + last.len())
}

/// Split at semicolons that are not in quotes.
fn operations(text: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends = move |c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    };
    text.split(ends)
        .map(|operation| operation.trim_matches([' ', '\t', ',']))
        .filter(|operation| !operation.is_empty())
}

fn moves(position: Position, list: &str) -> Result<Vec<Move>, Message> {
    let illegal = |text, why| {
        msg!(
            "pgn-illegal",
            text = excerpt(text),
            number = position.move_number(),
            color = position.turn(),
            why = why
        )
    };
    split_moves(list)
        .map(|text| {
            read_move(&Game::new(position), text).map_err(|why| illegal(text, why.message()))
        })
        .collect()
}
