use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::arguments::Import;
use super::output::write_files;
use super::start::lesson_folder;
use super::{Common, Failure, progress_bar, tell};
use crate::import::{Filter, harvest, title_of};
use crate::lesson::is_lesson_file;
use crate::lesson::library::{Library, own_id};
use crate::pausing::finish;
use crate::words::{Message, Words, msg};

pub fn run(order: Import, common: &Common, words: &Words) -> Result<(), Failure> {
    let fail =
        |cause: Message| Failure::Input(format!("{}: {}", order.file.display(), words.say(&cause)));
    let source: Box<dyn Read> = match order.file.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(
            File::open(&order.file).map_err(|error| fail(crate::files::unreadable(error)))?,
        ),
    };
    let bar = progress_bar(fs::metadata(&order.file).map_or(0, |file| file.len()));
    let filter = Filter {
        form: order.form,
        themes: order.theme.clone(),
        rating: order.rating.clone(),
        count: order.count.map(usize::from),
    };
    let found = finish(harvest(bar.wrap_read(source), &filter, words));
    bar.finish_and_clear();
    let found = found.map_err(fail)?;
    for (level, message) in found
        .faults
        .iter()
        .map(|it| (words.say(&msg!("left-out")), it))
        .chain(found.notes.iter().map(|it| ("note".to_owned(), it)))
    {
        tell(format_args!("{level}: {}: {}", order.file.display(), words.say(message)));
    }
    let title = filter.title(&order.file, words);
    let files: Vec<(PathBuf, String)> = match order.output {
        Some(path) if path == Path::new("-") => {
            return Ok(write!(
                io::stdout(),
                "{}",
                found.whole(&own_id(&title), &title).map_err(fail)?.text()
            )?);
        }
        Some(path) if is_lesson_file(&path) && !path.is_dir() => {
            let lesson = found.whole(&own_id(&title_of(&path, words)), &title).map_err(fail)?;
            vec![(path, lesson.text())]
        }
        folder => {
            // In the user's own folder, it must neither replace a lesson nor double one.
            let mut library =
                Library::new(lesson_folder(common).filter(|_| folder.is_none()), None);
            let parts = found.parts(&library.free_id(&title), &title, words);
            let parts = library.unknown(parts);
            if parts.is_empty() {
                return Ok(writeln!(io::stdout(), "{}", words.say(&msg!("import-known")))?);
            }
            let folder =
                folder.or(lesson_folder(common)).ok_or_else(|| fail(msg!("progress-no-folder")))?;
            fs::create_dir_all(&folder).map_err(|error| {
                Failure::Input(format!("cannot make {}: {}", folder.display(), error.kind()))
            })?;
            parts
                .iter()
                .map(|lesson| (folder.join(format!("{}.ron", lesson.id)), lesson.text()))
                .collect()
        }
    };
    write_files(&files, order.force, words)?;
    Ok(writeln!(io::stdout(), "{}", words.say(&found.tally()))?)
}
