//! A child who cannot read, at a touch screen.

use std::sync::{Arc, Mutex};

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};

use super::*;
use crate::app::patience::Pause;
use crate::app::voice::{Audio, Speaker, Speaking};
use crate::board::Spot;
use crate::lesson::Task;
use crate::session::tests::young::{hinted_move, pointed_at};
use crate::session::view::{Block, Emphasis};

impl Learner {
    fn child() -> Self {
        let mut child = Self::who(Newcomer::Child);
        child.resize((360.0, 640.0));
        child
    }

    fn child_at(is_it: fn(&crate::lesson::Step) -> bool) -> Self {
        let (mut child, course) = (Self::child(), Course::built_in());
        let step =
            course.lessons().flat_map(|it| &it.steps).find(|it| it.cue.is_some() && is_it(it));
        crate::session::actions_to(&step.unwrap().id, &course)
            .unwrap()
            .into_iter()
            .for_each(|it| child.send(it));
        child
    }

    fn centre(&self, square: Square) -> egui::Pos2 {
        self.app.world().resource::<Layout>().square_centre(square, self.orientation())
    }

    fn tap_for(&mut self, action: Action) {
        let at = match &action {
            &Action::Board(BoardAction::Input(Input::Click(square))) => self.centre(square),
            Action::Board(BoardAction::Input(Input::Move(Attempt {
                promotion: Some(role),
                ..
            }))) => self.place_of(&say(&msg!("role-name", role = *role)), action.clone()).center(),
            _ => {
                let name = self
                    .view()
                    .buttons()
                    .into_iter()
                    .find(|it| it.action == action)
                    .unwrap()
                    .name();
                self.place_of(&say(&name), action).center()
            }
        };
        self.tap(at);
        self.wait();
    }

    fn assert_targets_are_large(&mut self) {
        let window = self.app.world().resource::<Layout>().window;
        let buttons =
            Vec::from_iter(self.view().buttons().into_iter().filter(|it| it.is_enabled).cloned());
        let has_board = self.view().board.is_some();
        for button in buttons {
            let rect = self.place_of(&say(&button.name()), button.action.clone());
            let must_be_seen = has_board || button.emphasis == Emphasis::Main;
            assert!(
                rect.size().min_elem() >= 63.9 && (!must_be_seen || window.contains_rect(rect)),
                "{:?} {rect} in {window}",
                button.label
            );
        }
    }

    fn right_move(&self) -> Attempt {
        let Some(Input::Move(attempt)) = self.runner().right_input() else { panic!() };
        attempt
    }
}

#[test]
fn the_young_path_is_finished_by_touch_alone() {
    let mut child = Learner::child();
    let last = Course::built_in().young_path.stops().last().unwrap().id.clone();
    // Frames that are long enough to skip through what is only watched.
    child.app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::from_secs(1));
    child.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(700)));
    let mut has_begun_the_last = false;
    while !(has_begun_the_last && child.page() == "Course") {
        child.assert_targets_are_large();
        let model = child.app.world().resource::<Model>();
        let input = match child.page() {
            "Step" => runner(model).right_input(),
            "Game" => hinted_move(model).map(Input::Move),
            _ => None,
        };
        has_begun_the_last |= model.route().is_some_and(|it| format!("{it:?}").contains(&last));
        match input {
            Some(Input::Move(attempt)) => {
                [attempt.from, attempt.to]
                    .into_iter()
                    .for_each(|it| child.tap_for(Input::Click(it).into()));
                attempt
                    .promotion
                    .into_iter()
                    .for_each(|_| child.tap_for(Input::Move(attempt).into()));
            }
            Some(input) => child.tap_for(input.into()),
            None => child.tap_for(pointed_at(child.view()).unwrap()),
        }
    }
    child.send(Menu::Progress);
    let is_earned = |it: &&crate::session::view::Tile| {
        matches!(it.picture, crate::session::view::Picture::Medal { is_earned: true, .. })
    };
    let tiles = child
        .view()
        .blocks()
        .into_iter()
        .flat_map(|it| if let Block::Tiles(_, tiles) = it { &tiles[..] } else { &[] });
    assert_eq!(tiles.filter(is_earned).count(), 3);
}

#[test]
fn every_target_is_large_at_every_size() {
    let mut child = Learner::child_at(
        |it| matches!(&it.task, Task::Ask(question) if question.choices(&it.game).len() == 3),
    );
    for way in [None, Some(Menu::Course), Some(Menu::Pupils), Some(Menu::GrownUp)] {
        way.into_iter().for_each(|it| child.send(it));
        for size in
            [(360.0, 640.0), (640.0, 360.0), (768.0, 1024.0), (1024.0, 768.0), (1366.0, 650.0)]
        {
            child.resize(size);
            child.assert_targets_are_large();
        }
    }
}

