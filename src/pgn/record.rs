use super::result_text;
use crate::rules::{Color, Conclusion, Game, Move, Position};
use crate::words::{Message, msg};

/// One game of a file: its tags and its moves.
#[derive(Clone, Debug)]
pub struct Record {
    /// Where it starts in the file.
    pub line: usize,
    pub tags: Tags,
    pub main: Line,
    pub result: Option<Conclusion>,
    /// What was wrong or surprising, without spoiling the main line.
    pub warnings: Vec<Fault>,
}

/// The main line, or a variation.
#[derive(Clone, Debug)]
pub struct Line {
    pub start: Position,
    /// `None` is a null move.
    pub moves: Vec<Option<Move>>,
    /// Each after so many of the moves.
    pub notes: Vec<(usize, Note)>,
}

/// What PGN adds to a move.
#[derive(Clone, Debug)]
pub enum Note {
    Comment(String),
    Sign(Sign),
    /// In place of the move before it.
    Variation(Line),
}

/// What an author thinks of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Good,
    Mistake,
    Blunder,
}

/// The facts that head a game in PGN.
#[derive(Clone, Debug, Default)]
pub struct Tags(pub(super) Vec<Tag>);

/// One fact that heads a game, such as `[White "Ann"]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// Why a game of a PGN file cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub cause: Message,
}

impl Record {
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.main.start);
        for played in &self.main.moves {
            match played {
                Some(played) => game.play(*played),
                None => game.pass(),
            }
        }
        game
    }

    /// Where each of the game's plies stands among the main line's moves, from 1.
    pub fn ply_numbers(&self) -> impl Iterator<Item = usize> {
        (1..).zip(&self.main.moves).filter_map(|(number, played)| played.map(|_| number))
    }

    pub fn player(&self, color: Color) -> Option<&str> {
        self.tags.known(if color == Color::White { "White" } else { "Black" })
    }

    /// The players, or else the event.
    pub fn title(&self) -> Message {
        let name = |color| match self.player(color) {
            Some(name) => Message::Written(name.to_owned()),
            None => msg!("side-name", color = color),
        };
        let is_anonymous = Color::ALL.into_iter().all(|color| self.player(color).is_none());
        match self.tags.known("Event").filter(|_| is_anonymous) {
            Some(event) => Message::Written(event.to_owned()),
            None => msg!("versus", white = name(Color::White), black = name(Color::Black)),
        }
    }

    /// The result, the length and the date.
    pub fn summary(&self) -> Message {
        let length = msg!("pgn-length", moves = self.main.moves.len().div_ceil(2));
        let date = self.tags.known("Date").map(|date| date.trim_end_matches(['?', '.']));
        let result = self.result.map(|_| result_text(self.result));
        [result, date]
            .into_iter()
            .flatten()
            .fold(length, |text, more| msg!("titled", title = text, body = more))
    }
}

impl Line {
    /// Those that follow so many of its moves.
    pub fn notes_after(&self, moves: usize) -> impl Iterator<Item = &Note> {
        let first = self.notes.partition_point(|note| note.0 < moves);
        self.notes[first..].iter().take_while(move |note| note.0 == moves).map(|note| &note.1)
    }

    /// Of the move with this number, from 1.
    pub fn sign(&self, number: usize) -> Option<Sign> {
        self.notes_after(number)
            .find_map(|note| if let Note::Sign(sign) = note { Some(*sign) } else { None })
    }

    /// In place of the move with this number.
    pub fn variations(&self, number: usize) -> Vec<&Self> {
        let all = self
            .notes_after(number)
            .filter_map(|note| if let Note::Variation(line) = note { Some(line) } else { None });
        all.filter(|line| !line.moves.is_empty() || !line.notes.is_empty()).collect()
    }

    /// Before each move, and at the end.
    pub fn positions(&self) -> Vec<Position> {
        let mut all = vec![self.start];
        for (index, played) in self.moves.iter().enumerate() {
            let now = all[index];
            all.push(played.map_or_else(|| now.pass().unwrap_or(now), |it| now.after(it)));
        }
        all
    }
}

impl Tags {
    pub(super) fn find(&self, name: &str) -> Option<&Tag> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// A tag's value, unless it is blank or question marks.
    pub fn known(&self, name: &str) -> Option<&str> {
        let value = self.find(name)?.value.as_str();
        value.contains(|c| !"?. -*".contains(c)).then_some(value)
    }
}

impl Fault {
    pub fn message(&self) -> Message {
        msg!("pgn-at-line", line = self.line, cause = self.cause.clone())
    }
}
