//! The whole app without a display: pointer events go in, and entities are checked.

mod access;
mod effects;
mod keys;
mod layout;
mod monkey;
mod pointer;
mod touch;
mod young;

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{CursorMoved, WindowEvent};
use bevy::winit::WinitPlugin;
use bevy_egui::{EguiContext, egui};
use strum::VariantArray;

use super::art::Art;
use super::awake::Awake;
use super::board::{Decal, Occupant, Paint};
use super::effects::{clipboard, files};
use super::layout::Layout;
use super::model::{Act, Model};
use super::platform::{Dialog, Downloads};
use super::playback::CurrentView;
use super::widgets::button_id;
use super::{install, window};
use crate::board::{Controls, Input, Stars};
use crate::cast::Newcomer;
use crate::drill::Topic;
use crate::lesson::{Course, Runner, Standing};
use crate::play::Terms;
use crate::progress::TextSize;
use crate::rules::tests::say;
use crate::rules::{self, Attempt, Placement, Square};
use crate::session::tests::{launch, runner};
use crate::session::{
    Action, BoardAction, Go, Level, Menu, Mode, Plan, ProgramAction, StepAction, View,
};
use crate::skill::Skill;
use crate::words::{self, msg};

struct Learner {
    app: App,
    folder: tempfile::TempDir,
}

#[derive(Resource, Default)]
struct Clipboard(String);

impl clipboard::Clipboard for Clipboard {
    fn copy(&mut self, text: &str) {
        self.0 = text.to_owned();
    }

    fn paste(&mut self, _: &words::Words) -> Option<String> {
        Some(self.0.clone())
    }
}

impl Learner {
    fn new() -> Self {
        Self::who(Newcomer::Reader)
    }

