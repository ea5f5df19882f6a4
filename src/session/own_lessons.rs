//! Renaming, reordering, correcting and deleting the user's lessons.

use std::path::PathBuf;

use super::{Done, EditAction, Field, Go, Menu, Screen, Session};
use crate::board::Feedback;
use crate::lesson::draft::StepDraft;
use crate::lesson::library::Earlier;
use crate::lesson::{Lesson, Revision, Step};
use crate::words::{Message, msg};

/// A change to the user's lessons. All but the first three are of the lesson that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnAction {
    /// By its id; without one, the list.
    Open(Option<String>),
    BringBack(PathBuf),
    Undo,
    /// To the title that has been typed.
    Rename,
    Move(Direction),
    Delete,
    /// By its id. The next four are of this step.
    Choose(Option<String>),
    /// To the prompt that has been typed.
    Reword,
    MoveStep(Direction),
    Correct,
    DeleteStep,
}

/// Which way something moves in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Earlier,
    Later,
}

/// Where the teacher is among their lessons.
#[derive(Default)]
pub struct OwnPage {
    pub lesson: Option<String>,
    step: Option<String>,
    /// The editor's next exercise takes the place of that step.
    pub is_correcting: bool,
    /// Each with its title.
    pub deleted: Vec<(PathBuf, Message)>,
    changes: Vec<Earlier>,
}

impl Direction {
    pub fn from(self, index: usize, length: usize) -> Option<usize> {
        match self {
            Self::Earlier => index.checked_sub(1),
            Self::Later => Some(index + 1).filter(|&it| it < length),
        }
    }
}

impl OwnPage {
    pub fn can_undo(&self) -> bool {
        !self.changes.is_empty()
    }
}

impl Session {
    /// With its place among the user's lessons.
    pub(super) fn own_lesson(&self) -> Option<(usize, &Lesson)> {
        self.course.own.iter().enumerate().find(|it| Some(&it.1.id) == self.own.lesson.as_ref())
    }

    pub(super) fn own_step(&self) -> Option<(usize, &Step)> {
        self.own_lesson()?
            .1
            .steps
            .iter()
            .enumerate()
            .find(|it| Some(&it.1.id) == self.own.step.as_ref())
    }

    /// Without an id, the list.
    pub(super) fn open_own_lesson(&mut self, id: Option<String>) {
        self.own = OwnPage { lesson: id, ..OwnPage::default() };
        self.show(Screen::Menu(Menu::MyLessons));
    }

    pub(super) fn list_deleted_lessons(&mut self) {
        self.own.deleted =
            self.library.lock().deleted().into_iter().map(|(path, it)| (path, it.title)).collect();
    }

    pub(super) fn act_on_own_lessons(&mut self, action: OwnAction) -> Done {
        self.classroom.require_teacher()?;
        let lesson = self.own_lesson().map(|(place, it)| (place, it.id.clone(), it.steps.len()));
        let step = self.own_step().map(|(place, it)| (place, it.game.position().setup()));
        let typed = |field| Some(self.typed(field).trim().to_owned()).filter(|it| !it.is_empty());
        match (action, lesson, step) {
            (OwnAction::Open(id), ..) => {
                self.open_own_lesson(id);
            }
            (OwnAction::BringBack(path), ..) => {
                self.library.lock().bring_back(&path)?;
                self.news = None;
            }
            (OwnAction::Undo, ..) => self.own.changes.pop().map_or(Ok(()), |it| it.put_back())?,
            (OwnAction::Choose(id), ..) => {
                self.own.step = id;
                self.show(Screen::Menu(Menu::MyLessons));
            }
            (OwnAction::Rename, ..) if let Some(title) = typed(Field::LessonTitle) => {
                self.revise(Revision::Title(title))?
            }
            (OwnAction::Move(way), Some((place, ..)), _)
                if let Some(to) = way.from(place, self.course.own.len()) =>
            {
                self.library.lock().reorder(place, to)?;
                self.own.changes.clear();
            }
            (OwnAction::Delete, Some((_, id, _)), _) => {
                self.library.lock().delete(&id)?;
                self.open_own_lesson(None);
                self.news = Some(Feedback::success(msg!("own-deleted")));
            }
            (OwnAction::Reword, _, Some((place, _)))
                if let Some(prompt) = typed(Field::StepPrompt) =>
            {
                self.revise(Revision::Prompt(place, prompt))?
            }
            (OwnAction::MoveStep(way), Some((.., length)), Some((place, _)))
                if let Some(to) = way.from(place, length) =>
            {
                self.revise(Revision::Swap(place.min(to)))?
            }
            (OwnAction::DeleteStep, Some((.., 2..)), Some((place, _))) => {
                self.revise(Revision::Remove(place))?
            }
            (OwnAction::Correct, _, Some((_, setup))) => {
                self.go(Go::Editor);
                self.edit(EditAction::Set(setup));
                self.own.is_correcting = true;
            }
            _ => {}
        }
        self.reload_library();
        self.list_deleted_lessons();
        Ok(())
    }

    /// It keeps the step's id, and so the pupils' progress.
    pub(super) fn correct_step(&mut self, draft: StepDraft) -> Done {
        let Some((place, step)) = self.own_step() else { return Ok(()) };
        let id = step.id.split_once('/').map_or(draft.id.clone(), |it| it.1.to_owned());
        let notes = step.notes.iter().map(|it| self.words().say(it)).collect();
        self.revise(Revision::Replace(place, StepDraft { id, notes, ..draft }))?;
        self.reload_library();
        self.show(Screen::Menu(Menu::MyLessons));
        self.news = Some(Feedback::success(msg!("own-corrected", number = place + 1)));
        Ok(())
    }

    fn revise(&mut self, revision: Revision) -> Done {
        let Some(id) = &self.own.lesson else { return Ok(()) };
        let earlier = self.library.lock().revise(id, &revision)?;
        self.own.changes.push(earlier);
        self.typed.retain(|field, _| !matches!(field, Field::LessonTitle | Field::StepPrompt));
        Ok(())
    }
}
