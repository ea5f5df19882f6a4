//! Cuts PGN into tokens. Signs that judge a position, such as `+-` and `$14`, are passed over.

use super::record::{Sign, Tag};
use crate::rules::{Color, Conclusion, DASHES, excerpt};
use crate::words::{Message, msg};

/// The standard allows 255 characters, and exports of studies go well beyond that.
const MAX_TAG_BYTES: usize = 8192;
/// In bytes: both sides' moves, with a number before and after.
const LONGEST_MOVE: usize = 40;
const QUOTES: [char; 3] = ['"', '“', '”'];

/// One word or sign of PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag(Tag),
    /// `1.` starts a game even without tags.
    MoveOne {
        follows_a_blank_line: bool,
    },
    Move(&'a str),
    NullMove,
    Sign(Sign),
    Comment(&'a str),
    OpenVariation,
    CloseVariation,
    Result(Option<Conclusion>),
    /// What follows may be misread.
    Broken(Message),
    Doubtful(Message),
}

/// Where a lexer has got to.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub offset: usize,
    pub line: usize,
}

/// Cuts PGN into tokens.
pub struct Lexer<'a> {
    /// With `\n` for line ends.
    pub text: &'a str,
    pub cursor: Cursor,
}

impl<'a> Iterator for Lexer<'a> {
    /// With its line.
    type Item = (Token<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let gap = self.take_while(|c| c.is_whitespace() || ",\u{feff}\u{1a}".contains(c));
            let (line, rest) = (self.cursor.line, self.rest());
            let starts_line =
                self.cursor.offset == 0 || self.text[..self.cursor.offset].ends_with('\n');
            let token = match rest.chars().next()? {
                ';' => Some(Token::Comment(&self.take_while(|c| c != '\n')[1..])),
                '%' if starts_line => self.skip_line(),
                '{' => self.comment(),
                '[' => self.tag(),
                '(' => self.single(Token::OpenVariation),
                ')' => self.single(Token::CloseVariation),
                '}' => self.single(Token::Broken(msg!("pgn-stray-brace"))),
                '!' | '?' => read_sign(self.take_while(|c| "!?".contains(c))),
                '1' if rest
                    .strip_prefix("1.")
                    .is_some_and(|it| !it.trim_start().starts_with(['.', '…'])) =>
                {
                    self.single(Token::MoveOne {
                        follows_a_blank_line: gap.matches('\n').count() > 1,
                    })
                }
                _ => self.word(),
            };
            if let Some(token) = token {
                return Some((token, line));
            }
        }
    }
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.cursor.offset..]
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.cursor.offset += bytes;
        self.cursor.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest().find(|c| !is_wanted(c)).unwrap_or(self.rest().len()))
    }

    fn single(&mut self, token: Token<'a>) -> Option<Token<'a>> {
        self.take(1);
        Some(token)
    }

    fn skip_line(&mut self) -> Option<Token<'a>> {
        self.take_while(|c| c != '\n');
        None
    }

    /// The standard has no nested comments, but files do. Their braces count where they balance.
    fn comment(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let (mut depth, mut closed, mut next_game) = (0, None, rest.len());
        for (at, mark) in rest.match_indices(['{', '}', '[']) {
            match mark {
                "[" if starts_game(rest, at) => {
                    next_game = at;
                    break;
                }
                "{" if closed.is_some() => break,
                "{" => depth += 1,
                "}" => (depth, closed) = (depth - 1, Some(at + 1)),
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
        let comment = self.take(closed.unwrap_or(next_game));
        match closed {
            None => Some(Token::Broken(msg!("pgn-open-comment"))),
            Some(_) if depth > 0 => Some(Token::Doubtful(msg!("pgn-brace-in-comment"))),
            Some(_) => Some(Token::Comment(&comment[1..comment.len() - 1])),
        }
    }

    /// Quotes inside a value need no backslash, and a backslash before the last one is forgiven.
    fn tag(&mut self) -> Option<Token<'a>> {
        let (rest, line) = (self.rest(), self.cursor.line);
        let room = &rest[..rest.floor_char_boundary(MAX_TAG_BYTES)];
        let mut ends =
            room.match_indices([']', '\n']).take_while(|end| end.1 == "]").map(|end| end.0);
        let after_quote = |end: usize| room[..end].trim_end().strip_suffix(QUOTES);
        let first = ends.next();
        let is_quoted = first.is_some_and(|end| room[..end].contains(QUOTES));
        let mut quoted =
            first.into_iter().chain(ends).filter(|&end| is_quoted && after_quote(end).is_some());
        let end = quoted.clone().find(|&end| {
            after_quote(end)
                .is_some_and(|inside| (inside.len() - inside.trim_end_matches('\\').len()) % 2 == 0)
        });
        let Some(end) = end.or_else(|| quoted.next()).or(first) else {
            let text = excerpt(self.take_while(|c| c != '\n'));
            return Some(Token::Broken(msg!("pgn-open-tag", text = text)));
        };
        let inside = self.take(end + 1)[1..end].trim();
        let (name, value) = inside.split_at(
            inside.find(|c: char| c.is_whitespace() || QUOTES.contains(&c)).unwrap_or(inside.len()),
        );
        let value = value.trim().strip_prefix(QUOTES).unwrap_or(value);
        let value = value.strip_suffix(QUOTES).unwrap_or(value).trim();
        let value =
            value.replace("\\\"", "\"").replace("\\\\", "\\").replace(char::is_control, " ");
        // `[%clk 0:05:00]` is an annotation that has lost its braces.
        (!name.starts_with('%')).then(|| Token::Tag(Tag { name: name.to_owned(), value, line }))
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let start = self.cursor.offset;
        self.take(self.rest().ceil_char_boundary(1));
        let ends_it = |c: char| c.is_whitespace() || "{}()[;,$*!?".contains(c);
        let near = &self.text[start..self.text.floor_char_boundary(start + LONGEST_MOVE)];
        let taken = self.cursor.offset - start;
        let near = &near[..near[taken..].find(ends_it).map_or(near.len(), |end| taken + end)];
        match before_a_glued_number(near) {
            Some(end) => self.take(end.saturating_sub(taken)),
            None => self.take_while(|c| !ends_it(c)),
        };
        // In `e8(Q)` the brackets are no variation.
        if let [b'(', b'A'..=b'Z', b')', ..] = self.rest().as_bytes() {
            self.take(3);
        }
        let word = &self.text[start..self.cursor.offset];
        let bare = match word.trim_start_matches(|c: char| c.is_ascii_digit()) {
            after_number if after_number.starts_with(['.', '…']) => {
                after_number.trim_start_matches(['.', '…'])
            }
            "" => "",
            _ => word,
        };
        match read_result(word) {
            Some(result) => Some(Token::Result(result)),
            None if ["--", "Z0", "@@@@"].contains(&bare) => Some(Token::NullMove),
            None if is_annotation(bare) => read_sign(bare),
            None => Some(Token::Move(
                bare.trim_end_matches(|c: char| !c.is_alphanumeric() && !('♔'..='♟').contains(&c)),
            )),
        }
    }
}

