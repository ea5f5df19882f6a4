use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::check::counted;
use super::record::Record;
use super::{Common, Failure, tell, write_json};
use crate::lesson::{Course, Lesson, Report, Rigor, Severity, library};
use crate::words::{Words, msg, printable};

pub fn run(paths: &[PathBuf], common: &Common, words: &Words) -> Result<(), Failure> {
    let report = report(paths, Rigor::Load);
    let mut out = io::stdout().lock();
    let (course, mut heading) = (Course::built_in(), None);
    for lesson in &report.lessons {
        if common.json {
            for step in lesson.exercises() {
                write_json(&mut out, &Record::of(&lesson.id, step, words))?;
            }
            continue;
        }
        let title = course.chapter_title(&lesson.id).unwrap_or(msg!("lessons-extra"));
        if paths.is_empty() && heading.replace(title.clone()).as_ref() != Some(&title) {
            writeln!(out, "{}", words.say(&title))?;
        }
        let (title, size) = (
            words.say(&lesson.title),
            words.say(&msg!("listed-exercises", count = lesson.exercises().count())),
        );
        writeln!(out, "  {:<22} {title:<28} {size}", lesson.id)?;
    }
    tell_faults(&report)
}

/// Reads the lessons at `paths`, or the built-in course where there are none.
pub fn report(paths: &[PathBuf], rigor: Rigor) -> Report {
    if paths.is_empty() { Course::report(rigor) } else { Report::of_paths(paths, rigor) }
}

/// Tells the faults at `path`. One broken file does not hide the others.
pub fn sound(path: &Path) -> Result<Vec<Lesson>, Failure> {
    let report = Report::of_paths(&[path], Rigor::Prove);
    match tell_faults(&report) {
        Err(failure) if report.lessons.is_empty() => Err(failure),
        _ => Ok(report.lessons),
    }
}

/// Writes a lesson to start from.
pub fn new(path: &Path, words: &Words) -> Result<(), Failure> {
    if path == Path::new("-") {
        return Ok(write!(io::stdout(), "{}", library::template(path))?);
    }
    let path =
        if path.extension().is_none() { path.with_extension("ron") } else { path.to_owned() };
    let name = printable(&path.display().to_string());
    library::write_new(&path).map_err(|error| {
        Failure::Input(match error.kind() {
            ErrorKind::AlreadyExists => format!("{name} is there already, and was left alone; choose another name"),
            kind => format!("cannot write {name}: {kind}; check that the folder exists and that you may write in it"),
        })
    })?;
    Ok(writeln!(io::stdout(), "{}", words.say(&msg!("lesson-written", path = name)))?)
}

fn tell_faults(report: &Report) -> Result<(), Failure> {
    for fault in &report.faults {
        tell(format_args!("{fault}\n"));
    }
    match report.count(Severity::Error) {
        0 => Ok(()),
        errors => Err(Failure::Input(format!("{} to mend", counted(errors, "fault")))),
    }
}
