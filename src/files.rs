//! Small jobs with files that several modules share.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// A file in `folder` that is safely on disk, and is removed unless it is given a name.
pub fn draft(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Writes a whole file under the first of `name(1)`, `name(2)` and so on that is free.
pub fn create_numbered(name: impl Fn(usize) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = (1..).map(name).find(|path| !path.exists()).ok_or(ErrorKind::AlreadyExists)?;
    draft(path.parent().ok_or(ErrorKind::NotFound)?, bytes)?.persist_noclobber(&path)?;
    Ok(path)
}
