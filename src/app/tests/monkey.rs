//! Raw pointer and key events at random, in the middle of animations and searches too.

use bevy_egui::egui::Key;
use fastrand::Rng;

use super::*;
use crate::session::tests::monkey::setting;

const KEYS: [Key; 20] = [
    Key::Tab,
    Key::Tab,
    Key::Enter,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Backspace,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::PageUp,
    Key::PageDown,
    Key::Num1,
    Key::Num2,
    Key::End,
    Key::B,
    Key::D,
    Key::K,
    Key::Q,
];

#[test]
fn a_monkey_at_the_window_breaks_nothing() {
    let (mut learner, mut pages) = (Learner::new(), std::collections::HashSet::new());
    let rng = &mut Rng::with_seed(setting("MONKEY_SEED", 1));
    // Not into the files, the clipboard or the downloads of whoever runs the tests.
    let forget = |mut errands: ResMut<Messages<crate::app::errands::Errand>>| errands.clear();
    learner
        .app
        .add_systems(First, forget)
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(40)));
    for _ in 0..setting("MONKEY_EVENTS", 1500) {
        let window = learner.window();
        let size = learner.app.world().get::<Window>(window).unwrap().size();
        let point =
            egui::pos2(rng.f32() * (size.x + 20.0) - 10.0, rng.f32() * (size.y + 20.0) - 10.0);
        match rng.u8(..100) {
            0 => learner
                .app
                .world_mut()
                .get_mut::<Window>(window)
                .unwrap()
                .resolution
                .set(rng.u16(1..2000).into(), rng.u16(1..1200).into()),
            1..45 => [ButtonState::Pressed, ButtonState::Released]
                .into_iter()
                .for_each(|state| learner.pointer(point, state)),
            45..55 => learner.pointer(
                point,
                if rng.bool() { ButtonState::Pressed } else { ButtonState::Released },
            ),
            55..60 => learner.event(egui::Event::PointerButton {
                pos: point,
                button: egui::PointerButton::Secondary,
                pressed: rng.bool(),
                modifiers: default(),
            }),
            60..70 => learner.event(egui::Event::Text(
                rng.choice(["e4", "N", "f3", "O-O", "ñ", "♞", " ", "a1"]).unwrap().to_owned(),
            )),
            _ => learner.key(rng.choice(KEYS).unwrap()),
        }
        pages.insert(learner.page());
    }
    assert!(pages.len() >= 6, "{pages:?}");
    learner.send(Action::Open("welcome".to_owned()));
    assert_eq!(learner.page(), Page::Step);
}
