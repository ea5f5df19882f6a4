//! The board for keyboards and screen readers: a cursor, typed moves, and a name for each square.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::accesskit::{self, Role};
use bevy_egui::egui::{self, Color32, EventFilter, FocusDirection, Id, Key, Rect, Sense};
use bevy_egui::egui::{StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::kit::{Kit, Type, bounds};
use crate::app::palette::{Themed, board};
use crate::app::playback::Shown;
use crate::app::tutor::Tutor;
use crate::board::{Controls, Feedback, Input};
use crate::lesson::Standing;
use crate::rules::{Color, File, Rank, Square};
use crate::session::{Action, Screen};
use crate::words::{self, msg};

const LONGEST_LINE: usize = 24;
const ARROWS: [(Key, i8, i8); 4] = [
    (Key::ArrowLeft, -1, 0),
    (Key::ArrowRight, 1, 0),
    (Key::ArrowUp, 0, 1),
    (Key::ArrowDown, 0, -1),
];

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

fn id(square: Square) -> Id {
    Id::new(("square", square))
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
    mut kit: Kit,
    tutor: Res<Tutor>,
    shown: Res<Shown>,
    mut cursor: ResMut<Cursor>,
) -> Result {
    let (layout, kit) = (*kit.layout, &mut kit);
    let ui = &kit.region("squares", layout.squares)?;
    let controls =
        tutor.screen().board().and_then(|board| board.controls).unwrap_or(Controls::None);
    if kit.is_new(ui, "cursor", tutor.visit().map(|visit| visit.runner.step().id.clone())) {
        let own = shown.scene.placement.side(shown.look.orientation);
        (cursor.square, cursor.typed) = (own.next_square().unwrap_or(Square::D4), String::new());
    }
    let focus = ui.memory(|memory| memory.focused());
    let had_focus = Square::ALL.into_iter().any(|square| focus == Some(id(square)));
    // In a presentation, every key is the teacher's until Tab leads to the board.
    let is_free = !matches!(tutor.screen(), Screen::Show(_)) && !ui.ctx().text_edit_focused();
    let mut wants_focus = had_focus || (is_free && focus.is_none() && cursor.is_in_use);
    if had_focus || is_free {
        wants_focus |= cursor.take_typing(ui, &controls);
    }
    if had_focus || (wants_focus && !matches!(tutor.screen(), Screen::Table(_) | Screen::Study(_)))
    {
        cursor.follow_arrows(ui, shown.look.orientation);
    }
    let is_asked =
        |square, action| ui.input(|input| input.has_accesskit_action_request(id(square), action));
    let clicked =
        Square::ALL.into_iter().find(|&square| is_asked(square, accesskit::Action::Click));
    if let Some(square) = Square::ALL
        .into_iter()
        .find(|&square| is_asked(square, accesskit::Action::Focus))
        .or(clicked)
    {
        (cursor.square, wants_focus) = (square, true);
    }
    let is_pressed = |key| had_focus && ui.input(|input| input.key_pressed(key));
    if !cursor.typed.is_empty() && ui.input(|input| input.key_pressed(Key::Enter)) {
        submit(kit, std::mem::take(&mut cursor.typed).trim(), &controls);
    } else if is_pressed(Key::Enter)
        && tutor.visit().is_some_and(|visit| visit.runner.standing() != Standing::Working)
    {
        kit.act(Action::Next);
    } else if clicked.is_some()
        || (cursor.typed.is_empty() && (is_pressed(Key::Enter) || is_pressed(Key::Space)))
    {
        kit.act(Action::Input(Input::Click(cursor.square)));
    }
    if wants_focus && focus != Some(id(cursor.square)) {
        ui.memory_mut(|memory| {
            memory.request_focus(id(cursor.square));
            // Or the key that brought the focus here would take it further.
            memory.move_focus(FocusDirection::None);
        });
    }
    name_squares(kit, ui, &shown, &controls, cursor.square);
    if ui.memory(|memory| memory.has_focus(id(cursor.square))) {
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(cursor.square), arrows));
        cursor.is_in_use = true;
        cursor.paint(kit, ui, shown.look.orientation);
    }
    Ok(())
}

