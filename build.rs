//! Lists the lessons and the translations, so that the binary carries them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LOCALES: &str = "assets/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lessons\ncargo::rerun-if-changed={LOCALES}");
    // The web site fetches any other language when it is wanted.
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|it| it == "wasm");
    let carried = Path::new(LOCALES).join(if is_web { "en" } else { "" });
    write("lessons.rs", index(Path::new("lessons"))?)?;
    write("locales.rs", index(&carried)?)?;
    write("languages.rs", languages()?)
}

fn write(name: &str, entries: Vec<String>) -> io::Result<()> {
    let out_dir = env::var_os("OUT_DIR").ok_or(io::Error::other("cargo sets OUT_DIR"))?;
    fs::write(Path::new(&out_dir).join(name), format!("&[{}]", entries.join(",\n")))
}

/// The path and text of each file that the program reads, in and below `folder`.
fn index(folder: &Path) -> io::Result<Vec<String>> {
    let entry = |file: &PathBuf| {
        let path = file.to_string_lossy().replace('\\', "/");
        format!("({path:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})))")
    };
    Ok(files_in(folder)?.iter().map(entry).collect())
}

/// Each one's code, its name, and the percentage of texts that it has. The measure is the fullest
/// translation, since a test holds one to be complete.
fn languages() -> io::Result<Vec<String>> {
    let mut found = BTreeMap::<String, (Option<String>, usize)>::new();
    for file in files_in(Path::new(LOCALES))? {
        let code = file.iter().nth(2).unwrap_or_default().to_string_lossy().into_owned();
        let (text, (name, count)) = (fs::read_to_string(&file)?, found.entry(code).or_default());
        if file.extension().is_some_and(|ending| ending == "ron") {
            let texts: BTreeMap<String, String> = ron::from_str(&text)
                .map_err(|error| io::Error::other(format!("{}:{error}", file.display())))?;
            *count += texts.len();
        } else {
            *count += text.lines().filter(|line| line.starts_with(char::is_alphabetic)).count();
            let named = text.lines().find_map(|line| line.strip_prefix("language-name = "));
            *name = name.take().or(named.map(str::to_owned));
        }
    }
    let most = found.values().map(|it| it.1).max().unwrap_or(0).max(1);
    let entry = |(code, (name, count)): (&String, &(Option<String>, usize))| {
        let percent = if code == "en" { 100 } else { (100 * count + most / 2) / most };
        format!("({code:?}, {:?}, {percent})", name.as_ref().unwrap_or(code))
    };
    Ok(found.iter().map(entry).collect())
}

/// In order.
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
    files.sort();
    Ok(files)
}
