//! The ways into a game or a study of one.

use super::export::COMPUTER_NAME;
use super::journal::GameRecord;
use super::{
    Event, Focus, GameScreen, KeptAction, Menu, Screen, Session, StudyAction, StudyScreen, Wait,
};
use crate::board::Feedback;

use crate::lesson::Audience;
use crate::pgn::{Fault, Reader, Record};
use crate::play::{Match, Players, Saved, Terms};
use crate::progress::{EntryId, EntryKind, Key, StoredGame};
use crate::rules::{Color, Game, Position, Status, looks_like_fen, read_fen};
use crate::words::{Message, msg};

/// The latest ones are reviewed.
const MOST_TAKEBACKS: usize = 100;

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
        Terms { start: Position::start(), stop: None, ..latest }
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

    /// A deleted game that still has its place in the list is brought back first.
    pub(super) fn resume_game(&mut self, latest: &EntryId) {
        let mut kept = self.game_list.games.iter().filter_map(|game| game.kept.as_ref());
        if kept.any(|kept| kept.is_deleted && kept.latest == *latest) {
            self.act_on_kept(KeptAction::Restore(latest.clone()));
        }
        let stored = self.journal.log().games().into_iter().find(|game| game.latest == *latest);
        let Some(StoredGame { id, began, latest, saved, .. }) = stored else { return };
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
            let latest = open.record.latest.as_ref().map(|(latest, _)| latest);
            let stored =
                self.journal.log().games().into_iter().find(|it| Some(&it.latest) == latest);
            let undone = stored.map(|stored| stored.undone).unwrap_or_default();
            let taken_back = taken_back(&open.game, &undone);
            self.show_study(StudyScreen::of_match(open.record.id.clone(), &open.game, taken_back));
        }
    }

    pub(super) fn study_brought(&mut self, index: usize) {
        let Some(Ok(record)) = self.brought.get(index) else { return };
        let study = StudyScreen::of_record(record, self.side_of_learner(record));
        if !matches!(self.menu(), Some(Menu::Brought(_) | Menu::Play(_))) {
            self.show(Screen::Menu(Menu::Play(0)));
        }
        self.show_study(study);
    }

    pub(super) fn act_on_study(&mut self, action: StudyAction) {
        let number = self.stack.number();
        let Screen::Study(study) = self.stack.top_mut() else { return };
        match action {
            StudyAction::Reviewed(of, findings) if of == number => {
                return study.review.catch_up(findings);
            }
            StudyAction::Reviewed(..) => return,
            StudyAction::Browse(plies) => study.browse(plies),
            StudyAction::ShowVerdict => study.focus = Focus::Verdict,
            StudyAction::ShowMoment(place) | StudyAction::TryMoment(place) => {
                study.show_moment(place)
            }
            StudyAction::TryAgain => {}
        }
        if matches!(action, StudyAction::TryMoment(_) | StudyAction::TryAgain) {
            self.wait = study.puzzle().map(|maker| Wait::Puzzle(Box::new(maker)));
        }
        self.events.push(Event::Played(Vec::new()));
    }

    /// A deleted game keeps its place until the list is read again, so nothing moves under a finger.
    pub(super) fn act_on_kept(&mut self, action: KeptAction) {
        let (KeptAction::Delete(latest) | KeptAction::Restore(latest)) = action.clone();
        let mut kept = self.game_list.games.iter_mut().filter_map(|game| game.kept.as_mut());
        let Some(kept) = kept.find(|kept| kept.latest == latest) else { return };
        kept.is_deleted = matches!(action, KeptAction::Delete(_));
        let kind = if kept.is_deleted {
            EntryKind::Deleted { latest }
        } else {
            EntryKind::Restored { latest }
        };
        self.journal.record(Key::Game(kept.id.clone()), None, kind);
    }

    /// The player with the learner's name, or who faces the computer, or who is in most of the games.
    fn side_of_learner(&self, record: &Record) -> Color {
        let likelihood = |color: Color| {
            let name = record.player(color);
            let has_played = |game: &&Record| Color::ALL.iter().any(|&it| game.player(it) == name);
            (
                name.is_some_and(|it| {
                    it.to_lowercase() == self.journal.profile().name().to_lowercase()
                }),
                record.player(!color).is_some_and(|other| other.starts_with(COMPUTER_NAME)),
                name.map_or(0, |_| {
                    self.brought.iter().flatten().filter(has_played).count().max(1) - 1
                }),
            )
        };
        if likelihood(Color::Black) > likelihood(Color::White) {
            Color::Black
        } else {
            Color::White
        }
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
        let audience = match &game.terms.stop {
            Some(stop) => self.course.audience_of(stop),
            // Only a live class leads a young child to a game that is not on their path.
            None if self.is_childproof() => Audience::Young,
            None => Audience::Reader,
        };
        let (screen, events) = GameScreen::open(
            record,
            game,
            audience,
            self.journey().met(),
            self.journal.fresh_seed(),
        );
        self.show(Screen::Game(screen));
        self.events.extend(events);
    }
}

/// For each move of a person's that was taken back and not played again, the game up to it.
fn taken_back(game: &Match, undone: &[Saved]) -> Vec<Game> {
    let mut found: Vec<Game> = Vec::new();
    for mut line in undone.iter().rev().take(MOST_TAKEBACKS).map(Saved::game) {
        while let Some(last) = line.plies().last()
            && !game.game().plies().starts_with(line.plies())
        {
            if game.terms.players.computer_as(last.mover()).is_none() && !found.contains(&line) {
                found.push(line.clone());
            }
            line.rewind(line.plies().len() - 1);
        }
    }
    found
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
