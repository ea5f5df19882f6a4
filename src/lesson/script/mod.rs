//! Reads lesson files. `docs/lessons.md` is the format's reference.

mod board;
pub mod draft;
mod draws;
mod fault;
mod format;
mod mentions;
mod mini_game;
mod needs;
mod path;
mod prove;
mod revision;
mod skill;
mod source;
mod step;
mod task;
mod young;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use ron::value::RawValue;

pub(super) use board::pieces_or_start;
pub use fault::{Fault, Severity};
pub use revision::Revision;
pub use source::{Source, is_lesson_file};

use super::{Course, Lesson, Step};
use crate::pausing::finish;
use crate::rules::{Color, Piece, Role};
use fault::Problem;
use format::{LessonScript, MiniGameScript, Part, StepScript, VERSION, Versioned};

/// How closely lessons are examined as they are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        for path in paths
            .iter()
            .flat_map(|folder| Source::paths_in(folder.as_ref()))
            .filter(|_| rigor == Rigor::Prove)
        {
            match path {
                Ok(source) => report.prove_path(source),
                Err(fault) => report.faults.push(fault),
            }
        }
        // A test may come before or after the lessons that it names.
        let known: HashSet<String> =
            report.lessons.iter().map(|lesson| unknown_lesson(&lesson.id)).collect();
        report.faults.retain(|fault| !known.contains(&fault.text));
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
        let steps = self.read_each(source, &script.steps, |written: StepScript, problems| {
            let step = step::build(&script.id, &written, problems)?;
            let step = if script.young { young::step(step, &written)? } else { step };
            let step = Step { skill: written.skill.or(skill::of(&step, &script.teaches)), ..step };
            if rigor == Rigor::Prove {
                problems.extend(proof(&step, &script));
            }
            Ok(step)
        });
        let games = self.read_each(source, &script.games, |written: MiniGameScript, problems| {
            let game = mini_game::build(&script.id, &written, problems)?;
            if script.young { young::mini_game(game) } else { Ok(game) }
        });
        let summary = step::text(&script.summary);
        // Where a step is faulty, the question's may be that one.
        let ask = script.ask.as_ref().filter(|_| steps.len() == script.steps.len());
        let ask = ask.map(|ask| step::ask(ask, &script.id, &steps)).transpose().map_err(at_head)?;
        let notes = step::text(&script.notes);
        Ok(Lesson {
            id: script.id,
            title,
            order: script.order,
            summary,
            icon,
            teaches: script.teaches,
            steps,
            games,
            notes,
            ask,
        })
    }

    /// Builds the sound parts of a list, and notes the faults of them all.
    fn read_each<Written: Part, Built>(
        &mut self,
        source: &Arc<Source>,
        parts: &[&RawValue],
        build: impl Fn(Written, &mut Vec<Problem>) -> Result<Built, Problem>,
    ) -> Vec<Built> {
        let (mut built, mut ids) = (Vec::new(), HashSet::new());
        for text in parts.iter().map(|raw| raw.trim().get_ron()) {
            let mut problems = Vec::new();
            match source.parse::<Written>(text) {
                Ok(written) => {
                    if !ids.insert(written.id().to_owned()) {
                        problems.push(Problem::repeated_id(Written::NAME, written.id()));
                    }
                    match build(written, &mut problems) {
                        Ok(part) => built.push(part),
                        Err(problem) => problems.push(problem),
                    }
                }
                Err(fault) => self.faults.push(fault),
            }
            self.faults.extend(problems.into_iter().map(|problem| problem.locate(source, text)));
        }
        built
    }
}

fn unknown_lesson(id: &str) -> String {
    format!("no lesson has the id \"{id}\"")
}

/// What is wrong with a step that only a close look can find.
fn proof(step: &Step, lesson: &LessonScript) -> Vec<Problem> {
    let mut problems = Vec::from_iter(finish(prove::answers(step)).err());
    if lesson.check_text != Some(false) {
        problems.extend(mentions::problems(step));
    }
    let unknown = step.tests.iter().filter(|id| !Course::has_built_in(id));
    problems.extend(unknown.map(|id| {
        Problem::new(unknown_lesson(id), "`chess-tutor lessons` lists the ids").warning().near(id)
    }));
    problems
}
