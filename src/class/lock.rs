//! A PIN that keeps pupils out of the report and of deleting. It is a courtesy: the files themselves are open.

use std::io;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use serde::{Deserialize, Serialize};

use crate::files;

const VERSION: u32 = 1;

/// The teacher's PIN of one data folder.
pub struct Lock {
    path: PathBuf,
}

/// The PIN's file. It is not hashed, since four digits would be found in a moment anyway, and a teacher who forgets can look.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    pin: String,
}

impl Lock {
    pub fn new(data_folder: &Path) -> Self {
        Self { path: data_folder.join("teacher.json") }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn pin(&self) -> Option<String> {
        let bytes = files::read(&self.path).ok()?;
        let Stored { pin, .. } = serde_json::from_str(&UTF_8.decode(&bytes).0).ok()?;
        (!pin.is_empty()).then_some(pin)
    }

    /// An empty one takes the lock off.
    pub fn set(&self, pin: &str) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), files::make_folder)?;
        files::replace(
            &self.path,
            &serde_json::to_vec(&Stored { version: VERSION, pin: pin.trim().to_owned() })?,
        )
    }
}
