//! A game becomes demonstrations, cut wherever it has a variation or a drawing.

use super::Harvest;
use crate::lesson::draft::{StepDraft, TaskDraft};
use crate::pgn::{Fault, Line, Note, Reader, Record};
use crate::rules::written::read_square;
use crate::rules::{Color, Ply, Position, Square};
use crate::words::{Words, msg};

/// A demonstration has room for more, but nobody watches one so long.
const LONGEST_DEMO: usize = 400;

/// Cuts a game into the steps of a lesson.
struct Cutter<'a> {
    steps: Vec<StepDraft>,
    number: usize,
    view: Color,
    words: &'a Words,
    harvest: &'a mut Harvest,
}

/// The comments that follow one move.
#[derive(Default)]
struct Remark {
    text: String,
    arrows: Vec<(Square, Square)>,
    rings: Vec<Square>,
}

pub fn read(text: &str, words: &Words, harvest: &mut Harvest) {
    let mut signs = text
        .split(['{', '}'])
        .step_by(2)
        .flat_map(str::lines)
        .filter(|line| !line.starts_with('['));
    if signs.any(|line| line.contains(['!', '?', '$'])) {
        harvest.note(msg!("import-signs"));
    }
    for (number, game) in (1..).zip(Reader::new(text)) {
        match game {
            Err(Fault { line, cause }) => harvest.refuse(line, cause),
            Ok(record) => {
                record.warnings.iter().for_each(|warning| harvest.note(warning.message()));
                let steps = steps_of(&record, number, words, harvest);
                harvest.add(record.line, steps);
            }
        }
    }
}

fn steps_of(
    record: &Record,
    number: usize,
    words: &Words,
    harvest: &mut Harvest,
) -> Vec<StepDraft> {
    let says =
        |tag, value: &str| record.tags.known(tag).is_some_and(|it| it.eq_ignore_ascii_case(value));
    let view = if says("Orientation", "black") { Color::Black } else { Color::White };
    let title =
        record.tags.known("ChapterName").map_or_else(|| words.say(&record.title()), str::to_owned);
    let mut cutter = Cutter { steps: Vec::new(), number, view, words, harvest };
    if says("ChapterMode", "gamebook") {
        cutter.exercise(record, &title);
    }
    let first = cutter.steps.len();
    cutter.cut(&record.main, &title, &title);
    let about =
        record.tags.known("Event").filter(|event| !event.contains(&title)).map(str::to_owned);
    let about: Vec<String> =
        about.into_iter().chain(record.result.map(|_| words.say(&record.summary()))).collect();
    if let Some(step) = cutter.steps.get_mut(first).filter(|step| step.more.is_empty()) {
        step.more = about.join(" · ");
    }
    cutter.steps
}

