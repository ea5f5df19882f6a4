use super::arguments;
use super::output::write_files;
use super::start::material;
use super::{Common, Failure, tell};
use crate::lesson::Audience;
use crate::pausing::finish;
use crate::words::{Words, msg};
use crate::worksheet::{SheetMaker, SheetOrder};

pub fn run(order: arguments::Worksheet, common: &Common, words: &Words) -> Result<(), Failure> {
    let (seed, count) = (order.seed.unwrap_or_else(|| fastrand::u64(..10_000)), order.count.into());
    let (course, material) = material(&order.what, common, words)?;
    let audience = if order.pictures { Audience::Young } else { Audience::Reader };
    let wanted = SheetOrder { count, seed, difficulty: order.difficulty, audience };
    let pdfs = finish(async {
        let sheet = SheetMaker::new(&material, &course, wanted)?.make().await?;
        if sheet.steps.len() < count {
            tell(words.say(&msg!("sheet-only", count = sheet.steps.len())));
        }
        sheet.pdfs(order.paper, words).await
    });
    let [sheet, key] = pdfs.map_err(|cause| Failure::Input(words.say(&cause)))?;
    let mut key_name = order.output.file_stem().unwrap_or_default().to_owned();
    key_name.push("-answers.pdf");
    write_files(
        &[(order.output.clone(), sheet), (order.output.with_file_name(key_name), key)],
        order.force,
        words,
    )
}
