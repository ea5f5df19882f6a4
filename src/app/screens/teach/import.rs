use bevy::prelude::*;

use super::introduce;
use crate::app::art::Icon;
use crate::app::errands::{Errand, Importer};
use crate::app::kit::{Button, Emphasis, Kit, Type};
use crate::app::palette::Themed;
use crate::app::screens::{WIDE, heading, page};
use crate::app::tutor::Tutor;
use crate::files::name_of;
use crate::import::Filter;
use crate::session::{Action, Menu};
use crate::words::{self, msg};

/// The Lichess themes that suit beginners. The command takes any.
const THEMES: [&str; 11] = [
    "mateIn1",
    "mateIn2",
    "backRankMate",
    "hangingPiece",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "promotion",
    "enPassant",
    "castling",
];
const RATINGS: [(u32, u32); 4] = [(0, 799), (800, 1199), (1200, 1599), (1600, 3999)];

pub fn draw_import(
    mut kit: Kit,
    tutor: Res<Tutor>,
    importer: Res<Importer>,
    mut filter: Local<Filter>,
) -> Result {
    page(&mut kit, "import", WIDE, |kit, ui| {
        introduce(kit, ui, &msg!("teach-import"), &tutor);
        if let Some(progress) = importer.progress() {
            kit.progress_bar(ui, &msg!("import-running"), progress);
            kit.wide_button(ui, Button::new(msg!("button-cancel"), Action::Show(Menu::Teach)));
            return;
        }
        let open = Button::new(msg!("button-open-file"), Errand::Browse(None)).icon(Icon::Folder);
        kit.button_grid(
            ui,
            vec![
                open,
                Button::new(msg!("my-lessons"), Action::Show(Menu::Course)).icon(Icon::Book),
            ],
        );
        let Some(file) = &importer.file else {
            return kit.text(ui, &msg!("import-kinds"), Type::Body, ui.palette().text);
        };
        heading(kit, ui, &msg!("import-which", file = name_of(file)));
        let themes =
            THEMES.map(|theme| (msg!("import-theme", theme = theme), vec![theme.to_owned()]));
        kit.options(
            ui,
            &mut filter.themes,
            [(msg!("import-any-theme"), Vec::new())].into_iter().chain(themes),
        );
        heading(kit, ui, &msg!("level"));
        let ratings = RATINGS
            .map(|(low, high)| (msg!("import-rating", low = low, high = high), Some(low..=high)));
        kit.options(
            ui,
            &mut filter.rating,
            [(msg!("import-any-rating"), None)].into_iter().chain(ratings),
        );
        heading(kit, ui, &msg!("import-how-many"));
        filter.count.get_or_insert(24);
        kit.options(
            ui,
            &mut filter.count,
            [12, 24, 50, 200]
                .map(|count: usize| (words::Message::Written(count.to_string()), Some(count))),
        );
        kit.wide_button(
            ui,
            Button::new(msg!("button-import"), Errand::Import(filter.clone()))
                .emphasis(Emphasis::Main),
        );
    })
}
