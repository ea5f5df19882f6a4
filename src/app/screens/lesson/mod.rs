//! The panel beside the board, and what egui draws over the board.

mod answers;
mod coordinates;
mod panel;
mod promotion;
mod steps;
mod toolbar;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::tutor::Page;

pub fn plugin(app: &mut App) {
    let systems = (coordinates::draw_coordinates, panel::draw_panel, promotion::draw_picker);
    app.add_systems(EguiPrimaryContextPass, systems.chain().run_if(in_state(Page::Step)));
}
