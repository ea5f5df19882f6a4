//! What a class keeps on the disk, so that it can go on after the program has been cut off.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::answer::Answer;
use super::assignments::Assignments;
use super::door::Door;
use super::protocol::Gesture;
use crate::files;
use crate::progress::{Profile, Timestamp};
use crate::words::{Message, msg};

pub const VERSION: u32 = 1;
/// In seconds. After so long it is another lesson, perhaps with another class at the same tablets.
const KEPT_FOR: u64 = 3 * 60 * 60;
/// After so long the computer may be on another network, where it must not listen unasked.
const RESUMED_WITHIN: u64 = 30 * 60;

/// The folder of the class that is going on. Only one copy of the program has it at a time.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

/// What the whole class shares.
#[derive(Clone, Serialize, Deserialize)]
pub struct ClassRecord {
    pub version: u32,
    pub saved: Timestamp,
    /// Not after the program was closed in good order.
    pub is_on: bool,
    pub port: u16,
    pub door: Door,
    pub wants_eyes: bool,
    pub assignments: Assignments,
    /// The teacher's way back to the slide.
    pub slide: Value,
}

/// One seat. All that an action changes is in one write of this, so a kill leaves all or none of it.
#[derive(Default, Serialize, Deserialize)]
pub struct SeatRecord {
    pub version: u32,
    /// `None` once the name has been freed.
    pub token: Option<String>,
    pub pupils: Vec<Profile>,
    /// The number of the one that has been begun.
    pub assignment: u64,
    pub is_done: bool,
    /// A route, which another version may be unable to follow.
    pub place: Value,
    /// What has been done in the step that is open there.
    pub trail: Vec<(Timestamp, Gesture)>,
    /// To the latest questions, each with its slide's id.
    pub answers: Vec<(u64, Answer)>,
    /// Lines that are about to be added to the progress of those pupils.
    pub entries: Vec<String>,
}

/// Whether a class was on when the program last ran, and was not stopped.
pub fn was_cut_off(data_folder: &Path, now: Timestamp) -> bool {
    let record = read::<ClassRecord>(&data_folder.join("class/class.json"));
    let is_recent =
        record.is_some_and(|it| it.is_on && it.saved.0.abs_diff(now.0) < RESUMED_WITHIN);
    is_recent && Folder::open(data_folder).is_ok()
}

impl Folder {
    pub fn open(data_folder: &Path) -> Result<Self, Message> {
        let path = data_folder.join("class");
        let lock = files::make_folder(&path).and_then(|()| File::create(path.join("lock")));
        let lock = lock.map_err(|error| files::not_saved(&path, &error))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(msg!("live-already-on")),
            // Some network drives have no locks.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path, _lock: lock }),
        }
    }

    /// That of this lesson, if there is one.
    pub fn class(&self, now: Timestamp) -> Option<ClassRecord> {
        let record = read::<ClassRecord>(&self.path.join("class.json"));
        record.filter(|it| it.version == VERSION && it.saved.0.abs_diff(now.0) < KEPT_FOR)
    }

    pub fn save_class(&self, record: &ClassRecord) -> Result<(), Message> {
        self.write(record, |bytes| files::replace(&self.path.join("class.json"), bytes))
    }

    pub fn seats(&self) -> Vec<SeatRecord> {
        let paths = files::list(&self.path).unwrap_or_default();
        let seats = paths.iter().filter(|path| path.extension().is_some_and(|it| it == "seat"));
        seats
            .filter_map(|path| read::<SeatRecord>(path))
            .filter(|it| it.version == VERSION)
            .collect()
    }

    pub fn seat(&self, pupil: &Profile) -> Option<SeatRecord> {
        read(&self.path_of(pupil))
    }

    /// Quickly, since it is written at every action. The progress itself is flushed to the disk.
    pub fn save_seat(&self, pupil: &Profile, record: &SeatRecord) -> Result<(), Message> {
        self.write(record, |bytes| files::overwrite(&self.path_of(pupil), bytes))
    }

    /// Nobody's progress is in it.
    pub fn clear(&self) {
        let paths = files::list(&self.path).unwrap_or_default();
        paths
            .iter()
            .filter(|path| !path.ends_with("lock"))
            .for_each(|path| _ = fs::remove_file(path));
    }

    fn path_of(&self, pupil: &Profile) -> PathBuf {
        self.path.join(pupil.file_stem() + ".seat")
    }

    fn write(
        &self,
        record: &impl Serialize,
        put: impl FnOnce(&[u8]) -> io::Result<()>,
    ) -> Result<(), Message> {
        let bytes = serde_json::to_vec(record).map_err(io::Error::from);
        bytes.and_then(|bytes| put(&bytes)).map_err(|error| files::not_saved(&self.path, &error))
    }
}

/// After a kill, the end of a longer record may follow it.
fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::Deserializer::from_slice(&files::read(path).ok()?).into_iter().next()?.ok()
}
