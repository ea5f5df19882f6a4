//! Going from screen to screen.

use super::route::Source;
use super::{Aside, Event, Field, GameList, Go, Menu, Presentation, Screen};
use super::{Session, Tab};
use crate::drill::Material;
use crate::lesson::Lesson;
use crate::progress::Profile;
use crate::skill::Skill;

impl Session {
    pub(super) fn go(&mut self, way: Go) {
        match way {
            Go::Back => self.go_back(),
            Go::Menu(menu) => self.show(Screen::Menu(menu)),
            Go::Aside(page) => self.look_up(page),
            Go::Continue => self.carry_on(),
            Go::Today => self.go_on_with_today(),
            Go::Stop(id) => self.open_stop(&id),
            Go::Chances => self.prepare_chance(self.known_chances(), None),
            Go::Lesson(id) => self.open_by_id(&id),
            Go::Practice(plan) => self.practise(plan),
            Go::Setup(terms) => self.set_up(terms),
            Go::NewGame(terms) => self.start_game(terms),
            Go::KeptGame(latest) => self.resume_game(&latest),
            Go::Study => self.study_game(),
            Go::Bring(text) => self.bring(&text),
            Go::BroughtGame(index) => self.study_brought(index),
            Go::Present(material) => {
                let seed = self.journal.fresh_seed();
                self.present_material(material, seed);
            }
            Go::PresentClass(number, phase) => self.present_class(number, phase),
            Go::Route(route) => self.follow(route),
            Go::PresentLesson(lesson) => self.present(*lesson),
            Go::Homework(link) => self.attempt(|it| it.offer_homework(&link)),
            Go::Editor => {
                self.show(Screen::Editor);
                self.events.push(Event::BoardBegan);
            }
        }
    }

    /// In place of all that is open.
    pub(super) fn show(&mut self, screen: Screen) {
        self.leave();
        // The report opens on the latest work, unless it was only left for a pupil's page.
        if !matches!(self.menu(), Some(Menu::Report | Menu::Pupil(_))) {
            self.report.sheet = Default::default();
        }
        self.stack.reset(screen);
        self.typed.retain(|&field, _| field == Field::ExerciseLesson);
        self.classroom.forget_choices();
        (self.own.is_correcting, self.club.shown) = (false, None);
        self.arrive();
    }

    /// Over the present screen, which [`Go::Back`] comes back to.
    pub(super) fn show_on_top(&mut self, screen: Screen) {
        self.leave();
        self.stack.push(screen);
    }

    pub(super) fn go_back(&mut self) {
        self.leave();
        if !self.stack.pop() {
            return self.show(Screen::Menu(self.stack.tab().menu()));
        }
        self.arrive();
        self.events.extend([Event::BoardBegan, Event::Played(Vec::new())]);
    }

    /// Closes the asides and the file chooser, so that what was below them can be acted on.
    pub(super) fn uncover(&mut self) {
        while matches!(self.screen(), Screen::Aside(_) | Screen::Chooser(_)) {
            self.go_back();
        }
    }

    pub(super) fn present_material(&mut self, material: Material, seed: u64) {
        if let Some(lesson) = Presentation::lesson_of(&material, &self.course, seed) {
            self.show_slides(Presentation::open(lesson, Source::Material(material, seed)));
        }
    }

    /// One that is in no course.
    pub(super) fn present(&mut self, lesson: Lesson) {
        let position = lesson.steps.first().map(|step| *step.game.position());
        let source = match position.filter(|&it| lesson == Lesson::of_position(it)) {
            Some(position) => Source::Position { fen: position.fen() },
            None => Source::Brought,
        };
        self.last_presented = Some(lesson.clone());
        self.show_slides(Presentation::open(lesson, source));
    }

    pub(super) fn show_slides(&mut self, (presentation, events): (Box<Presentation>, Vec<Event>)) {
        let is_under_teach = self.stack.tab() == Tab::Teach;
        if is_under_teach && matches!(self.screen(), Screen::Menu(_) | Screen::Editor) {
            self.show_on_top(Screen::Presentation(presentation));
        } else {
            self.show(Screen::Presentation(presentation));
        }
        self.events.extend(events);
    }

    /// Without a skill, on the one that the slide calls for.
    pub(super) fn one_more_slide(&mut self, skill: Option<Skill>, seed: u64) {
        if let Screen::Presentation(presentation) = self.stack.top_mut()
            && let Some(skill) = skill.or(presentation.skill_to_repeat())
        {
            self.events.extend(presentation.one_more(skill, seed));
        }
    }

    /// One aside takes the place of another.
    fn look_up(&mut self, page: Aside) {
        if matches!(self.screen(), Screen::Aside(_) | Screen::Chooser(_)) {
            self.stack.pop();
        }
        self.typed.remove(&Field::Search);
        self.show_on_top(Screen::Aside(page));
    }

    /// Every way off a screen passes here.
    fn leave(&mut self) {
        self.pause_round();
        self.save_game();
        self.stop_import();
        (self.wait, self.news) = (None, None);
    }

    /// A menu shows things as they are now, which another copy of the program may have changed.
    pub(super) fn arrive(&mut self) {
        let Some(menu) = self.menu() else { return };
        self.journal.sync();
        self.game_list = GameList::default();
        if menu.tab() == Tab::Teach {
            self.read_term();
        }
        match menu {
            Menu::Play(page) => {
                self.game_list = GameList::of_kept(self.journal.log(), &self.course, page);
            }
            Menu::Brought(page) => self.game_list = GameList::of_brought(&self.brought, page),
            Menu::Teach | Menu::Term | Menu::Class(_) | Menu::Live(_) => self.classroom.read_pin(),
            Menu::Ticks(number) => self.read_ticks(number),
            Menu::ForHome => self.classroom.read(&Profile::TEACHER),
            Menu::Sheet => self.attempt(Self::make_preview),
            Menu::Tournament | Menu::Pairings | Menu::Standings => self.read_tournament(),
            Menu::Pupils | Menu::Backup | Menu::Homework => {
                self.classroom.read(self.journal.profile())
            }
            Menu::MyLessons => {
                self.classroom.read_pin();
                self.list_deleted_lessons();
            }
            Menu::Gate => self.gate.ask_anew(self.journal.fresh_seed()),
            Menu::Report | Menu::Pupil(_) => self.read_report(),
            Menu::Course
            | Menu::Part(_)
            | Menu::Lessons
            | Menu::Today
            | Menu::Diploma(_)
            | Menu::MiniGames
            | Menu::Skills
            | Menu::Welcome
            | Menu::GrownUp
            | Menu::Topics
            | Menu::Topic(..)
            | Menu::Progress
            | Menu::Slides
            | Menu::Worksheets
            | Menu::Links
            | Menu::Import => {}
        }
    }
}
