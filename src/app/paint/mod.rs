//! Paints the view with egui. Nothing here knows which screen it is painting.

mod answers;
mod big_buttons;
mod blocks;
mod buttons;
mod cards;
mod class;
mod frames;
mod header;
mod home;
mod keys;
mod moves;
mod notice;
mod over_board;
mod players;
mod review;
mod road;
mod speech;
mod steps;
mod table;
mod tiles;
mod type_ahead;
mod young;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

#[cfg(target_family = "wasm")]
pub use type_ahead::HoldBackKeys;

use super::playback::CurrentView;
use super::widgets::apply_style;
use super::{Phase, Tier};
use crate::app::widgets::Places;

pub fn plugin(app: &mut App) {
    let painters = (
        keys::press_keys.in_set(Tier::Keys),
        frames::paint.in_set(Tier::Page),
        header::paint.in_set(Tier::Header),
        collect_places.run_if(resource_exists::<Places>).in_set(Tier::Places),
    );
    app.add_systems(Update, (apply_style, drop_focus).in_set(Phase::Draw))
        .add_systems(EguiPrimaryContextPass, painters)
        .add_plugins((over_board::plugin, type_ahead::plugin));
}

/// On a new kind of page, Tab starts from the top.
fn drop_focus(
    view: Res<CurrentView>,
    mut context: Single<&mut EguiContext>,
    mut before: Local<&'static str>,
) {
    if std::mem::replace(&mut *before, view.page.name) != view.page.name {
        context.get_mut().memory_mut(|memory| memory.stop_text_input());
    }
}

fn collect_places(mut context: Single<&mut EguiContext>, mut places: ResMut<Places>) {
    places.set_if_neq(Places::take(context.get_mut()));
}
