//! The command line. `docs/commands.md` is its manual.

mod arguments;
mod check;
mod drill;
mod explain;
mod games;
mod import;
mod lessons;
mod output;
mod path;
mod record;
mod report;
mod serve;
mod start;
mod terminal;
mod uci;
mod worksheet;

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::encoding::decode;
use crate::lesson::Audience;
use crate::words::{Language, Words, msg, printable};
use arguments::{Arguments, Command, Common};
use games::Detail;
use terminal::Depiction;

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
        None => start::window(None, &common, &words),
        Some(Command::Open { what }) => start::window(Some(&what), &common, &words),
        Some(Command::Text { lesson, describe }) => {
            let depiction = if describe { Depiction::Sentences } else { Depiction::Diagram };
            start::terminal(lesson.as_deref(), depiction, &common, &words)
        }
        Some(Command::Explain(question)) => explain::run(question, &common, &words),
        Some(Command::Lessons { paths }) => lessons::run(&paths, &common, &words),
        Some(Command::Path { young }) => {
            path::run(if young { Audience::Young } else { Audience::Reader }, &common, &words)
        }
        Some(Command::Drill(order)) => drill::run(order, &common, &words),
        Some(Command::New { file }) => lessons::new(&file, &words),
        Some(Command::Import(order)) => import::run(order, &common, &words),
        Some(Command::Worksheet(order)) => worksheet::run(order, &common, &words),
        Some(Command::Serve(options)) => serve::run(&options, &common, &words),
        Some(Command::Report(order)) => report::run(order, &common, &words),
        Some(Command::Present { what }) => start::present(what.as_deref(), &common, &words),
        Some(Command::Games { file }) => games::run(&file, Detail::List, &common, &words),
        Some(Command::Review { file }) => games::run(&file, Detail::Review, &common, &words),
        Some(Command::Completions { shell }) => completions(shell),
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

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // Not straight to the output, since it would panic where that is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "chess-tutor", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn language(common: &Common) -> Words {
    let Some(code) = &common.lang else { return Words::new(system_language()) };
    let words = Words::new(Language::of(code).unwrap_or_else(|| {
        let codes = Vec::from_iter(Language::all().into_iter().map(Language::code)).join(", ");
        tell(format_args!(
            "warning: there is no translation for {code:?}; the languages are {codes}"
        ));
        system_language()
    }));
    let language = words.language();
    if let Some(percent) = language.partial() {
        tell(words.say(&msg!("language-partial", name = language.name(), percent = percent)));
    }
    words
}

fn system_language() -> Language {
    // As in other commands, LC_ALL=C is how a script asks for English.
    let is_plain = |code: &String| ["C", "POSIX"].contains(&code.as_str());
    Language::best_of(sys_locale::get_locales().take_while(|code| !is_plain(code)))
}

/// It is drawn only where standard error is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta}");
    ProgressBar::new(length).with_style(style.unwrap_or(ProgressStyle::default_bar()))
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic where that is closed.
fn tell(what: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&what.to_string()));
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
