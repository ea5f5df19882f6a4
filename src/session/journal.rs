use std::collections::HashSet;
use std::sync::OnceLock;

use fastrand::Rng;

use super::round::PausedRound;
use crate::class::Roster;
use crate::lesson::Course;
use crate::play::{GameResult, Results, Saved};
use crate::progress::format::{Header, whole_file};
use crate::progress::{Entry, EntryId, EntryKind, GameId, Key, Log, NoStore, Profile, Store};
use crate::progress::{PupilId, Settings, Timestamp, Trouble};
use crate::rules::Move;
use crate::skill::Skill;
use crate::words::{Message, msg};

/// A learner's log, kept in step with its store.
pub struct Journal {
    profile: Profile,
    log: Log,
    store: Box<dyn Store>,
    rng: Rng,
    now: Timestamp,
    trouble: Option<Trouble>,
    /// A trouble is told once, not at every move.
    is_dismissed: bool,
    /// The entries recorded since saving last worked.
    unsaved: usize,
    has_draft: bool,
    pub saving: Saving,
    /// The entries that wait for [`Self::save`].
    waiting: Vec<Entry>,
    /// It is this learner's, but is not saved.
    pub(super) paused_round: Option<PausedRound>,
    /// Of the games that a release before results were logged has left.
    old_results: OnceLock<Vec<GameResult>>,
}

/// When a journal saves what it records.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    AtOnce,
    /// In a live class, which saves many pupils' answers side by side.
    WhenAsked,
    /// Nothing is recorded, since what is done was done once before.
    Never,
}

/// How far a game that is being played has been saved.
pub struct GameRecord {
    pub id: GameId,
    pub began: Timestamp,
    /// The entry of the latest change, and the game as that left it.
    pub latest: Option<(EntryId, Saved)>,
}

impl Journal {
    /// `seed` makes the entries' ids and the drills, so it must differ from run to run.
    pub fn open(profile: Profile, store: Box<dyn Store>, seed: u64) -> Self {
        let mut journal = Self {
            profile,
            log: Log::default(),
            store,
            rng: Rng::with_seed(seed),
            now: Timestamp(0),
            trouble: None,
            is_dismissed: false,
            unsaved: 0,
            has_draft: false,
            saving: Saving::AtOnce,
            waiting: Vec::new(),
            paused_round: None,
            old_results: OnceLock::new(),
        };
        journal.sync();
        journal
    }

    /// With a seed of its own, for front ends.
    pub fn of(profile: Profile, roster: Option<&Roster>) -> Self {
        let store: Box<dyn Store> = match roster {
            Some(roster) => Box::new(roster.store(&profile)),
            None => Box::new(NoStore),
        };
        Self::open(profile, store, fastrand::u64(..))
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub(super) fn results(&self, course: &Course) -> Results<'_> {
        let logged = &self.log.history().games;
        let old = self.old_results.get_or_init(|| {
            let known = HashSet::<&GameId>::from_iter(logged.iter().map(|(id, ..)| id));
            let games = self.log.games().into_iter().rev().filter(|it| !known.contains(&it.id));
            games.filter_map(|it| it.saved.restore(course)?.result()).collect()
        });
        Results(old.iter().chain(logged.iter().map(|(.., result)| result)).collect())
    }

    /// What the learner should know about their saved progress.
    pub fn notice(&self) -> Option<Message> {
        let trouble = self.trouble().filter(|_| !self.is_dismissed)?;
        // The whole story names the teacher's folders.
        Some(if self.saving == Saving::AtOnce { trouble } else { msg!("seat-not-saved") })
    }

    pub(super) fn now(&self) -> Timestamp {
        self.now
    }

    pub fn set_time(&mut self, now: Timestamp) {
        self.now = now;
    }

    pub(super) fn dismiss_notice(&mut self) {
        self.is_dismissed = true;
    }

    /// The entries that trying again may yet save.
    pub(super) fn unsaved(&self) -> usize {
        if let Some(Trouble::CannotSave { .. }) = self.trouble { self.unsaved } else { 0 }
    }

