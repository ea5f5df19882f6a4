//! Plays one game's tokens by the rules.

use super::alphabet::Alphabet;
use super::lexer::{Token, read_result};
use super::record::{Fault, Line, Note, Record, Tags};
use crate::rules::{Game, Illegal, Move, Position, excerpt, read_move, read_picture};
use crate::words::{Message, msg};

/// The longest tournament games have under 600 plies.
const MAX_PLIES: usize = 4_000;
/// In letters.
const LONGEST_MOVE: usize = 10;
const MAX_NESTING: usize = 200;
const MAX_WARNINGS: usize = 20;
const STANDARD: [&str; 6] =
    ["standard", "chess", "normal", "classical", "from position", "fromposition"];

/// The main line or a variation, as far as it has been read.
struct Branch {
    line: Line,
    game: Game,
    /// Where a variation of the latest move starts.
    before_last: Position,
    opened_on: usize,
    /// After a faulty move, the rest of a variation means nothing.
    is_abandoned: bool,
}

impl Branch {
    fn new(start: Position, opened_on: usize, is_abandoned: bool) -> Self {
        Self {
            line: Line { start, moves: Vec::new(), notes: Vec::new() },
            game: Game::new(start),
            before_last: start,
            opened_on,
            is_abandoned,
        }
    }

    fn note(&mut self, note: Note) {
        self.line.notes.push((self.line.moves.len(), note));
    }

    fn push(&mut self, played: Option<Move>) {
        self.before_last = *self.game.position();
        match played {
            Some(played) => self.game.play(played),
            None => self.game.pass(),
        }
        self.line.moves.push(played);
    }

    /// Both sides' moves with no space between them, such as `Nf3Nc6`.
    fn glued_moves(&self, text: &str) -> Option<[Move; 2]> {
        let position = *self.game.position();
        let is_whole = |part: &str| part.contains(|c: char| c.is_ascii_digit() || c == '-');
        text.char_indices().take(LONGEST_MOVE).find_map(|(cut, _)| {
            let (first, second) =
                Some(text.split_at(cut)).filter(|it| is_whole(it.0) && is_whole(it.1))?;
            let first = read_move(&Game::new(position), first).ok()?;
            Some([first, read_move(&Game::new(position.after(first)), second).ok()?])
        })
    }

    fn play(&mut self, token: &Token, alphabet: Alphabet) -> Result<(), Message> {
        let position = *self.game.position();
        let Token::Move(written) = *token else {
            return position
                .pass()
                .map(|_| self.push(None))
                .ok_or_else(|| msg!("pgn-null-in-check"));
        };
        let text = || excerpt(written);
        let english = alphabet.translate(written).map_err(|letter| {
            msg!("pgn-foreign-letter", text = text(), letter = letter.to_string())
        })?;
        let (number, color) = (position.move_number(), position.turn());
        let read = read_move(&self.game, &english).map(|it| vec![it]);
        let read = read.or_else(|illegal| self.glued_moves(&english).map(Vec::from).ok_or(illegal));
        let moves = read.map_err(|illegal| match illegal {
            Illegal::Unreadable { .. } => msg!("pgn-not-a-move", text = text()),
            _ => msg!(
                "pgn-illegal",
                text = text(),
                number = number,
                color = color,
                why = illegal.message()
            ),
        })?;
        moves.into_iter().for_each(|played| self.push(Some(played)));
        Ok(())
    }
}

pub fn replay(tags: Tags, tokens: &[(Token, usize)]) -> Result<Record, Fault> {
    let line = tags.0.first().map(|tag| tag.line).or(tokens.first().map(|token| token.1));
    let blank = before_the_moves(tags, line.unwrap_or(1))?;
    let moves = tokens
        .iter()
        .filter_map(|(token, _)| if let Token::Move(text) = token { Some(*text) } else { None });
    let readings =
        Alphabet::fitting(moves).into_iter().map(|alphabet| play(blank.clone(), tokens, alphabet));
    // The reading that works, or else the one that gets furthest.
    let best = readings
        .rev()
        .max_by_key(|reading| reading.as_ref().map_or_else(|fault| fault.line, |_| usize::MAX));
    best.unwrap_or(Ok(blank))
}

