//! What egui draws over the board, on every page that has one.

mod coordinates;
mod promotion;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::tutor::AtBoard;

pub fn plugin(app: &mut App) {
    let systems = (coordinates::draw_coordinates, promotion::draw_picker);
    app.add_systems(EguiPrimaryContextPass, systems.chain().run_if(in_state(AtBoard)));
}
