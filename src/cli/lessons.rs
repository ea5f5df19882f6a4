use std::io::{self, Write};
use std::path::PathBuf;

use super::check::counted;
use super::record::Record;
use super::{Common, Failure, tell, write_json};
use crate::lesson::{Chapter, Course, Lesson, Report, Rigor, Severity};
use crate::words::Words;

pub fn run(paths: &[PathBuf], common: &Common, words: &Words) -> Result<(), Failure> {
    let report = report(paths, Rigor::Load);
    let mut out = io::stdout().lock();
    let course = Course::built_in();
    for lesson in &report.lessons {
        if common.json {
            for step in lesson.exercises() {
                write_json(&mut out, &Record::of(&lesson.id, step, words))?;
            }
            continue;
        }
        let opens_chapter =
            |chapter: &&Chapter| paths.is_empty() && chapter.lessons[0].id == lesson.id;
        if let Some(chapter) = course.chapter_of(&lesson.id).filter(opens_chapter) {
            writeln!(out, "{}", words.say(&chapter.title))?;
        }
        let (title, size) =
            (words.say(&lesson.title), counted(lesson.exercises().count(), "exercise"));
        writeln!(out, "  {:<20} {title:<28} {size}", lesson.id)?;
    }
    tell_faults(&report)
}

/// Reads the lessons at `paths`, or the built-in course where there are none.
pub fn report(paths: &[PathBuf], rigor: Rigor) -> Report {
    if paths.is_empty() { Course::report(rigor) } else { Report::of_paths(paths, rigor) }
}

/// The lessons that are fit to learn from. One broken file does not hide the others.
pub fn sound(paths: &[PathBuf]) -> Result<Vec<Lesson>, Failure> {
    let report = report(paths, Rigor::Prove);
    match tell_faults(&report) {
        Err(failure) if report.lessons.is_empty() => Err(failure),
        _ => Ok(report.lessons),
    }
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
