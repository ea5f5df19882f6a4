//! Files that the user takes away.

use std::path::PathBuf;

use super::{Desk, Done};
use crate::drill::Material;
use crate::files;
use crate::lesson::draft::id_from;
use crate::session::{Action, Edit, Screen};
use crate::words::{Message, msg};
use crate::worksheet::{Paper, Worksheet};

/// Where people look for what a program has given them.
pub fn usual_folder() -> PathBuf {
    let home = std::env::home_dir().unwrap_or_else(|| ".".into());
    Some(home.join("Downloads")).filter(|downloads| downloads.is_dir()).unwrap_or(home)
}

impl Desk<'_> {
    /// Saves files that belong together under one number, each with its ending, and never over another.
    pub(super) fn save<const N: usize>(
        &mut self,
        name: &str,
        contents: [(&str, Vec<u8>); N],
    ) -> Done {
        let (folder, name) = (usual_folder(), id_from(name).unwrap_or("chess".to_owned()));
        let paths = |number: usize| {
            contents.each_ref().map(|(ending, _)| folder.join(format!("{name}-{number}.{ending}")))
        };
        let paths = (1..)
            .map(paths)
            .find(|paths| !paths.iter().any(|path| path.exists()))
            .ok_or_else(|| msg!("errand-failed"))?;
        for (path, (_, bytes)) in paths.iter().zip(&contents) {
            let failed = |error: std::io::Error| {
                msg!(
                    "not-saved",
                    path = folder.display().to_string(),
                    cause = error.kind().to_string()
                )
            };
            files::create(path, bytes).map_err(failed)?;
        }
        self.succeed(msg!(
            "file-saved",
            names = Message::list(paths.iter().map(|path| files::name_of(path))),
            folder = folder.display().to_string()
        ));
        Ok(())
    }

    pub(super) fn save_worksheet(
        &mut self,
        material: &Material,
        paper: Paper,
        count: usize,
    ) -> Done {
        let seed = fastrand::u64(..10_000);
        let lesson = material
            .lesson(self.tutor.course(), count, seed)
            .ok_or_else(|| msg!("sheet-no-exercises"))?;
        let [sheet, key] = Worksheet::new(&lesson, count, seed)?.pdfs(paper, &self.words)?;
        self.save(&self.words.say(&lesson.title), [("pdf", sheet), ("answers.pdf", key)])
    }

    pub(super) fn save_exercise(&mut self, lesson: &str, prompt: &str) -> Done {
        let Screen::Editor(editor) = self.tutor.screen() else { return Ok(()) };
        let (Some(step), setup) = (editor.draft(prompt), editor.setup()) else { return Ok(()) };
        let (_, index) = self.library.lock().add_step(lesson, step)?;
        self.reload();
        self.act(Action::Edit(Edit::Set(setup)));
        self.succeed(msg!("editor-saved", title = lesson, number = index + 1));
        Ok(())
    }
}
