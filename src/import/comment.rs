//! What an author's comments hold: words, drawings, and the markup of the program that saved them.

use crate::pgn::Note;
use crate::rules::Square;
use crate::rules::written::read_square;

const FORMATTING: [&str; 8] = ["b", "i", "u", "p", "em", "strong", "div", "span"];

/// The comments that stand together.
#[derive(Default)]
pub struct Comment {
    pub text: String,
    pub arrows: Vec<(Square, Square)>,
    pub rings: Vec<Square>,
    pub question: Option<Question>,
    /// It had clock times, engine scores or the like.
    pub had_more: bool,
}

/// One of ChessBase's training questions.
#[derive(Default)]
pub struct Question {
    pub text: String,
    /// Each move in UCI, with what is said of it and the points that it earns.
    pub answers: Vec<(String, String, i32)>,
}

impl Comment {
    pub fn of<'a>(notes: impl Iterator<Item = &'a Note>) -> Self {
        let mut comment = Self::default();
        for note in notes {
            if let Note::Comment(text) = note {
                comment.read(text);
            }
        }
        Self { text: plain(&comment.text), ..comment }
    }

    pub fn has_drawing(&self) -> bool {
        !self.arrows.is_empty() || !self.rings.is_empty()
    }

    fn read(&mut self, mut text: &str) {
        while let Some((words, rest)) = text.split_once("[%") {
            let mut is_quoted = false;
            let end = rest.find(|c| {
                is_quoted ^= c == '"';
                c == ']' && !is_quoted
            });
            let end = end.or(rest.find(']')).unwrap_or(rest.len());
            self.text += words;
            self.obey(rest[..end].trim());
            text = rest.get(end + 1..).unwrap_or_default();
        }
        self.text += text;
        self.text.push(' ');
    }

    fn obey(&mut self, command: &str) {
        let (name, value) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let shapes = value.split(',').map(str::trim);
        match name {
            // Lichess and ChessBase: `Ge2e4,Rd1h5`
            "cal" | "csl" => shapes.for_each(|it| self.draw(it.get(1..).unwrap_or_default())),
            // Chess.com: `c4f7;keyPressed;none`
            "c_arrow" | "c_highlight" => shapes.for_each(|it| self.draw(it)),
            "tqu" => self.question = Some(Question::read(value)),
            _ => self.had_more = true,
        }
    }

    fn draw(&mut self, squares: &str) {
        let square = |at: usize| read_square(squares.get(at..at + 2)?).ok();
        match (square(0), square(2)) {
            (Some(from), Some(to)) if from != to => self.arrows.push((from, to)),
            (square, _) => self.rings.extend(square),
        }
    }
}

impl Question {
    /// `"En","Where is the mate?","","","a1a8","Good",10`, with perhaps several languages and answers.
    fn read(value: &str) -> Self {
        let mut rows = csv::ReaderBuilder::new()
            .has_headers(false)
            .trim(csv::Trim::All)
            .from_reader(value.as_bytes());
        let row = rows.records().next().and_then(Result::ok).unwrap_or_default();
        let cells = Vec::from_iter(row.iter().map(|it| it.trim_matches('"')));
        let is_move = |cell: &str| {
            (4..=5).contains(&cell.len())
                && [0, 2]
                    .iter()
                    .all(|&at| cell.get(at..at + 2).is_some_and(|it| read_square(it).is_ok()))
        };
        let mut question = Self::default();
        for part in cells.chunk_by(|_, next| !is_move(next)) {
            match part {
                [played, texts @ .., points] if is_move(played) => question.answers.push((
                    played.to_string(),
                    wording(texts),
                    points.parse().unwrap_or(0),
                )),
                texts => question.text = wording(texts),
            }
        }
        question
    }
}

/// The first text, or the English one where there are several languages.
fn wording(cells: &[&str]) -> String {
    let english = cells.iter().position(|it| *it == "En").map_or(cells, |at| &cells[at..]);
    let first = english.iter().find(|it| it.chars().count() != 2).filter(|it| !it.is_empty());
    plain(first.or(cells.iter().find(|it| it.chars().count() > 2)).unwrap_or(&""))
}

/// Without HTML's formatting, and without ChessBase's calls for a diagram.
pub fn plain(text: &str) -> String {
    let mut text = text.to_owned();
    for diagram in
        ["Diagram [#]", "Diagramm [#]", "Diagrama [#]", "Diagram #", "[#]", "<br>", "<br/>"]
    {
        text = text.replace(diagram, " ");
    }
    for name in FORMATTING {
        text = text.replace(&format!("<{name}>"), "").replace(&format!("</{name}>"), "");
    }
    Vec::from_iter(text.split_whitespace()).join(" ")
}
