//! Turns a typed line into actions.

use crate::board::Controls;
use crate::lesson::Standing;
use crate::session::{Action, Aside, Event, Level, Menu, Mode, Plan, Screen, Session};
use crate::words::{Message, Words, msg};

pub enum Command {
    Act(Vec<Action>),
    Say(Message),
    Board,
    /// Changes between a diagram of the board and sentences about it.
    Describe,
    Quit,
}

/// Whether the rest of a line of several squares should be dropped, so that its news is seen.
pub fn interrupts(event: &Event) -> bool {
    matches!(event, Event::Judged(_))
}

pub fn read(line: &str, session: &Session, words: &Words) -> Command {
    let line = line.trim();
    let english = in_english(line, words);
    if let Some(command) = super::games::read(&english, session, words) {
        return command;
    }
    let lower = english.to_lowercase();
    let runner = session.visit().map(|visit| &visit.runner);
    let working = runner.filter(|runner| runner.standing() == Standing::Working);
    let action = match lower.as_str() {
        "quit" | "exit" => return Command::Quit,
        "help" | "?" => return Command::Say(msg!("terminal-help")),
        "board" => return Command::Board,
        "describe" => return Command::Describe,
        "" if working.is_some() => return Command::Board,
        "" | "next" | "continue" if matches!(session.screen(), Screen::Menu(_)) => Action::Continue,
        "hint" | "show" | "show me"
            if session.visit().is_some_and(|visit| !visit.offers_help()) =>
        {
            return Command::Say(Mode::Streak.summary());
        }
        "" | "next" | "skip" => Action::Next,
        "back" | "previous" => Action::Previous,
        "hint" => Action::Hint,
        "show" | "show me" => Action::ShowMe,
        "undo" => Action::Undo,
        "restart" => Action::Restart,
        "again" | "replay" => Action::Replay,
        "flip" => Action::Flip,
        "lessons" | "home" => Action::Show(Menu::Course),
        "practise" | "practice" | "drill" | "drills" => Action::Show(Menu::Topics),
        id if let Some(page) = session.course().reference.iter().position(|page| page.id == id) => {
            Action::LookUp(Aside::Reference(page))
        }
        "progress" => Action::Show(Menu::Progress),
        "review" if session.review().is_empty() => return Command::Say(msg!("review-nothing")),
        "review" => Action::Practise(Plan::Review),
        "finish" | "stop" => Action::Finish,
        other if let Some(("practise" | "practice" | "drill", rest)) = other.split_once(' ') => {
            return practise(rest);
        }
        other
            if matches!(session.screen(), Screen::Menu(Menu::Topics))
                && !other.starts_with("open ") =>
        {
            return practise(other);
        }
        other => {
            let id = other.strip_prefix("open ").map(str::trim);
            match (working.filter(|_| id.is_none()), session.course().lesson(id.unwrap_or(other))) {
                (Some(runner), _) => return answer(line, &runner.controls(), words),
                (None, Some(lesson)) => Action::Open(lesson.id.clone()),
                (None, None) => return Command::Say(msg!("terminal-unknown")),
            }
        }
    };
    Command::Act(vec![action])
}

/// A topic, and then a mode and a difficulty in any order.
fn practise(text: &str) -> Command {
    let plan = || {
        let mut words = text.split_whitespace();
        let topic = words.next()?.parse().ok()?;
        let (mut mode, mut level) = (Mode::Round, Level::Adaptive);
        for word in words {
            match Mode::of(topic).find(|mode| mode.to_string() == word) {
                Some(named) => mode = named,
                None => level = Level::Fixed(word.parse().ok()?),
            }
        }
        Some(Plan::Topic(topic, mode, level))
    };
    plan().map_or(Command::Say(msg!("terminal-unknown-topic")), |plan| {
        Command::Act(vec![Action::Practise(plan)])
    })
}

/// What to type for these controls.
pub fn instructions(controls: &Controls) -> Option<Message> {
    match controls {
        Controls::None | Controls::Drawing | Controls::Arranging(_) => None,
        Controls::Moves { promoting: Some(_), .. } => Some(msg!("terminal-type-promotion")),
        Controls::Moves { side, .. } => Some(msg!("terminal-type-move", color = *side)),
        Controls::Squares { .. } => Some(msg!("terminal-type-squares")),
        Controls::Tray { held, .. } => {
            held.map(|piece| msg!("terminal-type-place", piece = piece.name()))
        }
        Controls::Choices(_) => Some(msg!("terminal-type-choice")),
    }
}

fn answer(line: &str, controls: &Controls, words: &Words) -> Command {
    match controls.read(line, words) {
        Some(inputs) => Command::Act(inputs.into_iter().map(Action::Input).collect()),
        None => Command::Say(instructions(controls).unwrap_or(msg!("terminal-unknown"))),
    }
}

/// `terminal-words` has a line such as `pista = hint` for each of a language's commands and their options.
fn in_english(line: &str, words: &Words) -> String {
    let table = words.say(&msg!("terminal-words"));
    let english = |word: &str| {
        let mut pairs = table.lines().filter_map(|pair| pair.split_once(" = "));
        pairs
            .find(|(local, _)| *local == word.to_lowercase())
            .map(|(_, english)| english.to_owned())
    };
    let each = line.split_whitespace().map(|word| english(word).unwrap_or(word.to_owned()));
    english(line).unwrap_or_else(|| each.collect::<Vec<_>>().join(" "))
}
