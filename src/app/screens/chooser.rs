//! Choosing a file, or for the report a folder.

use bevy::prelude::{App, Res, Result};
use bevy_egui::egui::{Ui, vec2};

use super::{notice, page};

use crate::app::art::Icon;
use crate::app::errands::{Chooser, Errand, Folder};
use crate::app::kit::{Button, Emphasis, Kit, TARGET, Type, paint_icon};
use crate::app::palette::Themed;
use crate::app::tutor::Tutor;
use crate::class::is_progress_file;
use crate::files::name_of;
use crate::session::{Action, Menu, Screen};
use crate::words::{Message, msg};

pub fn plugin(app: &mut App) {
    super::add_pages(app, draw_chooser);
}

/// Takes the place of the menu that it was opened from.
fn draw_chooser(mut kit: Kit, tutor: Res<Tutor>, chooser: Res<Chooser>) -> Result {
    let (Some(folder), &Screen::Menu(menu)) = (&chooser.0, tutor.screen()) else { return Ok(()) };
    page(&mut kit, "chooser", 760.0, |kit, ui| {
        notice::float(kit, ui, &tutor);
        show(kit, ui, folder, menu);
    })
}

pub fn is_closed(chooser: Res<Chooser>, tutor: Res<Tutor>) -> bool {
    chooser.0.is_none() || !matches!(tutor.screen(), Screen::Menu(_))
}

fn show(kit: &mut Kit, ui: &mut Ui, folder: &Folder, menu: Menu) {
    let wants_folder = menu == Menu::Report;
    let title = if wants_folder { msg!("chooser-folder-title") } else { msg!("chooser-title") };
    kit.text(ui, &title, Type::Title, ui.palette().text);
    kit.text(
        ui,
        &Message::Written(folder.path.display().to_string()),
        Type::Small,
        ui.palette().quiet,
    );
    let parent = folder.path.parent().map(|parent| parent.to_owned());
    let up = Button::new(msg!("button-folder-up"), Errand::Browse(parent.clone())).icon(Icon::Left);
    kit.buttons(
        ui,
        vec![up.enabled(parent.is_some()), Button::new(msg!("button-cancel"), Action::Show(menu))],
    );
    if wants_folder {
        let label = msg!(
            "button-this-folder",
            count = folder.files.iter().filter(|path| is_progress_file(path)).count()
        );
        kit.wide_button(
            ui,
            Button::new(label, Errand::Read(folder.path.clone())).emphasis(Emphasis::Main),
        );
    } else if folder.files.is_empty() {
        kit.text(ui, &msg!("chooser-empty"), Type::Body, ui.palette().quiet);
    }
    let files = if wants_folder { &[][..] } else { &folder.files };
    let places = kit.grid(ui, files.len() + folder.folders.len(), vec2(300.0, TARGET));
    let files = files.iter().map(|path| (path, Icon::Book, Errand::Read(path.clone())));
    let folders =
        folder.folders.iter().map(|path| (path, Icon::Folder, Errand::Browse(Some(path.clone()))));
    for ((path, icon, errand), rect) in files.chain(folders).zip(places) {
        let name = Message::Written(name_of(path));
        kit.tile(ui, rect, &name, errand);
        paint_icon(ui, icon, rect.left_center() + vec2(24.0, 0.0), 22.0, ui.palette().action);
        kit.stack(ui, rect.shrink(8.0).with_min_x(rect.left() + 46.0), [(name, Type::Body, 1)]);
    }
    if folder.left_out > 0 {
        kit.text(
            ui,
            &msg!("chooser-more", count = folder.left_out),
            Type::Body,
            ui.palette().quiet,
        );
    }
}
