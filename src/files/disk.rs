//! Files on a disk.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use tempfile::NamedTempFile;

use super::{Stamp, name_of};
use crate::words::Message;

/// Another copy holds a lock for a few milliseconds. One that is stuck must not freeze us.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);
/// How the name of a file begins until it has been written whole.
const UNFINISHED: &str = ".tmp-chess-tutor-";
const LONGEST_WRITE: Duration = Duration::from_secs(60);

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
    unfinished(path, bytes)?.persist(path)?;
    // Makes the new name durable. Not every system can open a folder.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// Writes a whole file, unless one is there.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    unfinished(path, bytes)?.persist_noclobber(path)?;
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

/// Quick, and not safe from a crash: for what is written often and can be done without.
pub fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Emptying it first would leave nothing, if the program were killed in between.
    let mut file = OpenOptions::new().create(true).write(true).truncate(false).open(path)?;
    file.write_all(bytes).and_then(|()| file.set_len(bytes.len() as u64))
}

/// Keeps other copies of the program out, until it is dropped.
pub fn lock(path: &Path) -> io::Result<impl Sized + use<>> {
    let file = OpenOptions::new().create(true).append(true).read(true).open(path)?;
    wait_for_lock(|| file.try_lock()).map(|()| file)
}

/// Many network drives have no locks. Saving without one is far better than never saving.
fn wait_for_lock(try_lock: impl Fn() -> Result<(), TryLockError>) -> io::Result<()> {
    for _ in 0..LOCK_PATIENCE.as_millis() / LOCK_RETRY.as_millis() {
        match try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(()),
        }
    }
    Err(ErrorKind::ResourceBusy.into())
}

/// Removes the unfinished files of copies that were killed, from a folder that is ours alone.
pub fn sweep(folder: &Path) {
    // The first release named them as any program does that uses `tempfile`.
    remove_abandoned(folder, |name| name.starts_with(".tmp"));
}

fn remove_abandoned(folder: &Path, is_unfinished: impl Fn(&str) -> bool) {
    let is_abandoned = |path: &Path| {
        let file = OpenOptions::new().read(true).write(true).open(path).ok()?;
        let metadata = file.metadata().ok()?;
        let is_old = metadata.modified().ok()?.elapsed().is_ok_and(|age| age > LONGEST_WRITE);
        // Its writer locks it before the first byte, and holds it until it has its name.
        Some(match file.try_lock() {
            Ok(()) => metadata.len() > 0 || is_old,
            Err(TryLockError::WouldBlock) => false,
            Err(TryLockError::Error(_)) => is_old,
        })
    };
    for path in list(folder).unwrap_or_default() {
        if is_unfinished(&name_of(&path)) && is_abandoned(&path) == Some(true) {
            let _ = remove(&path);
        }
    }
}

/// A file beside `path` that is safely on disk, and is removed unless it is given a name.
fn unfinished(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = std::path::absolute(path)?.parent().ok_or(ErrorKind::NotFound)?.to_owned();
    remove_abandoned(&folder, |name| name.starts_with(UNFINISHED));
    // Made as any file is, since a temporary one would be readable by its owner alone.
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |name| File::create_new(name))?;
    let _ = file.as_file().try_lock();
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drive_without_locks_is_written_to_all_the_same() {
        const ENOLCK: i32 = 37;
        let no_locks = || Err(TryLockError::Error(io::Error::from_raw_os_error(ENOLCK)));
        assert!(wait_for_lock(no_locks).is_ok());
    }

    #[test]
    fn only_abandoned_files_are_swept_away() {
        let folder = tempfile::tempdir().unwrap();
        let in_use = unfinished(&folder.path().join("a"), b"half").unwrap();
        let [ours, first_release, other] =
            [".tmp-chess-tutor-AbC123", ".tmpAbC123", "notes.tmp"].map(|it| folder.path().join(it));
        [&ours, &first_release, &other].iter().for_each(|path| fs::write(path, "half").unwrap());
        create(&folder.path().join("b"), b"whole").unwrap();
        assert_eq!([ours.exists(), first_release.exists()], [false, true]);
        sweep(folder.path());
        assert_eq!([&first_release, &other, in_use.path()].map(Path::exists), [false, true, true]);
    }
}