fn before_the_moves(tags: Tags, line: usize) -> Result<Record, Fault> {
    let known = |name| tags.known(name).and(tags.find(name));
    if let Some(tag) =
        known("Variant").filter(|tag| !STANDARD.contains(&tag.value.to_lowercase().as_str()))
    {
        return Err(Fault {
            line: tag.line,
            cause: msg!("pgn-variant", name = excerpt(&tag.value)),
        });
    }
    let (start, warnings) = match known("FEN") {
        None => (Position::start(), Vec::new()),
        Some(tag) => {
            let here = |cause| Fault { line: tag.line, cause };
            let (start, dropped) = read_picture(&tag.value).map_err(here)?;
            (start, dropped.into_iter().map(here).collect())
        }
    };
    let result = tags.known("Result").and_then(read_result).flatten();
    Ok(Record { line, tags, main: Branch::new(start, 0, false).line, result, warnings })
}

fn play(
    mut record: Record,
    tokens: &[(Token, usize)],
    alphabet: Alphabet,
) -> Result<Record, Fault> {
    let mut main = Branch::new(record.main.start, 0, false);
    let mut variations: Vec<Branch> = Vec::new();
    for &(ref token, line) in tokens {
        let here = |cause| Fault { line, cause };
        let depth = variations.len();
        let branch = variations.last_mut().unwrap_or(&mut main);
        match token {
            Token::Move(_) | Token::NullMove | Token::Comment(_) | Token::Sign(_)
                if branch.is_abandoned => {}
            Token::Comment(text) => branch.note(Note::Comment((*text).to_owned())),
            Token::Sign(sign) => branch.note(Note::Sign(*sign)),
            Token::Move(_) | Token::NullMove => match branch.play(token, alphabet) {
                _ if branch.line.moves.len() > MAX_PLIES => {
                    return Err(here(msg!("pgn-too-long", most = MAX_PLIES / 2)));
                }
                Ok(()) => {}
                Err(cause) if depth == 0 => return Err(here(cause)),
                Err(cause) => {
                    branch.is_abandoned = true;
                    record.warnings.push(here(msg!("pgn-in-variation", cause = cause)));
                }
            },
            Token::OpenVariation if depth == MAX_NESTING => {
                return Err(here(msg!("pgn-too-deep", most = MAX_NESTING)));
            }
            Token::OpenVariation => {
                let variation = Branch::new(branch.before_last, line, branch.is_abandoned);
                variations.push(variation);
            }
            Token::CloseVariation => {
                let closed = variations.pop().ok_or_else(|| here(msg!("pgn-stray-bracket")))?;
                variations.last_mut().unwrap_or(&mut main).note(Note::Variation(closed.line));
            }
            Token::Result(result) if depth == 0 => record.result = result.or(record.result),
            Token::Broken(cause) => return Err(here(cause.clone())),
            Token::Doubtful(cause) => record.warnings.push(here(cause.clone())),
            Token::Result(_) | Token::Tag(_) | Token::MoveOne { .. } => {}
        }
        record.warnings.truncate(MAX_WARNINGS);
    }
    if let Some(unclosed) = variations.first() {
        return Err(Fault { line: unclosed.opened_on, cause: msg!("pgn-open-variation") });
    }
    let translated =
        alphabet.foreign_letters().zip(tokens.iter().find(|it| matches!(it.0, Token::Move(_))));
    record.warnings.extend(translated.map(|(letters, &(_, line))| Fault {
        line,
        cause: msg!("pgn-translated", letters = letters),
    }));
    Ok(Record { main: main.line, ..record })
}
