//! Finds where each game begins and ends, so that a bad one never takes the others with it.

use std::io::{self, Read};

use super::lexer::{Cursor, Lexer, Token};
use super::record::{Fault, Record, Tags};
use super::replay::replay;
use crate::encoding::decode;
use crate::files;
use crate::words::{Message, msg};

/// Some 80,000 games.
const MAX_MEGABYTES: u64 = 64;
/// Tags, moves and brackets of one game, variations included.
const MAX_TOKENS: usize = 100_000;
const MAX_TAGS: usize = 500;
/// A file of nothing but results would otherwise be millions of games.
const MAX_GAMES: usize = 200_000;

/// What web pages put between moves, and nobody sees.
const INVISIBLE: &str = "\u{ad}\u{200b}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{2060}\u{2066}\u{2067}\u{2068}\u{2069}";

/// Gives the games of a text one at a time.
pub struct Reader {
    text: String,
    cursor: Cursor,
    games_read: usize,
}

/// The text of a file or stream, in whichever encoding.
pub fn read_file(source: io::Result<impl Read>) -> Result<String, Message> {
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes))
        .map_err(files::unreadable)?;
    let packed: [&[u8]; 6] =
        [b"PK\x03\x04", b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"P*M\x18", b"BZh", b"7z\xbc\xaf"];
    if packed.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(msg!("file-packed"));
    } else if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        return Err(msg!("file-too-large", megabytes = MAX_MEGABYTES));
    }
    let text = decode(&bytes);
    let text = text.trim_end_matches('\0');
    if text.contains('\0') || text.starts_with("{\\rtf") || text.starts_with("%PDF") {
        return Err(msg!("file-not-text"));
    }
    Ok(text.to_owned())
}

impl Reader {
    pub fn new(text: &str) -> Self {
        let mut text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        // Line breaks copied from a web page, and byte order marks of files that were joined.
        for litter in ["<br />", "<br/>", "<br>", "ï»¿"] {
            text = text.replace(litter, " ");
        }
        text.retain(|c| !INVISIBLE.contains(c));
        Self { text, cursor: Cursor { offset: 0, line: 1 }, games_read: 0 }
    }

    /// The bytes read so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.cursor.offset, self.text.len())
    }
}

impl Iterator for Reader {
    type Item = Result<Record, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lexer = Lexer { text: &self.text, cursor: self.cursor };
        let (mut tags, mut tokens) = (Tags::default(), Vec::new());
        let (mut moves, mut depth, mut overflow) = (0, 0usize, None);
        while let Some((token, line)) = lexer.next() {
            let is_last = match &token {
                Token::Tag(tag)
                    if moves > 0 || (is_single(&tag.name) && tags.find(&tag.name).is_some()) =>
                {
                    break;
                }
                // Some write Black's first move as `1. e5` too.
                Token::MoveOne { follows_a_blank_line }
                    if depth == 0 && moves > usize::from(!follows_a_blank_line) =>
                {
                    break;
                }
                Token::Result(_) => depth == 0,
                _ => false,
            };
            match token {
                Token::OpenVariation => (depth, moves) = (depth + 1, moves.max(1)),
                Token::CloseVariation => depth = depth.saturating_sub(1),
                Token::Move(_) | Token::NullMove if depth == 0 => moves += 1,
                _ => {}
            }
            match token {
                _ if tags.0.len() == MAX_TAGS || tokens.len() == MAX_TOKENS => {
                    overflow = overflow.or(Some(line))
                }
                Token::Tag(tag) => tags.0.push(tag),
                token => tokens.push((token, line)),
            }
            self.cursor = lexer.cursor;
            if is_last {
                break;
            }
        }
        if let Some(line) = overflow {
            return Some(Err(Fault {
                line,
                cause: msg!("pgn-too-much", tokens = MAX_TOKENS, tags = MAX_TAGS),
            }));
        }
        let is_game = !tags.0.is_empty()
            || tokens.iter().any(|(token, _)| !matches!(token, Token::Comment(_) | Token::Sign(_)));
        self.games_read += 1;
        if is_game && self.games_read > MAX_GAMES {
            self.cursor.offset = self.text.len();
            return Some(Err(Fault {
                line: self.cursor.line,
                cause: msg!("pgn-too-many", most = MAX_GAMES),
            }));
        }
        is_game.then(|| replay(tags, &tokens))
    }
}

/// A second one of these starts another game, even where the first had no moves.
fn is_single(tag: &str) -> bool {
    ["Event", "White", "Black", "FEN"].iter().any(|name| name.eq_ignore_ascii_case(tag))
}
