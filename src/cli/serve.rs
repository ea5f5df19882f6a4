//! The live class without a window. Typed commands take the place of the teacher's pages.

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;

use serde_json::json;

use super::{Common, Failure, arguments, read_line, start, write_json};
use crate::drill::{Material, Subject};
use crate::live::{Host, Listening};
use crate::progress::{Profile, Timestamp};
use crate::session::live::{Reach, Task};
use crate::session::view::Block;
use crate::session::{
    Action, Field, Go, LiveAction, LivePage, Menu, ProgramAction, PupilAction, Session,
    SlideAction, actions_to,
};
use crate::words::{Message, Words, msg};

/// What wakes the command.
enum News {
    Line(String),
    Class(Action),
}

pub fn run(options: &arguments::Serve, common: &Common, words: &Words) -> Result<(), Failure> {
    let (sender, news) = mpsc::channel();
    let (of_class, mut session) = (sender.clone(), start::launch(common, words)?.for_a_teacher());
    let listening = Listening { address: options.bind, port: options.port };
    let mut host = Host::new(listening, move |action| _ = of_class.send(News::Class(action)));
    let failure = |why| Failure::Input(words.say(&why));
    host.take(&crate::session::Effect::StartClass, &session).map_err(failure)?;
    let (mut sender, mut told) = (Some(sender), Vec::new());
    for news in news {
        let (was_typed, actions) = match news {
            News::Class(action) => (false, Ok(vec![action])),
            News::Line(line) => (true, command(&line, &session)),
        };
        for action in
            actions.unwrap_or_else(|why| vec![Action::failure(msg!("errand-failed"), why)])
        {
            session.act_and_work(action, Timestamp::now());
            session
                .take_effects()
                .iter()
                .try_for_each(|it| host.take(it, &session))
                .map_err(failure)?;
        }
        let Some(class) = &session.live().overview else { return Ok(()) };
        if class.code.is_empty() {
            continue;
        }
        // Commands are taken only once the address has been told. The class goes on at their end,
        // and also when nobody reads what is printed any more.
        if let Some(sender) = sender.take() {
            let _ = invite(&session, common, words);
            thread::spawn(move || {
                while let Ok(Some(line)) = read_line()
                    && sender.send(News::Line(line)).is_ok()
                {}
            });
        }
        let lines = lines(&session, was_typed);
        if lines != told || was_typed {
            let _ = lines.iter().try_for_each(|line| print(&words.say(line), common));
        }
        session.act(ProgramAction::DismissNotice, Timestamp::now());
        told = self::lines(&session, false);
    }
    Ok(())
}

fn print(text: &str, common: &Common) -> io::Result<()> {
    if common.json {
        write_json(&mut io::stdout(), &json!({ "text": text }))
    } else {
        writeln!(io::stdout(), "{text}")
    }
}

fn invite(session: &Session, common: &Common, words: &Words) -> io::Result<()> {
    let Some(class) = &session.live().overview else { return Ok(()) };
    let (mut out, mut addresses) =
        (io::stdout().lock(), class.addresses.iter().map(|it| format!("http://{it}/")));
    let address = addresses.next().unwrap_or_default();
    if common.json {
        return write_json(
            &mut out,
            &json!({ "address": address, "code": class.code, "link": session.live().link(), "others": Vec::from_iter(addresses) }),
        );
    }
    let first = msg!("serve-join", address = address, code = class.code.as_str());
    let others = addresses.map(|address| msg!("serve-other-address", address = address));
    writeln!(
        out,
        "{}",
        words.say(&Message::paragraphs(
            [first].into_iter().chain(others).chain([msg!("serve-commands")])
        ))
    )
}

