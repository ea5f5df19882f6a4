//! The bridge between the session and the ECS: actions go in as messages, and events come out.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Phase;
use super::playback::Playback;
use super::workarounds::Awake;
use crate::progress::Timestamp;
use crate::session::{self, Action, Aside, Journal, Menu, Screen, Session};

/// Work gets half of each frame, within these bounds, so that it also ends soon where frames are slow.
const LEAST_WORK: Duration = Duration::from_millis(8);
const MOST_WORK: Duration = Duration::from_millis(30);

pub fn plugin(app: &mut App) {
    app.add_message::<Act>()
        .add_message::<Happened>()
        .init_state::<Page>()
        .add_computed_state::<AtBoard>()
        .add_systems(Update, run_game_clock.in_set(Phase::Animate))
        .add_systems(
            Update,
            (tell_the_time, apply_actions, work, turn_page).chain().in_set(Phase::Rules),
        );
}

#[derive(Resource, Deref)]
pub struct Tutor(Session);

impl Tutor {
    pub(super) fn switch_to(&mut self, journal: Journal) {
        self.0.switch_to(journal);
    }

    pub(super) fn ask_for_name(&mut self) {
        self.0.ask_for_name();
    }

    /// For showing a menu, which has no events to announce.
    pub(super) fn act_now(&mut self, action: Action) {
        self.0.act(action, Timestamp::now());
    }
}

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
    Play,
    Brought,
    Setup,
    Table,
    Study,
    Reference,
    Settings,
    Teach,
    Slides,
    Worksheets,
    Links,
    Import,
    Pupils,
    Report,
    Show,
    Editor,
}

/// On the pages that have a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AtBoard;

impl ComputedStates for AtBoard {
    type SourceStates = Page;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(page: Page) -> Option<Self> {
        matches!(page, Page::Step | Page::Table | Page::Study | Page::Show | Page::Editor)
            .then_some(Self)
    }
}

pub fn begin(world: &mut World, session: Session, mut first: Vec<Action>) {
    if first.is_empty() {
        first.push(session.greeting());
    }
    world.insert_resource(Tutor(session));
    world.write_message_batch(first.into_iter().map(Act));
}

/// Running clocks need this, and so does a review that falls due while the window is open.
fn tell_the_time(tutor: Res<Tutor>, mut actions: MessageWriter<Act>) {
    let elapsed = Timestamp::now().0.abs_diff(tutor.now().0);
    if elapsed > if tutor.has_running_clock() { 0 } else { 60 } {
        actions.write(Act(Action::Tick));
    }
}

fn run_game_clock(tutor: Res<Tutor>, time: Res<Time<Real>>, mut actions: MessageWriter<Act>) {
    if tutor.has_running_game_clock() {
        actions.write(Act(Action::Elapse(time.delta())));
    }
}

fn apply_actions(
    mut actions: MessageReader<Act>,
    mut tutor: ResMut<Tutor>,
    mut events: MessageWriter<Happened>,
    mut awake: ResMut<Awake>,
) {
    for Act(action) in actions.read() {
        let happened = tutor.0.act(action.clone(), Timestamp::now());
        // A running clock alone must not keep the window drawing.
        if !happened.is_empty() || !matches!(action, Action::Elapse(_)) {
            awake.stay();
        }
        events.write_batch(happened.into_iter().map(Happened));
    }
}

fn work(
    mut tutor: ResMut<Tutor>,
    time: Res<Time<Real>>,
    playback: Res<Playback>,
    mut events: ParamSet<(MessageReader<Happened>, MessageWriter<Happened>)>,
    mut awake: ResMut<Awake>,
) {
    // In a game, a move is seen to land before anybody answers it.
    let has_news = events.p0().read().count() > 0;
    if matches!(tutor.screen(), Screen::Table(_)) && (has_news || playback.is_playing()) {
        return;
    }
    let (start, allowed) = (Instant::now(), (time.delta() / 2).clamp(LEAST_WORK, MOST_WORK));
    while tutor.is_busy() && start.elapsed() < allowed {
        let happened = tutor.0.work();
        awake.stay();
        if !happened.is_empty() {
            events.p1().write_batch(happened.into_iter().map(Happened));
            break;
        }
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
        Screen::Menu(Menu::Play(_)) => Page::Play,
        Screen::Menu(Menu::Brought(_)) => Page::Brought,
        Screen::Menu(Menu::Teach) => Page::Teach,
        Screen::Menu(Menu::Slides) => Page::Slides,
        Screen::Menu(Menu::Worksheets) => Page::Worksheets,
        Screen::Menu(Menu::Import) => Page::Import,
        Screen::Menu(Menu::Pupils) => Page::Pupils,
        Screen::Menu(Menu::Report) => Page::Report,
        Screen::Show(_) => Page::Show,
        Screen::Editor(_) => Page::Editor,
        Screen::Setup(_) => Page::Setup,
        Screen::Table(_) => Page::Table,
        Screen::Study(_) => Page::Study,
        Screen::Aside { page: Aside::Reference(_), .. } => Page::Reference,
        Screen::Aside { page: Aside::Settings, .. } => Page::Settings,
        Screen::Menu(Menu::Links) => Page::Links,
    };
    if page != **shown {
        // Turned at once rather than next frame, so that no frame shows an empty page.
        commands.queue(move |world: &mut World| {
            world.resource_mut::<NextState<Page>>().set(page);
            world.run_schedule(StateTransition);
        });
    }
}
