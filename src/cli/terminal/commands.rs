//! Turns a typed line into actions.

use crate::lesson::{Controls, Input, Standing};
use crate::rules::written::read_square;
use crate::rules::{Attempt, PROMOTIONS, Piece, Role};
use crate::session::{Action, Event, Level, Menu, Mode, Plan, Screen, Session};
use crate::words::{Message, Words, msg};

pub enum Command {
    Act(Vec<Action>),
    Say(Message),
    Board,
    Quit,
}

/// Whether the rest of a line of several squares should be dropped, so that its news is seen.
pub fn interrupts(event: &Event) -> bool {
    matches!(event, Event::Judged(_))
}

pub fn read(line: &str, session: &Session, words: &Words) -> Command {
    let line = line.trim();
    if let Some(command) = super::games::read(line, session) {
        return command;
    }
    let lower = line.to_lowercase();
    let runner = session.visit().map(|visit| &visit.runner);
    let working = runner.filter(|runner| runner.standing() == Standing::Working);
    let action = match lower.as_str() {
        "quit" | "exit" => return Command::Quit,
        "help" | "?" => return Command::Say(msg!("terminal-help")),
        "board" => return Command::Board,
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
            Action::LookUp(page)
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
    let items = || line.split([' ', ',', ';']).filter(|item| !item.is_empty());
    let click = |text: &str| read_square(text).ok().map(Input::Click);
    let inputs: Option<Vec<Input>> = match controls {
        Controls::None | Controls::Drawing | Controls::Arranging(_) => None,
        Controls::Moves { promoting: Some(pawn), .. }
            if let Some(role) = promotion(line, words) =>
        {
            Some(vec![Input::Move(Attempt { promotion: Some(role), ..*pawn })])
        }
        Controls::Moves { .. } => Some(vec![Input::Type(line.to_owned())]),
        Controls::Squares { .. } => items().map(click).collect(),
        Controls::Tray { pieces, .. } => {
            let place = |item: &str| match click(item) {
                Some(click) => Some(vec![click]),
                None => Some(vec![
                    Input::Hold(in_tray(item.chars().next()?, pieces)?),
                    click(item.get(1..)?)?,
                ]),
            };
            items().map(place).collect::<Option<Vec<_>>>().map(|inputs| inputs.concat())
        }
        Controls::Choices(choices) => {
            let labels: Vec<String> = choices.iter().map(|(label, _)| words.say(label)).collect();
            choice(line, &labels).map(|index| vec![Input::Choose(index)])
        }
    };
    match inputs {
        Some(inputs) => Command::Act(inputs.into_iter().map(Action::Input).collect()),
        None => Command::Say(instructions(controls).unwrap_or(msg!("terminal-unknown"))),
    }
}

fn promotion(line: &str, words: &Words) -> Option<Role> {
    PROMOTIONS.into_iter().find(|&role| {
        [role.to_string(), words.say(&msg!("role", role = role))].contains(&line.to_lowercase())
    })
}

/// A letter's case tells the colour only where the tray holds that piece in both.
fn in_tray(letter: char, tray: &[(Piece, usize)]) -> Option<Piece> {
    let typed = Piece::from_letter(letter)?;
    let alike = tray.iter().map(|&(piece, _)| piece).filter(|piece| piece.role == typed.role);
    alike.min_by_key(|&piece| piece != typed)
}

/// An answer by its words, its letter, or the start of its words where only one starts so.
fn choice(line: &str, labels: &[String]) -> Option<usize> {
    let typed = line.to_lowercase();
    let matching = |test: &dyn Fn(&str) -> bool| {
        let found: Vec<usize> =
            (0..labels.len()).filter(|&i| test(&labels[i].to_lowercase())).collect();
        found.first().copied().filter(|_| found.len() == 1)
    };
    let by_letter =
        || ('a'..='z').take(labels.len()).position(|letter| typed == letter.to_string());
    let by_number =
        || typed.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < labels.len());
    let has_numbers = labels.iter().any(|label| label.starts_with(|c: char| c.is_ascii_digit()));
    matching(&|label| label == typed)
        .or_else(by_letter)
        .or_else(|| by_number().filter(|_| !has_numbers))
        .or_else(|| matching(&|label| label.starts_with(&typed)))
}
