//! The Lichess puzzle CSV, a row at a time. The real file has millions.

use std::io::{self, BufRead};

use super::puzzle::Puzzle;
use super::{Filter, Harvest};
use crate::pausing::pause;
use crate::rules::{Game, excerpt, looks_like_fen, read_fen, read_move};
use crate::words::{Message, Words, msg};

const USUAL_COUNT: usize = 50;
/// A row has some 200.
const MAX_ROW_BYTES: usize = 8 << 10;
const ROWS_BETWEEN_PAUSES: usize = 500;
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Where a file keeps what is needed.
struct Columns {
    separator: char,
    id: Option<usize>,
    fen: usize,
    moves: usize,
    rating: Option<usize>,
    themes: Option<usize>,
}

pub fn is_puzzle_line(line: &str) -> bool {
    Columns::of(line).is_some()
}

pub async fn read(
    source: &mut dyn BufRead,
    filter: &Filter,
    words: &Words,
    harvest: &mut Harvest,
) -> io::Result<()> {
    harvest.summary = words.say(&msg!("import-puzzle-credit"));
    let (mut columns, mut bytes, mut number, mut passed_over) = (None, Vec::new(), 0usize, 0usize);
    while read_row(source, &mut bytes)? {
        number += 1;
        if number.is_multiple_of(ROWS_BETWEEN_PAUSES) {
            pause().await;
        }
        let line = String::from_utf8_lossy(&bytes);
        // Titles above the header and empty rows are not puzzles.
        let Some(known) = columns.take().or_else(|| Columns::of(&line)) else { continue };
        let known = &*columns.insert(known);
        let cells = cells(&line, known.separator);
        if cells.iter().all(|cell| cell.is_empty())
            || cells.get(known.fen).is_some_and(|cell| cell.eq_ignore_ascii_case("fen"))
        {
            continue;
        }
        match known.passes(&cells, filter) {
            Err(cause) => harvest.refuse(number, cause),
            Ok(false) => passed_over += 1,
            Ok(true) if harvest.items.len() >= filter.count.unwrap_or(USUAL_COUNT) => {
                harvest.note(msg!("import-stopped", count = harvest.items.len(), line = number));
                break;
            }
            Ok(true) => match known.puzzle(&cells) {
                Ok(puzzle) => harvest.add_puzzle(number, &puzzle, filter.form, words).await,
                Err(cause) => harvest.refuse(number, cause),
            },
        }
    }
    if passed_over > 0 {
        harvest.note(msg!("import-passed-over", count = passed_over));
    }
    Ok(())
}

/// Reads up to any kind of line end. The end of an overlong row is dropped, so that memory stays flat.
fn read_row(source: &mut dyn BufRead, row: &mut Vec<u8>) -> io::Result<bool> {
    row.clear();
    loop {
        let buffer = source.fill_buf()?;
        if buffer.is_empty() {
            return Ok(!row.is_empty());
        }
        let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
        let (length, is_return) =
            (end.unwrap_or(buffer.len()), end.is_some_and(|end| buffer[end] == b'\r'));
        row.extend(&buffer[..length.min(MAX_ROW_BYTES - row.len())]);
        source.consume(length + usize::from(end.is_some()));
        if is_return && source.fill_buf()?.first() == Some(&b'\n') {
            source.consume(1);
        }
        if end.is_some() {
            return Ok(true);
        }
    }
}

/// No cell of this file has a quote or a line end in it, so a stray quote spoils one row and no more.
fn cells(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends = |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    line.split(ends)
        .map(|cell| cell.trim_matches(|c: char| c == '"' || c.is_whitespace()))
        .collect()
}

impl Columns {
    /// From a header, or from a row of a file that has none.
    fn of(line: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let cells = cells(line, separator);
            let named = |name: &str| {
                cells
                    .iter()
                    .position(|cell| cell.replace([' ', '_'], "").eq_ignore_ascii_case(name))
            };
            if let Some((fen, moves)) = named("fen").zip(named("moves")) {
                return Some(Self {
                    separator,
                    id: named("puzzleid"),
                    fen,
                    moves,
                    rating: named("rating"),
                    themes: named("themes"),
                });
            }
            (cells.len() > 7 && looks_like_fen(cells[1])).then_some(Self {
                separator,
                id: Some(0),
                fen: 1,
                moves: 2,
                rating: Some(3),
                themes: Some(7),
            })
        })
    }

    fn passes(&self, cells: &[&str], filter: &Filter) -> Result<bool, Message> {
        let cell = |column: Option<usize>, name| {
            column
                .and_then(|at| cells.get(at).copied())
                .ok_or_else(|| msg!("import-no-column", name = name))
        };
        for wanted in &filter.themes {
            if !cell(self.themes, "Themes")?
                .split_whitespace()
                .any(|theme| theme.eq_ignore_ascii_case(wanted))
            {
                return Ok(false);
            }
        }
        let Some(range) = &filter.rating else { return Ok(true) };
        let written = cell(self.rating, "Rating")?;
        whole_number(written)
            .map(|rating| range.contains(&rating))
            .ok_or_else(|| msg!("import-bad-rating", text = excerpt(written)))
    }

    /// The first move is the other side's, and sets the puzzle.
    fn puzzle(&self, cells: &[&str]) -> Result<Puzzle, Message> {
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let mut game = Game::new(read_fen(cell(self.fen))?.0);
        for text in cell(self.moves).split_whitespace() {
            let (number, color) = (game.position().move_number(), game.position().turn());
            let illegal = |why| {
                msg!("pgn-illegal", text = excerpt(text), number = number, color = color, why = why)
            };
            game.play(read_move(&game, text).map_err(|why| illegal(why.message()))?);
        }
        let Some((first, line)) =
            game.plies().split_first().filter(|(_, line)| line.len() % 2 == 1)
        else {
            return Err(msg!("import-puzzle-moves"));
        };
        let id = format!("puzzle-{}", self.id.map(cell).unwrap_or_default());
        Ok(Puzzle::new(id, Some(*first), first.after(), line.to_vec()))
    }
}

/// As a spreadsheet may write it: `1500`, `1,500`, `1 500` or `1500.0`.
fn whole_number(text: &str) -> Option<u32> {
    let mut groups = text.split(|c: char| ".,'".contains(c) || c.is_whitespace());
    let first = groups.next()?;
    let thousands: String =
        groups.take_while(|group| group.len() == 3 && first.len() < 3).collect();
    format!("{first}{thousands}").parse().ok()
}