/// What the teacher's page says. Who is where changes too often to be told unasked.
fn lines(session: &Session, was_asked: bool) -> Vec<Message> {
    let view = session.view();
    let of_block = |block: &Block| match block {
        Block::Tiles(_, tiles) if was_asked => tiles
            .iter()
            .map(|it| {
                msg!("titled", title = it.title.clone(), body = Message::Joined(it.details.clone()))
            })
            .collect(),
        Block::Text(it) if view.is_for_a_room() => vec![it.message.clone()],
        Block::Meter(count, ..) => vec![count.clone()],
        Block::Shares(all) => all.iter().map(|it| it.told()).collect(),
        Block::Feedback(it) | Block::Notice(it, _) | Block::Response { feedback: it, .. } => {
            vec![it.body.clone()]
        }
        _ => Vec::new(),
    };
    let Some(class) = &session.live().overview else { return Vec::new() };
    let causes = match class.reach {
        Reach::NoNetwork => vec![msg!("live-no-network")],
        Reach::Silence => {
            vec![msg!("live-firewall", system = std::env::consts::OS), msg!("live-isolation")]
        }
        Reach::Unknown | Reach::Reached => Vec::new(),
    };
    let causes = causes.into_iter().map(|it| msg!("titled", title = it.title(), body = it));
    let joined = (!view.is_for_a_room()).then(|| class.joined());
    joined.into_iter().chain(view.blocks().into_iter().flat_map(of_block)).chain(causes).collect()
}

fn command(line: &str, session: &Session) -> Result<Vec<Action>, Message> {
    let (word, rest) =
        line.trim().split_once(' ').map_or((line.trim(), ""), |(word, rest)| (word, rest.trim()));
    let (class, course) = (session.live().overview.clone().unwrap_or_default(), session.course());
    let unknown = |name: &str| msg!("no-such-material", name = name);
    let pupil = |name: &str| {
        let seat = name.parse::<Profile>().ok().and_then(|it| session.live().seat_of(&it));
        seat.map(|it| it.pupils[0].clone())
            .ok_or_else(|| msg!("serve-no-pupil", name = name.trim()))
    };
    let action: Action = match word.to_lowercase().as_str() {
        "who" if session.view().is_for_a_room() => ProgramAction::Tick.into(),
        "who" | "leave" => Menu::Live(LivePage::Room).into(),
        "present" => {
            Go::Present(Material::named(rest, course).ok_or_else(|| unknown(rest))?).into()
        }
        "next" => SlideAction::Next.into(),
        "back" => SlideAction::Previous.into(),
        "another" => SlideAction::OneMore.into(),
        "set" => {
            let (what, names) = rest.split_once(" for ").unwrap_or((rest, ""));
            let task = match Material::named(what, course) {
                _ if what == "path" => Task::Path,
                Some(Material::Drills(Subject::Topic(topic))) => Task::Drills(topic),
                _ => actions_to(what, course)
                    .map(|_| Task::Open(what.to_owned()))
                    .ok_or_else(|| unknown(what))?,
            };
            let chosen = names
                .split(',')
                .filter(|it| !it.trim().is_empty())
                .map(|it| Ok(LiveAction::Choose(pupil(it)?).into()));
            return chosen.chain([Ok(LiveAction::Set(task).into())]).collect();
        }
        "pairs" if rest.is_empty() => LiveAction::Pair(None).into(),
        "pairs" => {
            LiveAction::Pair(Some(course.mini_game(rest).ok_or_else(|| unknown(rest))?.id.clone()))
                .into()
        }
        "eyes" => LiveAction::EyesOnMe(!class.wants_eyes).into(),
        "door" => LiveAction::OpenDoor(!class.is_door_open).into(),
        "free" => LiveAction::FreeName(pupil(rest)?).into(),
        "remove" => LiveAction::RemoveDevice(pupil(rest)?).into(),
        "pin" => {
            return Ok(vec![Action::Type(Field::Pin, rest.to_owned()), PupilAction::Unlock.into()]);
        }
        "end" => LiveAction::End { is_sure: true }.into(),
        _ => return Err(msg!("serve-commands")),
    };
    Ok(vec![action])
}
