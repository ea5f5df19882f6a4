//! Teach: the pages for somebody with a class.

mod editor;
mod hub;
mod import;
mod materials;
mod pin;
mod pupils;
mod report;
mod show;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{chooser, notice};
use crate::app::kit::{Kit, Type};
use crate::app::palette::Themed;
use crate::app::tutor::Page;
use crate::session::Session;
use crate::words;

pub fn plugin(app: &mut App) {
    let pages = (
        hub::draw_hub.run_if(in_state(Page::Teach)),
        materials::draw_slides.run_if(in_state(Page::Slides)),
        materials::draw_worksheets.run_if(in_state(Page::Worksheets)),
        materials::draw_links.run_if(in_state(Page::Links)),
        import::draw_import.run_if(in_state(Page::Import)),
        pupils::draw_pupils.run_if(in_state(Page::Pupils)),
        report::draw_report.run_if(in_state(Page::Report)),
        editor::draw_editor.run_if(in_state(Page::Editor)),
        show::draw_show.run_if(in_state(Page::Show)),
    );
    super::add_pages(app, pages.run_if(chooser::is_closed));
    app.init_resource::<materials::Printing>()
        .add_systems(OnEnter(Page::Show), show::fill_the_screen)
        .add_systems(OnExit(Page::Show), show::give_the_screen_back);
}

/// The top of a page. `about` has a title.
fn introduce(kit: &mut Kit, ui: &mut Ui, about: &words::Message, session: &Session) {
    kit.text(ui, &about.title(), Type::Title, ui.palette().text);
    kit.text(ui, about, Type::Body, ui.palette().quiet);
    kit.narrate(&about.title());
    notice::float(kit, ui, session);
}
