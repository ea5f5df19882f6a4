//! The tutor in a terminal, line by line.

mod board;
mod commands;
mod games;
mod menus;
mod printer;

use std::io::{self, Write};

pub use board::{Depiction, diagram};

use super::read_line;
use crate::lesson::Rigor;
use crate::progress::Timestamp;
use crate::session::{Action, Launch};
use crate::words::{Words, msg};
use commands::Command;
use printer::Printer;

pub fn run(
    Launch { mut session, first, mut library, .. }: Launch,
    depiction: Depiction,
    words: &Words,
) -> io::Result<()> {
    let mut printer = Printer { out: io::stdout().lock(), words, depiction };
    printer.say(&msg!("terminal-welcome"))?;
    let mut command = Command::Act(if first.is_empty() { vec![Action::Continue] } else { first });
    loop {
        match command {
            Command::Quit => return printer.say(&msg!("terminal-goodbye")),
            Command::Say(message) => printer.say(&message)?,
            Command::Board => printer.board(&session)?,
            Command::Describe => {
                printer.depiction = !printer.depiction;
                printer.board(&session)?
            }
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
        let line = prompt()?;
        if library.refresh(Rigor::Load) {
            let events = session.act(Action::Reload(library.contents()), Timestamp::now());
            printer.report(&session, &events)?;
        }
        command = line.map_or(Command::Quit, |line| commands::read(&line, &session, words));
    }
}

fn prompt() -> io::Result<Option<String>> {
    let mut out = io::stdout();
    out.write_all(b"> ").and_then(|()| out.flush())?;
    let line = read_line()?;
    writeln!(out)?;
    Ok(line)
}
