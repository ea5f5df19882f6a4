//! Lists of FEN or EPD, one position a line, and Lucas Chess's `FEN|title|solution`.

use super::comment::plain;
use super::puzzle::Puzzle;
use super::solution::{Solution, mate_in};
use super::{Form, Harvest};
use crate::pgn::Reader;
use crate::rules::{Game, Move, Ply, Position, excerpt, read_move, read_picture, split_moves};
use crate::words::{Message, Words, msg};

pub async fn read(text: &str, form: Form, words: &Words, harvest: &mut Harvest) {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with(['#', '%', ';']) || line.starts_with("//") {
            continue;
        }
        match puzzle(number, line, harvest) {
            Ok(puzzle) => harvest.add_puzzle(number, &puzzle, form, words).await,
            Err(cause) => harvest.refuse(number, cause),
        }
    }
}

fn puzzle(number: usize, line: &str, harvest: &mut Harvest) -> Result<Puzzle, Message> {
    let (fen, rest) = split_fen(line);
    let (position, warnings) = read_picture(fen)?;
    warnings
        .into_iter()
        .for_each(|cause| harvest.note(msg!("pgn-at-line", line = number, cause = cause)));
    let mut puzzle = Puzzle::new(String::new(), None, position, Vec::new());
    if let Some(fields) = rest.trim_start().strip_prefix('|') {
        let mut fields = fields.split('|');
        let (title, solution) =
            (plain(fields.next().unwrap_or_default()), fields.next().unwrap_or_default());
        puzzle = solved_by(position, solution)?.unwrap_or(puzzle);
        (puzzle.mate_in, puzzle.step.more) = (mate_in(&title), title);
    } else {
        for operation in operations(rest) {
            operate(&mut puzzle, operation, harvest)?;
        }
    }
    puzzle.step.id = format!("line-{number}");
    Ok(puzzle)
}

fn operate(puzzle: &mut Puzzle, operation: &str, harvest: &mut Harvest) -> Result<(), Message> {
    let (name, value) = operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
    let (value, position) = (value.trim().trim_matches('"'), puzzle.position);
    match name {
        "bm" if value.starts_with('#') => puzzle.mate_in = mate_in(value),
        "bm" => (puzzle.line, puzzle.others) = split(position, moves(position, value)?),
        "dm" => puzzle.mate_in = value.parse().ok(),
        "am" => {
            let wrong = moves(position, value)?;
            let mut right = position.legal_moves();
            right.retain(|it| !wrong.contains(it));
            if puzzle.line.is_empty() {
                (puzzle.line, puzzle.others) = split(position, right);
            }
            puzzle.wrong = wrong;
        }
        "id" => puzzle.step.more += &format!("{value} "),
        "c0" | "c1" | "c2" | "c3" | "c4" | "c5" | "c6" | "c7" | "c8" | "c9" => {
            puzzle.step.done += &format!("{value} ")
        }
        "hmvc" | "fmvn" | "acd" | "acn" | "acs" | "ce" | "pv" | "pm" | "sm" | "eco" | "D1"
        | "D2" | "D3" | "D4" | "D5" | "D6" => {
            harvest.note(msg!("import-operation", name = excerpt(name)))
        }
        _ if puzzle.line.is_empty()
            && let Ok(Some(solved)) = solved_by(position, operation)
            && !solved.line.is_empty() =>
        {
            (puzzle.line, puzzle.others) = (solved.line, solved.others)
        }
        // Who knows what it says? It may be the answer.
        _ => {
            puzzle.mate_in = puzzle.mate_in.or(mate_in(operation));
            puzzle.step.notes += &format!("{operation} ");
            harvest.note(msg!("import-in-notes"));
        }
    }
    Ok(())
}

/// The first of these moves as a line, and the others.
fn split(position: Position, right: Vec<Move>) -> (Vec<Ply>, Vec<Ply>) {
    let mut plies = right.into_iter().map(|played| Ply { before: position, played });
    (Vec::from_iter(plies.next()), plies.collect())
}

/// `solution` is written as in PGN.
fn solved_by(position: Position, solution: &str) -> Result<Option<Puzzle>, Message> {
    let record = Reader::new(&format!("[FEN \"{}\"] {solution}", position.fen())).next();
    let record = record.transpose().map_err(|fault| fault.cause)?;
    Ok(record.and_then(|it| Solution::of(&it, 0).puzzles().pop()))
}

/// The board and up to three more fields, the two counters if they are there, and then the rest.
fn split_fen(line: &str) -> (&str, &str) {
    let fields = line[..line.find([';', ',', '|']).unwrap_or(line.len())].split_whitespace();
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
