//! Small jobs with files that several modules share.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Writes a whole file in one step, so that a crash leaves the old one or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist(path)?;
    Ok(())
}

/// Writes a whole file, unless one is there.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a whole file under the first of `name(1)`, `name(2)` and so on that is free.
pub fn create_numbered(name: impl Fn(usize) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = (1..).map(name).find(|path| !path.exists()).ok_or(ErrorKind::AlreadyExists)?;
    create(&path, bytes).map(|()| path)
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
