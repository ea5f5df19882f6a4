//! Turns presses on the board into clicks and drags.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::{self, PointerButton, Pos2, TouchPhase};

use super::Phase;
use super::layout::Layout;
use super::model::Act;
use super::playback::Playback;
use crate::app::playback::CurrentView;
use crate::board::{BoardView, Controls, Input};
use crate::rules::{Attempt, BitBoard, Color, Square};
use crate::session::{Action, BoardAction, EditAction, SlideAction};

pub const DOUBLE_TAP: Duration = Duration::from_millis(550);
/// How far apart the two taps of a double tap may be, in points.
pub const FINGER: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .init_resource::<PointedAt>()
        .add_systems(Update, follow_pointer.in_set(Phase::Input));
}

/// What the pointer is doing on the board, while its button is down.
#[derive(Resource, Default)]
pub struct Hand(Option<Press>);

/// The square whose name the pointer is on, in the panel.
#[derive(Resource, Default, PartialEq)]
pub struct PointedAt(pub Option<Square>);

/// A button that went down on a square, and where the pointer is now.
#[derive(Clone, Copy)]
struct Press {
    square: Square,
    button: PointerButton,
    holds_piece: bool,
    began_at: Pos2,
    at: Pos2,
}

impl Hand {
    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether a piece has been carried some way.
    pub fn is_dragging(&self) -> bool {
        self.0.is_some_and(|press| press.holds_piece && press.began_at.distance(press.at) > FINGER)
    }

    /// The square of the piece that is being carried, and where it is now.
    pub fn carried(&self) -> Option<(Square, Pos2)> {
        self.0.filter(|press| press.holds_piece).map(|press| (press.square, press.at))
    }
}

/// The latest press anywhere in the window.
#[derive(Default)]
struct LastPress {
    at: Pos2,
    time: Duration,
    page: u64,
}

impl LastPress {
    /// Notes this frame's press. Tells whether it is the second of a double tap whose first brought
    /// this board up, which must not count as an answer.
    fn note(&mut self, events: &[egui::Event], time: Duration, page: u64) -> bool {
        let press = |event: &egui::Event| match event {
            egui::Event::PointerButton { pos, pressed: true, .. } => Some(*pos),
            _ => None,
        };
        let Some(at) = events.iter().find_map(press) else { return false };
        let last = std::mem::replace(self, Self { at, time, page });
        last.page != page && time - last.time < DOUBLE_TAP && last.at.distance(at) < FINGER
    }
}

/// Reads egui's events, not Bevy's: they are in order, in points, and include touch.
fn follow_pointer(
    input: Single<&EguiInput>,
    view: Res<CurrentView>,
    layout: Res<Layout>,
    (time, mut last): (Res<Time<Real>>, Local<LastPress>),
    mut hand: ResMut<Hand>,
    mut playback: ResMut<Playback>,
    mut actions: MessageWriter<Act>,
) {
    if last.note(&input.events, time.elapsed(), view.page.number) {
        return;
    }
    let Some(BoardView { controls: Some(controls), look, .. }) = &view.board else {
        return hand.0 = None;
    };
    let pieces = match *controls {
        // The promotion picker has the pointer.
        Controls::Moves { promoting: Some(_), .. } => return hand.0 = None,
        // With a piece selected, a press on an enemy aims at it rather than picks it up.
        Controls::Moves { position, side, selected: Some(_), .. } => {
            position.placement().side(side)
        }
        Controls::Moves { position, .. } => position.placement().occupied(),
        Controls::Arranging(pieces) => pieces,
        _ => default(),
    };
    let square_at = |point, held: Option<Press>| match view.is_young() {
        true => aimed_at(&layout, point, look.orientation, controls, held),
        false => layout.square_at(point, look.orientation),
    };
    for event in &input.events {
        match *event {
            egui::Event::PointerButton { pos, button, pressed: true, .. } => {
                let holds = |square| button == PointerButton::Primary && pieces.has(square);
                // A second button lets go of whatever the first holds.
                actions.write_batch(
                    hand.carried().map(|(from, _)| Act(BoardAction::Touch(from).into())),
                );
                let square = square_at(pos, None)
                    .filter(|_| hand.0.is_none_or(|press| press.button == button));
                hand.0 = square.map(|square| Press {
                    square,
                    button,
                    holds_piece: holds(square),
                    began_at: pos,
                    at: pos,
                });
                if hand.carried().is_some() {
                    playback.skip();
                }
            }
            egui::Event::PointerButton { pos, .. } => {
                let action = match hand.0.take() {
                    Some(press) => press.ending_on(square_at(pos, Some(press)), controls),
                    // A young child drags the piece from its picture. A reader's tray sees to its own.
                    None if view.is_young()
                        && matches!(controls, Controls::Tray { .. })
                        && layout.panel.contains(last.at) =>
                    {
                        square_at(pos, None).map(|to| Input::Click(to).into())
                    }
                    None => None,
                };
                actions.write_batch(action.map(Act));
            }
            egui::Event::PointerMoved(pos) => {
                hand.0 = hand.0.map(|press| Press { at: pos, ..press })
            }
            egui::Event::WindowFocused(false)
            | egui::Event::Touch { phase: TouchPhase::Cancel, .. } => hand.0 = None,
            _ => {}
        }
    }
}

/// The square that a small hand means. `held` is the press that is ending, if one is.
fn aimed_at(
    layout: &Layout,
    point: Pos2,
    orientation: Color,
    controls: &Controls,
    held: Option<Press>,
) -> Option<Square> {
    let likely = match (controls, held) {
        // A tap that slips is still a tap.
        (_, Some(press)) if press.began_at.distance(point) < layout.square_size() / 2.0 => {
            return Some(press.square);
        }
        (Controls::Moves { position, .. }, Some(press)) => position.destinations(press.square),
        (&Controls::Moves { position, side, selected, .. }, None) => {
            selected.map_or(position.placement().side(side), |it| position.destinations(it))
        }
        _ => BitBoard::EMPTY,
    };
    layout.square_near(point, orientation, likely)
}

impl Press {
    fn ending_on(self, to: Option<Square>, controls: &Controls) -> Option<Action> {
        let (from, is_arranging) = (self.square, matches!(controls, Controls::Arranging(_)));
        match (self.button, to) {
            (PointerButton::Primary, Some(to)) if to == from => Some(Input::Click(to).into()),
            (PointerButton::Primary, Some(to))
                if self.holds_piece || *controls == Controls::Drawing =>
            {
                Some(Input::Move(Attempt::new(from, to)).into())
            }
            (PointerButton::Primary, None) | (PointerButton::Secondary, _) if is_arranging => {
                Some(EditAction::Remove(from).into())
            }
            (PointerButton::Primary, None) if self.holds_piece => {
                Some(BoardAction::Touch(from).into())
            }
            (PointerButton::Secondary, Some(to)) => Some(SlideAction::Draw(from, to).into()),
            _ => None,
        }
    }
}
