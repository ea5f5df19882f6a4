use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::introduce;
use crate::app::IS_WEB;
use crate::app::art::Icon;
use crate::app::kit::{Kit, Type, paint_icon};
use crate::app::palette::Themed;
use crate::app::screens::{WIDE, page};
use crate::app::tutor::Tutor;
use crate::session::{Action, Edit, Menu};
use crate::words::msg;

pub fn draw_hub(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let mut tools = vec![
        (msg!("teach-present"), Icon::Play, Action::Show(Menu::Slides)),
        (msg!("teach-editor"), Icon::Pen, Action::Edit(Edit::Open)),
        (msg!("teach-worksheets"), Icon::Clipboard, Action::Show(Menu::Worksheets)),
        (msg!("teach-pupils"), Icon::Person, Action::Show(Menu::Pupils)),
        (msg!("teach-report"), Icon::Flag, Action::Show(Menu::Report)),
        (msg!("teach-import"), Icon::Folder, Action::Show(Menu::Import)),
    ];
    // Only a web page has an address for a link to lead to.
    tools.extend(IS_WEB.then(|| (msg!("teach-links"), Icon::Link, Action::Show(Menu::Links))));
    page(&mut kit, "teach", WIDE, |kit, ui| {
        introduce(kit, ui, &msg!("teach-about"), &tutor);
        let places = kit.grid(ui, tools.len(), vec2(330.0, kit.sized(120.0, 92.0)));
        for ((about, icon, action), rect) in tools.into_iter().zip(places) {
            kit.tile(ui, rect, &about.title(), action);
            let centre = rect.left_center() + vec2(kit.sized(44.0, 32.0), 0.0);
            ui.painter().circle_filled(centre, kit.sized(28.0, 22.0), ui.palette().action_tint);
            paint_icon(ui, icon, centre, kit.sized(30.0, 24.0), ui.palette().action);
            let room = rect.shrink(8.0).with_min_x(2.0 * centre.x - rect.left());
            kit.stack(ui, room, [(about.title(), Type::Heading, 1), (about, Type::Small, 3)]);
        }
    })
}
