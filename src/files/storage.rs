//! Files in a browser: text in its local storage, and uploads in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wasm_bindgen::JsValue;

use super::{Stamp, exists};
use crate::browser;
use crate::encoding::decode;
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
        None => Ok(Cursor::new(text(path)?.as_bytes().into())),
    }
}

pub fn stamp(path: &Path) -> io::Result<Stamp> {
    let bytes = open(path)?.into_inner();
    Ok(Stamp {
        length: bytes.len() as u64,
        revision: rustc_hash::FxBuildHasher.hash_one(&bytes).into(),
    })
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
    browser::forget(&path.to_string_lossy()).map_err(refusal)
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    browser::store(&path.to_string_lossy(), &decode(bytes)).map_err(refusal)
}

pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if exists(path) { Err(ErrorKind::AlreadyExists.into()) } else { replace(path, bytes) }
}

pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, &[text(path)?.as_bytes(), bytes].concat())
}

pub fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes)
}

/// An item is stored whole or not at all, so nothing is left unfinished.
pub fn sweep(_: &Path) {}

/// Storage has no locks. If another tab overwrites an entry, ours is stored again at the next change.
pub fn lock(_: &Path) -> io::Result<impl Sized + use<>> {
    Ok(())
}

fn text(path: &Path) -> io::Result<String> {
    browser::stored(&path.to_string_lossy()).map_err(refusal)?.ok_or(ErrorKind::NotFound.into())
}

fn refusal(error: JsValue) -> io::Error {
    if browser::is_out_of_room(&error) {
        ErrorKind::QuotaExceeded
    } else {
        ErrorKind::ConnectionRefused
    }
    .into()
}
