//! The ways into a game or a study of one.

use super::journal::GameRecord;
use super::{Event, GameScreen, Menu, Screen, Session, StudyAction, StudyScreen, Wait};
use crate::board::Feedback;
use crate::pgn::{Fault, Reader, Record};
use crate::play::{Match, Players, Strength, Terms};
use crate::progress::{EntryId, StoredGame};
use crate::rules::{Conclusion, Game, Position, Status, looks_like_fen, read_fen};
use crate::words::{Message, msg};

/// The choices before a game.
pub struct GameSetup {
    pub terms: Terms,
    /// The level and side that were last chosen, to come back to after trying two people.
    pub against_computer: Players,
}

impl Session {
    /// For a new whole game: the learner's choices of last time, from the usual start.
    pub fn usual_terms(&self) -> Terms {
        let latest = self.journal.log().latest_terms().cloned().unwrap_or_default();
        Terms { start: Position::start(), ..latest }
    }

    pub(super) fn new_match(&self, terms: Terms) -> Match {
        let mini_game = terms.mini_game.as_ref().and_then(|id| self.course.mini_game(id));
        Match::new(terms, mini_game.cloned())
    }

    pub(super) fn set_up(&mut self, terms: Terms) {
        let offer = self.new_match(terms.clone()).mini_game().map(Terms::of_mini_game);
        let is_open = |it: &GameSetup| {
            (it.terms.start, &it.terms.mini_game) == (terms.start, &terms.mini_game)
        };
        if !matches!(self.screen(), Screen::Setup(open) if is_open(open)) {
            let against_computer = offer.unwrap_or_else(|| self.usual_terms()).players;
            self.show(Screen::Setup(GameSetup { terms: terms.clone(), against_computer }));
        }
        if let Screen::Setup(setup) = self.stack.top_mut() {
            if terms.players != Players::TwoPeople {
                setup.against_computer = terms.players;
            }
            (setup.terms, self.news) = (terms, None);
        }
    }

    pub(super) fn start_game(&mut self, terms: Terms) {
        let (record, game) = (self.journal.new_game(), self.new_match(terms));
        self.sit_down(record, game);
    }

    pub(super) fn resume_game(&mut self, latest: &EntryId) {
        let stored = self.journal.log().games().into_iter().find(|game| game.latest == *latest);
        let Some(StoredGame { id, began, latest, saved }) = stored else { return };
        if let Some(game) = saved.restore(&self.course) {
            self.sit_down(GameRecord { id, began, latest: Some((latest, saved)) }, game);
        }
    }

    /// Moves are saved as they are made, but time passes between them.
    pub(super) fn save_game(&mut self) {
        if let Screen::Game(game) = self.stack.top_mut() {
            game.save(&mut self.journal);
        }
    }

    pub(super) fn study_game(&mut self) {
        if let Screen::Game(open) = self.screen()
            && open.game.is_chess()
        {
            self.show_study(StudyScreen::of_match(open.record.id.clone(), &open.game));
        }
    }

    pub(super) fn study_brought(&mut self, index: usize) {
        let Some(Ok(record)) = self.brought.get(index) else { return };
        let study = StudyScreen::of_record(record);
        if !matches!(self.menu(), Some(Menu::Brought(_) | Menu::Play(_))) {
            self.show(Screen::Menu(Menu::Play(0)));
        }
        self.show_study(study);
    }

    pub(super) fn act_on_study(&mut self, action: StudyAction) {
        let Screen::Study(study) = self.stack.top_mut() else { return };
        match action {
            StudyAction::Browse(plies) => study.browse(plies),
            StudyAction::TryAgain(plies) => {
                study.browse(plies);
                self.wait = study.puzzle().map(|maker| Wait::Puzzle(Box::new(maker)));
            }
        }
        self.events.push(Event::Played(Vec::new()));
    }

    /// A position is offered to play from, and anything else is read as PGN.
    pub(super) fn bring(&mut self, text: &str) {
        if !looks_like_fen(text) {
            self.show(Screen::Menu(Menu::Play(0)));
            self.wait = Some(Wait::Games(Reader::new(text), Vec::new()));
            return;
        }
        match read_fen(text).and_then(playable) {
            Ok((start, warnings)) => {
                self.set_up(Terms { start, ..self.usual_terms() });
                self.news =
                    (!warnings.is_empty()).then(|| Feedback::neutral(Message::Joined(warnings)));
            }
            Err(why) => self.news = Some(Feedback::failure(msg!("bad-position"), why)),
        }
    }

    pub(super) fn list_brought(&mut self, games: Vec<Result<Record, Fault>>) {
        (self.brought, self.wait) = (games, None);
        let complaint = |why| Some(Feedback::failure(msg!("bad-games"), why));
        match &self.brought[..] {
            [] => self.news = complaint(msg!("pgn-no-games")),
            [Err(fault)] => self.news = complaint(fault.message()),
            [Ok(record)] if record.warnings.is_empty() => self.study_brought(0),
            games => {
                let bad = games.iter().filter(|game| game.is_err()).count();
                let text = msg!("some-games-unreadable", bad = bad, count = games.len());
                self.show(Screen::Menu(Menu::Brought(0)));
                self.news = (bad > 0).then(|| Feedback::neutral(text));
            }
        }
    }

    fn show_study(&mut self, study: StudyScreen) {
        self.show_on_top(Screen::Study(Box::new(study)));
        self.events.extend([Event::BoardBegan, Event::Played(Vec::new())]);
    }

    fn sit_down(&mut self, record: GameRecord, game: Match) {
        let (screen, events) = GameScreen::open(record, game, self.journal.fresh_seed());
        self.show(Screen::Game(screen));
        self.events.extend(events);
    }
}

/// The same again, against the next level where the learner won.
pub fn rematch(game: &Match) -> Terms {
    let mut terms = game.terms.clone();
    if let Players::Computer { level, learner } = &mut terms.players
        && game.conclusion() == Some(Conclusion::Win(*learner))
    {
        *level = Strength::all().find(|next| next > level).unwrap_or(*level);
    }
    terms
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