    /// One file with all of the learner's progress, also what could not be saved here.
    pub fn export(&mut self) -> Result<Vec<u8>, Message> {
        self.sync();
        if let Some(newer @ Trouble::Newer { .. }) = &self.trouble {
            return Err(newer.message());
        }
        let header = self.store.header().cloned().unwrap_or_else(|| Header::new(&self.profile));
        whole_file(&header, &self.log).map_err(crate::files::unreadable)
    }

    /// Saves an entry, and gives its id.
    pub fn record(&mut self, key: Key, skill: Option<Skill>, kind: EntryKind) -> EntryId {
        let id = EntryId::new(self.rng.u64(..));
        self.take_in(self.log.next_entry(id.clone(), self.now, (key, skill, kind)));
        id
    }

    /// Saves an entry that was made elsewhere, unless it is here already.
    pub fn take_in(&mut self, entry: Entry) {
        if self.saving == Saving::Never {
            return;
        }
        self.waiting.extend((self.saving == Saving::WhenAsked).then(|| entry.clone()));
        self.unsaved += self.log.merge([entry]);
        self.sync();
    }

    pub fn configure(&mut self, settings: &Settings) {
        if let Some(settings) = settings.change_from(self.log.settings()) {
            self.record(Key::Settings, None, EntryKind::Configured { settings });
        }
    }

    pub(super) fn pupil_id(&self) -> Option<&PupilId> {
        self.store.header()?.pupil.as_ref()
    }

    pub fn waiting(&self) -> &[Entry] {
        &self.waiting
    }

    pub fn trouble(&self) -> Option<Message> {
        self.trouble.as_ref().map(Trouble::message)
    }

    pub(super) fn new_game(&mut self) -> GameRecord {
        GameRecord { id: GameId::new(self.rng.u64(..)), began: self.now, latest: None }
    }

    pub(super) fn save_game(&mut self, record: &mut GameRecord, game: Saved) {
        let Some(change) = record.change_to(&game) else { return };
        if std::mem::take(&mut self.has_draft) {
            self.store.keep_draft(None);
        }
        record.latest = Some((self.record(Key::Game(record.id.clone()), None, change), game));
    }

    /// For a running clock: it counts only if the program ends before the game is next saved.
    pub(super) fn draft_game(&mut self, record: &GameRecord, game: &Saved) {
        let Some(change) = record.change_to(game) else { return };
        let what = (Key::Game(record.id.clone()), None, change);
        let draft = self.log.next_entry(EntryId::new(self.rng.u64(..)), self.now, what);
        self.store.keep_draft(Some(&draft));
        self.has_draft = true;
    }

    /// A bad move of a game counts once, however often the coach comes across it.
    pub(super) fn note_mistake(&mut self, key: Key, played: Move, skill: Option<Skill>) {
        if !self.log.has_missed(&key, played.attempt()) {
            self.record(key, skill, EntryKind::Missed { tried: Some(played.attempt()) });
        }
    }

    /// For drills that the learner has not seen.
    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.rng.u32(..).into()
    }

    pub(super) fn sync(&mut self) {
        if self.saving == Saving::AtOnce {
            self.save();
        }
    }

    /// Also takes in what others have saved.
    pub fn save(&mut self) {
        let known = self.log.entries().len();
        let trouble = self.store.sync(&mut self.log).err();
        if self.log.entries().len() != known {
            self.old_results.take();
        }
        if matches!(trouble, None | Some(Trouble::SetAside { .. })) {
            self.unsaved = 0;
            self.waiting.clear();
        }
        // News of a damaged file stays until it is read; other troubles end when saving works.
        let is_news = matches!(self.trouble, Some(Trouble::SetAside { .. }));
        if trouble != self.trouble && (trouble.is_some() || !is_news) {
            (self.trouble, self.is_dismissed) = (trouble, false);
        }
    }
}

impl GameRecord {
    /// A game that has never had a move is not kept.
    fn change_to(&self, game: &Saved) -> Option<EntryKind> {
        let (after, earlier) = self.latest.as_ref().map(|(id, saved)| (id.clone(), saved)).unzip();
        let change = game.change_from(earlier).filter(|_| earlier.is_some() || game.has_moves())?;
        Some(EntryKind::Played { after, change })
    }
}
