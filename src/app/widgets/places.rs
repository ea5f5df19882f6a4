//! Where each widget was painted, for a page that lays its own elements over them.

use std::collections::HashMap;

use bevy::prelude::Resource;
use bevy_egui::egui::{Context, Id, Rect, Ui};

/// The widgets of this frame. They are noted only where this resource exists.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Places(pub HashMap<Id, Place>);

/// Where one widget is.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub rect: Rect,
    /// The part of the window in which it can be seen.
    pub clip: Rect,
    /// Tab stops at it.
    pub is_stop: bool,
}

impl Places {
    /// They are kept in egui's memory while a frame is painted, since widgets only read their resources.
    pub fn note(ui: &Ui, id: Id, rect: Rect, is_stop: bool) {
        let place = Place { rect, clip: ui.clip_rect(), is_stop };
        ui.data_mut(|data| {
            _ = data.get_temp_mut_or_default::<Self>(Id::NULL).0.entry(id).or_insert(place)
        });
    }

    /// Gives those noted since the last call.
    pub fn take(context: &Context) -> Self {
        context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
    }
}
