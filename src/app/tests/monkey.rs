//! Raw pointer and key events at random, in the middle of animations and searches too.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use bevy_egui::egui::Key;
use fastrand::Rng;

use super::*;
use crate::app::model::Asked;
use crate::session::tests::monkey::setting;
use crate::session::{Effect, FileAction, PupilAction};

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

/// The kinds of effect that were asked for.
#[derive(Resource, Default)]
struct Done(HashSet<Discriminant<Effect>>);

/// Chance alone would seldom come upon these.
fn errand(rng: &mut Rng, learner: &Learner) -> Vec<Action> {
    let game = FileAction::Read(learner.downloads().join("game.pgn"));
    let errands = [
        vec![FileAction::Pick.into()],
        vec![FileAction::Paste.into()],
        vec![FileAction::Copy("7k/8/8/8/8/8/8/KR6 w".to_owned()).into()],
        vec![FileAction::CopyLink("rook".to_owned()).into()],
        vec![PupilAction::Export.into()],
        vec![Menu::Import.into(), game.clone().into()],
        vec![Menu::Slides.into(), game.into()],
    ];
    rng.choice(errands).unwrap()
}

#[test]
fn a_monkey_at_the_window_breaks_nothing() {
    let (mut learner, mut pages) = (Learner::new(), HashSet::new());
    let rng = &mut Rng::with_seed(setting("MONKEY_SEED", 1));
    std::fs::write(learner.downloads().join("game.pgn"), "1. f3 e5 2. g4 Qh4# 0-1").unwrap();
    let note = |mut effects: MessageReader<Asked>, mut done: ResMut<Done>| {
        done.0.extend(effects.read().map(|Asked(effect)| discriminant(effect)));
    };
    learner
        .app
        .init_resource::<Done>()
        .add_systems(Last, note)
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
            1..3 => {
                let actions = errand(rng, &learner);
                learner.app.world_mut().write_message_batch(actions.into_iter().map(Act));
                learner.app.update();
            }
            3..45 => [ButtonState::Pressed, ButtonState::Released]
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
    assert!(learner.app.world().resource::<Done>().0.len() >= 7);
    assert!(std::fs::read_dir(learner.downloads()).unwrap().count() > 1);
    learner.send(PupilAction::Become(default()));
    learner.send(Go::Lesson("welcome".to_owned()));
    assert_eq!(learner.page(), "Step");
}
