//! Finds the puzzles in a game's record: who solves, from where, and what the author says on the way.

use super::comment::{Comment, Question};
use super::puzzle::Puzzle;
use crate::lesson::draft::{StepDraft, TaskDraft};
use crate::pgn::{Line, Record, Sign};
use crate::rules::written::read_square;
use crate::rules::{Color, Conclusion, Game, Ply, Position, read_move};
use crate::words::{Words, msg};

/// In plies. After a position, more is a game.
const LONGEST_SOLUTION: usize = 24;
/// These may say what is to be done.
const TELLING_TAGS: [&str; 7] =
    ["Termination", "Stipulation", "ChapterName", "Event", "White", "Black", "Site"];

/// A record's main line, with the position before each move.
pub struct Solution<'a> {
    record: &'a Record,
    positions: Vec<Position>,
    id: String,
}

impl<'a> Solution<'a> {
    pub fn of(record: &'a Record, number: usize) -> Self {
        Self { record, positions: record.main.positions(), id: format!("game-{number}-1") }
    }

    /// The side that the board is seen from.
    pub fn view(&self) -> Color {
        let is_set_up = self.record.main.start != Position::start();
        self.orientation().unwrap_or(if is_set_up || self.is_interactive() {
            self.solver()
        } else {
            Color::White
        })
    }

