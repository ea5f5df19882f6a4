//! Plays the session's frames in time, and keeps the view that goes with the frame.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::Phase;
use super::awake::Awake;
use super::model::{Happened, Model};
use crate::board::{BoardView, Frame, Look, Scene};
use crate::rules::Color;
use crate::session::view::Playing;
use crate::session::{Event, Session, View};
use crate::words::{self, Words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .insert_resource(ShownBoard(BoardView::new(
            Scene::default(),
            Look::from(Color::White),
            None,
        )))
        .add_systems(Update, advance.in_set(Phase::Animate))
        .add_systems(Update, (take_frames, show).chain().in_set(Phase::View));
}

/// All that is on the screen in this frame. It is what painters read, in place of the session.
#[derive(Resource, Deref)]
pub struct CurrentView {
    #[deref]
    view: View,
    pub words: Arc<Words>,
}

/// The board of the view, or of the last view that had one.
#[derive(Resource, Deref, PartialEq)]
pub struct ShownBoard(BoardView);

impl CurrentView {
    pub fn of(session: &Session) -> Self {
        Self { view: session.view(), words: Arc::clone(session.words()) }
    }
}

/// The animation that is being played.
#[derive(Resource, Default)]
pub struct Playback {
    frames: VecDeque<Frame>,
    seconds_on_frame: f32,
    is_captioned: bool,
    last_caption: Option<words::Message>,
}

impl Playback {
    /// Input never waits for an animation.
    pub fn skip(&mut self) {
        *self = Self::default();
    }

    pub fn is_playing(&self) -> bool {
        !self.frames.is_empty()
    }

    fn playing(&self) -> Option<Playing<'_>> {
        let frame = self.frames.front()?;
        let caption = frame.caption.as_ref().or(self.last_caption.as_ref());
        Some(Playing { frame, is_captioned: self.is_captioned, caption })
    }
}

fn advance(
    time: Res<Time>,
    model: Res<Model>,
    mut playback: ResMut<Playback>,
    mut awake: ResMut<Awake>,
) {
    let Some(due) = playback.frames.front().map(|frame| frame.seconds(model.words())) else {
        return;
    };
    playback.seconds_on_frame += time.delta_secs();
    if playback.seconds_on_frame >= due {
        let caption = playback.frames.pop_front().and_then(|frame| frame.caption);
        playback.last_caption = caption.or(playback.last_caption.take());
        playback.seconds_on_frame = 0.0;
    }
    awake.stay();
}

fn take_frames(mut events: MessageReader<Happened>, mut playback: ResMut<Playback>) {
    for event in events.read() {
        if let Happened(Event::Played(frames)) = event {
            let is_captioned = frames.iter().any(|frame| frame.caption.is_some());
            *playback = Playback { frames: frames.clone().into(), is_captioned, ..default() };
        }
    }
}

fn show(
    model: Res<Model>,
    mut playback: ResMut<Playback>,
    mut current: ResMut<CurrentView>,
    mut shown: ResMut<ShownBoard>,
) {
    if !model.is_changed() && !playback.is_changed() {
        return;
    }
    let view = model.view_while(playback.playing());
    match &view.board {
        Some(board) => _ = shown.set_if_neq(ShownBoard(board.clone())),
        None => playback.skip(),
    }
    *current = CurrentView { view, words: Arc::clone(model.words()) };
}
