//! Turns a typed line into actions. What a word does on the present screen is for the view to say.

use crate::cast::Character;
use crate::play::{Coaching, Players, Terms};
use crate::rules::Color;
use crate::session::view::{Trigger, View, Word};
use crate::session::{Action, Aside, Go, Level, Menu, Mode, Plan, Session};
use crate::words::{Message, Words, msg};

/// What a typed line asks for.
#[derive(PartialEq)]
pub enum Command {
    Act(Vec<Action>),
    Say(Message),
    Board,
    /// Changes between a diagram of the board and sentences about it.
    Describe,
    Quit,
    EndOfInput,
}

pub fn read(line: &str, session: &Session) -> Command {
    let (line, view) = (line.trim(), session.view());
    let english = in_english(line, session.words()).to_lowercase();
    let word = word(&english);
    if let Some(action) = word.clone().and_then(|word| view.action_for(word)) {
        return act(action.clone());
    } else if let Some(command) = from_anywhere(&english, session) {
        return command;
    }
    if let Some(answer) =
        view.board.as_ref().and_then(|it| it.scene.answer(line, session.words().letters()))
    {
        return Command::Say(answer);
    }
    let controls = view.board.as_ref().and_then(|board| board.controls.as_ref());
    match (word, controls) {
        // These may as well be the answer to a question.
        (None | Some(Word::Number(_) | Word::Yes | Word::No | Word::Draw), Some(controls)) => {
            match controls.read(line, session.words()) {
                Some(inputs) => Command::Act(inputs.into_iter().map(Action::from).collect()),
                None => Command::Say(controls.instructions().unwrap_or(msg!("terminal-unknown"))),
            }
        }
        (None | Some(Word::Number(_)), None) => by_id(&english, &view, session),
        (Some(Word::Enter), _) => Command::Board,
        (Some(word), _) => excuse(&view, word).map_or(Command::Act(Vec::new()), Command::Say),
    }
}

fn act(action: impl Into<Action>) -> Command {
    Command::Act(vec![action.into()])
}

fn word(english: &str) -> Option<Word> {
    Some(match english {
        "" => Word::Enter,
        "continue" => Word::Continue,
        "next" | "skip" => Word::Next,
        "back" | "previous" => Word::Back,
        "hint" => Word::Hint,
        "show" | "show me" => Word::Show,
        "undo" => Word::Undo,
        "restart" => Word::Restart,
        "again" | "replay" => Word::Again,
        "flip" => Word::Flip,
        "finish" | "stop" => Word::Finish,
        "review" => Word::Review,
        "threat" => Word::Threat,
        "draw" => Word::Draw,
        "resign" => Word::Resign,
        "yes" | "y" => Word::Yes,
        "no" | "n" => Word::No,
        "more games" => Word::MoreGames,
        "coach guided" => Word::Coach(Coaching::Guided),
        "coach full" => Word::Coach(Coaching::Full),
        "coach quiet" => Word::Coach(Coaching::Quiet),
        "coach off" => Word::Coach(Coaching::Off),
        number => Word::Number(number.parse().ok()?),
    })
}

/// Why the button that this word would press is not enabled.
fn excuse(view: &View, word: Word) -> Option<Message> {
    let trigger = Trigger::Word(word);
    view.buttons().into_iter().find(|it| it.triggers.contains(&trigger))?.excuse.clone()
}

/// The commands that mean the same on every screen.
fn from_anywhere(english: &str, session: &Session) -> Option<Command> {
    let (course, typed) = (session.course(), Vec::from_iter(english.split_whitespace()));
    Some(match typed[..] {
        ["quit" | "exit"] => Command::Quit,
        ["help" | "?"] => Command::Say(msg!("terminal-help")),
        ["board"] => Command::Board,
        ["describe"] => Command::Describe,
        ["path" | "home"] => act(Menu::Course),
        ["lessons"] => act(Menu::Lessons),
        ["today"] => act(Go::Today),
        ["progress"] => act(Menu::Progress),
        ["review"] if session.review().is_empty() => Command::Say(msg!("review-nothing")),
        ["review"] => act(Go::Practice(Plan::Review)),
        ["practise" | "practice" | "drill" | "drills"] => act(Menu::Topics),
        ["practise" | "practice" | "drill", ref choices @ ..] => practise(choices),
        ["play"] => act(Menu::Play(0)),
        ["play", ref choices @ ..] => terms(choices, session)
            .map_or(Command::Say(msg!("terminal-choose-game")), |terms| act(Go::NewGame(terms))),
        ["open", id] => open(id, session),
        [id] => {
            act(Go::Aside(Aside::Reference(course.reference.iter().position(|it| it.id == id)?)))
        }
        _ => return None,
    })
}

/// Something in the list on the screen, or else a lesson.
fn by_id(english: &str, view: &View, session: &Session) -> Command {
    let typed = Vec::from_iter(english.split_whitespace());
    match typed.first().and_then(|&id| view.action_for(Word::Id(id.to_owned()))) {
        // A topic's own page has only buttons, so its choices follow its name.
        Some(Action::Go(Go::Menu(Menu::Topic(..)))) => practise(&typed),
        Some(action) => act(action.clone()),
        None => open(english, session),
    }
}

fn open(id: &str, session: &Session) -> Command {
    let lesson = session.course().lesson(id).map(|lesson| Go::Lesson(lesson.id.clone()));
    let stop = session.course().stop(id).map(|stop| Go::Stop(stop.id.clone()));
    stop.or(lesson).map_or(Command::Say(msg!("terminal-unknown")), act)
}

/// A topic, and then a mode and a difficulty in any order.
fn practise(choices: &[&str]) -> Command {
    let plan = || {
        let (topic, rest) = choices.split_first()?;
        let (topic, mut mode, mut level) = (topic.parse().ok()?, Mode::Round, Level::Adaptive);
        for word in rest {
            match Mode::of(topic).find(|mode| mode.to_string() == *word) {
                Some(named) => mode = named,
                None => level = Level::Fixed(word.parse().ok()?),
            }
        }
        Some(Plan::Topic(topic, mode, level))
    };
    plan().map_or(Command::Say(msg!("terminal-unknown-topic")), |plan| act(Go::Practice(plan)))
}

/// A mini-game, a level, a side or `two`, in any order.
fn terms(choices: &[&str], session: &Session) -> Option<Terms> {
    let mini_game = choices.iter().find_map(|id| session.course().mini_game(id));
    let mut terms = mini_game
        .map_or_else(|| Terms { clock: None, ..session.usual_terms() }, Terms::of_mini_game);
    for &choice in choices {
        match (choice, &mut terms.players) {
            ("two", _) => (terms.players, terms.coaching) = (Players::TwoPeople, Coaching::Off),
            ("white", Players::Computer { learner, .. }) => *learner = Color::White,
            ("black", Players::Computer { learner, .. }) => *learner = Color::Black,
            _ if terms.mini_game.as_deref() == Some(choice) => {}
            (number, Players::Computer { level, .. }) => {
                *level = Character::try_from(number.parse::<u8>().ok()?).ok()?
            }
            _ => return None,
        }
    }
    Some(terms)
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