    /// Those that the author meant as such.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        let main = &self.record.main;
        let questions = Vec::from_iter(
            (0..main.moves.len()).filter_map(|index| Some((index, self.comment(index).question?))),
        );
        if !questions.is_empty() {
            return questions
                .into_iter()
                .map(|(index, question)| self.asked(index, question))
                .collect();
        }
        let is_short = main.start != Position::start() && main.moves.len() <= LONGEST_SOLUTION;
        let first = usize::from(main.start.turn() != self.solver());
        Vec::from_iter(
            (is_short || self.is_interactive()).then(|| self.puzzle(first, main.moves.len())),
        )
    }

    /// In a whole game: the answer to the last blunder, or else the mate.
    pub fn turning_point(&self) -> Option<Puzzle> {
        let (main, last) = (&self.record.main, self.record.main.moves.len().checked_sub(1)?);
        let blunder = (1..=last).rfind(|&number| main.sign(number) == Some(Sign::Blunder));
        let index = blunder.or(self.positions[last + 1].is_checkmate().then_some(last))?;
        let mut puzzle = self.puzzle(index, index + 1);
        puzzle.step.say.clear();
        Some(puzzle)
    }

    /// DHTML Chess lists the pinned pieces that are to be found.
    pub fn hunt(&self, words: &Words) -> Option<StepDraft> {
        let squares =
            self.record.tags.known("Pinned")?.split(',').map(|it| read_square(it.trim()).ok());
        let squares = squares.collect::<Option<Vec<_>>>()?;
        let say = words.say(&msg!("import-pinned", count = squares.len()));
        Some(StepDraft::new(&self.id, say, self.record.main.start, TaskDraft::ClickAll(squares)))
    }

    fn says(&self, tag: &str, value: &str) -> bool {
        self.record.tags.known(tag).is_some_and(|it| it.eq_ignore_ascii_case(value))
    }

    fn is_interactive(&self) -> bool {
        self.says("ChapterMode", "gamebook")
    }

    fn orientation(&self) -> Option<Color> {
        [("white", Color::White), ("black", Color::Black)]
            .into_iter()
            .find(|it| self.says("Orientation", it.0))
            .map(|it| it.1)
    }

    fn solver(&self) -> Color {
        let (main, end) = (&self.record.main, self.positions[self.positions.len() - 1]);
        let (first, last) = (main.start.turn(), !end.turn());
        match (self.orientation(), main.sign(1)) {
            _ if main.moves.len() < 2 => first,
            (Some(side), _) if self.is_interactive() => side,
            _ if end.is_checkmate() => last,
            (_, Some(Sign::Blunder | Sign::Mistake)) => !first,
            (_, Some(Sign::Good)) => first,
            (Some(side), _) if side == last => side,
            _ if self.record.result == Some(Conclusion::Win(last)) => last,
            _ => first,
        }
    }

    fn ply(&self, index: usize) -> Option<Ply> {
        Some(Ply { before: self.positions[index], played: (*self.record.main.moves.get(index)?)? })
    }

    fn comment(&self, moves: usize) -> Comment {
        Comment::of(self.record.main.notes_after(moves))
    }

    /// The solver's first move has the index `first`, and nothing is taken from `end` on.
    fn puzzle(&self, first: usize, end: usize) -> Puzzle {
        let (main, position) = (&self.record.main, self.positions[first]);
        let mut own =
            Vec::from_iter((first..end).step_by(2).take_while(|&it| self.ply(it).is_some()));
        // A line may go on to show a move of the solver's that loses.
        own.truncate(
            own.iter()
                .position(|it| matches!(main.sign(it + 1), Some(Sign::Blunder | Sign::Mistake)))
                .unwrap_or(own.len()),
        );
        let last = own.last().map_or(first, |it| it + 1);
        let lead_in = first.checked_sub(1).and_then(|it| self.ply(it));
        let line = (first..last).filter_map(|it| self.ply(it)).collect();
        let mut puzzle = Puzzle::new(self.id.clone(), lead_in, position, line);
        own.iter().for_each(|&index| self.add_variations(&mut puzzle, main, index + 1));

        let opening = Vec::from_iter((first.saturating_sub(1)..=first).map(|it| self.comment(it)));
        puzzle.step.say = joined(opening.iter().map(|it| it.text.clone()));
        let titles = TELLING_TAGS.iter().filter_map(|it| self.record.tags.known(it));
        if main.moves.is_empty() {
            puzzle.mate_in = titles.chain([&*puzzle.step.say]).find_map(mate_in);
        }
        // Only an interactive chapter's drawings were made for somebody who has not seen the answer.
        for comment in opening.into_iter().filter(|_| self.is_interactive()) {
            let moves = Vec::from_iter(
                puzzle.line.iter().chain(&puzzle.others).map(|it| (it.played.from, it.played.to)),
            );
            let is_first = |square| moves.first().is_some_and(|it| [it.0, it.1].contains(&square));
            puzzle.step.arrows.extend(
                comment
                    .arrows
                    .into_iter()
                    .filter(|it| !moves.contains(it) && !is_first(it.0) && !is_first(it.1)),
            );
            puzzle.step.rings.extend(comment.rings.into_iter().filter(|&it| !is_first(it)));
        }
        self.add_comments(&mut puzzle, first, last, end);
        puzzle
    }

    /// A step can speak after the first move and after the last. The others are for the teacher.
    fn add_comments(&self, puzzle: &mut Puzzle, first: usize, last: usize, end: usize) {
        let Some(opener) = puzzle.line.first() else { return };
        let told = last.min(first + 2);
        let said = joined((first + 1..=told).map(|it| self.comment(it).text));
        puzzle.step.remarks.push((opener.san(), said));
        if last > told {
            puzzle.step.done = self.comment(last).text;
        }
        let note = |number: usize| {
            let text = Some(self.comment(number).text).filter(|it| !it.is_empty())?;
            Some(format!("{}: {text}", self.ply(number - 1)?.numbered()))
        };
        puzzle.step.notes = joined((told + 1..=end).filter(|&it| it != last).filter_map(note));
    }

    /// Those in place of the move with this number.
    fn add_variations(&self, puzzle: &mut Puzzle, line: &Line, number: usize) {
        for variation in line.variations(number) {
            self.add_variations(puzzle, variation, 1);
            let Some(&Some(played)) = variation.moves.first() else { continue };
            let (ply, sign) = (Ply { before: variation.start, played }, variation.sign(1));
            let mates = variation.moves.len() % 2 == 1
                && variation.positions().last().is_some_and(Position::is_checkmate);
            let is_good = sign == Some(Sign::Good) || (sign.is_none() && mates);
            if puzzle.line.contains(&ply) {
                continue;
            }
            puzzle.others.extend(is_good.then_some(ply));
            if ply.before == puzzle.position {
                puzzle.wrong.extend(
                    (!is_good && (sign.is_some() || self.is_interactive())).then_some(played),
                );
                let said = joined((0..=1).map(|it| Comment::of(variation.notes_after(it)).text));
                puzzle.step.remarks.push((ply.san(), said));
            }
        }
    }

    fn asked(&self, index: usize, question: Question) -> Puzzle {
        let mut puzzle = self.puzzle(index, index + 1);
        (puzzle.step.say, puzzle.step.notes) = (question.text, puzzle.step.say);
        let best = question.answers.iter().map(|it| it.2).max().unwrap_or(0);
        for (written, said, points) in question.answers {
            let Ok(played) = read_move(&Game::new(puzzle.position), &written) else { continue };
            let ply = Ply { before: puzzle.position, played };
            match puzzle.line.is_empty() {
                _ if puzzle.line.contains(&ply) => {}
                _ if points < best || points <= 0 => puzzle.wrong.push(played),
                true => puzzle.line.push(ply),
                false => puzzle.others.push(ply),
            }
            match puzzle.step.remarks.iter_mut().find(|it| it.0 == ply.san()) {
                Some((_, comment)) => *comment = joined([said, comment.clone()].into_iter()),
                None => puzzle.step.remarks.push((ply.san(), said)),
            }
        }
        puzzle
    }
}

/// Of "White mates in 2", "Mate en dos", "Matt in 3" or "#2".
pub fn mate_in(text: &str) -> Option<usize> {
    const NUMBERS: [&[&str]; 4] =
        [&["one", "una", "uno"], &["two", "dos"], &["three", "tres"], &["four", "cuatro"]];
    if let Some(moves) = text.trim().strip_prefix('#') {
        return moves.parse().ok();
    }
    let text = text.to_lowercase();
    let words =
        Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()));
    words.windows(3).find_map(|three| {
        let is_mate = ["mat", "matt", "mate", "mates", "checkmate", "checkmates"]
            .contains(&three[0])
            && ["in", "en"].contains(&three[1]);
        let spelt = || NUMBERS.iter().position(|it| it.contains(&three[2])).map(|it| it + 1);
        three[2].parse().ok().or_else(spelt).filter(|_| is_mate)
    })
}

fn joined(texts: impl Iterator<Item = String>) -> String {
    Vec::from_iter(texts.filter(|it| !it.is_empty())).join(" ")
}
