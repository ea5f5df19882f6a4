//! Plays the session's frames in time, and then rests on its present scene.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Phase;
use super::speech::Speech;
use super::tutor::{Happened, Tutor};
use super::workarounds::Awake;
use crate::board::{Feedback, Frame, Look, Pace, Scene};
use crate::rules::Color;
use crate::session::{Board, Event};
use crate::words::{self, Words};

/// About the speed of a child who reads well.
const SECONDS_PER_LETTER: f32 = 0.05;

pub fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .insert_resource(Shown { scene: Scene::default(), look: Look::from(Color::White) })
        .add_systems(Update, advance.in_set(Phase::Animate))
        .add_systems(Update, (take_frames, show).chain().in_set(Phase::Direct));
}

/// What is on the board at this moment.
#[derive(Resource, PartialEq)]
pub struct Shown {
    pub scene: Scene,
    pub look: Look,
}

#[derive(Resource, Default)]
pub struct Playback {
    frames: VecDeque<Frame>,
    seconds_on_frame: f32,
    /// Captions take the place of the feedback, which would run ahead of the board.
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

    /// What to say just now, given what the runner has to say in the end.
    pub fn feedback(&self, in_the_end: Option<&Feedback>) -> Option<Feedback> {
        match self.frames.front() {
            Some(frame) if self.is_captioned => {
                frame.caption.clone().or(self.last_caption.clone()).map(Feedback::neutral)
            }
            _ => in_the_end.cloned(),
        }
    }
}

fn seconds(frame: &Frame, words: &Words) -> f32 {
    let letters = frame.caption.as_ref().map_or(0, |caption| words.say(caption).chars().count());
    match frame.pace {
        Pace::Beat => 0.4,
        Pace::Glance => 0.6,
        Pace::Follow if letters == 0 => 1.0,
        Pace::Follow => 1.5,
        Pace::Study => (1.0 + letters as f32 * SECONDS_PER_LETTER).max(2.4),
    }
}

fn advance(
    time: Res<Time>,
    words: Res<Speech>,
    mut playback: ResMut<Playback>,
    mut awake: ResMut<Awake>,
) {
    let Some(due) = playback.frames.front().map(|frame| seconds(frame, &words)) else { return };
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

fn show(tutor: Res<Tutor>, mut playback: ResMut<Playback>, mut shown: ResMut<Shown>) {
    let Some(Board { scene, look, .. }) = tutor.screen().board() else { return playback.skip() };
    let scene = playback.frames.front().map_or(scene, |frame| frame.scene.clone());
    shown.set_if_neq(Shown { scene, look });
}
