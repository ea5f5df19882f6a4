//! Lists the lessons and the translations, so that the binary carries them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

include!("src/words/checksum.rs");

fn main() -> io::Result<()> {
    write_index("lessons", "lessons.rs")?;
    write_index("assets/locales", "locales.rs")
}

/// The path and text of each file that the program reads, in and below `folder`.
fn write_index(folder: &str, name: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = files_in(Path::new(folder))?;
    files.sort();
    let entry = |file: &PathBuf| {
        let path = file.to_string_lossy().replace('\\', "/");
        let is_translation = path.starts_with("assets/") && path.ends_with(".ron");
        Ok(if is_translation {
            format!("({path:?}, {:?}),\n", by_checksum(file)?)
        } else {
            format!(
                "({path:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
            )
        })
    };
    let index = format!("&[\n{}]", files.iter().map(entry).collect::<io::Result<String>>()?);
    let out_dir = env::var_os("OUT_DIR").ok_or(io::Error::other("cargo sets OUT_DIR"))?;
    fs::write(Path::new(&out_dir).join(name), index)
}

/// A lesson's translations with a checksum in place of each English text, which would otherwise be
/// in the binary twice.
fn by_checksum(file: &Path) -> io::Result<String> {
    let texts: BTreeMap<String, String> = ron::from_str(&fs::read_to_string(file)?)
        .map_err(|error| io::Error::other(format!("{}:{error}", file.display())))?;
    let texts =
        BTreeMap::from_iter(texts.into_iter().map(|(english, text)| (checksum(&english), text)));
    ron::to_string(&texts).map_err(io::Error::other)
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_in(&path)?);
        } else if path.extension().is_some_and(|ending| ending == "ron" || ending == "ftl") {
            files.push(path);
        }
    }
    Ok(files)
}
