//! The ways into a game or a study of one.

use super::{Event, Menu, Screen, Session, Study, Table, Wait};
use crate::board::{Feedback, Mood};
use crate::lesson::MiniGame;
use crate::pgn::{Fault, Reader, Record};
use crate::play::{Match, Players, Strength, Terms};
use crate::rules::{Conclusion, Game, Position, Status, looks_like_fen, read_fen};
use crate::words::{Message, msg};

impl Session {
    /// For a new whole game: the learner's choices of last time, from the usual start.
    pub fn usual_terms(&self) -> Terms {
        let games = self.journal.log().games().into_iter().map(|game| &game.saved.terms);
        let latest = games
            .filter(|terms| terms.mini_game.is_none())
            .find(|terms| terms.players != Players::TwoPeople);
        latest.map_or_else(Terms::default, |terms| Terms {
            start: Position::start(),
            ..terms.clone()
        })
    }

    pub fn mini_game_of(&self, terms: &Terms) -> Option<&MiniGame> {
        self.course.mini_game(terms.mini_game.as_ref()?)
    }

    /// The same again, against the next level where the learner won.
    pub fn rematch(&self, game: &Match) -> Terms {
        let players = match game.terms.players {
            Players::Computer { level, learner }
                if game.conclusion() == Some(Conclusion::Win(learner)) =>
            {
                Players::Computer {
                    level: Strength::all().find(|&next| next > level).unwrap_or(level),
                    learner,
                }
            }
            players => players,
        };
        Terms { players, ..game.terms.clone() }
    }

    pub(super) fn start(&mut self, terms: Terms) -> Vec<Event> {
        let mini_game = self.mini_game_of(&terms).cloned();
        let id = self.journal.new_game_id();
        self.sit_down(id, Match::new(terms, mini_game))
    }

    pub(super) fn resume(&mut self, id: String) -> Vec<Event> {
        self.kept(&id).map(|game| self.sit_down(id, game)).unwrap_or_default()
    }

    pub(super) fn study_kept(&mut self, id: String) -> Vec<Event> {
        let study = self.kept(&id).filter(Match::is_chess).map(|game| Study::of_match(id, &game));
        study.map(|study| self.show_study(Box::new(study))).unwrap_or_default()
    }

    pub(super) fn study_brought(&mut self, index: usize) -> Vec<Event> {
        let list = if let Screen::Menu(list @ Menu::Brought(_)) = self.screen {
            list
        } else {
            Menu::Play(0)
        };
        let Some(Ok(record)) = self.brought.get(index) else { return Vec::new() };
        self.show_study(Box::new(Study::of_record(record, list)))
    }

    pub(super) fn show_study(&mut self, study: Box<Study>) -> Vec<Event> {
        self.show(Screen::Study(study));
        vec![Event::StepBegan, Event::Played(Vec::new())]
    }

    /// A position is offered to play from, and anything else is read as PGN.
    pub(super) fn bring(&mut self, text: &str) {
        if !looks_like_fen(text) {
            self.show_menu(Menu::Play(0));
            self.wait = Some(Wait::Games(Reader::new(text), Vec::new()));
            return;
        }
        match read_fen(text).and_then(playable) {
            Ok((start, warnings)) => {
                self.show(Screen::Setup(Terms { start, ..self.usual_terms() }));
                self.news =
                    (!warnings.is_empty()).then(|| Feedback::neutral(Message::Joined(warnings)));
            }
            Err(body) => {
                self.news =
                    Some(Feedback { mood: Mood::Refusal, title: Some(msg!("bad-position")), body })
            }
        }
    }

    pub(super) fn shelve(&mut self, games: Vec<Result<Record, Fault>>) -> Vec<Event> {
        (self.brought, self.wait) = (games, None);
        let complaint =
            |body| Some(Feedback { mood: Mood::Refusal, title: Some(msg!("bad-games")), body });
        match &self.brought[..] {
            [] => self.news = complaint(msg!("pgn-no-games")),
            [Err(fault)] => self.news = complaint(fault.message()),
            [Ok(record)] if record.warnings.is_empty() => return self.study_brought(0),
            games => {
                let bad = games.iter().filter(|game| game.is_err()).count();
                let text = msg!("some-games-unreadable", bad = bad, count = games.len());
                self.show_menu(Menu::Brought(0));
                self.news = (bad > 0).then(|| Feedback::neutral(text));
            }
        }
        Vec::new()
    }

    fn kept(&self, id: &str) -> Option<Match> {
        self.journal.log().game(id)?.saved.restore(&self.course)
    }

    fn sit_down(&mut self, id: String, game: Match) -> Vec<Event> {
        let (table, events) = Table::open(id, game, self.journal.fresh_seed());
        self.show(Screen::Table(table));
        events
    }
}

fn playable(
    (start, warnings): (Position, Vec<Message>),
) -> Result<(Position, Vec<Message>), Message> {
    match Game::new(start).status() {
        _ if !start.placement().has_both_kings() => Err(msg!("needs-both-kings")),
        Status::Playing | Status::Check => Ok((start, warnings)),
        over => Err(msg!("already-over").then([over.message(&start)])),
    }
}
