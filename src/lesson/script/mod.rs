//! Reads lesson files. `docs/lessons.md` is the format's reference.

mod board;
mod fault;
mod format;
mod prove;
mod skill;
mod source;
mod step;
mod task;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

pub use fault::{Fault, Severity};
pub use source::Source;

use super::{Lesson, Step};
use crate::rules::{Color, Piece, Role};
use fault::Problem;
use format::{LessonScript, StepScript, VERSION, Versioned};

/// How closely lessons are examined as they are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rigor {
    /// Everything that needs no search.
    Load,
    /// Also that each exercise can be solved.
    Prove,
}

/// The sound lessons of some files, and what is wrong with the others.
#[derive(Default)]
pub struct Report {
    pub lessons: Vec<Lesson>,
    pub faults: Vec<Fault>,
}

impl Report {
    /// Reads lesson files, and those in and below folders.
    pub fn of_paths(paths: &[impl AsRef<Path>], rigor: Rigor) -> Self {
        let mut report = Self::default();
        for source in paths.iter().flat_map(|path| Source::all_at(path.as_ref())) {
            match source {
                Ok(source) => report.read(source, rigor),
                Err(fault) => report.faults.push(fault),
            }
        }
        report
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.faults.iter().filter(|fault| fault.severity == severity).count()
    }

    pub fn read(&mut self, source: Source, rigor: Rigor) {
        let source = Arc::new(source);
        let errors_before = self.count(Severity::Error);
        match self.read_lesson(&source, rigor) {
            Ok(lesson) if self.count(Severity::Error) == errors_before => self.lessons.push(lesson),
            Ok(_) => {}
            Err(fault) => self.faults.push(fault),
        }
    }

    fn read_lesson(&mut self, source: &Arc<Source>, rigor: Rigor) -> Result<Lesson, Fault> {
        let whole = source.text.as_str();
        let at_head = |problem: Problem| problem.locate(source, whole);
        // The version is read first: a newer file may have fields that would only confuse.
        if let Versioned { version: Some(version) } = source.parse(whole)?
            && version != VERSION
        {
            let text =
                format!("this lesson is in format {version}, and this program reads {VERSION}");
            let remedy =
                format!("update Chess Tutor, or write `version: {VERSION}` if that was a slip");
            return Err(at_head(Problem::new(text, remedy).near("version")));
        }
        let script: LessonScript = source.parse(whole)?;
        step::check_id(&script.id).map_err(at_head)?;
        if self.lessons.iter().any(|other| other.id == script.id) {
            return Err(at_head(Problem::repeated_id("lesson", &script.id)));
        }
        let icon = match &script.icon {
            Some(name) => board::icon(name).map_err(at_head)?,
            None => Piece::new(Color::White, Role::Pawn),
        };
        let title = step::required_text("title", &script.title).map_err(at_head)?;
        if script.steps.is_empty() {
            return Err(at_head(Problem::new("the lesson has no steps", "add one").near("steps")));
        }
        let (mut steps, mut ids) = (Vec::new(), HashSet::new());
        for text in script.steps.iter().map(|raw| raw.trim().get_ron()) {
            let mut problems = Vec::new();
            match source.parse::<StepScript>(text) {
                Ok(written) => {
                    if !ids.insert(written.id.clone()) {
                        problems.push(Problem::repeated_id("step", &written.id));
                    }
                    match step::build(&script.id, &written, &mut problems) {
                        Ok(step) => {
                            let skill = written.skill.or(skill::of(&step, &script.teaches));
                            steps.push(Step { skill, ..step });
                        }
                        Err(problem) => problems.push(problem),
                    }
                    if rigor == Rigor::Prove && problems.iter().all(Problem::is_warning) {
                        problems.extend(steps.last().and_then(prove::problem));
                    }
                }
                Err(fault) => self.faults.push(fault),
            }
            self.faults.extend(problems.into_iter().map(|problem| problem.locate(source, text)));
        }
        let summary = step::text(&script.summary);
        Ok(Lesson { id: script.id, title, summary, icon, teaches: script.teaches, steps })
    }
}
