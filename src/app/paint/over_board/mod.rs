//! What egui draws over the board, in every view that has one.

mod coordinates;
mod keyboard;
mod promotion;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use keyboard::Cursor;

use crate::app::Tier;
use crate::app::playback::CurrentView;

pub fn plugin(app: &mut App) {
    let systems = (coordinates::draw_coordinates, keyboard::draw_squares, promotion::draw_picker);
    let has_board = |view: Res<CurrentView>| view.board.is_some();
    app.init_resource::<keyboard::Cursor>()
        .add_systems(EguiPrimaryContextPass, keyboard::notice_keys.in_set(Tier::Keys))
        .add_systems(EguiPrimaryContextPass, systems.chain().run_if(has_board).in_set(Tier::Board));
}
