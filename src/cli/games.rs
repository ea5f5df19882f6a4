//! `games` and `review`.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::check::counted;
use super::{Common, Failure, progress_bar, tell, write_json};
use crate::coach::{Finding, Review};
use crate::idea::Idea;
use crate::pgn::{self, Fault, Reader, Record};
use crate::rules::{Color, Ply};
use crate::words::{Message, Words, msg};

/// How much is printed about each game of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    List,
    Review,
}

/// A finding, with its ply and that ply's number.
type Note = (usize, Ply, Finding);

pub fn read(path: &Path, words: &Words) -> Result<String, Failure> {
    let text = match path.to_str() {
        Some("-") => pgn::read_file(Ok(io::stdin())),
        _ => pgn::read_file(File::open(path)),
    };
    text.map_err(|cause| failure(path, &cause, words))
}

fn failure(path: &Path, cause: &Message, words: &Words) -> Failure {
    Failure::Input(format!("{}: {}", path.display(), words.say(cause)))
}

pub fn run(path: &Path, detail: Detail, common: &Common, words: &Words) -> Result<(), Failure> {
    let mut reader = Reader::new(&read(path, words)?);
    let bar = progress_bar(reader.progress().1 as u64);
    let (mut out, mut count, mut bad) = (io::stdout().lock(), 0, 0);
    while let Some(game) = reader.next() {
        count += 1;
        bad += usize::from(game.is_err());
        let notes = game.as_ref().ok().filter(|_| detail == Detail::Review).map(review);
        bar.set_position(reader.progress().0 as u64);
        bar.suspend(|| {
            let (level, faults) = match &game {
                Ok(record) => ("warning", &record.warnings[..]),
                Err(fault) => ("error", std::slice::from_ref(fault)),
            };
            for Fault { line, cause } in faults {
                tell(format_args!(
                    "{level}: {}:{line}: {}: {}",
                    path.display(),
                    words.say(&msg!("listed-game", number = count)),
                    words.say(cause)
                ));
            }
            match &game {
                _ if common.json => write_json(&mut out, &as_json(count, &game, notes, words)),
                Ok(record) => print(&mut out, count, record, notes, words),
                Err(_) => Ok(()),
            }
        })?;
    }
    bar.finish_and_clear();
    match (count, bad) {
        (0, _) => Err(failure(path, &msg!("pgn-no-games"), words)),
        (_, 0) => Ok(()),
        _ => Err(Failure::Input(format!("{bad} of {} could not be read", counted(count, "game")))),
    }
}

fn review(record: &Record) -> Vec<Note> {
    let mut review = Review::new(record.game());
    while !review.is_done() {
        review.work();
    }
    let plies = record.ply_numbers().zip(review.game().plies()).zip(review.findings());
    plies
        .flat_map(|((number, &ply), findings)| {
            findings.iter().map(move |it| (number, ply, it.clone()))
        })
        .collect()
}

fn as_json(
    number: usize,
    game: &Result<Record, Fault>,
    notes: Option<Vec<Note>>,
    words: &Words,
) -> Value {
    let record = match game {
        Ok(record) => record,
        Err(Fault { line, cause }) => {
            return json!({"game": number, "error": words.say(cause), "line": line});
        }
    };
    let warning = |Fault { line, cause }: &Fault| json!({"line": line, "text": words.say(cause)});
    let mut object = json!({
        "game": number,
        "white": record.player(Color::White),
        "black": record.player(Color::Black),
        "result": pgn::result_text(record.result),
        "plies": record.main.moves.len(),
        "fen": record.game().position().fen(),
        "warnings": record.warnings.iter().map(warning).collect::<Value>(),
    });
    let finding = |(number, ply, finding): Note| {
        let line: Value = finding.proof.line().iter().map(|played| played.to_string()).collect();
        let (kind, skill, text) = (finding.kind, finding.skill, words.say(&finding.text));
        let motifs = finding.idea.as_ref().map(Idea::themes).unwrap_or_default();
        json!({"ply": number, "san": ply.san(), "kind": kind, "text": text, "skill": skill, "line": line, "motifs": motifs})
    };
    if let Some(notes) = notes {
        object["findings"] = notes.into_iter().map(finding).collect();
    }
    object
}

fn print(
    out: &mut impl Write,
    number: usize,
    record: &Record,
    notes: Option<Vec<Note>>,
    words: &Words,
) -> io::Result<()> {
    writeln!(out, "{number}. {} · {}", words.say(&record.title()), words.say(&record.summary()))?;
    let Some(notes) = notes else { return Ok(()) };
    for (_, ply, finding) in &notes {
        writeln!(
            out,
            "  {:<13} {}",
            words.say(&Message::Notation(ply.numbered())),
            words.say(&finding.text)
        )?;
    }
    if notes.is_empty() {
        writeln!(out, "  {}", words.say(&msg!("review-all-well")))?;
    }
    writeln!(out)
}