#[test]
fn a_sloppy_drag_and_a_slipping_tap_do_what_was_meant() {
    let mut child = Learner::child_at(|_| true);
    let (right, size) = (child.right_move(), child.app.world().resource::<Layout>().square_size());
    let beside =
        (child.centre(right.to) - child.centre(right.from)).normalized().rot90() * 0.65 * size;
    child.touch(Started, child.centre(right.from) + beside);
    child.touch(Moved, child.centre(right.to) + beside);
    child.touch(Ended, child.centre(right.to) + beside);
    child.wait();
    assert_eq!(child.runner().standing(), Standing::Solved(Stars::Three));

    let (next, page) = (child.place_of("Go on", StepAction::Next).center(), child.view().page);
    child.touch(Started, next);
    child.touch(Moved, next + egui::vec2(14.0, 9.0));
    child.touch(Ended, next + egui::vec2(14.0, 9.0));
    child.wait();
    assert_ne!(child.view().page, page);
}

#[test]
fn a_resting_palm_and_a_second_finger_do_no_harm() {
    let mut child = Learner::child_at(|_| true);
    let (right, home) = (child.right_move(), child.place_of("The path", Menu::Course).center());
    let [from, to, corner] = [right.from, right.to, Square::H8].map(|it| child.centre(it));
    child.touch_with(7, Started, home);
    child.touch(Started, from);
    child.touch(Moved, from.lerp(to, 0.5));
    child.touch_with(8, Started, corner);
    child.touch_with(8, Ended, corner);
    child.touch(Moved, to);
    child.touch(Ended, to);
    child.touch_with(7, Ended, home);
    child.wait();
    assert_eq!(child.runner().standing(), Standing::Solved(Stars::Three));

    child.touch_with(9, Started, home);
    (0..15).for_each(|_| child.app.update());
    child.touch_with(9, Ended, home);
    child.wait();
    assert_eq!(child.page(), "Step");
}

#[test]
fn the_length_of_a_sleep_does_not_change_with_every_frame() {
    let mut child = Learner::child_at(|it| !it.is_demonstrated);
    child.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(16)));
    let mut sleeps = Vec::from_iter((0..50).map(|_| {
        child.app.update();
        let world = child.app.world();
        world.resource::<Pause>().left(world.resource()).unwrap()
    }));
    sleeps.dedup();
    assert!(sleeps.len() <= 2, "{sleeps:?}");
}

#[test]
fn the_hand_comes_by_itself_and_then_the_window_sleeps() {
    let mut child = Learner::child_at(|it| !it.is_demonstrated);
    let hand = |child: &Learner| child.view().board.as_ref().unwrap().scene.hand;
    assert_eq!(hand(&child), None);
    (0..65).for_each(|_| child.app.update());
    assert_eq!(hand(&child), Some(Spot::Square(child.right_move().from)));
    (0..400).for_each(|_| child.app.update());
    assert!(
        child.app.world().resource::<Awake>().is_asleep()
            && child.app.world().resource::<Model>().patience().is_none()
    );
}

/// A voice that says nothing until the test takes a text from it.
#[derive(Clone, Default)]
struct Queue(Arc<Mutex<Vec<String>>>);

impl Audio for Queue {
    fn play(&self, _: Vec<u8>) {}

    fn can_speak(&self, _: words::Language) -> bool {
        true
    }

    fn speak(&self, text: &str, _: words::Language) {
        self.0.lock().unwrap().push(text.to_owned());
    }

    fn hush(&self) {
        self.0.lock().unwrap().clear();
    }

    fn unsaid(&self) -> usize {
        self.0.lock().unwrap().len()
    }
}

#[test]
fn the_guide_says_it_again_and_each_answer_lights_as_it_is_spoken() {
    let (mut child, voice) = (
        Learner::child_at(|it| matches!(it.cue, Some(crate::lesson::Cue::IsItLegal))),
        Queue::default(),
    );
    child.app.insert_resource(Speaker(Box::new(voice.clone())));
    child.wait();
    let guide = child.place_of(&say(&msg!("button-read-again")), ProgramAction::ReadAgain);
    child.tap(guide.left_center() + egui::vec2(20.0, 0.0));
    for text in [say(&child.runner().step().say), "Yes".to_owned(), "No".to_owned()] {
        (0..2).for_each(|_| child.app.update());
        assert_eq!(child.app.world().resource::<Speaking>().0, Some(text));
        voice.0.lock().unwrap().remove(0);
    }
    child.wait();
    assert_eq!(child.app.world().resource::<Speaking>().0, None);
}
