//! Saving everything as one file, and the warning that leads there.

use super::{open_file, pupils, teach};
use crate::IS_WEB;
use crate::files::name_of;
use crate::session::view::{Block, Button, Icon, View};
use crate::session::{FileAction, Menu, Session};
use crate::words::{Message, msg};

pub fn view(session: &Session) -> View {
    if session.classroom.is_locked() {
        return teach::page(msg!("teach-backup"), pupils::ask_for_pin(session));
    }
    let save =
        Button::new(msg!("button-save-backup"), FileAction::SaveBackup).icon(Icon::Save).main();
    let mut body = Vec::from_iter(
        (!session.device.keeps_storage).then(|| Block::body(msg!("storage-unsafe"))),
    );
    body.extend([
        Block::grid([save, open_file(msg!("button-restore"))]),
        Block::note(msg!("backup-how")),
    ]);
    // On a desktop they are files already. A browser allows few downloads at once, so each has its button.
    let lessons = if IS_WEB { session.library.lock().paths() } else { Vec::new() };
    if !lessons.is_empty() {
        body.extend([Block::heading(msg!("my-lessons")), Block::note(msg!("backup-lessons"))]);
        body.push(Block::grid(lessons.into_iter().map(|path| {
            Button::new(Message::Written(name_of(&path)), FileAction::SaveLesson(path))
                .icon(Icon::Save)
        })));
    }
    teach::page(msg!("teach-backup"), body)
}

/// For whoever has something to lose, in a browser that may erase it.
pub fn warning(session: &Session) -> Vec<Block> {
    let has_work = session.journal.log().has_begun() || !session.course.own.is_empty();
    if session.device.keeps_storage || !has_work {
        return Vec::new();
    }
    let backup = Button::new(msg!("teach-backup").title(), Menu::Backup).icon(Icon::Save);
    vec![Block::note(msg!("storage-unsafe").title()), Block::grid([backup])]
}
