//! Chooses which of several fingers is the pointer. bevy_egui takes the first, so a resting palm
//! would lock every finger out.

use std::mem;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Event, Modifiers, PointerButton, Pos2, TouchId, TouchPhase};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use super::pointer::{FINGER, Hand};

/// What lies still for longer than this is no tap.
pub const LONGEST_TAP: Duration = Duration::from_millis(1500);

pub fn plugin(app: &mut App) {
    let system =
        choose_finger.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, system);
}

/// The touch that is the pointer, with where and when it began.
#[derive(Clone, Copy)]
struct Finger {
    id: TouchId,
    at: Pos2,
    since: Duration,
}

/// The latest touch takes over, unless a piece is on its way.
fn choose_finger(
    mut input: Single<&mut EguiInput>,
    hand: Res<Hand>,
    time: Res<Time<Real>>,
    mut finger: Local<Option<Finger>>,
) {
    let mut is_after_a_touch = false;
    for event in mem::take(&mut input.events) {
        let Event::Touch { device_id, id, phase, pos, force } = event else {
            is_after_a_touch &= matches!(
                event,
                Event::PointerMoved(_) | Event::PointerButton { .. } | Event::PointerGone
            );
            input.events.extend((!is_after_a_touch).then_some(event));
            continue;
        };
        is_after_a_touch = true;
        let touch = |id, phase| Event::Touch { device_id, id, phase, pos, force };
        let cancel = |it: Finger| [touch(it.id, TouchPhase::Cancel), Event::PointerGone];
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let has_rested =
            |it: &Finger| time.elapsed() - it.since > LONGEST_TAP && it.at.distance(pos) < FINGER;
        match (phase, finger.filter(|it| it.id == id)) {
            (TouchPhase::Start, _) if finger.is_none() || !hand.is_dragging() => {
                let earlier = finger.replace(Finger { id, at: pos, since: time.elapsed() });
                input.events.extend(earlier.into_iter().flat_map(cancel));
                input.events.extend([event, Event::PointerMoved(pos), button(true)]);
            }
            (TouchPhase::Start, _) | (_, None) => {}
            (TouchPhase::Move, Some(_)) => input.events.extend([event, Event::PointerMoved(pos)]),
            (TouchPhase::End, Some(it)) if !has_rested(&it) => {
                *finger = None;
                input.events.extend([event, button(false), Event::PointerGone]);
            }
            (TouchPhase::End | TouchPhase::Cancel, Some(_)) => {
                input.events.extend(finger.take().into_iter().flat_map(cancel))
            }
        }
    }
}
