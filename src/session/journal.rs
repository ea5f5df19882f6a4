use fastrand::Rng;

use crate::class::Roster;
use crate::play::{Match, Saved};
use crate::progress::{Entry, EntryKind, Log, NoStore, Profile, Skills, Store, Timestamp, Trouble};
use crate::rules::Move;
use crate::skill::Skill;
use crate::words::Message;

/// A learner's log, kept in step with its store.
pub struct Journal {
    profile: Profile,
    log: Log,
    store: Box<dyn Store>,
    skills: Skills,
    rng: Rng,
    trouble: Option<Trouble>,
    /// A trouble is told once, not at every move.
    is_dismissed: bool,
}

impl Journal {
    /// `seed` makes the entries' ids and the drills, so it must differ from run to run.
    pub fn open(profile: Profile, store: Box<dyn Store>, seed: u64) -> Self {
        let (log, skills, rng) = (Log::default(), Skills::default(), Rng::with_seed(seed));
        let mut journal =
            Self { profile, log, store, skills, rng, trouble: None, is_dismissed: false };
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

    pub fn skills(&self) -> &Skills {
        &self.skills
    }

    /// What the learner should know about their saved progress.
    pub fn notice(&self) -> Option<Message> {
        self.trouble.as_ref().filter(|_| !self.is_dismissed).map(Trouble::message)
    }

    pub(super) fn dismiss_notice(&mut self) {
        self.is_dismissed = true;
    }

    /// Saves an entry, and gives its id.
    pub(super) fn record(
        &mut self,
        step: &str,
        skill: Option<Skill>,
        kind: EntryKind,
        time: Timestamp,
    ) -> String {
        let id = format!("{:016x}", self.rng.u64(..));
        self.log.add(Entry { id: id.clone(), time, step: step.to_owned(), skill, kind });
        self.sync();
        id
    }

    /// Saves what has changed in a game. One that has never had a move is not kept.
    pub(super) fn save_game(&mut self, id: &str, game: &Match, time: Timestamp) {
        let earlier = self.log.game(id).map(|stored| &stored.saved);
        if (earlier.is_some() || !game.game().plies().is_empty())
            && let Some(change) = Saved::of(game).change_from(earlier)
        {
            self.record(id, None, EntryKind::Played(change), time);
        }
    }

    /// A bad move of a game counts once, however often the coach comes across it.
    pub(super) fn note_mistake(
        &mut self,
        step: &str,
        played: Move,
        skill: Option<Skill>,
        time: Timestamp,
    ) {
        if !self.log.has_missed(step, &played.to_string()) {
            self.record(step, skill, EntryKind::Missed { tried: Some(played.to_string()) }, time);
        }
    }

    pub(super) fn new_game_id(&mut self) -> String {
        format!("game:{:016x}", self.rng.u64(..))
    }

    /// For drills that the learner has not seen.
    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.rng.u32(..).into()
    }

    pub(super) fn sync(&mut self) {
        let trouble = self.store.sync(&mut self.log).err();
        self.skills = Skills::of(self.log.entries());
        // News of a damaged file stays until it is read; other troubles end when saving works.
        let is_news = matches!(self.trouble, Some(Trouble::SetAside { .. }));
        if trouble != self.trouble && (trouble.is_some() || !is_news) {
            (self.trouble, self.is_dismissed) = (trouble, false);
        }
    }
}
