//! Changing pupils, and the ways into presenting and the editor.

use super::{Action, Aside, Edit, Event, Journal, Menu, Screen, Session, Show};
use crate::drill::{Material, Subject};
use crate::lesson::{Lesson, Step, Task};
use crate::progress::Profile;
use crate::rules::{Color, Game, Position};
use crate::words::msg;

const DRILLS_PRESENTED: usize = 9;

impl Session {
    /// Another pupil takes over. Nothing more is written for the one before.
    pub fn switch_to(&mut self, journal: Journal) {
        (self.journal, self.awaits_name) = (journal, false);
    }

    /// Until [`Self::switch_to`], the way to any page that saves progress leads to the list of pupils.
    pub fn ask_for_name(&mut self) {
        self.awaits_name = true;
    }

    pub fn learner(&self) -> Option<&Profile> {
        (!self.awaits_name).then(|| self.journal.profile())
    }

    pub(super) fn is_on_a_learners_page(&self) -> bool {
        self.screen.home() != Menu::Teach
            || matches!(self.screen, Screen::Aside { page: Aside::Settings, .. })
    }

    /// Somebody who has never been here starts learning at once; others see the course.
    pub fn greeting(&self) -> Action {
        if self.journal.log().has_begun() { Action::Show(Menu::Course) } else { Action::Continue }
    }

    pub(super) fn present_material(&mut self, material: &Material) -> Vec<Event> {
        let Some(mut lesson) =
            material.lesson(&self.course, DRILLS_PRESENTED, self.journal.fresh_seed())
        else {
            return Vec::new();
        };
        if let Material::Drills(Subject::Skill(skill)) = material {
            let from_white = lesson.steps.iter().find(|step| step.look.orientation == Color::White);
            let example = from_white.unwrap_or(&lesson.steps[0]);
            let rule = Step {
                look: example.look,
                ..Step::new(Game::new(*example.game.position()), skill.rule(), Task::Tell)
            };
            lesson.steps.insert(0, rule);
        }
        self.present(lesson)
    }

    pub(super) fn present(&mut self, lesson: Lesson) -> Vec<Event> {
        let exit = match self.screen {
            Screen::Editor(_) => Action::Edit(Edit::Open),
            Screen::Menu(menu) if self.screen.home() == Menu::Teach => Action::Show(menu),
            _ => Action::Show(Menu::Teach),
        };
        let (show, events) = Show::open(lesson, exit);
        self.show(Screen::Show(show));
        events
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Vec<Event> {
        match (edit, &mut self.screen) {
            (Edit::Present, Screen::Editor(editor)) => match editor.position() {
                Ok(position) => self.present(Lesson::of_position(position)),
                Err(_) => Vec::new(),
            },
            (edit, Screen::Editor(editor)) => editor.act(Action::Edit(edit)),
            (edit, _) => {
                let mut editor = Box::new(self.idle_editor.clone());
                editor.act(Action::Edit(edit));
                self.show(Screen::Editor(editor));
                vec![Event::StepBegan]
            }
        }
    }
}

impl Lesson {
    /// A board to demonstrate on.
    pub fn of_position(position: Position) -> Self {
        let step =
            Step::new(Game::new(position), msg!("to-move", color = position.turn()), Task::Tell);
        Self::new(msg!("show-position"), vec![step])
    }
}
