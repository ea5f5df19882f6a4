//! Files that commands write.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use crate::files;
use crate::words::{Words, msg};

/// Writes all these files, or none of them where one is there already and `force` is not given.
pub fn write_files(
    contents: &[(PathBuf, impl AsRef<[u8]>)],
    force: bool,
    words: &Words,
) -> Result<(), Failure> {
    if let Some((path, _)) = contents.iter().find(|(path, _)| !force && path.exists()) {
        let remedy = "choose another name, or add --force to replace it";
        return Err(Failure::Input(format!(
            "{} is there already, and was left alone; {remedy}",
            path.display()
        )));
    }
    for (path, bytes) in contents {
        let written = if force {
            files::replace(path, bytes.as_ref())
        } else {
            files::create(path, bytes.as_ref())
        };
        let remedy = "check that the folder exists and that you may write in it";
        written.map_err(|error| {
            Failure::Input(format!("cannot write {}: {}; {remedy}", path.display(), error.kind()))
        })?;
        writeln!(
            io::stdout(),
            "{}",
            words.say(&msg!("file-written", path = path.display().to_string()))
        )?;
    }
    Ok(())
}
