//! The widgets that screens are made of.

mod access;
mod button;
mod cards;
mod fields;
mod pictures;
mod scripts;
mod style;
mod text;
mod tiles;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, LayerId, Ui, UiBuilder};

#[cfg(test)]
pub use access::button_id;
pub use access::{bounds, scroll_by_keys};
pub use button::{Button, Emphasis, TARGET};
pub use cards::card;
pub use pictures::{
    paint_art, paint_icon, paint_meter, paint_mini_board, paint_piece, paint_stars,
};
pub use style::{Type, apply_style};

use super::board::PointedAt;
use super::errands::Errand;
use super::layout::Layout;
use super::speech::Speech;
use super::tutor::Act;
use super::voice::Narration;
use super::workarounds::Awake;
use crate::session::Action;

/// What a widget sends.
#[derive(Clone, Debug)]
pub enum Command {
    Session(Action),
    Desktop(Errand),
    /// The page sees for itself that the widget was pressed.
    Nothing,
}

impl Command {
    pub fn send(self, actions: &mut MessageWriter<Act>, errands: &mut MessageWriter<Errand>) {
        match self {
            Self::Session(action) => _ = actions.write(Act(action)),
            Self::Desktop(errand) => _ = errands.write(errand),
            Self::Nothing => {}
        }
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Session(action)
    }
}

impl From<Errand> for Command {
    fn from(errand: Errand) -> Self {
        Self::Desktop(errand)
    }
}

/// What every widget needs.
#[derive(SystemParam)]
pub struct Kit<'w, 's> {
    pub layout: Res<'w, Layout>,
    contexts: EguiContexts<'w, 's>,
    pub words: Res<'w, Speech>,
    actions: MessageWriter<'w, Act>,
    errands: MessageWriter<'w, Errand>,
    pointed_at: ResMut<'w, PointedAt>,
    narration: ResMut<'w, Narration>,
    awake: ResMut<'w, Awake>,
}

impl Kit<'_, '_> {
    /// A `Ui` that fills `rect`.
    pub fn region(&mut self, name: &str, rect: egui::Rect) -> Result<Ui> {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
        let mut ui = Ui::new(self.contexts.ctx_mut()?.clone(), egui::Id::new(name), builder);
        ui.set_clip_rect(self.layout.window);
        ui.spacing_mut().item_spacing = egui::Vec2::splat(self.gap());
        Ok(ui)
    }

    pub fn act(&mut self, command: impl Into<Command>) {
        command.into().send(&mut self.actions, &mut self.errands);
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

    /// The space between cards and between buttons.
    pub fn gap(&self) -> f32 {
        self.sized(12.0, 6.0)
    }

    pub fn sized<T>(&self, usual: T, compact: T) -> T {
        if self.layout.is_compact { compact } else { usual }
    }
}

pub fn is_number_pressed(ui: &Ui, number: usize) -> bool {
    egui::Key::from_name(&number.to_string())
        .is_some_and(|key| ui.input(|input| input.key_pressed(key)))
}
