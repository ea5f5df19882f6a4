//! Choosing a file of games, or a lesson.

use bevy::prelude::Result;
use bevy_egui::egui::{Ui, vec2};

use super::{notice, page};

use crate::app::art::Icon;
use crate::app::errands::{Errand, Folder};
use crate::app::kit::{Button, Kit, TARGET, Type, paint_icon};
use crate::app::palette;
use crate::files::name_of;
use crate::session::{Action, Menu, Session};
use crate::words::{Message, msg};

/// Takes the place of the menu that it was opened from.
pub fn draw(kit: &mut Kit, session: &Session, folder: &Folder) -> Result {
    page(kit, "chooser", 760.0, |kit, ui| {
        notice::show(kit, ui, session);
        show(kit, ui, folder, session.screen().home());
    })
}

fn show(kit: &mut Kit, ui: &mut Ui, folder: &Folder, menu: Menu) {
    kit.text(ui, &msg!("chooser-title"), Type::Title, palette::TEXT);
    kit.text(ui, &Message::Written(folder.path.display().to_string()), Type::Small, palette::QUIET);
    let parent = folder.path.parent().map(|parent| parent.to_owned());
    let up = Button::new(msg!("button-folder-up"), Errand::Browse(parent.clone())).icon(Icon::Left);
    kit.buttons(
        ui,
        vec![up.enabled(parent.is_some()), Button::new(msg!("button-cancel"), Action::Show(menu))],
    );
    if folder.files.is_empty() {
        kit.text(ui, &msg!("chooser-empty"), Type::Body, palette::QUIET);
    }
    let files = folder.files.iter().map(|path| (path, Icon::Book, Errand::Read(path.clone())));
    let folders =
        folder.folders.iter().map(|path| (path, Icon::Folder, Errand::Browse(Some(path.clone()))));
    let places = kit.grid(ui, folder.files.len() + folder.folders.len(), vec2(300.0, TARGET));
    for ((path, icon, errand), rect) in files.chain(folders).zip(places) {
        let name = Message::Written(name_of(path));
        kit.tile(ui, rect, &name, errand);
        paint_icon(ui, icon, rect.left_center() + vec2(24.0, 0.0), 22.0, palette::ACTION);
        kit.stack(ui, rect.shrink(8.0).with_min_x(rect.left() + 46.0), [(name, Type::Body, 1)]);
    }
    if folder.left_out > 0 {
        kit.text(ui, &msg!("chooser-more", count = folder.left_out), Type::Body, palette::QUIET);
    }
}
