//! Homework on its way back to the teacher, and its place in the class.

use super::Roster;
use super::links::{pack, unpack, values};
use crate::progress::{
    Entry, EntryId, EntryKind, HandIn, Key, Log, Mistake, Profile, Store, Timestamp, fnv1a,
};
use crate::words::{Message, msg, plain_words};

const VERSION: u32 = 1;
const NAME: &str = "handin";
const MOST_AT_ONCE: usize = 2000;
/// Far more than a link has room for.
const MOST_EXERCISES: usize = 10_000;

/// As a link has it: the version, the name, the time, the homework's id, and then the hand-in's fields.
type Packed = (
    u32,
    Profile,
    Timestamp,
    String,
    String,
    String,
    [usize; 3],
    Vec<(usize, serde_json::Value, serde_json::Value)>,
);

/// One pupil's hand-in, with all that it takes to file it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub pupil: Profile,
    pub time: Timestamp,
    /// The homework's id.
    pub homework: String,
    pub work: HandIn,
}

/// What became of a [`Delivery`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filing {
    Filed,
    /// Nobody on the list had the name.
    NewPupil,
    Repeat,
}

impl Delivery {
    pub fn link(&self) -> String {
        let HandIn { what, from, right, solved, exercises, mistakes } = &self.work;
        let mistakes = Vec::from_iter(mistakes.iter().map(|it| (it.exercise, it.skill, it.tried)));
        let fields = (
            VERSION,
            &self.pupil,
            self.time,
            &self.homework,
            what,
            from,
            [right, solved, exercises],
            mistakes,
        );
        format!("{NAME}={}", pack(&serde_json::to_string(&fields).unwrap_or_default()))
    }

    pub fn is_in(text: &str) -> bool {
        !values(text, NAME, "-_").is_empty()
    }

    /// Of every link in any text. `None` stands for one that is damaged, or from a newer version.
    pub fn all_in(text: &str) -> Result<Vec<Option<Self>>, Message> {
        let links = values(text, NAME, "-_");
        if links.len() > MOST_AT_ONCE {
            return Err(msg!("hand-in-too-many", most = MOST_AT_ONCE));
        }
        Ok(links.into_iter().map(Self::read).collect())
    }

    fn read(link: &str) -> Option<Self> {
        let fields: Packed = serde_json::from_str(&unpack(link)?).ok()?;
        let (version, pupil, time, homework, what, from, [right, solved, exercises], mistakes) =
            fields;
        // A skill that only a later version knows spoils nothing.
        let mistake = |(exercise, skill, tried)| Mistake {
            exercise,
            skill: serde_json::from_value(skill).ok(),
            tried: serde_json::from_value(tried).ok(),
        };
        let is_sound = version == VERSION
            && right <= solved
            && solved <= exercises
            && exercises <= MOST_EXERCISES
            && mistakes.len() <= 100
            && [&homework, &what, &from].iter().all(|it| it.len() <= 200)
            && homework.bytes().all(|it| it.is_ascii_alphanumeric());
        let work = HandIn {
            what,
            from,
            right,
            solved,
            exercises,
            mistakes: mistakes.into_iter().map(mistake).collect(),
        };
        is_sound.then_some(Self { pupil, time, homework, work })
    }

    /// The same on the pupil's device and on the teacher's, so it is there once however it arrives.
    pub fn entry(&self, log: &Log) -> Entry {
        let id = EntryId::new(fnv1a(&format!("{} {}", self.homework, self.work.from)));
        let kind = EntryKind::HandedIn { work: self.work.clone() };
        log.next_entry(id, self.time, (Key::Homework(self.homework.clone()), None, kind))
    }
}

impl Roster {
    /// Under the pupil whose it is. A second one of the same name, from another profile, is another pupil's.
    pub fn file(&self, delivery: &Delivery, now: Timestamp) -> Result<(Profile, Filing), Message> {
        // A wrong clock at home must not put it above all later work.
        let delivery = &Delivery { time: delivery.time.min(now), ..delivery.clone() };
        let mut candidates = Vec::new();
        for pupil in answering_to(&delivery.pupil, self.profiles()) {
            let (store, _, log) = self.open(&pupil)?;
            candidates.push((pupil, store, log));
        }
        let is_theirs = |log: &Log| log.hand_ins().any(|it| it.2.from == delivery.work.from);
        let has_done_it = |log: &Log| log.hand_ins().any(|it| *it.0 == delivery.homework);
        let is_repeat = |log: &Log| {
            log.hand_ins().any(|it| *it.0 == delivery.homework && it.2.from == delivery.work.from)
        };
        candidates.retain(|it| is_repeat(&it.2) || !has_done_it(&it.2));
        candidates.sort_by_key(|it| (!is_repeat(&it.2), !is_theirs(&it.2)));
        let (pupil, mut store, mut log, filing) = match candidates.into_iter().next() {
            Some((pupil, _, log)) if is_repeat(&log) => return Ok((pupil, Filing::Repeat)),
            Some((pupil, store, log)) => (pupil, store, log, Filing::Filed),
            None => {
                let pupil = self.free_name(&delivery.pupil);
                (pupil.clone(), self.store(&pupil), Log::default(), Filing::NewPupil)
            }
        };
        log.merge([delivery.entry(&log)]);
        store.sync(&mut log).map_err(|trouble| trouble.message())?;
        Ok((pupil, filing))
    }
}

/// Those with this name, accents and numbers apart. Failing that, the one pupil whose name has all
/// its words, as "Ann Lee" has those of "ann". Where several do, it is not for us to guess.
fn answering_to(name: &Profile, class: Vec<Profile>) -> Vec<Profile> {
    let words =
        |it: &Profile| plain_words(it.name().rsplit_once(" (").map_or(it.name(), |it| it.0));
    let typed = words(name);
    let (mut same, mut others): (Vec<_>, Vec<_>) =
        class.into_iter().partition(|it| it.is(name) || !typed.is_empty() && words(it) == typed);
    same.sort_by_key(|it| !it.is(name));
    others.retain(|it| !typed.is_empty() && typed.iter().all(|word| words(it).contains(word)));
    others.truncate(usize::from(others.len() == 1));
    same.into_iter().chain(others).collect()
}
