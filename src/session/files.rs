//! Files and text that the user brings. What is done with each depends on what it is, and on the page.

use std::path::Path;

use super::{
    Done, EditAction, Effect, FileAction, Folder, Go, Menu, Picking, ReportAction, Screen, Session,
};
use crate::IS_WEB;
use crate::board::Feedback;
use crate::class::{Backup, Delivery, Homework, is_progress_file};
use crate::drill::Material;
use crate::files::{self, name_of, unreadable};
use crate::import::Kind;
use crate::lesson::library::template;
use crate::lesson::{Lesson, Rigor, is_lesson_file};
use crate::pgn;
use crate::rules::{looks_like_fen, read_fen, read_setup};
use crate::words::msg;

impl Session {
    pub(super) fn act_on_files(&mut self, action: FileAction) {
        let title = match &action {
            FileAction::Read(path) | FileAction::Browse(path) => {
                msg!("file-failed", name = name_of(path))
            }
            _ => msg!("errand-failed"),
        };
        if let Err(why) = self.handle_files(action) {
            self.news = Some(Feedback::failure(title, why));
        }
    }

    /// Takes in the user's lessons at once. Proving them is slow, and is left to a watcher.
    pub(super) fn reload_library(&mut self) {
        let mut library = self.library.lock();
        library.refresh(Rigor::Load);
        let own = library.contents();
        drop(library);
        self.reload(own);
    }

    fn handle_files(&mut self, action: FileAction) -> Done {
        match action {
            FileAction::Pick => {
                let is_for_the_report = self.menu() == Some(Menu::Report);
                self.effects.push(Effect::Pick(if is_for_the_report {
                    Picking::Folder
                } else {
                    Picking::File
                }));
            }
            FileAction::OpenSaved(path) => {
                self.effects.extend(self.saved.contains(&path).then_some(Effect::Open(path)))
            }
            FileAction::SaveBackup => self.save_backup()?,
            FileAction::Browse(folder) => self.browse(&folder)?,
            FileAction::Read(path) => self.read(&path)?,
            FileAction::Paste => self.effects.push(Effect::Paste),
            FileAction::Pasted(text) => self.take_text(text)?,
            FileAction::Copy(text) => self.effects.push(Effect::Copy(text)),
            FileAction::CopyLink(what) => self.effects.push(Effect::CopyLink(what)),
            FileAction::CopyHomeworkLink(material) => self.copy_homework_link(&material)?,
            FileAction::CopyExerciseLink => self.copy_exercise_link()?,
            FileAction::CopyGame => self.effects.push(Effect::Copy(self.pgn_of_open_game()?)),
            FileAction::SaveGame => self.save_games(self.pgn_of_open_game()?),
            FileAction::SaveAllGames => self.save_games(self.pgn_of_all_games()?),
            FileAction::NewLesson => self.start_lesson()?,
            FileAction::SaveLesson(path) => self.save_lesson(&path)?,
            FileAction::SaveExercise => self.save_exercise()?,
            FileAction::SetFilter(filter) => self.set_import_filter(filter)?,
            FileAction::Import => self.import_waiting_file()?,
            FileAction::KeepImport => self.keep_import()?,
            FileAction::ImportProgress(bytes) => self.importer.note_progress(bytes),
            FileAction::Imported(found) => self.finish_import(*found)?,
        }
        Ok(())
    }

    fn browse(&mut self, path: &Path) -> Done {
        let folder = Folder::list(path).map_err(unreadable)?;
        self.uncover();
        self.show_on_top(Screen::Chooser(folder));
        Ok(())
    }

    fn read(&mut self, path: &Path) -> Done {
        self.uncover();
        let menu = self.menu();

        if files::is_folder(path) && menu == Some(Menu::Report) {
            self.act_on_report(ReportAction::Include(Some(path.to_owned())))
        } else if files::is_folder(path) {
            self.browse(path)
        } else if IS_WEB && is_progress_file(path) && menu == Some(Menu::Report) {
            self.collect_for_report(path)
        } else if Backup::is_at(path) {
            self.restore_backup(path)
        } else if is_progress_file(path) {
            self.import_progress(path)
        } else if is_lesson_file(path) {
            let id = self.library.lock().adopt(path)?;
            if IS_WEB {
                // A page has no watcher.
                self.library.lock().refresh(Rigor::Prove);
            }
            self.reload_library();
            let is_to_present = menu == Some(Menu::Slides);
            self.go(if is_to_present { Go::Present(Material::Lesson(id)) } else { Go::Lesson(id) });
            Ok(())
        } else if matches!(menu, Some(Menu::Pupils | Menu::Report)) {
            let is_a_workbook = ["xlsx", "xls", "ods", "numbers", "docx", "pdf"]
                .iter()
                .any(|it| name_of(path).to_lowercase().ends_with(it));
            self.take_text(if is_a_workbook {
                Err(msg!("pupils-list-kind"))
            } else {
                pgn::read_file(files::open(path))
            }?)
        } else {
            self.read_chess(path)
        }
    }

    /// Games, positions or puzzles.
    fn read_chess(&mut self, path: &Path) -> Done {
        let kind = files::open(path).and_then(Kind::of).map_err(unreadable)?;
        if kind == Kind::Puzzles || matches!(self.menu(), Some(Menu::Import | Menu::Slides)) {
            return self.prepare_import(path, kind);
        }
        let text = pgn::read_file(files::open(path))?;
        if kind == Kind::Positions && text.trim().lines().count() > 1 {
            self.prepare_import(path, kind)
        } else {
            self.take_text(text)
        }
    }

    fn take_text(&mut self, text: String) -> Done {
        if text.trim().is_empty() {
            return Err(msg!("paste-empty"));
        }
        match self.menu() {
            _ if Delivery::is_in(&text) => self.take_hand_ins(&text)?,
            Some(Menu::Report) => return Err(msg!("hand-in-none")),
            _ if let Some(link) = Homework::in_link(&text) => self.offer_homework(link)?,
            Some(Menu::Pupils) => self.preview_class(&text)?,
            Some(Menu::Slides) if looks_like_fen(&text) => {
                self.present(Lesson::of_position(read_fen(&text)?.0));
            }
            Some(Menu::Slides) => self.present_pasted(&text)?,
            None if matches!(self.screen(), Screen::Editor) => {
                self.edit(EditAction::Set(read_setup(&text)?));
            }
            _ => self.bring(&text),
        }
        Ok(())
    }

    /// In a browser it is edited elsewhere, and brought back as any other file.
    fn start_lesson(&mut self) -> Done {
        if IS_WEB {
            let id = self.library.lock().free_id("my-lesson");
            self.download(&id, vec![("ron", template(Path::new(&id)).into_bytes())]);
            return Ok(());
        }
        let (id, path) = self.library.lock().start_new()?;
        self.reload_library();
        self.open_by_id(&id);
        let news = msg!("lesson-created", path = path.display().to_string());
        self.news = Some(Feedback::success(news));
        Ok(())
    }
}
