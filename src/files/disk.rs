//! Files on a disk.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use tempfile::NamedTempFile;

use super::Stamp;
use crate::words::Message;

/// Another copy holds a lock for a few milliseconds. One that is stuck must not freeze us.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// What to call a folder when talking to the user.
pub fn place(path: &Path) -> Message {
    Message::Written(path.display().to_string())
}

pub fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

pub fn stamp(path: &Path) -> io::Result<Stamp> {
    let metadata = fs::metadata(path)?;
    let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Ok(Stamp { length: metadata.len(), revision: modified.unwrap_or_default().as_nanos() })
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// In order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Writes a whole file in one step, so that a crash leaves the old one or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist(path)?;
    // Makes the new name durable. Not every system can open a folder.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// Writes a whole file, unless one is there.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist_noclobber(path)?;
    Ok(())
}

/// One write, undone if it fails part of the way.
pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = OpenOptions::new().append(true).open(path)?;
    let length = file.metadata()?.len();
    file.write_all(bytes).and_then(|()| file.sync_data()).or_else(|error| {
        OpenOptions::new().write(true).open(path)?.set_len(length)?;
        Err(error)
    })
}

/// Keeps other copies of the program out, until it is dropped.
pub fn lock(path: &Path) -> io::Result<impl Sized + use<>> {
    let file = OpenOptions::new().create(true).append(true).read(true).open(path)?;
    for _ in 0..LOCK_PATIENCE.as_millis() / LOCK_RETRY.as_millis() {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                return Err(error);
            }
            _ => return Ok(file),
        }
    }
    Err(ErrorKind::ResourceBusy.into())
}

/// A file beside `path` that is safely on disk, and is removed unless it is given a name.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = std::path::absolute(path)?.parent().ok_or(ErrorKind::NotFound)?.to_owned();
    // Made as any file is, since a temporary one would be readable by its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
