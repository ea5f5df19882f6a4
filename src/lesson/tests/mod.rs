mod course;
mod methods;
mod runner;
mod script;
mod term;
mod translations;
mod wrong_answers;
mod young;

use super::script::Source;
use super::*;

/// What `check` says of a lesson with these steps, which start on line 2.
fn checked(steps: &str) -> Report {
    let text = format!("Lesson(version: 1, id: \"test\", title: \"Test\", steps: [\n{steps}\n])");
    let mut report = Report::default();
    report.read(Source::new("test.ron", &text), Rigor::Prove);
    report
}

fn assert_sound(report: &Report) {
    let faults: Vec<String> = report.faults.iter().map(ToString::to_string).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A step of the course, by its id.
fn course_step(id: &str) -> Step {
    static COURSE: std::sync::LazyLock<Course> = std::sync::LazyLock::new(Course::built_in);
    let mut steps = COURSE.lessons().flat_map(|lesson| &lesson.steps);
    steps.find(|step| step.id == id).unwrap_or_else(|| panic!("no step {id}")).clone()
}

pub fn lesson(steps: &str) -> Lesson {
    let mut report = checked(steps);
    assert_sound(&report);
    report.lessons.remove(0)
}
