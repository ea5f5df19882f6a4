//! The text of a lesson file, however an editor saved it.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;
use serde::Deserialize;

use super::fault::{Fault, Problem};
use crate::encoding::decode;
use crate::files::{self, name_of};

/// A lesson nests about 6 deep.
const MAX_NESTING: usize = 32;
const MAX_FOLDER_DEPTH: usize = 8;
/// Lists the built-in lessons, and is not one of them.
const COURSE_FILE: &str = "course.ron";
/// Beside the course's file, these are the paths and the term. Anywhere else they may be somebody's lessons.
const PATH_FILES: [&str; 2] = ["path.ron", YOUNG_PATH_FILE];
pub const YOUNG_PATH_FILE: &str = "young-path.ron";
const TERM_FILE: &str = "term.ron";

/// The text of a lesson file, with its name for error messages.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// A long lesson is about 10 KB.
    pub const MAX_BYTES: usize = 2 << 20;

    pub fn new(name: impl Into<String>, text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        Self { name: name.into(), text: text.trim_matches(['\u{feff}', '\u{1a}']).to_owned() }
    }

    /// The file at `path`, standard input for `-`, or the `.ron` files in and below a folder.
    pub fn all_at(path: &Path) -> Vec<Result<Self, Fault>> {
        match Self::files_at(path) {
            Ok(files) if files.is_empty() => {
                vec![Err(unusable(
                    path,
                    "this folder has no .ron files",
                    "name a lesson file or a folder of them",
                ))]
            }
            Ok(files) => files.iter().map(|file| Self::open(file)).collect(),
            Err(error) => vec![Err(unreadable(path, &error))],
        }
    }

    /// The paths through the lessons of a folder, if it has any.
    pub fn paths_in(folder: &Path) -> Vec<Result<Self, Fault>> {
        path_files(folder).iter().map(|file| Self::open(file)).collect()
    }

    pub fn files_at(path: &Path) -> io::Result<Vec<PathBuf>> {
        if files::is_folder(path) {
            lesson_files(path, MAX_FOLDER_DEPTH)
        } else {
            Ok(vec![path.to_owned()])
        }
    }

    fn open(path: &Path) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        let mut read =
            |input: &mut dyn Read| input.take(Self::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        let result = match path.to_str() {
            Some("-") => read(&mut io::stdin()),
            _ => files::open(path).and_then(|mut file| read(&mut file)),
        };
        result.map_err(|error| unreadable(path, &error))?;
        let text = decode(&bytes);
        let (fault, remedy) = if bytes.len() > Self::MAX_BYTES {
            ("the file is over the limit of 2 MB", "split it into several lessons")
        } else if text.starts_with("{\\rtf") {
            (
                "the file was saved as rich text",
                "save it as plain text (in TextEdit: Format, Make Plain Text)",
            )
        } else if text.contains('\0') {
            ("this is not a text file", "save the lesson as plain text, in UTF-8")
        } else if text.trim().is_empty() {
            ("the file is empty", "`chess-tutor new FILE` writes a lesson to start from")
        } else {
            return Ok(Self::new(path.display().to_string(), &text));
        };
        Err(unusable(path, fault, remedy))
    }

    /// Where `part`, a slice of the text, starts.
    pub fn offset_of(&self, part: &str) -> usize {
        (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize).min(self.text.len())
    }

    /// Parses `part`, a slice of the text.
    pub fn parse<'a, T: Deserialize<'a>>(self: &Arc<Self>, part: &'a str) -> Result<T, Fault> {
        let options = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .with_recursion_limit(MAX_NESTING);
        options.from_str(part).map_err(|SpannedError { code, span }| {
            let [start, end] = [span.start, span.end].map(|at| byte_offset(part, at));
            let start = end.min(start + leading_space(&part[start..]));
            let line_end = part[end..].find('\n').map_or(part.len(), |at| end + at);
            // A text that a curly quote fails to close is noticed only on the next line.
            let is_curly = part[..line_end].lines().rev().take(2).any(has_curly_delimiter);
            let base = self.offset_of(part);
            syntax_problem(&code, is_curly).at(self, Some(base + start..base + end))
        })
    }
}

