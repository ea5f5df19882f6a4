//! Short, soft sounds, each a few fading notes.

use std::f32::consts::TAU;

use crate::board::{Outcome, Scene};
use crate::session::Event;

const SAMPLES_PER_SECOND: u32 = 22_050;
const LOUDNESS: f32 = 0.16;
/// Without it a note would start with a click.
const ATTACK_SECONDS: f32 = 0.004;

/// A sound that the board makes. Of two at once, the later in this list is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Move,
    Capture,
    Check,
    Refusal,
    Success,
}

impl Sound {
    /// Each has its start in seconds, its pitch in hertz, and its length in seconds.
    pub fn notes(self) -> &'static [(f32, f32, f32)] {
        match self {
            Self::Move => &[(0.0, 220.0, 0.09), (0.0, 540.0, 0.04)],
            Self::Capture => &[(0.0, 700.0, 0.04), (0.05, 175.0, 0.12), (0.05, 430.0, 0.06)],
            Self::Check => &[(0.0, 220.0, 0.09), (0.07, 784.0, 0.16), (0.17, 784.0, 0.2)],
            Self::Refusal => &[(0.0, 330.0, 0.2), (0.13, 262.0, 0.28)],
            Self::Success => &[(0.0, 523.0, 0.25), (0.09, 659.0, 0.25), (0.18, 784.0, 0.4)],
        }
    }

    /// One channel of 16 bits.
    pub fn wav(self) -> Vec<u8> {
        let seconds =
            self.notes().iter().map(|(start, _, length)| start + length).fold(0.0, f32::max);
        let count = (seconds * SAMPLES_PER_SECOND as f32) as u32;
        let sample = |index: u32| {
            let note = |&(start, pitch, length): &(f32, f32, f32)| {
                let time = (index as f32 / SAMPLES_PER_SECOND as f32 - start).clamp(0.0, length);
                (TAU * pitch * time).sin()
                    * (time / ATTACK_SECONDS).min(1.0)
                    * (1.0 - time / length).powi(3)
            };
            (self.notes().iter().map(note).sum::<f32>() * LOUDNESS * f32::from(i16::MAX)) as i16
        };
        let number = u32::to_le_bytes;
        let header = [
            *b"RIFF",
            number(36 + 2 * count),
            *b"WAVE",
            *b"fmt ",
            number(16),
            [1, 0, 1, 0],
            number(SAMPLES_PER_SECOND),
            number(2 * SAMPLES_PER_SECOND),
            [2, 0, 16, 0],
            *b"data",
            number(2 * count),
        ];
        header
            .into_iter()
            .flatten()
            .chain((0..count).map(sample).flat_map(i16::to_le_bytes))
            .collect()
    }

    /// That of a board which has changed, with the events that changed it.
    pub fn of<'a>(
        before: &Scene,
        now: &Scene,
        events: impl IntoIterator<Item = &'a Event>,
    ) -> Option<Self> {
        events.into_iter().fold(Self::of_change(before, now), |sound, event| match event {
            Event::BoardBegan => None,
            Event::Judged(Outcome::Solved(_)) | Event::Won | Event::TimeIsUp => Some(Self::Success),
            Event::Judged(Outcome::Refused { .. }) => sound.max(Some(Self::Refusal)),
            _ => sound,
        })
    }

    fn of_change(before: &Scene, now: &Scene) -> Option<Self> {
        if now.last_move.is_none() || now.placement == before.placement {
            None
        } else if now.check.is_some() {
            Some(Self::Check)
        } else if now.placement.occupied().len() < before.placement.occupied().len() {
            Some(Self::Capture)
        } else {
            Some(Self::Move)
        }
    }
}
