//! The errands that a browser does in its own way. What it is asked for comes later, by post.

use std::path::Path;

use super::{Desk, Done};
use crate::browser;
use crate::lesson::library::template;
use crate::words::{Message, msg};

pub use crate::browser::link_to;

impl Desk<'_> {
    pub(super) fn ask_for_files(&mut self) -> Done {
        browser::choose_files();
        Ok(())
    }

    pub(super) fn paste(&mut self) -> Done {
        browser::paste(&self.words.say(&msg!("paste-here")));
        Ok(())
    }

    pub(super) fn set_clipboard(&mut self, text: &str) {
        browser::copy(text);
    }

    /// It is edited outside the browser, and brought back as any other file.
    pub(super) fn start_lesson(&mut self) -> Done {
        let id = self.library.lock().free_id("my-lesson");
        self.hand_over(&id, [("ron", template(Path::new(&id)).into_bytes())])
    }

    pub(super) fn hand_over<const N: usize>(
        &mut self,
        name: &str,
        contents: [(&str, Vec<u8>); N],
    ) -> Done {
        let names = contents.map(|(ending, bytes)| {
            let name = format!("{name}.{ending}");
            browser::download(&name, &bytes);
            name
        });
        self.succeed(msg!("file-downloaded", names = Message::list(names)));
        Ok(())
    }
}
