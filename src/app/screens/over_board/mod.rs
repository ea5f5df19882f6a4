//! What egui draws over the board, on every page that has one.

mod coordinates;
mod keyboard;
mod promotion;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::tutor::AtBoard;

pub fn plugin(app: &mut App) {
    let systems = (coordinates::draw_coordinates, keyboard::draw_squares, promotion::draw_picker);
    app.add_systems(
        EguiPrimaryContextPass,
        systems.chain().run_if(in_state(AtBoard)).in_set(super::Tier::Board),
    )
    .init_resource::<keyboard::Cursor>()
    .add_systems(EguiPrimaryContextPass, keyboard::notice_keys.before(super::Tier::Board));
}
