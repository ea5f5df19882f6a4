//! Keys that come faster than frames, and what a page remembers.

use bevy_egui::egui::{Event, Key};

use super::*;
use crate::play::{Coaching, Players};
use crate::session::view::Block;

fn down(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: default() }
}

impl Learner {
    fn in_one_frame(&mut self, events: impl IntoIterator<Item = Event>) {
        let world = self.app.world_mut();
        let context = world.query_filtered::<Entity, With<EguiContext>>().single(world).unwrap();
        world.write_message_batch(
            events.into_iter().map(|event| bevy_egui::input::EguiInputEvent { context, event }),
        );
        self.app.update();
        self.wait();
    }

    fn type_lines(&mut self, lines: &[&str]) {
        let up = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: false,
            repeat: false,
            modifiers: default(),
        };
        self.in_one_frame(
            lines.iter().flat_map(|&line| [Event::Text(line.into()), down(Key::Enter), up.clone()]),
        );
    }
}

#[test]
fn moves_typed_within_one_frame_are_played_one_by_one() {
    let for_two = Terms { players: Players::TwoPeople, coaching: Coaching::Quiet, ..default() };
    for (terms, lines, plies) in
        [(for_two, &["d2d4", "a7a6", "Nf3"][..], 3), (default(), &["a3", "h3"], 4)]
    {
        let mut learner = Learner::new();
        learner.send(Go::NewGame(terms));
        learner.type_lines(lines);
        assert_eq!(learner.view().moves.as_ref().unwrap().moves.len(), plies);
    }
}

#[test]
fn a_name_is_typed_and_a_list_is_pasted_on_the_page_of_pupils() {
    let mut learner = Learner::new();
    learner.send(Menu::Pupils);
    let field = egui::Id::new(crate::session::Field::PupilName);
    learner.context().memory_mut(|memory| memory.request_focus(field));
    learner.in_one_frame([Event::Paste("Zo".into())]);
    learner.type_lines(&["ë"]);
    // As a desktop sends it.
    let modifiers = egui::Modifiers::COMMAND;
    let key = Event::Key {
        key: egui::Key::V,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    learner.in_one_frame([key, Event::Text("Ann\nBo".into())]);
    learner.send(crate::session::PupilAction::List(crate::session::ListAction::Add));
    let Some(Block::Tiles(_, names)) =
        learner.view().body.iter().find(|it| matches!(it, Block::Tiles(..)))
    else {
        panic!()
    };
    assert_eq!(Vec::from_iter(names.iter().map(|it| say(&it.title))), ["Ann", "Bo", "Zoë"]);
}

#[test]
fn a_new_summary_opens_at_its_top() {
    let mut learner = Learner::new();
    let window = learner.window();
    learner.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(640.0, 300.0);
    let place = |learner: &mut Learner| {
        let id = button_id("All lessons", &Menu::Lessons.into());
        learner.context().read_response(id).unwrap().rect.top()
    };
    let [first, second] = [(); 2].map(|()| {
        learner.send(Go::Lesson("rook".to_owned()));
        learner.send(StepAction::Jump(usize::MAX));
        let opened = place(&mut learner);
        learner.key(Key::PageDown);
        (0..9).for_each(|_| learner.app.update());
        assert!(place(&mut learner) < opened);
        opened
    });
    assert_eq!(first, second);
}
