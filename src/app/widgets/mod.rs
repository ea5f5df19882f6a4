//! The widgets that a view is painted with.

mod access;
mod button;
mod cards;
mod fields;
mod grid;
mod pictures;
mod places;
mod scripts;
mod style;
mod text;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, LayerId, Ui, UiBuilder};

#[cfg(any(test, target_family = "wasm"))]
pub use access::button_id;
pub use access::{bounds, scroll_by_keys, square_id};
pub use button::TARGET;
pub use cards::card;
pub use pictures::{
    paint_art, paint_diagram, paint_hand, paint_icon, paint_meter, paint_picture, paint_piece,
    paint_stars,
};
pub use places::Places;
#[cfg(target_family = "wasm")]
pub use scripts::is_foreign;
pub use style::apply_style;

use super::awake::Awake;
use super::layout::Layout;
use super::model::Act;
use super::playback::CurrentView;
use super::pointer::PointedAt;
use super::voice::Speaking;
use crate::session::Action;
use crate::words;

/// What every widget needs. A widget sends actions, and nothing else.
#[derive(SystemParam)]
pub struct Widgets<'w, 's> {
    pub layout: Res<'w, Layout>,
    pub view: Res<'w, CurrentView>,
    contexts: EguiContexts<'w, 's>,
    actions: MessageWriter<'w, Act>,
    pointed_at: ResMut<'w, PointedAt>,
    awake: ResMut<'w, Awake>,
    speaking: Res<'w, Speaking>,
    places: Option<Res<'w, Places>>,
}

impl Widgets<'_, '_> {
    /// A `Ui` that fills `rect`.
    pub fn region(&mut self, name: &str, rect: egui::Rect) -> Result<Ui> {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
        let mut ui = Ui::new(self.contexts.ctx_mut()?.clone(), egui::Id::new(name), builder);
        ui.set_clip_rect(self.layout.window);
        ui.spacing_mut().item_spacing = egui::Vec2::splat(self.gap());
        Ok(ui)
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.actions.write(Act::of(action));
        self.awake.stay();
    }

    /// Whether `value` differs from the one last given under `name`, or none was given last frame.
    pub fn is_new<T: Clone + PartialEq + Send + Sync + 'static>(
        &self,
        ui: &Ui,
        name: &str,
        value: T,
    ) -> bool {
        let (id, frame) = (egui::Id::new(name), ui.ctx().cumulative_frame_nr());
        let last = ui.data(|data| data.get_temp::<(T, u64)>(id));
        ui.data_mut(|data| _ = data.insert_temp(id, (value.clone(), frame)));
        last.is_none_or(|(last, when)| last != value || when + 1 < frame)
    }

    /// `is_stop` tells whether Tab stops at it.
    pub fn note_place(
        &self,
        ui: &Ui,
        id: impl FnOnce() -> egui::Id,
        rect: egui::Rect,
        is_stop: bool,
    ) {
        if self.places.is_some() {
            Places::note(ui, id(), rect, is_stop);
        }
    }

    /// Whether the voice is saying this just now.
    pub fn is_being_said(&self, text: &words::Message) -> bool {
        self.speaking.0.as_ref().is_some_and(|it| *it == self.say(text))
    }

    /// The space between cards and between buttons.
    pub fn gap(&self) -> f32 {
        self.sized(12.0, 6.0)
    }

    pub fn sized<T>(&self, usual: T, compact: T) -> T {
        if self.layout.is_compact { compact } else { usual }
    }
}
