//! One file with every pupil, setting and lesson of a computer. `docs/progress.md` describes it.

use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Lock, Roster, TournamentFile};
use crate::encoding::decode;
use crate::files::{self, name_of, unreadable};
use crate::lesson::library::Library;
use crate::words::{Message, msg};

const VERSION: u32 = 1;
const MOST_MEGABYTES: usize = 256;

/// All that a computer holds for its users.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "chess-tutor-backup")]
    version: u32,
    /// Each is a progress file, which has the pupil's settings too.
    pub pupils: Vec<String>,
    deleted: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    teacher: Vec<String>,
    lessons: Vec<LessonFile>,
    pin: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tournament: Option<String>,
}

/// What every version of a backup begins with.
#[derive(Deserialize)]
struct Versioned {
    #[serde(rename = "chess-tutor-backup")]
    version: u32,
}

/// One of the user's lessons, sound or not.
#[derive(Serialize, Deserialize)]
struct LessonFile {
    name: String,
    text: String,
}

impl Backup {
    pub fn of(roster: &Roster, library: &Library) -> Result<Self, Message> {
        let lesson = |path: &Path| {
            let text = decode(&files::read(path).map_err(unreadable)?);
            Ok(LessonFile { name: name_of(path), text })
        };
        Ok(Self {
            version: VERSION,
            pupils: roster.exports()?,
            deleted: roster.bin().exports()?,
            teacher: roster.staff_room().exports()?,
            lessons: library
                .paths()
                .iter()
                .map(|path| lesson(path))
                .collect::<Result<_, Message>>()?,
            pin: Lock::new(roster.data_folder()).pin(),
            tournament: TournamentFile::new(roster.data_folder()).text()?,
        })
    }

    /// By how it begins, whatever it is called.
    pub fn is_at(path: &Path) -> bool {
        let mut start = Vec::new();
        let read = files::open(path).and_then(|file| file.take(128).read_to_end(&mut start));
        read.is_ok() && decode(&start).contains("\"chess-tutor-backup\"")
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        if files::stamp(path).map_err(unreadable)?.length > (MOST_MEGABYTES as u64) << 20 {
            return Err(msg!("file-too-large", megabytes = MOST_MEGABYTES));
        }
        Self::parse(&decode(&files::read(path).map_err(unreadable)?))
    }

    pub fn parse(text: &str) -> Result<Self, Message> {
        match serde_json::from_str(text) {
            Ok(Versioned { version }) if version > VERSION => Err(msg!("pupil-file-newer")),
            _ => serde_json::from_str(text)
                .map_err(|error| msg!("backup-damaged", line = error.line())),
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Message> {
        serde_json::to_vec_pretty(self).map_err(|error| unreadable(error.into()))
    }

    /// Adds to what is here, and takes nothing away. Gives a sentence on each thing that failed.
    pub fn restore(&self, roster: &Roster, library: &Library) -> Vec<Message> {
        let mut faults = Vec::new();
        for (roster, files) in [
            (roster, &self.pupils),
            (&roster.bin(), &self.deleted),
            (&roster.staff_room(), &self.teacher),
        ] {
            faults.extend(files.iter().filter_map(|text| roster.import_text(text).err()));
        }
        faults
            .extend(self.lessons.iter().filter_map(|it| library.restore(&it.name, &it.text).err()));
        let tournament = TournamentFile::new(roster.data_folder());
        faults.extend(self.tournament.as_ref().and_then(|text| tournament.restore(text).err()));
        let lock = Lock::new(roster.data_folder());
        if let (Some(pin), None) = (&self.pin, lock.pin()) {
            faults.extend(lock.set(pin).err().map(|error| files::not_saved(lock.path(), &error)));
        }
        faults
    }

    pub fn contents(&self) -> Message {
        msg!("backup-restored", pupils = self.pupils.len(), lessons = self.lessons.len())
    }
}