fn path_files(folder: &Path) -> Vec<PathBuf> {
    let has = |name: &&str| files::stamp(&folder.join(name)).is_ok();
    PATH_FILES
        .iter()
        .filter(|name| has(&COURSE_FILE) && has(name))
        .map(|name| folder.join(name))
        .collect()
}

fn lesson_files(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in files::list(folder)? {
        let name = name_of(&path).to_lowercase();
        let is_the_term = name == TERM_FILE && files::exists(&folder.join(COURSE_FILE));
        let is_a_list = name == COURSE_FILE || is_the_term || path_files(folder).contains(&path);
        if name.starts_with('.') || is_a_list {
            continue;
        } else if files::is_folder(&path) {
            let too_deep =
                || io::Error::other(format!("folders nest over {MAX_FOLDER_DEPTH} deep"));
            files.extend(lesson_files(&path, depth.checked_sub(1).ok_or_else(too_deep)?)?);
        } else if is_lesson_file(&path) {
            files.push(path);
        }
    }
    Ok(files)
}

/// Notepad adds `.txt` to whatever it is told.
pub fn is_lesson_file(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    name.ends_with(".ron") || name.ends_with(".ron.txt")
}

fn unreadable(path: &Path, error: &io::Error) -> Fault {
    unusable(
        path,
        &format!("cannot read this: {error}"),
        "check the name, and that you may read it",
    )
}

fn unusable(path: &Path, text: &str, remedy: &str) -> Fault {
    Problem::new(text, remedy).at(&Arc::new(Source::new(path.display().to_string(), "")), None)
}

fn leading_space(text: &str) -> usize {
    text.len() - text.trim_start().len()
}

/// RON counts lines and characters from 1.
fn byte_offset(text: &str, at: Position) -> usize {
    let line: usize =
        text.split_inclusive('\n').take(at.line.saturating_sub(1)).map(str::len).sum();
    text[line..]
        .char_indices()
        .nth(at.col.saturating_sub(1))
        .map_or(text.len(), |(at, _)| line + at)
}

fn has_curly_delimiter(line: &str) -> bool {
    line.match_indices(['“', '”', '„', '‘', '’']).any(|(at, quote)| {
        let is_outside_text = line[..at].matches('"').count().is_multiple_of(2);
        let rest = line[at + quote.len()..].trim_matches([' ', ')', ']', ',']);
        (is_outside_text && line[..at].trim_end().ends_with([':', '(', ','])) || rest.is_empty()
    })
}

fn syntax_problem(error: &Error, is_curly: bool) -> Problem {
    match error {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => {
            let likeness = |name: &str| {
                let (name, found) = (name.to_lowercase(), found.to_lowercase());
                // In a short word, one slip already spoils the usual measure.
                if strsim::damerau_levenshtein(&name, &found) <= 1 {
                    1.0
                } else {
                    strsim::jaro_winkler(&name, &found)
                }
            };
            let remedy = match expected.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
                Some(name) if likeness(name) > 0.8 => format!("did you mean `{name}`?"),
                _ => format!("use one of: {}", expected.join(", ")),
            };
            Problem::new(format!("`{found}` is not known here"), remedy)
        }
        Error::MissingStructField { field, .. } => Problem::new(
            format!("`{field}` is missing"),
            format!("add `{field}: ...,` before this bracket"),
        ),
        Error::ExceededRecursionLimit => Problem::new(
            format!("brackets nest over {MAX_NESTING} deep"),
            "look for brackets left open",
        ),
        Error::Message(text) => Problem::new(text, "correct this value"),
        _ if is_curly => Problem::new(
            "there are curly quotes here where straight ones are needed",
            "put text between straight quotes (\"), and turn off smart quotes in your editor",
        ),
        _ => Problem::new(
            error.to_string(),
            "look here and just before for a missing comma, bracket or straight quote",
        ),
    }
}
