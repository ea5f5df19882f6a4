//! Files. A browser has none, so there the same paths are keys in its storage.

#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
#[cfg_attr(target_family = "wasm", path = "storage.rs")]
mod platform;

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub use platform::*;

use crate::words::{Message, msg};

/// Differs once a file has been written to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub length: u64,
    revision: u128,
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes).map(|_| bytes)
}

pub fn exists(path: &Path) -> bool {
    stamp(path).is_ok()
}

/// Writes a whole file under the first of `name(1)`, `name(2)` and so on that is free.
pub fn create_numbered(name: impl Fn(usize) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = (1..).map(name).find(|path| !exists(path)).ok_or(ErrorKind::AlreadyExists)?;
    create(&path, bytes).map(|()| path)
}

pub fn unreadable(error: io::Error) -> Message {
    msg!("file-unreadable", cause = &error)
}

pub fn not_saved(path: &Path, error: &io::Error) -> Message {
    msg!("not-saved", path = place(path), cause = error)
}
