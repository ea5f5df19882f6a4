//! The board for keyboards and screen readers: a cursor, typed moves, and a name for each square.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::accesskit::{self, Role};
use bevy_egui::egui::{self, Color32, EventFilter, FocusDirection, Key, Rect, Sense};
use bevy_egui::egui::{StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::palette::{Themed, board};
use crate::app::playback::{CurrentView, ShownBoard};
use crate::app::widgets::{Widgets, bounds, square_id};
use crate::board::{BoardView, Controls, Input};
use crate::rules::{Color, File, Rank, Square};
use crate::session::Action;
use crate::session::view::{self, PageId, TextStyle};
use crate::words::{self, msg};

const LONGEST_LINE: usize = 24;
const ARROWS: [(Key, i8, i8); 4] = [
    (Key::ArrowLeft, -1, 0),
    (Key::ArrowRight, 1, 0),
    (Key::ArrowUp, 0, 1),
    (Key::ArrowDown, 0, -1),
];

/// The square that the keys are on, and the move that is being typed.
#[derive(Resource)]
pub struct Cursor {
    square: Square,
    typed: String,
    /// Keys, not the pointer, were used last, so the focus comes back to the board when it has nowhere to be.
    pub is_in_use: bool,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { square: Square::D4, typed: String::new(), is_in_use: false }
    }
}

pub fn notice_keys(mut contexts: EguiContexts, mut cursor: ResMut<Cursor>) -> Result {
    contexts.ctx_mut()?.input(|input| {
        for event in &input.events {
            match event {
                egui::Event::PointerButton { .. } | egui::Event::Key { key: Key::Escape, .. } => {
                    (cursor.is_in_use, cursor.typed) = (false, String::new());
                }
                egui::Event::Key { key: Key::Tab | Key::ArrowUp | Key::ArrowDown, .. }
                | egui::Event::AccessKitActionRequest(_) => cursor.is_in_use = true,
                _ => {}
            }
        }
    });
    Ok(())
}

pub fn draw_squares(
    mut widgets: Widgets,
    view: Res<CurrentView>,
    shown: Res<ShownBoard>,
    mut cursor: ResMut<Cursor>,
) -> Result {
    let (squares, widgets) = (widgets.layout.squares, &mut widgets);
    let (ui, orientation) = (&widgets.region("squares", squares)?, shown.look.orientation);
    let controls = shown.controls.as_ref().unwrap_or(&Controls::None);
    if widgets.is_new(ui, "cursor", PageId { part: 0, ..view.page }) {
        let own = shown.scene.placement.side(orientation);
        (cursor.square, cursor.typed) = (own.next_square().unwrap_or(Square::D4), String::new());
    }
    let focus = ui.memory(|memory| memory.focused());
    let clicked = asked_for(ui, accesskit::Action::Click);
    let asked = asked_for(ui, accesskit::Action::Focus).or(clicked);
    cursor.square = asked.unwrap_or(cursor.square);
    let had_focus =
        asked.is_some() || Square::ALL.into_iter().any(|square| focus == Some(square_id(square)));
    // In a presentation, every key is the teacher's until Tab leads to the board.
    let is_free = !view.is_for_a_room() && !ui.ctx().text_edit_focused();
    let mut wants_focus = had_focus || (is_free && focus.is_none() && cursor.is_in_use);
    if had_focus || is_free {
        wants_focus |= cursor.take_typing(ui, controls);
    }
    // Until the board has the focus, the arrows step through a list of moves.
    if had_focus || (wants_focus && view.moves.is_none()) {
        cursor.follow_arrows(ui, orientation);
    }
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    let takes_nothing = *controls == Controls::None;
    if !cursor.typed.is_empty() && is_pressed(Key::Enter) {
        widgets.act(Action::Line(std::mem::take(&mut cursor.typed)));
    } else if had_focus
        && is_pressed(Key::Enter)
        && takes_nothing
        && let Some(action) = view.action_for(view::Key::Enter)
    {
        widgets.act(action.clone());
    } else if clicked.is_some()
        || (had_focus
            && cursor.typed.is_empty()
            && (is_pressed(Key::Enter) || is_pressed(Key::Space)))
    {
        widgets.act(Input::Click(cursor.square));
    }
    if wants_focus && focus != Some(square_id(cursor.square)) {
        ui.memory_mut(|memory| {
            memory.request_focus(square_id(cursor.square));
            // Or the key that brought the focus here would take it further.
            memory.move_focus(FocusDirection::None);
        });
    }
    name_squares(widgets, ui, &shown, controls, cursor.square);
    if ui.memory(|memory| memory.has_focus(square_id(cursor.square))) {
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(square_id(cursor.square), arrows));
        cursor.is_in_use = true;
        cursor.paint(widgets, ui, orientation);
    }
    Ok(())
}

