//! What counts as a press, and which of several fingers is the pointer. bevy_egui takes the first,
//! so a resting palm would lock every finger out.

use std::mem;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Event, Modifiers, PointerButton, Pos2, TouchId, TouchPhase};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use super::Phase;
use super::awake::Awake;
use super::playback::CurrentView;
use super::pointer::{FINGER, Hand};

/// On a young child's screen, what lies still for longer than this is a palm.
const LONGEST_TAP: Duration = Duration::from_millis(2500);

pub fn plugin(app: &mut App) {
    let systems = (choose_finger, one_place_a_frame)
        .chain()
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, systems).add_systems(Update, forgive_presses.in_set(Phase::Draw));
}

/// A slow or unsteady finger still presses a button, and a small one may slip further.
fn forgive_presses(view: Res<CurrentView>, mut context: Single<&mut EguiContext>) {
    context.get_mut().options_mut(|options| {
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = if view.is_young() { 24.0 } else { 12.0 };
    });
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
    (hand, view): (Res<Hand>, Res<CurrentView>),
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
        let has_rested = |it: &Finger| {
            view.is_young()
                && time.elapsed() - it.since > LONGEST_TAP
                && it.at.distance(pos) < FINGER
        };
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

/// egui takes a frame's press or release to be wherever the pointer is at the frame's end. So that a
/// slow computer loses none, what the pointer does after it has left that place waits for the next frame.
fn one_place_a_frame(
    mut input: Single<&mut EguiInput>,
    mut waiting: Local<Vec<Event>>,
    mut awake: ResMut<Awake>,
) {
    let mut pressed_at = None;
    for event in mem::take(&mut *waiting).into_iter().chain(mem::take(&mut input.events)) {
        let (Event::PointerMoved(pos)
        | Event::PointerButton { pos, .. }
        | Event::Touch { pos, .. }) = event
        else {
            let is_behind = event == Event::PointerGone && !waiting.is_empty();
            if is_behind {
                waiting.push(event)
            } else {
                input.events.push(event)
            }
            continue;
        };
        if !waiting.is_empty() || pressed_at.is_some_and(|it| it != pos) {
            waiting.push(event);
            awake.stay();
        } else {
            pressed_at = pressed_at.or(matches!(event, Event::PointerButton { .. }).then_some(pos));
            input.events.push(event);
        }
    }
}
