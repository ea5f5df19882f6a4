//! The tutor in a terminal, line by line.

mod board;
mod commands;
mod menus;
mod printer;

use std::io::{self, BufRead, Read, Write};

pub use board::diagram;

use crate::encoding::decode;
use crate::progress::Timestamp;
use crate::session::{Action, Session};
use crate::words::{Words, msg};
use commands::Command;
use printer::Printer;

const MAX_LINE_BYTES: u64 = 4096;

pub fn run(mut session: Session, first: Vec<Action>, words: &Words) -> io::Result<()> {
    let mut printer = Printer::new(io::stdout().lock(), words);
    printer.say(&msg!("terminal-welcome"))?;
    let mut command = Command::Act(first);
    loop {
        match command {
            Command::Quit => return printer.say(&msg!("terminal-goodbye")),
            Command::Say(message) => printer.say(&message)?,
            Command::Board => printer.board(&session)?,
            Command::Act(actions) => {
                let mut events = Vec::new();
                for action in actions {
                    events = session.act_and_work(action, Timestamp::now());
                    if events.iter().any(commands::interrupts) {
                        break;
                    }
                }
                printer.report(&session, &events)?;
                session.act(Action::DismissNotice, Timestamp::now());
            }
        }
        command = read_line()?.map_or(Command::Quit, |line| commands::read(&line, &session, words));
    }
}

/// `None` at the end of the input.
fn read_line() -> io::Result<Option<String>> {
    let mut out = io::stdout();
    out.write_all(b"> ").and_then(|()| out.flush())?;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64 == MAX_LINE_BYTES
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    writeln!(out)?;
    Ok((!line.is_empty()).then(|| decode(&line)))
}
