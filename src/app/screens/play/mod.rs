//! Play: choosing a game, playing it, and going over it.

mod lobby;
mod moves;
mod panel;
mod players;
mod setup;
mod shelf;
mod study;
mod table;

use bevy::prelude::*;

use crate::app::tutor::Page;

pub fn plugin(app: &mut App) {
    super::add_pages(
        app,
        (
            lobby::draw_lobby.run_if(in_state(Page::Play)).run_if(super::chooser::is_closed),
            shelf::draw_brought.run_if(in_state(Page::Brought)),
            setup::draw_setup.run_if(in_state(Page::Setup)),
            table::draw_table.run_if(in_state(Page::Table)),
            study::draw_study.run_if(in_state(Page::Study)),
        ),
    );
}
