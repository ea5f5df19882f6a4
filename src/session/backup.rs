//! Saving all that a computer holds as one file, and bringing it back.

use std::path::Path;

use super::{Done, Menu, Screen, Session};
use crate::board::Feedback;
use crate::class::Backup;
use crate::words::{Message, msg};

const FAULTS_SHOWN: usize = 8;

impl Session {
    pub(super) fn save_backup(&mut self) -> Done {
        self.classroom.require_teacher()?;
        self.save_again();
        let mut backup = Backup::of(&self.classroom.roster()?, &self.library.lock())?;
        // Where saving fails, this is the only way out for what was done since.
        for journal in self.classroom.unsaved.iter_mut().chain([&mut self.journal]) {
            if journal.unsaved() > 0 {
                backup.pupils.push(String::from_utf8_lossy(&journal.export()?).into_owned());
            }
        }
        self.download(
            &format!("chess-tutor-backup-{}", self.now().date()),
            vec![("json", backup.bytes()?)],
        );
        Ok(())
    }

    pub(super) fn restore_backup(&mut self, path: &Path) -> Done {
        let backup = Backup::read(path)?;
        let faults = backup.restore(&self.classroom.roster()?, &self.library.lock());
        self.reload_library();
        self.ask_who_if_unlisted()?;
        self.show(Screen::Menu(Menu::Pupils));
        self.news = Some(if faults.is_empty() {
            Feedback::success(backup.contents())
        } else {
            let lead = msg!("backup-partly", count = faults.len());
            let lines = [lead.clone()].into_iter().chain(faults.into_iter().take(FAULTS_SHOWN));
            Feedback::failure(lead.title(), Message::paragraphs(lines))
        });
        Ok(())
    }
}