/// The square that a screen reader wants this done to.
fn asked_for(ui: &Ui, action: accesskit::Action) -> Option<Square> {
    let is_asked = |&square: &Square| {
        ui.input(|input| input.has_accesskit_action_request(square_id(square), action))
    };
    Square::ALL.into_iter().find(is_asked)
}

impl Cursor {
    /// Digits and Enter belong to a line that has been begun.
    pub fn is_typing(&self, events: &[egui::Event]) -> bool {
        !self.typed.is_empty() || events.contains(&egui::Event::Text("?".to_owned()))
    }

    /// Tells whether anything was typed. A digit that starts a line is the number of an answer.
    fn take_typing(&mut self, ui: &Ui, controls: &Controls) -> bool {
        let takes_moves =
            !matches!(controls, Controls::None | Controls::Choices(_) | Controls::Writing);
        if !takes_moves && !self.typed.starts_with('?') {
            self.typed.clear();
        }
        let starts_a_line = |c: char| c == '?' || takes_moves && (c.is_alphabetic() || c == '0');
        let before = self.typed.clone();
        ui.input(|input| {
            for event in &input.events {
                match event {
                    egui::Event::Text(text)
                        if self.typed.len() < LONGEST_LINE
                            && (!self.typed.is_empty() || text.starts_with(starts_a_line)) =>
                    {
                        self.typed += text
                    }
                    egui::Event::Key { key: Key::Backspace, pressed: true, .. } => {
                        _ = self.typed.pop()
                    }
                    _ => {}
                }
            }
        });
        self.typed != before
    }

    fn follow_arrows(&mut self, ui: &Ui, orientation: Color) {
        let facing = if orientation == Color::White { 1 } else { -1 };
        for (key, right, up) in ARROWS {
            for _ in 0..ui.input(|input| input.num_presses(key)) {
                self.square =
                    self.square.try_offset(right * facing, up * facing).unwrap_or(self.square);
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
    }

    /// In black and white, so that it shows on any square. What is typed stands on the frame.
    fn paint(&self, widgets: &Widgets, ui: &Ui, orientation: Color) {
        let rect = cell(widgets, self.square, orientation);
        ui.painter().rect_stroke(rect, 4, (7.0, Color32::WHITE), StrokeKind::Inside);
        ui.painter().rect_stroke(rect.shrink(1.5), 3, (4.0, Color32::BLACK), StrokeKind::Inside);
        let (text, kind) = match self.typed.is_empty() {
            true => (msg!("cursor-help"), TextStyle::Tiny),
            false => (words::Message::Written(format!("{}_", self.typed)), TextStyle::Prompt),
        };
        let line = widgets.galley(ui, &text, kind, widgets.layout.squares.width(), 1);
        let centre =
            widgets.layout.frame.center_top().lerp(widgets.layout.squares.center_top(), 0.5);
        let pill = Rect::from_center_size(centre, line.size() + vec2(20.0, 2.0));
        ui.painter().rect(pill, 8, ui.palette().card, (1.0, board::FRAME), StrokeKind::Outside);
        ui.painter().galley(centre - line.size() / 2.0, line, ui.palette().text);
    }
}

fn cell(widgets: &Widgets, square: Square, orientation: Color) -> Rect {
    Rect::from_center_size(
        widgets.layout.square_centre(square, orientation),
        egui::Vec2::splat(widgets.layout.square_size()),
    )
}

/// In reading order. Only the cursor's square is a stop for Tab.
fn name_squares(
    widgets: &Widgets,
    ui: &Ui,
    BoardView { scene, look, .. }: &BoardView,
    controls: &Controls,
    cursor: Square,
) {
    widgets.describe(ui, widgets.layout.frame, &scene.description(), |_| {});
    let rows =
        Rank::ALL.into_iter().rev().flat_map(|rank| File::ALL.map(|file| Square::new(file, rank)));
    for square in rows
        .map(|it| if look.orientation == Color::White { it } else { it.flip_rank().flip_file() })
    {
        let is_held =
            matches!(controls, Controls::Moves { selected, .. } if *selected == Some(square));
        let name = || match scene.square_name(square) {
            name if is_held => widgets.say(&msg!("square-held", name = name)),
            name => widgets.say(&name),
        };
        let rect = cell(widgets, square, look.orientation);
        widgets.note_place(ui, || square_id(square), rect, square == cursor);
        if square == cursor {
            let response = ui.interact(rect, square_id(square), Sense::focusable_noninteractive());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
        }
        ui.ctx().accesskit_node_builder(square_id(square), |node| {
            node.set_role(Role::Button);
            node.set_label(name());
            node.set_bounds(bounds(rect));
            node.add_action(accesskit::Action::Click);
            node.add_action(accesskit::Action::Focus);
        });
    }
}
