//! What a class of the term adds to a presentation: its phases, and a timer for two of them.

use serde::{Deserialize, Serialize};

use super::Presentation;
use crate::lesson::{ClassPlan, Lesson, Phase, Step};
use crate::progress::Timestamp;
use crate::session::route::Source;
use crate::session::{Event, Screen, Session};

/// In seconds.
const LONGEST: u64 = 99 * 60;

/// What a presenter does with the timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimerAction {
    Start,
    Pause,
    AddMinute,
    Reset,
}

/// Counts a phase's time down. It runs on while other slides are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    phase: Phase,
    /// Those that were left when it last started or stopped.
    seconds: u64,
    started: Option<Timestamp>,
}

impl Timer {
    pub fn seconds_left(self, now: Timestamp) -> u64 {
        self.seconds.saturating_sub(self.started.map_or(0, |it| now.0.saturating_sub(it.0)))
    }

    pub fn is_running(self) -> bool {
        self.started.is_some()
    }
}

impl Presentation {
    pub(in crate::session) fn of_class(
        class: &ClassPlan,
        slides: Vec<(Phase, Step)>,
        source: Source,
    ) -> (Box<Self>, Vec<Event>) {
        let (phases, steps) = slides.into_iter().unzip();
        let (mut presentation, events) = Self::open(Lesson::new(class.heading(), steps), source);
        presentation.phases = phases;
        (presentation, events)
    }

    /// The class that is being given, and the phase of it that this slide belongs to.
    pub fn class(&self) -> Option<(&'static ClassPlan, Phase)> {
        let Source::Class(number) = self.source else { return None };
        ClassPlan::numbered(number).zip(self.phases.get(self.slide).copied())
    }

    /// This slide's, where it has one.
    pub fn shown_timer(&self) -> Option<Timer> {
        let (class, phase) =
            self.class().filter(|it| matches!(it.1, Phase::Boards | Phase::Practice))?;
        let fresh = Timer { phase, seconds: 60 * class.minutes(phase) as u64, started: None };
        Some(self.timer.filter(|it| it.phase == phase).unwrap_or(fresh))
    }

    pub(super) fn act_on_timer(&mut self, action: TimerAction, now: Timestamp) {
        let Some(timer) = self.shown_timer() else { return };
        let (seconds, running) = (timer.seconds_left(now), Some(now));
        self.timer = match action {
            TimerAction::Start => {
                Some(Timer { seconds, started: running.filter(|_| seconds > 0), ..timer })
            }
            TimerAction::Pause => Some(Timer { seconds, started: None, ..timer }),
            TimerAction::AddMinute => {
                let started = running.filter(|_| timer.is_running() || seconds == 0);
                Some(Timer { seconds: seconds.saturating_add(60).min(LONGEST), started, ..timer })
            }
            TimerAction::Reset => None,
        };
    }
}

impl Session {
    pub(in crate::session) fn has_running_timer(&self) -> bool {
        matches!(self.screen(), Screen::Presentation(it) if it.timer.is_some_and(Timer::is_running))
    }

    /// Once, when it has run out.
    pub(in crate::session) fn ring_timer(&mut self) {
        let now = self.now();
        if let Screen::Presentation(presentation) = self.stack.top_mut()
            && let Some(timer) = presentation.timer.as_mut().filter(|it| it.is_running())
            && timer.seconds_left(now) == 0
        {
            (timer.seconds, timer.started) = (0, None);
            self.events.push(Event::TimeIsUp);
        }
    }
}
