//! The bridge between the session and the ECS: actions go in as messages, and events come out.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Phase;
use super::workarounds::Awake;
use crate::progress::Timestamp;
use crate::session::{self, Action, Menu, Screen, Session};
use crate::words::Words;

/// Half a frame, which leaves time to draw.
const WORK_PER_FRAME: Duration = Duration::from_millis(8);

pub fn plugin(app: &mut App) {
    app.add_message::<Act>().add_message::<Happened>().init_state::<Page>().add_systems(
        Update,
        (tell_the_time, apply_actions, work, turn_page).chain().in_set(Phase::Rules),
    );
}

#[derive(Resource, Deref)]
pub struct Tutor(Session);

#[derive(Resource, Deref)]
pub struct Speech(Words);

#[derive(Message)]
pub struct Act(pub Action);

#[derive(Message)]
pub struct Happened(pub session::Event);

/// Follows the session's [`Screen`].
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    /// Until the first actions have been applied.
    #[default]
    Starting,
    Home,
    Topics,
    Topic,
    Progress,
    Step,
    Summary,
    Results,
}

/// Somebody who has never been here starts learning at once; others see the course.
pub fn begin(world: &mut World, session: Session, mut first: Vec<Action>, words: Words) {
    if first.is_empty() {
        let is_new = session.journal().log().entries().is_empty();
        first.push(if is_new { Action::Continue } else { Action::Show(Menu::Course) });
    }
    world.insert_resource(Tutor(session));
    world.insert_resource(Speech(words));
    world.write_message_batch(first.into_iter().map(Act));
}

/// Running clocks need this, and so does a review that falls due while the window is open.
fn tell_the_time(tutor: Res<Tutor>, mut actions: MessageWriter<Act>) {
    let elapsed = Timestamp::now().0.abs_diff(tutor.now().0);
    if elapsed > if tutor.has_running_clock() { 0 } else { 60 } {
        actions.write(Act(Action::Tick));
    }
}

fn apply_actions(
    mut actions: MessageReader<Act>,
    mut tutor: ResMut<Tutor>,
    mut events: MessageWriter<Happened>,
    mut awake: ResMut<Awake>,
) {
    for Act(action) in actions.read() {
        events.write_batch(tutor.0.act(action.clone(), Timestamp::now()).into_iter().map(Happened));
        awake.stay();
    }
}

fn work(mut tutor: ResMut<Tutor>, mut events: MessageWriter<Happened>, mut awake: ResMut<Awake>) {
    let start = Instant::now();
    while tutor.is_busy() && start.elapsed() < WORK_PER_FRAME {
        events.write_batch(tutor.0.work().into_iter().map(Happened));
        awake.stay();
    }
}

fn turn_page(tutor: Res<Tutor>, shown: Res<State<Page>>, mut commands: Commands) {
    let page = match tutor.screen() {
        Screen::Menu(Menu::Course) => Page::Home,
        Screen::Menu(Menu::Topics) => Page::Topics,
        Screen::Menu(Menu::Topic(..)) => Page::Topic,
        Screen::Menu(Menu::Progress) => Page::Progress,
        Screen::Step(_) => Page::Step,
        Screen::Summary(_) => Page::Summary,
        Screen::Results(_) => Page::Results,
    };
    if page != **shown {
        // Turned at once rather than next frame, so that no frame shows an empty page.
        commands.queue(move |world: &mut World| {
            world.resource_mut::<NextState<Page>>().set(page);
            world.run_schedule(StateTransition);
        });
    }
}
