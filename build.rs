//! Lists the files under `lessons/`, so that the binary carries them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lessons");
    let mut files = ron_files(Path::new("lessons"))?;
    files.sort();
    let entry = |file: &PathBuf| {
        let path = file.to_string_lossy().replace('\\', "/");
        format!(
            "({path:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        )
    };
    let index = format!("&[\n{}]", files.iter().map(entry).collect::<String>());
    let out_dir = env::var_os("OUT_DIR").ok_or(io::Error::other("cargo sets OUT_DIR"))?;
    fs::write(Path::new(&out_dir).join("lessons.rs"), index)
}

fn ron_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(ron_files(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "ron") {
            files.push(path);
        }
    }
    Ok(files)
}