impl Cutter<'_> {
    /// An interactive chapter of a study is first set as an exercise.
    fn exercise(&mut self, record: &Record, title: &str) {
        let game = record.game();
        let side = if record.tags.known("Orientation").is_some() {
            self.view
        } else {
            game.start().turn()
        };
        let (lead_in, line) =
            game.plies().split_at(usize::from(game.start().turn() != side).min(game.plies().len()));
        let line =
            &line[..line.iter().rposition(|ply| ply.mover() == side).map_or(0, |last| last + 1)];
        let written = |plies: &[Ply]| plies.iter().map(Ply::san).collect::<Vec<_>>().join(" ");
        let step =
            StepDraft::new(self.next_id(), title, *game.start(), TaskDraft::Follow(written(line)));
        let step = StepDraft {
            moves: written(lead_in),
            more: self.words.say(&msg!("import-find-the-line")),
            ..step
        };
        self.steps.extend(step.prove().is_ok().then_some(step));
    }

    /// `opening` heads the line's first step, and `heading` the others.
    fn cut(&mut self, line: &Line, opening: &str, heading: &str) {
        let (mut position, remark) = (line.start, self.remark(line, 0));
        let mut step = self.begin(opening, position, remark);
        let mut demo = Vec::new();
        for index in 0..=line.moves.len() {
            let mut remark = Remark::default();
            let played = index.checked_sub(1).map(|last| line.moves[last]);
            let replaced = played.flatten().map(|played| Ply { before: position, played });
            if played.is_some() {
                remark = self.remark(line, index);
                position =
                    replaced.map_or_else(|| position.pass().unwrap_or(position), |ply| ply.after());
                demo.extend(replaced.map(|ply| (ply.san(), remark.text.clone())));
            }
            let variations = variations(line, index);
            let stands_alone =
                remark.has_drawing() || (played == Some(None) && !remark.text.is_empty());
            if !(stands_alone
                || !variations.is_empty()
                || played == Some(None)
                || demo.len() == LONGEST_DEMO
                || index == line.moves.len())
            {
                continue;
            }
            if !demo.is_empty() {
                step.task = TaskDraft::Demo(std::mem::take(&mut demo));
            }
            if matches!(step.task, TaskDraft::Demo(_))
                || !step.more.is_empty()
                || !step.arrows.is_empty()
                || !step.rings.is_empty()
                || self.steps.is_empty()
            {
                self.push(step);
            }
            if stands_alone {
                let picture = self.begin(heading, position, remark);
                self.push(picture);
            }
            for variation in variations {
                let say = match replaced {
                    Some(ply) => self.words.say(&msg!(
                        "import-instead",
                        san = crate::words::Message::Notation(ply.numbered())
                    )),
                    None => self.words.say(&msg!("import-another-line")),
                };
                self.cut(variation, &say, &say);
            }
            step = self.begin(heading, position, Remark::default());
        }
    }

    fn begin(
        &self,
        say: &str,
        position: Position,
        Remark { text, arrows, rings }: Remark,
    ) -> StepDraft {
        StepDraft {
            more: text,
            arrows,
            rings,
            view: Some(self.view),
            ..StepDraft::new("", say, position, TaskDraft::Tell)
        }
    }

    fn push(&mut self, step: StepDraft) {
        self.steps.push(StepDraft { id: self.next_id(), ..step });
    }

    fn next_id(&self) -> String {
        format!("game-{}-{}", self.number, self.steps.len() + 1)
    }

    fn remark(&mut self, line: &Line, index: usize) -> Remark {
        let mut remark = Remark::default();
        for comment in notes(line, index)
            .filter_map(|note| if let Note::Comment(text) = note { Some(text) } else { None })
        {
            let mut pieces = comment.split("[%");
            remark.text += pieces.next().unwrap_or_default();
            for piece in pieces {
                let (command, rest) = piece.split_once(']').unwrap_or((piece, ""));
                remark.text += rest;
                self.harvest.note(if remark.draw(command) {
                    msg!("import-colours")
                } else {
                    msg!("import-commands")
                });
            }
            remark.text.push(' ');
        }
        Remark { text: remark.text.trim().to_owned(), ..remark }
    }
}

fn notes(line: &Line, index: usize) -> impl Iterator<Item = &Note> {
    let first = line.notes.partition_point(|note| note.0 < index);
    line.notes[first..].iter().take_while(move |note| note.0 == index).map(|note| &note.1)
}

fn variations(line: &Line, index: usize) -> Vec<&Line> {
    let all = notes(line, index)
        .filter_map(|note| if let Note::Variation(line) = note { Some(line) } else { None });
    all.filter(|line| !line.moves.is_empty() || !line.notes.is_empty()).collect()
}

impl Remark {
    fn has_drawing(&self) -> bool {
        !self.arrows.is_empty() || !self.rings.is_empty()
    }

    /// Takes in `cal Ge2e4,Rd1h5` or `csl Gd4`, and tells whether it was one of those.
    fn draw(&mut self, command: &str) -> bool {
        let Some(("cal" | "csl", shapes)) = command.trim().split_once(char::is_whitespace) else {
            return false;
        };
        for shape in shapes.split(',').map(str::trim) {
            let square = |at: usize| read_square(shape.get(at..at + 2)?).ok();
            match (square(1), square(3)) {
                (Some(from), Some(to)) if from != to => self.arrows.push((from, to)),
                (square, _) => self.rings.extend(square),
            }
        }
        true
    }
}