    fn who(who: Newcomer) -> Self {
        let plugins = window::plugins(WgpuSettings { backends: None, ..default() });
        let mut app = window::with_plugins(plugins.disable::<WinitPlugin>().disable::<LogPlugin>());
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(200)));
        let folder = tempfile::tempdir().unwrap();
        install(&mut app, launch(folder.path()));
        // So deep that a monkey in the file chooser does not climb out of the folder.
        let downloads = folder.path().join("a/b/c/d/e/f/g/h");
        std::fs::create_dir_all(&downloads).unwrap();
        app.insert_resource(Downloads { folder: downloads, dialog: Dialog::Ours })
            .init_resource::<Clipboard>()
            .add_plugins((clipboard::plugin::<Clipboard>, files::plugin::<Downloads>));
        app.finish();
        app.cleanup();
        let mut learner = Self { app, folder };
        learner.wait();
        learner.send(ProgramAction::Introduce(who));
        learner
    }

    fn at(step: &str) -> Self {
        let mut learner = Self::new();
        let lesson = step.split('/').next().unwrap();
        learner.app.world_mut().write_message(Act::of(Go::Lesson(lesson.to_owned())));
        learner.app.update();
        let course = learner.app.world().resource::<Model>().course();
        let index =
            course.lesson(lesson).unwrap().steps.iter().position(|it| it.id == step).unwrap();
        learner.app.world_mut().write_message(Act::of(StepAction::Jump(index)));
        learner.app.update();
        learner.wait();
        learner
    }

    fn view(&self) -> &View {
        self.app.world().resource::<CurrentView>()
    }

    fn downloads(&self) -> &std::path::Path {
        &self.app.world().resource::<Downloads>().folder
    }

    fn orientation(&self) -> rules::Color {
        self.view().board.as_ref().unwrap().look.orientation
    }

    fn runner(&self) -> &Runner {
        runner(self.app.world().resource::<Model>())
    }

    fn page(&self) -> &'static str {
        self.view().page.name
    }

    /// Until the window would sleep.
    fn wait(&mut self) {
        let falls_asleep = (0..400).any(|_| {
            self.app.update();
            self.app.world().resource::<Awake>().is_asleep()
        });
        assert!(falls_asleep);
    }

    fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).unwrap()
    }

    fn send(&mut self, action: impl Into<Action>) {
        self.app.world_mut().write_message(Act::of(action));
        self.app.update();
        self.wait();
    }

    /// Arrives as the keyboard's and a screen reader's events do.
    fn event(&mut self, event: egui::Event) {
        let world = self.app.world_mut();
        let context = world.query_filtered::<Entity, With<EguiContext>>().single(world).unwrap();
        world.write_message(bevy_egui::input::EguiInputEvent { context, event });
        self.app.update();
    }

    fn key(&mut self, key: egui::Key) {
        for pressed in [true, false] {
            self.event(egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: default(),
            });
        }
        // Keys after Enter or Tab wait for a frame.
        self.app.update();
    }

    fn pointer(&mut self, at: egui::Pos2, state: ButtonState) {
        self.pointer_between_frames(at, state);
        self.app.update();
    }

    fn pointer_between_frames(&mut self, at: egui::Pos2, state: ButtonState) {
        let (window, world) = (self.window(), self.app.world_mut());
        let moved = CursorMoved { window, position: Vec2::new(at.x, at.y), delta: None };
        world.write_message(WindowEvent::CursorMoved(moved));
        world.write_message(WindowEvent::MouseButtonInput(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window,
        }));
    }

    fn drag(&mut self, from: Square, to: Square) {
        let (layout, orientation) = (*self.app.world().resource::<Layout>(), self.orientation());
        self.pointer(layout.square_centre(from, orientation), ButtonState::Pressed);
        self.pointer(layout.square_centre(to, orientation), ButtonState::Released);
    }

    fn press(&mut self, label: words::Message, action: impl Into<Action>) {
        let button = self.context().read_response(button_id(&say(&label), &action.into()));
        let centre = button.unwrap_or_else(|| panic!("no button {label:?}")).rect.center();
        self.pointer(centre, ButtonState::Pressed);
        self.pointer(centre, ButtonState::Released);
        self.app.update();
    }

    /// Gives the input with the pointer alone. Moves are dragged and clicked by turns.
    fn give(&mut self, input: Input) {
        match (input.clone(), self.runner().controls()) {
            (Input::Click(square), _) => self.drag(square, square),
            (Input::Move(Attempt { from, to, promotion }), _) => {
                if self.runner().step().id.len().is_multiple_of(2) {
                    self.drag(from, to);
                } else {
                    self.drag(from, from);
                    self.drag(to, to);
                }
                if let Some(role) = promotion {
                    self.wait();
                    self.press(msg!("role-name", role = role), BoardAction::Input(input));
                }
            }
            (Input::Choose(index), Controls::Choices(choices)) => {
                self.press(choices[index].0.clone(), BoardAction::Input(input));
            }
            (Input::Type(text, _), Controls::Writing) => {
                (0..2).for_each(|_| self.app.update());
                self.event(egui::Event::Text(text));
                self.wait();
                self.press(msg!("button-check-answer"), StepAction::HandIn);
            }
            other => panic!("{other:?}"),
        }
    }

    /// The pieces as their sprites stand on screen.
    fn pieces_on_screen(&mut self) -> Placement {
        let (layout, orientation) = (*self.app.world().resource::<Layout>(), self.orientation());
        let world = self.app.world_mut();
        let mut placement = Placement::default();
        for (Occupant(placed), transform) in
            world.query::<(&Occupant, &GlobalTransform)>().iter(world)
        {
            let at = layout.window.center()
                + egui::vec2(transform.translation().x, -transform.translation().y);
            placement.put(placed.piece.on(layout.square_at(at, orientation).unwrap()));
        }
        placement
    }

    fn decals(&mut self, is_wanted: fn(Art) -> bool) -> usize {
        let world = self.app.world_mut();
        let mut decals = world.query::<&Decal>();
        decals
            .iter(world)
            .filter(|decal| matches!(decal.paint, Paint::Art(art) if is_wanted(art)))
            .count()
    }
}
