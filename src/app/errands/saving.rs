//! Files that the user takes away.

use super::{Desk, Done};
use crate::drill::Material;
use crate::files;
use crate::lesson::draft::id_from;
use crate::session::{Action, Edit, Screen};
use crate::words::msg;
use crate::worksheet::{Paper, Worksheet};

impl Desk<'_> {
    /// Files that belong together, each with its ending.
    pub(super) fn save<const N: usize>(
        &mut self,
        name: &str,
        contents: [(&str, Vec<u8>); N],
    ) -> Done {
        self.hand_over(&id_from(name).unwrap_or("chess".to_owned()), contents)
    }

    pub(super) fn save_lessons(&mut self) -> Done {
        let paths = self.library.lock().paths();
        paths.iter().try_for_each(|path| {
            let bytes = files::read(path).map_err(files::unreadable)?;
            self.save(files::name_of(path).trim_end_matches(".ron"), [("ron", bytes)])
        })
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
