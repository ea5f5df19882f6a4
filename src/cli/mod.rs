//! The command line. `docs/commands.md` is its manual.

mod arguments;
mod check;
mod drill;
mod explain;
mod games;
mod import;
mod lessons;
mod output;
mod record;
mod report;
mod start;
mod terminal;
mod uci;
mod worksheet;

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::encoding::decode;
use crate::words::Words;
use arguments::{Arguments, Command, Common};
use games::Detail;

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
        Some(Command::New { file }) => lessons::new(&file),
        Some(Command::Import(order)) => import::run(order, &common, &words),
        Some(Command::Worksheet(order)) => worksheet::run(order, &common, &words),
        Some(Command::Report(order)) => report::run(order, &common, &words),
        Some(Command::Present { what }) => start::present(what.as_deref(), &common, words),
        Some(Command::Games { file }) => games::run(&file, Detail::List, &common, &words),
        Some(Command::Review { file }) => games::run(&file, Detail::Review, &common, &words),
        Some(Command::Uci(options)) => uci::run(options, &words),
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

/// It is drawn only where standard error is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta}");
    ProgressBar::new(length).with_style(style.unwrap_or(ProgressStyle::default_bar()))
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic where that is closed.
fn tell(what: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{what}");
}

fn write_json(out: &mut impl Write, record: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(record)?)
}

/// A line of standard input, or `None` at its end.
fn read_line() -> io::Result<Option<String>> {
    // Room for the moves of the longest possible game.
    const MAX_BYTES: u64 = 128 << 10;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if (&mut input).take(MAX_BYTES).read_until(b'\n', &mut line)? as u64 == MAX_BYTES
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| decode(&line)))
}
