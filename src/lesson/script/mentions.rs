//! Finds English text that names a piece on a square where there is none, such as "your rook on a1".

use super::fault::Problem;
use crate::lesson::{Question, Step, Task};
use crate::rules::{Color, Game, Move, Piece, Placed, Placement, Position, Role, Square};
use crate::search::Challenge;
use crate::words::Message;

/// A sentence with one of these may be about where a piece is to go, or might have been.
const NOT_NOW: [&str; 13] = [
    "put", "puts", "place", "land", "belong", "belongs", "if", "imagine", "was", "were", "had",
    "would", "should",
];

/// Words such as "the rook on d2", which can be checked against the board.
struct Mention<'a> {
    color: Option<Color>,
    role: Role,
    square: Square,
    text: &'a str,
}

pub fn problems(step: &Step) -> Vec<Problem> {
    let captions: Vec<&Option<Message>> = match &step.task {
        Task::Demo(moves) => moves.iter().map(|(_, caption)| caption).collect(),
        Task::Ask(Question::Choice(choices)) => choices.iter().map(|choice| &choice.why).collect(),
        Task::Tell
        | Task::Play(_)
        | Task::Click(_)
        | Task::Place(_)
        | Task::Ask(_)
        | Task::Write(_) => Vec::new(),
    };
    let texts = [&step.more, &step.hint, &step.done]
        .into_iter()
        .chain(captions)
        .flatten()
        .chain([&step.say]);
    let mut false_ones: Vec<Mention> = texts.flat_map(mentions).collect();
    false_ones
        .retain(|mention| !step.game.position().placement().all().any(|piece| mention.fits(piece)));
    if !false_ones.is_empty() {
        let seen = pieces_seen(step);
        false_ones.retain(|mention| !seen.iter().any(|&piece| mention.fits(piece)));
    }
    false_ones.iter().map(|mention| mention.problem(step.game.position().placement())).collect()
}

fn mentions(message: &Message) -> Vec<Mention<'_>> {
    let Message::Written(text) = message else { return Vec::new() };
    let is_now = |sentence: &&str| {
        !sentence.to_lowercase().split([' ', ',']).any(|word| NOT_NOW.contains(&word))
    };
    text.split(['.', '!', '?']).filter(is_now).flat_map(in_sentence).collect()
}

fn in_sentence(text: &str) -> Vec<Mention<'_>> {
    let words: Vec<&str> = text.split(' ').collect();
    let lower: Vec<String> =
        words.iter().map(|word| word.to_lowercase().replace('’', "'")).collect();
    let mention = |index: usize| {
        let role = Role::ALL
            .into_iter()
            .find(|role| format!("{role:?}").eq_ignore_ascii_case(words[index]))?;
        let [on, place] = lower.get(index + 1..index + 3)? else { return None };
        let square = place
            .trim_end_matches(|c: char| !c.is_alphanumeric())
            .parse()
            .ok()
            .filter(|_| on == "on" || on == "at")?;
        let mut before = lower[..index].iter().rev().map(String::as_str).peekable();
        let color = before.next_if(|word| word.starts_with("white") || word.starts_with("black"));
        let article =
            before.next_if(|word| ["the", "your", "his", "her", "their", "my"].contains(word));
        // "A rook on a1 would…" is about no piece in particular.
        let is_definite = article.is_some() || color.is_some_and(|word| word.ends_with("'s"));
        let start = words[index].as_ptr() as usize - text.as_ptr() as usize;
        is_definite.then(|| Mention {
            color: color
                .map(|word| if word.starts_with('w') { Color::White } else { Color::Black }),
            role,
            square,
            text: text
                .get(start..start + words[index].len() + " on a1".len())
                .unwrap_or(words[index]),
        })
    };
    (0..words.len()).filter_map(mention).collect()
}

/// Every piece that the learner may see on any square during the step.
fn pieces_seen(step: &Step) -> Vec<Placed> {
    let now = *step.game.position();
    let mut boards: Vec<Placement> =
        step.game.plies().iter().map(|ply| *ply.before.placement()).collect();
    let mut pieces = Vec::new();
    match &step.task {
        Task::Demo(moves) => boards.extend(along(now, moves.iter().map(|&(played, _)| played))),
        Task::Place(wanted) => boards.push(*wanted),
        Task::Play(challenge) => boards.extend(boards_of(challenge, now)),
        Task::Ask(question) => {
            let moved = question.attempts(&step.game).into_iter();
            pieces.extend(moved.filter_map(|attempt| {
                Some(now.placement().piece_on(attempt.from)?.on(attempt.to))
            }));
            boards.extend(question.explained(&step.game).map(|(scene, _)| scene.placement));
        }
        Task::Tell | Task::Click(_) | Task::Write(_) => {}
    }
    pieces.extend(boards.into_iter().flat_map(Placement::all));
    pieces
}

fn boards_of(challenge: &Challenge, start: Position) -> Vec<Placement> {
    let answers =
        challenge.answers(start).into_iter().map(|played| *start.after(played).placement());
    answers
        .chain(along(start, challenge.solution(challenge.start(start)).unwrap_or_default()))
        .collect()
}

/// The boards of a line in which one side may move several times running.
fn along(start: Position, line: impl IntoIterator<Item = Move>) -> Vec<Placement> {
    let mut game = Game::new(start);
    line.into_iter().for_each(|played| game.play_in_any_turn(played));
    game.plies().iter().map(|ply| *ply.after().placement()).collect()
}

impl Mention<'_> {
    fn fits(&self, Placed { piece, square }: Placed) -> bool {
        (piece.role, square) == (self.role, self.square)
            && self.color.is_none_or(|color| color == piece.color)
    }

    fn problem(&self, board: &Placement) -> Problem {
        let name = |Piece { color, role }| format!("a {color:?} {role:?}").to_lowercase();
        let there = board.piece_on(self.square).map_or("nothing".to_owned(), name);
        let text =
            format!("the text says \"{}\", but {} has {there} on it", self.text, self.square);
        let remedy = "correct the text or the board; for a piece that is only imagined, write \"a\" before it";
        Problem::new(text, remedy).near(self.text)
    }
}
