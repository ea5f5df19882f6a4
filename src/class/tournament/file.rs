//! Where a tournament is kept. `docs/progress.md` describes the file.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Tournament;
use crate::encoding::decode;
use crate::files;
use crate::words::{Message, msg};

const VERSION: u32 = 1;
/// 200 players and 20 rounds take 100 kB.
const MOST_BYTES: u64 = 2 << 20;

/// The tournament of one data folder, and the one that was put away before it.
pub struct TournamentFile {
    path: PathBuf,
    last: PathBuf,
}

/// What the file holds.
#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    tournament: T,
}

impl TournamentFile {
    pub fn new(data_folder: &Path) -> Self {
        Self {
            path: data_folder.join("tournament.json"),
            last: data_folder.join("last-tournament.json"),
        }
    }

    /// `None` where there is no tournament.
    pub fn read(&self) -> Result<Option<Tournament>, Message> {
        self.text()?.map(|text| Self::parse(&text)).transpose()
    }

    pub fn parse(text: &str) -> Result<Tournament, Message> {
        match serde_json::from_str::<Stored<serde::de::IgnoredAny>>(text) {
            Ok(Stored { version, .. }) if version > VERSION => Err(msg!("tournament-newer")),
            _ => serde_json::from_str(text)
                .ok()
                .map(|it: Stored<Tournament>| it.tournament)
                .filter(Tournament::is_sound)
                .ok_or_else(|| msg!("tournament-damaged")),
        }
    }

    pub fn write(&self, tournament: &Tournament) -> Result<(), Message> {
        let text = serde_json::to_string(&Stored { version: VERSION, tournament });
        save(&self.path, text.unwrap_or_default().as_bytes())
    }

    pub fn has_last(&self) -> bool {
        files::exists(&self.last)
    }

    /// Makes it the last one, sound or not, so that a new one can begin. One with no round stays.
    pub fn put_away(&self) -> Result<(), Message> {
        let is_worth_keeping =
            !self.read().is_ok_and(|it| it.is_none_or(|it| it.rounds.is_empty()));
        let Some(text) = self.text()?.filter(|_| is_worth_keeping) else { return Ok(()) };
        save(&self.last, text.as_bytes())?;
        files::remove(&self.path).map_err(|error| files::not_saved(&self.path, &error))
    }

    /// In place of one that has no round yet.
    pub fn bring_back(&self) -> Result<(), Message> {
        if self.read()?.is_some_and(|it| !it.rounds.is_empty()) {
            return Ok(());
        }
        save(&self.path, &files::read(&self.last).map_err(files::unreadable)?)
    }

    /// As it is stored, for a backup.
    pub fn text(&self) -> Result<Option<String>, Message> {
        let mut bytes = Vec::new();
        match files::open(&self.path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        {
            Ok(_) => Ok(Some(decode(&bytes))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(files::unreadable(error)),
        }
    }

    /// A backup's, unless one is being played here.
    pub fn restore(&self, text: &str) -> Result<(), Message> {
        let is_free = self.read()?.is_none_or(|it| it.rounds.is_empty());
        if is_free { self.write(&Self::parse(text)?) } else { Ok(()) }
    }
}

fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let folder = path.parent().map_or(Ok(()), files::make_folder);
    folder
        .and_then(|()| files::replace(path, bytes))
        .map_err(|error| files::not_saved(path, &error))
}
