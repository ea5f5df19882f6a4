//! The command line. `docs/commands.md` is its manual.

mod arguments;
mod check;
mod drill;
mod explain;
mod lessons;
mod record;
mod start;
mod terminal;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use serde::Serialize;

use crate::words::Words;
use arguments::{Arguments, Command, Common};

/// Why a command did not finish. Each gives exit status 1.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Input(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs the program as its command line asks: with no arguments, it opens the window.
pub fn run() -> ExitCode {
    let Arguments { command, common } = Arguments::parse();
    let words = language(&common);
    let result = match command {
        None => start::window(None, &common, words),
        Some(Command::Open { what }) => start::window(Some(&what), &common, words),
        Some(Command::Text { lesson }) => start::terminal(lesson.as_deref(), &common, &words),
        Some(Command::Explain(question)) => explain::run(question, &common, &words),
        Some(Command::Lessons { paths }) => lessons::run(&paths, &common, &words),
        Some(Command::Drill(order)) => drill::run(order, &common, &words),
        Some(Command::Check { paths, strict }) => check::run(&paths, strict, &common),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads our output, such as `head`, has seen enough.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(format_args!("error: {failure}"));
            ExitCode::FAILURE
        }
    }
}

fn language(common: &Common) -> Words {
    let Some(code) = &common.lang else { return Words::english() };
    Words::for_language(code).unwrap_or_else(|| {
        tell(format_args!("warning: there is no translation for {code:?}, so English is used"));
        Words::english()
    })
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic where that is closed.
fn tell(what: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{what}");
}

fn write_json(out: &mut impl Write, record: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(record)?)
}