/// The length of `1.e4` in `1.e42.Nf3`, as a web page's moves are when they are copied.
fn before_a_glued_number(word: &str) -> Option<usize> {
    let end_of_move = |(dot, _): (usize, &str)| {
        let before = word[..dot].trim_end_matches(|c: char| c.is_ascii_digit());
        // The first digit after a file is a rank, and the one after a dash ends `0-0`.
        let end = before.len() + usize::from(before.ends_with(|c| "abcdefgh-".contains(c)));
        (before.contains(char::is_alphanumeric) && !before.ends_with('.') && end < dot)
            .then_some(end)
    };
    word.match_indices('.').find_map(end_of_move)
}

fn read_sign(text: &str) -> Option<Token<'static>> {
    Some(Token::Sign(match text {
        "!" | "!!" | "$1" | "$3" => Sign::Good,
        "?" | "?!" | "$2" | "$6" => Sign::Mistake,
        "??" | "$4" => Sign::Blunder,
        _ => return None,
    }))
}

/// The inner `None` is a game that is not over.
pub fn read_result(text: &str) -> Option<Option<Conclusion>> {
    match text.replace(DASHES, "-").as_str() {
        "1-0" | "1:0" => Some(Some(Conclusion::Win(Color::White))),
        "0-1" | "0:1" => Some(Some(Conclusion::Win(Color::Black))),
        "1/2-1/2" | "½-½" | "½:½" | "1/2" | "0.5-0.5" => Some(Some(Conclusion::Draw)),
        "*" => Some(None),
        _ => None,
    }
}

fn is_annotation(word: &str) -> bool {
    let is_sign = |c: char| !c.is_alphanumeric() && !c.is_control() && !('♔'..='♟').contains(&c);
    word.strip_prefix('$').is_some_and(|code| code.trim_end_matches(is_sign).parse::<u16>().is_ok())
        || word.chars().all(is_sign)
        || ["N", "TN", "e.p", "ep"].contains(&word.trim_end_matches(is_sign))
}

/// Whether the bracket at `at` opens the first tag of a game.
fn starts_game(text: &str, at: usize) -> bool {
    let (before, after) = (&text[..at], &text[at + 1..]);
    let after_name = after.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    after_name.starts_with(" \"")
        && (before.ends_with("\n\n") || (before.ends_with('\n') && after.starts_with("Event ")))
}
