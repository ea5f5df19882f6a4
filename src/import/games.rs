//! A record becomes its puzzles, or else demonstrations, cut wherever it has a variation or a drawing.

use super::comment::Comment;
use super::solution::Solution;
use super::{Form, Harvest};
use crate::lesson::draft::{StepDraft, TaskDraft};
use crate::pgn::{Fault, Line, Note, Reader, Record};
use crate::rules::{Color, Ply, Position};
use crate::words::{Words, msg};

/// A demonstration has room for more, but nobody watches one so long.
const LONGEST_DEMO: usize = 400;

/// Cuts a game into the steps of a lesson.
struct Cutter<'a> {
    steps: Vec<StepDraft>,
    number: usize,
    /// How many steps the game has before these.
    earlier: usize,
    view: Color,
    words: &'a Words,
    harvest: &'a mut Harvest,
}

pub async fn read(text: &str, form: Form, words: &Words, harvest: &mut Harvest) {
    for (number, game) in (1..).zip(Reader::new(text)) {
        match game {
            Err(Fault { line, cause }) => harvest.refuse(line, cause),
            Ok(record) => {
                record.warnings.iter().for_each(|warning| harvest.note(warning.message()));
                let solution = Solution::of(&record, number);
                let mut steps = exercises(&record, &solution, form, words, harvest).await;
                if steps.is_empty() || form == Form::Both {
                    let (earlier, view) = (steps.len(), solution.view());
                    let cutter =
                        Cutter { steps: Vec::new(), number, earlier, view, words, harvest };
                    steps.extend(cutter.demonstrations(&record));
                }
                harvest.add(record.line, steps).await;
            }
        }
    }
}

async fn exercises(
    record: &Record,
    solution: &Solution<'_>,
    form: Form,
    words: &Words,
    harvest: &mut Harvest,
) -> Vec<StepDraft> {
    if form == Form::Demonstrations {
        return Vec::new();
    } else if let Some(hunt) = solution.hunt(words) {
        return vec![hunt];
    }
    let mut puzzles = solution.puzzles();
    if puzzles.is_empty() && form == Form::Exercises {
        puzzles.extend(solution.turning_point());
    }
    let mut steps = Vec::new();
    for puzzle in &puzzles {
        steps.extend(puzzle.exercise(words).await);
    }
    for (step, place) in steps.iter_mut().zip(1..) {
        step.id = format!("{}{place}", step.id.trim_end_matches(char::is_numeric));
        step.notes = format!("{} {}", title(record, words), step.notes);
    }
    if steps.is_empty() && puzzles.iter().any(|it| it.mate_in.is_some()) {
        harvest.note(msg!("pgn-at-line", line = record.line, cause = msg!("import-mate-unproved")));
    } else if steps.is_empty() && form == Form::Exercises {
        harvest.note(msg!("import-nothing-to-solve"));
    }
    steps
}

fn title(record: &Record, words: &Words) -> String {
    record.tags.known("ChapterName").map_or_else(|| words.say(&record.title()), str::to_owned)
}

impl Cutter<'_> {
    fn demonstrations(mut self, record: &Record) -> Vec<StepDraft> {
        let title = title(record, self.words);
        self.cut(&record.main, &title, &title);
        let event =
            record.tags.known("Event").filter(|event| !event.contains(&title)).map(str::to_owned);
        let about = Vec::from_iter(
            event.into_iter().chain(record.result.map(|_| self.words.say(&record.summary()))),
        );
        if let Some(step) = self.steps.first_mut().filter(|step| step.more.is_empty()) {
            step.more = about.join(" · ");
        }
        self.steps
    }

    /// `opening` heads the line's first step, and `heading` the others.
    fn cut(&mut self, line: &Line, opening: &str, heading: &str) {
        let (mut position, remark) = (line.start, self.remark(line, 0));
        let mut step = self.begin(opening, position, remark);
        let (mut demo, mut lead) = (Vec::new(), String::new());
        for index in 0..=line.moves.len() {
            let mut remark = Comment::default();
            let played = index.checked_sub(1).map(|last| line.moves[last]);
            let replaced = played.flatten().map(|played| Ply { before: position, played });
            if played.is_some() {
                remark = self.remark(line, index);
                position =
                    replaced.map_or_else(|| position.pass().unwrap_or(position), |ply| ply.after());
                let caption = format!("{lead} {}", remark.text);
                demo.extend(replaced.map(|ply| (ply.san(), caption)));
                lead = Comment::of(notes(line, index).1.into_iter()).text;
            }
            let variations = line.variations(index);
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
            step = self.begin(heading, position, Comment::default());
        }
    }

    fn begin(
        &self,
        say: &str,
        position: Position,
        Comment { text, arrows, rings, .. }: Comment,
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
        format!("game-{}-{}", self.number, self.earlier + self.steps.len() + 1)
    }

    fn remark(&mut self, line: &Line, index: usize) -> Comment {
        let comment = Comment::of(notes(line, index).0.into_iter());
        for (is_there, note) in [
            (line.sign(index).is_some(), msg!("import-signs")),
            (comment.has_drawing(), msg!("import-colours")),
            (comment.had_more, msg!("import-commands")),
        ] {
            if is_there {
                self.harvest.note(note);
            }
        }
        comment
    }
}

/// Those of a move, and those that lead up to the next: what follows a variation goes back to the game.
fn notes(line: &Line, index: usize) -> (Vec<&Note>, Vec<&Note>) {
    let mut own = Vec::from_iter(line.notes_after(index));
    let has_next = index > 0 && line.moves.get(index).is_some_and(Option::is_some);
    let last_variation =
        own.iter().rposition(|it| matches!(it, Note::Variation(_))).filter(|_| has_next);
    let lead = own.split_off(last_variation.unwrap_or(own.len()));
    (own, lead)
}
