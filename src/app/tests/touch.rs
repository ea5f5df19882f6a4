//! What a finger does that a mouse does not.

use bevy::input::touch::{TouchInput, TouchPhase};

use super::*;

impl Learner {
    pub fn touch(&mut self, phase: TouchPhase, at: egui::Pos2) {
        self.touch_with(1, phase, at);
    }

    pub fn touch_with(&mut self, id: u64, phase: TouchPhase, at: egui::Pos2) {
        let touch = TouchInput {
            phase,
            position: Vec2::new(at.x, at.y),
            window: self.window(),
            force: None,
            id,
        };
        self.app.world_mut().write_message(WindowEvent::TouchInput(touch));
        self.app.world_mut().write_message(touch);
        self.app.update();
    }

    pub fn tap(&mut self, at: egui::Pos2) {
        [TouchPhase::Started, TouchPhase::Ended]
            .into_iter()
            .for_each(|phase| self.touch(phase, at));
    }

    pub fn place_of(&mut self, label: &str, action: impl Into<Action>) -> egui::Rect {
        self.context().read_response(button_id(label, &action.into())).unwrap().rect
    }
}

#[test]
fn a_double_tap_on_next_goes_on_once_and_does_nothing_else() {
    for size in [(360.0, 640.0), (1280.0, 800.0)] {
        for (step, share) in [("welcome/two-stars", 0.2), ("welcome/first-move", 0.8)] {
            let mut learner = Learner::at(step);
            learner.resize(size);
            while let Some(input) = learner.runner().right_input() {
                learner.send(input);
            }
            learner
                .app
                .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(60)));
            let (next, page) = (learner.place_of("Next", StepAction::Next), learner.view().page);
            learner.tap(next.lerp_inside([share, 0.5]));
            learner.app.update();
            let arrived = learner.view().clone();
            learner.tap(next.lerp_inside([share, 0.5]));
            learner.wait();
            assert!(arrived.page != page && *learner.view() == arrived, "{step} at {size:?}");
        }
    }
}

#[test]
fn a_slow_and_unsteady_finger_presses_a_button() {
    let mut learner = Learner::new();
    learner.send(Menu::Course);
    let at = learner.place_of("Start", Go::Today).center();
    learner.touch(TouchPhase::Started, at);
    (0..25).for_each(|_| learner.app.update());
    for phase in [TouchPhase::Moved, TouchPhase::Ended] {
        learner.touch(phase, at + egui::vec2(9.0, 0.0));
    }
    learner.wait();
    assert_eq!(learner.page(), "Step");
}

#[test]
fn a_cancelled_touch_puts_the_piece_back() {
    let mut learner = Learner::new();
    let (layout, before) = (*learner.app.world().resource::<Layout>(), learner.pieces_on_screen());
    let [from, to] =
        [Square::D2, Square::D5].map(|it| layout.square_centre(it, rules::Color::White));
    learner.touch(TouchPhase::Started, from);
    learner.touch(TouchPhase::Moved, to);
    assert_ne!(learner.pieces_on_screen(), before);
    learner.touch(TouchPhase::Canceled, to);
    learner.wait();
    assert_eq!(learner.pieces_on_screen(), before);
}

#[test]
fn the_first_swipe_scrolls() {
    let mut learner = Learner::new();
    learner.resize((360.0, 640.0));
    learner.send(Menu::Course);
    let before = learner.place_of("Start", Go::Today);
    learner.touch(TouchPhase::Started, egui::pos2(180.0, 600.0));
    (1..5).for_each(|step| {
        learner.touch(TouchPhase::Moved, egui::pos2(180.0, 600.0 - 30.0 * step as f32))
    });
    assert!(learner.place_of("Start", Go::Today).top() < before.top() - 50.0);
}

#[test]
fn a_double_tap_on_a_lesson_does_not_answer_its_first_step() {
    let mut learner = Learner::new();
    learner.send(Menu::Course);
    learner.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(60)));
    let at =
        learner.app.world().resource::<Layout>().square_centre(Square::D5, rules::Color::White);
    learner.tap(at);
    learner.app.update();
    assert_eq!(learner.page(), "Step");
    learner.touch(TouchPhase::Started, at);
    assert!(learner.app.world().resource::<crate::app::pointer::Hand>().is_empty());
}
