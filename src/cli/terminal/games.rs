//! Games in the terminal.

use std::io::{self, Write};

use super::commands::Command;
use super::printer::Printer;
use crate::board::Input;
use crate::play::{Coaching, Players, Strength, Terms};
use crate::rules::Color;
use crate::session::{Action, Menu, Request, Screen, Session, Study, Table};
use crate::words::{Message, Words, msg};

/// `line` is a command that means something only on the screens of Play.
pub fn read(line: &str, session: &Session, words: &Words) -> Option<Command> {
    let lower = line.to_lowercase();
    let typed: Vec<&str> = lower.split_whitespace().collect();
    let action = match (session.screen(), &typed[..]) {
        (_, ["play"]) => Action::Show(Menu::Play(0)),
        (_, ["play", choices @ ..]) => match terms(choices, session) {
            Some(terms) => Action::Start(terms),
            None => return Some(Command::Say(msg!("terminal-choose-game"))),
        },
        (Screen::Menu(Menu::Play(_) | Menu::Brought(_)), [number]) => {
            session.shelf().games.get(number.parse::<usize>().ok()?.checked_sub(1)?)?.open.clone()
        }
        (&Screen::Menu(Menu::Play(page)), ["more", "games"]) => Action::Show(Menu::Play(page + 1)),
        (&Screen::Menu(Menu::Brought(page)), ["more", "games"]) => {
            Action::Show(Menu::Brought(page + 1))
        }
        (Screen::Setup(terms), []) => Action::Start(terms.clone()),
        (Screen::Table(_) | Screen::Study(_), []) => return Some(Command::Board),
        (Screen::Table(table), ["review"]) if table.game.ending().is_some() => {
            Action::Study(table.id.clone())
        }
        (Screen::Table(_), ["threat"]) => Action::Request(Request::Threat),
        (Screen::Table(_), ["draw"]) => Action::Request(Request::Draw),
        (Screen::Table(_), ["resign"]) => Action::Request(Request::Resign),
        (Screen::Table(_), ["yes" | "y"]) => Action::Request(Request::Yes),
        (Screen::Table(_), ["no" | "n"]) => Action::Request(Request::No),
        (Screen::Table(_), ["coach", "off"]) => Action::Request(Request::Coach(Coaching::Off)),
        (Screen::Table(_), ["coach", "quiet"]) => Action::Request(Request::Coach(Coaching::Quiet)),
        (Screen::Table(_), ["coach", "guided"]) => {
            Action::Request(Request::Coach(Coaching::Guided))
        }
        (Screen::Table(_), ["coach", "full"]) => Action::Request(Request::Coach(Coaching::Full)),
        (Screen::Table(_), _)
            if lower.contains(|c: char| c.is_ascii_digit() || c == '-') && !lower.contains(' ') =>
        {
            Action::Input(Input::Type(line.to_owned(), words.letters()))
        }
        (Screen::Study(study), [number]) => {
            let moment =
                study.moments().into_iter().nth(number.parse::<usize>().ok()?.checked_sub(1)?)?;
            return Some(Command::Act(vec![Action::GoTo(moment.index + 1), Action::TryAgain]));
        }
        _ => return None,
    };
    Some(Command::Act(vec![action]))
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
                *level = Strength::try_from(number.parse::<u8>().ok()?).ok()?
            }
            _ => return None,
        }
    }
    Some(terms)
}

impl<W: Write> Printer<'_, W> {
    pub fn lobby(&mut self, session: &Session) -> io::Result<()> {
        for game in session.course().mini_games() {
            writeln!(self.out, "  {:<32} {}", game.id, self.words.say(&game.title))?;
        }
        self.say(&msg!("terminal-choose-game"))?;
        self.shelf(session)
    }

    pub fn shelf(&mut self, session: &Session) -> io::Result<()> {
        let shelf = session.shelf();
        for (number, listing) in (1..).zip(&shelf.games) {
            let text =
                msg!("titled", title = listing.title.clone(), body = listing.summary.clone());
            writeln!(self.out, "  {number}) {}", self.words.say(&text))?;
        }
        shelf.faults.iter().try_for_each(|(_, fault)| self.say(fault))?;
        match shelf.pages == 0 {
            true => Ok(()),
            false => self.say(&msg!("terminal-choose-kept", more = shelf.pages - shelf.page - 1)),
        }
    }

    pub fn table(&mut self, session: &Session, table: &Table) -> io::Result<()> {
        if let Some(game) = table.game.mini_game().filter(|_| table.game.game().plies().len() < 2) {
            self.say(&game.rules)?;
        }
        self.picture(session)?;
        self.feedback(table.feedback())?;
        let (lead, news) = table.prompt();
        self.say(&lead)?;
        news.filter(|news| !self.words.say(news).is_empty())
            .map_or(Ok(()), |news| self.say(&news))?;
        match table.question.map(|question| question.answers()) {
            Some([yes, no]) => self.say(&msg!("terminal-yes-or-no", yes = yes, no = no)),
            None if table.game.ending().is_some() => self.say(&msg!("terminal-game-over")),
            None => self.say(&msg!("terminal-in-game")),
        }
    }

    pub fn study(&mut self, study: &Study) -> io::Result<()> {
        self.say(&msg!("titled", title = study.title.clone(), body = study.summary.clone()))?;
        for (number, moment) in (1..).zip(study.moments()) {
            writeln!(
                self.out,
                "  {number}) {:<13} {}",
                self.words.say(&Message::Notation(moment.ply.numbered())),
                self.words.say(&moment.finding.text)
            )?;
        }
        match study.moments().is_empty() {
            true => self.say(&msg!("study-no-mistakes", color = study.side)),
            false => self.say(&msg!("terminal-choose-moment")),
        }
    }
}
