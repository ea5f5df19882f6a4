use super::arguments;
use super::check::counted;
use super::output::write_files;
use super::start::material;
use super::{Common, Failure, tell};
use crate::words::Words;
use crate::worksheet::Worksheet;

pub fn run(order: arguments::Worksheet, common: &Common, words: &Words) -> Result<(), Failure> {
    let (seed, count) = (order.seed.unwrap_or_else(|| fastrand::u64(..10_000)), order.count.into());
    let (course, material) = material(&order.what, common, words)?;
    let lesson = material
        .lesson(&course, count, seed)
        .ok_or_else(|| Failure::Input(format!("there is no lesson {:?}", order.what)))?;
    if let available @ 1.. = lesson.exercises().count()
        && available < count
    {
        tell(format_args!("note: the lesson has only {}", counted(available, "exercise")));
    }
    let pdfs =
        Worksheet::new(&lesson, count, seed).and_then(|sheet| sheet.pdfs(order.paper, words));
    let [sheet, key] = pdfs.map_err(|cause| Failure::Input(words.say(&cause)))?;
    let mut key_name = order.output.file_stem().unwrap_or_default().to_owned();
    key_name.push("-answers.pdf");
    write_files(
        &[(order.output.clone(), sheet), (order.output.with_file_name(key_name), key)],
        order.force,
    )
}
