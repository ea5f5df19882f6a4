//! The tutor in a terminal, line by line.

mod board;
mod commands;
mod printer;

use std::io::{self, Write};

pub use board::{Depiction, diagram};

use super::read_line;
use crate::lesson::Rigor;
use crate::progress::Timestamp;
use crate::session::{Action, Effect, Event, Launch, ProgramAction, Session};
use crate::words::msg;
use commands::Command;
use printer::Printer;

pub fn run(launch: Launch, depiction: Depiction) -> io::Result<()> {
    let (mut session, first) = launch.without_asking();
    let mut printer =
        Printer { out: io::stdout().lock(), words: session.words().clone(), depiction };
    printer.say(&msg!("terminal-welcome"))?;
    let mut command = Command::Act(first);
    loop {
        match command {
            Command::Quit | Command::EndOfInput => {
                session.act(ProgramAction::Quit, Timestamp::now());
                printer.notice(&session.view())?;
                if session.take_effects().contains(&Effect::Quit) || command == Command::EndOfInput
                {
                    return printer.say(&msg!("terminal-goodbye"));
                }
            }
            Command::Say(message) => printer.say(&message)?,
            Command::Board => printer.view(&session.view(), &[Event::BoardBegan])?,
            Command::Describe => {
                printer.depiction = !printer.depiction;
                printer.view(&session.view(), &[Event::BoardBegan])?;
            }
            Command::Act(actions) => {
                let events = act(&mut session, actions);
                printer.view(&session.view(), &events)?;
            }
        }
        session.act(ProgramAction::DismissNotice, session.now());
        let line = prompt()?;
        let mut library = session.library().lock();
        let changed = library.refresh(Rigor::Load).then(|| library.contents());
        drop(library);
        if let Some(own) = changed {
            let events = session.act(ProgramAction::Reload(own), Timestamp::now());
            printer.view(&session.view(), &events)?;
        }
        command = line.map_or(Command::EndOfInput, |line| commands::read(&line, &session));
    }
}

/// Gives the events of the last action that had any. The rest of a line of several squares is
/// dropped once one is judged, so that its news is seen.
fn act(session: &mut Session, actions: Vec<Action>) -> Vec<Event> {
    let mut latest = Vec::new();
    for action in actions {
        let events = session.act_and_work(action, Timestamp::now());
        latest = if events.is_empty() { latest } else { events };
        if latest.iter().any(|event| matches!(event, Event::Judged(_))) {
            break;
        }
    }
    latest
}

fn prompt() -> io::Result<Option<String>> {
    let mut out = io::stdout();
    out.write_all(b"> ").and_then(|()| out.flush())?;
    let line = read_line()?;
    writeln!(out)?;
    Ok(line)
}