impl Cursor {
    /// Tells whether anything was typed. A digit that starts a line is the number of an answer.
    fn take_typing(&mut self, ui: &Ui, controls: &Controls) -> bool {
        if matches!(controls, Controls::None | Controls::Choices(_)) {
            self.typed.clear();
            return false;
        }
        let before = self.typed.clone();
        ui.input(|input| {
            for event in &input.events {
                match event {
                    egui::Event::Text(text)
                        if self.typed.len() < LONGEST_LINE
                            && (!self.typed.is_empty()
                                || text.starts_with(|c: char| c.is_alphabetic() || c == '0')) =>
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

    fn follow_arrows(&mut self, ui: &Ui, view: Color) {
        let facing = if view == Color::White { 1 } else { -1 };
        for (key, right, up) in ARROWS {
            for _ in 0..ui.input(|input| input.num_presses(key)) {
                self.square =
                    self.square.try_offset(right * facing, up * facing).unwrap_or(self.square);
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
    }

    /// In black and white, so that it shows on any square. What is typed stands on the frame.
    fn paint(&self, kit: &Kit, ui: &Ui, view: Color) {
        let rect = cell(kit, self.square, view);
        ui.painter().rect_stroke(rect, 4, (7.0, Color32::WHITE), StrokeKind::Inside);
        ui.painter().rect_stroke(rect.shrink(1.5), 3, (4.0, Color32::BLACK), StrokeKind::Inside);
        let (text, kind) = match self.typed.is_empty() {
            true => (msg!("cursor-help"), Type::Tiny),
            false => (words::Message::Written(format!("{}_", self.typed)), Type::Prompt),
        };
        let line = kit.galley(ui, &text, kind, kit.layout.squares.width(), 1);
        let centre = kit.layout.frame.center_top().lerp(kit.layout.squares.center_top(), 0.5);
        let pill = Rect::from_center_size(centre, line.size() + vec2(20.0, 2.0));
        ui.painter().rect(pill, 8, ui.palette().card, (1.0, board::FRAME), StrokeKind::Outside);
        ui.painter().galley(centre - line.size() / 2.0, line, ui.palette().text);
    }
}

fn submit(kit: &mut Kit, line: &str, controls: &Controls) {
    match controls.read(line, &kit.words) {
        Some(inputs) => inputs.into_iter().for_each(|input| kit.act(Action::Input(input))),
        None => kit.act(Action::Announce(Feedback::neutral(msg!("terminal-type-squares")))),
    }
}

fn cell(kit: &Kit, square: Square, view: Color) -> Rect {
    Rect::from_center_size(
        kit.layout.square_centre(square, view),
        egui::Vec2::splat(kit.layout.square_size()),
    )
}

/// In reading order. Only the cursor's square is a stop for Tab.
fn name_squares(
    kit: &Kit,
    ui: &Ui,
    Shown { scene, look }: &Shown,
    controls: &Controls,
    cursor: Square,
) {
    kit.describe(ui, kit.layout.frame, &scene.description(), |_| {});
    let rows =
        Rank::ALL.into_iter().rev().flat_map(|rank| File::ALL.map(|file| Square::new(file, rank)));
    for square in rows
        .map(|it| if look.orientation == Color::White { it } else { it.flip_rank().flip_file() })
    {
        let is_held =
            matches!(controls, Controls::Moves { selected, .. } if *selected == Some(square));
        let name = || match scene.square_name(square) {
            name if is_held => kit.say(&msg!("square-held", name = name)),
            name => kit.say(&name),
        };
        let rect = cell(kit, square, look.orientation);
        if square == cursor {
            let response = ui.interact(rect, id(square), Sense::focusable_noninteractive());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
        }
        ui.ctx().accesskit_node_builder(id(square), |node| {
            node.set_role(Role::Button);
            node.set_label(name());
            node.set_bounds(bounds(rect));
            node.add_action(accesskit::Action::Click);
            node.add_action(accesskit::Action::Focus);
        });
    }
}
