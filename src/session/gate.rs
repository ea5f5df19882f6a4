//! Keeps a young child from wandering into the pages for grown-ups.

use fastrand::Rng;

use super::{Aside, Go, Menu, Screen, Session, Tab};
use crate::lesson::Audience;

/// Three digits are written out as words, to be pressed in order. It takes reading, and is no secret.
#[derive(Default)]
pub struct Gate {
    pub is_open: bool,
    pub digits: [usize; 3],
    /// How many of them have been pressed.
    pub given: usize,
    /// Where the way was leading.
    beyond: Option<Go>,
}

impl Gate {
    /// They all differ, so that hammering on one key opens nothing.
    pub fn ask_anew(&mut self, seed: u64) {
        let mut all = Vec::from_iter(1..=9);
        Rng::with_seed(seed).shuffle(&mut all);
        (self.digits, self.given) = ([all[0], all[1], all[2]], 0);
    }
}

impl Session {
    /// Whether the hands on the screen may be a young child's.
    pub(super) fn is_childproof(&self) -> bool {
        let has_young = || self.classroom.portraits.iter().any(|it| it.audience == Audience::Young);
        !self.gate.is_open && if self.classroom.awaits_name { has_young() } else { self.is_young() }
    }

    /// It shuts as soon as somebody goes back to learning.
    pub(super) fn guard_gate(&mut self) {
        let is_learning = self.stack.tab() == Tab::Learn
            && !matches!(
                self.screen(),
                Screen::Aside(_) | Screen::Chooser(_) | Screen::Menu(Menu::Diploma(_))
            );
        self.gate.is_open &= !is_learning;
        let beyond = match *self.screen() {
            Screen::Aside(Aside::Settings) => Go::Aside(Aside::Settings),
            Screen::Menu(Menu::Gate | Menu::Pupils) => return,
            Screen::Menu(menu) if menu == Menu::GrownUp || menu.tab() == Tab::Teach => {
                Go::Menu(menu)
            }
            _ => return,
        };
        if self.is_childproof() {
            self.show(Screen::Menu(Menu::Gate));
            self.gate.beyond = Some(beyond);
        }
    }

    /// One wrong digit leads back to the path.
    pub(super) fn press_digit(&mut self, digit: usize) {
        if self.menu() != Some(Menu::Gate) {
            return;
        } else if self.gate.digits.get(self.gate.given) != Some(&digit) {
            self.gate.beyond = None;
            return self.go(Go::Menu(Menu::Course));
        }
        self.gate.given += 1;
        if self.gate.given == self.gate.digits.len() {
            self.gate.is_open = true;
            self.go(Go::Menu(Menu::GrownUp));
            self.gate.beyond.take().into_iter().for_each(|way| self.go(way));
        }
    }
}
