use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::{Common, Failure, lessons, tell, write_json};
use crate::lesson::{Rigor, Severity};

pub fn run(paths: &[PathBuf], strict: bool, common: &Common) -> Result<(), Failure> {
    let report = lessons::report(paths, Rigor::Prove);
    let (errors, warnings) = (report.count(Severity::Error), report.count(Severity::Warning));
    let lessons = report.lessons.len();
    let exercises: usize = report.lessons.iter().map(|lesson| lesson.exercises().count()).sum();
    let mut out = io::stdout().lock();
    for fault in &report.faults {
        tell(format_args!("{fault}\n"));
    }
    if common.json {
        for fault in &report.faults {
            let severity = if fault.severity == Severity::Error { "error" } else { "warning" };
            let (file, line, text, remedy) =
                (fault.file(), fault.line(), &fault.text, &fault.remedy);
            let record = json!({"severity": severity, "file": file, "line": line, "text": text, "remedy": remedy});
            write_json(&mut out, &record)?;
        }
        let totals = json!({"lessons": lessons, "exercises": exercises, "errors": errors, "warnings": warnings});
        write_json(&mut out, &totals)?;
    } else {
        let sound =
            format!("{} with {}", counted(lessons, "sound lesson"), counted(exercises, "exercise"));
        writeln!(out, "{sound}; {}, {}", counted(errors, "error"), counted(warnings, "warning"))?;
    }
    if errors > 0 || (strict && warnings > 0) {
        return Err(Failure::Input("the check did not pass".to_owned()));
    }
    Ok(())
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
