//! Sends the action of each key that the view has a use for.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{self, Event};

use super::over_board::Cursor;
use crate::app::playback::CurrentView;
use crate::app::widgets::Widgets;
use crate::session::FileAction;
use crate::session::view::Key;

pub fn press_keys(mut widgets: Widgets, view: Res<CurrentView>, cursor: Res<Cursor>) -> Result {
    let ui = widgets.region("keys", widgets.layout.window)?;
    let is_in_field = ui.ctx().text_edit_focused();
    let is_typing = is_in_field
        || view.board.is_some()
            && !view.is_for_a_room()
            && ui.input(|input| cursor.is_typing(&input.events));
    let has_focus = ui.memory(|memory| memory.focused().is_some());
    // Whatever has the focus gets the keys that it may need.
    let is_free = |key: &Key| match key {
        Key::Escape | Key::PageUp | Key::PageDown | Key::Paste => true,
        Key::Digit(_) if !view.is_for_a_room() => !is_typing,
        _ => !has_focus && !is_typing,
    };
    for event in ui.input(|input| input.events.clone()) {
        let action = key_of(&event).filter(is_free).and_then(|key| view.action_for(key));
        match (event, action) {
            // One line is for the field that is being typed in, and a list is for the page.
            (Event::Paste(text), _) if is_in_field && text.trim().lines().count() < 2 => {}
            (Event::Paste(text), Some(_)) => widgets.act(FileAction::Pasted(text)),
            (_, Some(action)) => widgets.act(action.clone()),
            (_, None) => {}
        }
    }
    Ok(())
}

fn key_of(event: &Event) -> Option<Key> {
    let key = match event {
        Event::Paste(_) => return Some(Key::Paste),
        Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command => key,
        _ => return None,
    };
    Some(match key {
        egui::Key::Enter => Key::Enter,
        egui::Key::Space => Key::Space,
        egui::Key::Escape => Key::Escape,
        egui::Key::Backspace => Key::Backspace,
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::PageUp => Key::PageUp,
        egui::Key::PageDown => Key::PageDown,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::F1 => Key::F1,
        other => {
            let sign: char = other.symbol_or_name().parse().ok()?;
            sign.to_digit(10)
                .map_or(Key::Char(sign.to_ascii_lowercase()), |it| Key::Digit(it as usize))
        }
    })
}
