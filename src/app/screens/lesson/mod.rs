//! The panel beside the board, during a step.

mod answers;

mod panel;

mod steps;
mod toolbar;

use bevy::prelude::*;

use crate::app::tutor::Page;

pub fn plugin(app: &mut App) {
    super::add_pages(app, panel::draw_panel.run_if(in_state(Page::Step)));
}
