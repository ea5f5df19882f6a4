//! Files in a browser: those that `assets/web/storage.js` keeps, and uploads in memory.
//!
//! A write ends after the call does. If it fails, the page says so, and later ones are refused until it has succeeded.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Stamp, exists};
use crate::browser;
use crate::words::{Message, msg};

static UPLOADS: Mutex<BTreeMap<PathBuf, Arc<[u8]>>> = Mutex::new(BTreeMap::new());

fn uploads() -> MutexGuard<'static, BTreeMap<PathBuf, Arc<[u8]>>> {
    UPLOADS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the path at which it can be read until the page is closed.
pub fn take_upload(name: &str, bytes: Vec<u8>) -> PathBuf {
    /// Such a file is read at once, and is not worth the memory afterwards.
    const LARGE: usize = 8 << 20;
    let (path, mut uploads) = (Path::new(&format!("uploads/{name}")).to_owned(), uploads());
    uploads.retain(|_, earlier| earlier.len() < LARGE);
    uploads.insert(path.clone(), bytes.into());
    path
}

pub fn place(_: &Path) -> Message {
    msg!("this-browser")
}

pub fn open(path: &Path) -> io::Result<Cursor<Arc<[u8]>>> {
    match uploads().get(path) {
        Some(bytes) => Ok(Cursor::new(Arc::clone(bytes))),
        None => Ok(Cursor::new(browser::stored(&key(path)).ok_or(ErrorKind::NotFound)?.into())),
    }
}

pub fn stamp(path: &Path) -> io::Result<Stamp> {
    let uploaded = uploads().get(path).map(|bytes| bytes.len() as u32);
    let length =
        uploaded.or_else(|| browser::stored_length(&key(path))).ok_or(ErrorKind::NotFound)?;
    Ok(Stamp { length: length.into(), revision: browser::revision(&key(path)).into() })
}

pub fn is_folder(path: &Path) -> bool {
    list(path).is_ok()
}

/// In order. A folder exists as long as something is in it.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let stored = browser::stored_paths().into_iter().map(PathBuf::from);
    let child = |path: PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
    let children: BTreeSet<PathBuf> =
        stored.chain(uploads().keys().cloned()).filter_map(child).collect();
    if children.is_empty() { Err(ErrorKind::NotFound.into()) } else { Ok(Vec::from_iter(children)) }
}

pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    browser::forget(&key(path));
    Ok(())
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    writable().map(|()| browser::store(&key(path), bytes))
}

pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if exists(path) { Err(ErrorKind::AlreadyExists.into()) } else { replace(path, bytes) }
}

pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    writable().map(|()| browser::append(&key(path), bytes))
}

pub fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes)
}

/// An item is stored whole or not at all, so nothing is left unfinished.
pub fn sweep(_: &Path) {}

/// None is needed: what two tabs append is kept apart, and each hears of the other's.
pub fn lock(_: &Path) -> io::Result<impl Sized + use<>> {
    writable()
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn writable() -> io::Result<()> {
    if browser::is_storage_full() {
        Err(ErrorKind::QuotaExceeded.into())
    } else if browser::is_storage_blocked() {
        Err(ErrorKind::ConnectionRefused.into())
    } else {
        Ok(())
    }
}
