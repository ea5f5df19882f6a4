//! The panels of each page.

mod chooser;
mod header;
mod home;
mod lesson;
mod notice;
mod over_board;
mod play;
mod progress;
mod reference;
mod results;
mod review;
mod settings;
mod shortcuts;
mod summary;
mod teach;
mod topics;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, ScrollArea, Ui, UiBuilder};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use super::art::Icon;
use super::errands::Errand;
use super::kit::{Button, Kit, Type, apply_style, scroll_by_keys};
use super::palette::Themed;
use super::tutor::Page;
use super::{IS_WEB, Phase};
use crate::words::{self, msg};

/// The widths of pages.
const WIDE: f32 = 1188.0;
const NARROW: f32 = 560.0;

/// The order in which things are drawn, which is the order of the Tab key.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tier {
    Board,
    Page,
    Header,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, (Tier::Board, Tier::Page, Tier::Header).chain());
    app.add_systems(
        Update,
        (apply_style, drop_focus.run_if(state_changed::<Page>)).in_set(Phase::Draw),
    )
    .add_plugins((
        chooser::plugin,
        header::plugin,
        home::plugin,
        lesson::plugin,
        over_board::plugin,
        play::plugin,
        progress::plugin,
        reference::plugin,
        results::plugin,
        settings::plugin,
        summary::plugin,
        teach::plugin,
        topics::plugin,
    ));
}

/// On a new page, Tab starts from the top.
fn drop_focus(mut context: Single<&mut EguiContext>) {
    context.get_mut().memory_mut(|memory| memory.stop_text_input());
}

fn add_pages<M>(app: &mut App, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(EguiPrimaryContextPass, systems.in_set(Tier::Page));
}

/// A column of at most `width` below the header, which scrolls.
fn page(kit: &mut Kit, name: &str, width: f32, fill: impl FnOnce(&mut Kit, &mut Ui)) -> Result {
    let body = kit.layout.window.with_min_y(kit.layout.header.bottom());
    let mut ui = kit.region(name, body)?;
    ui.set_clip_rect(body);
    let margin = kit.sized(24.0, 10.0);
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        scroll_by_keys(ui);
        let room = ui.available_rect_before_wrap().shrink(margin);
        let width = width.min(room.width());
        let column = Rect::from_min_size(
            room.center_top() - egui::vec2(width / 2.0, 0.0),
            egui::vec2(width, room.height()),
        );
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| fill(kit, ui));
        ui.add_space(margin);
    });
    Ok(())
}

fn heading(kit: &mut Kit, ui: &mut Ui, text: &words::Message) {
    ui.add_space(kit.sized(6.0, 4.0));
    kit.text(ui, text, Type::Heading, ui.palette().text);
}

/// Open and Paste, which Ctrl+V presses too.
fn file_buttons(kit: &mut Kit, ui: &mut Ui) {
    let open = Button::new(msg!("button-open-file"), Errand::Browse(None)).icon(Icon::Folder);
    kit.button_grid(
        ui,
        vec![open, Button::new(msg!("button-paste"), Errand::Paste).icon(Icon::Clipboard)],
    );
    take_paste_keys(kit, ui);
}

/// A browser hands over the text; on a desktop it must be fetched.
fn take_paste_keys(kit: &mut Kit, ui: &Ui) {
    let errand = |event: &egui::Event| match event {
        egui::Event::Paste(text) if IS_WEB => Some(Errand::Take(text.clone())),
        egui::Event::Key { key: egui::Key::V, pressed: true, modifiers, .. }
            if modifiers.command =>
        {
            Some(Errand::Paste)
        }
        _ => None,
    };
    if let Some(errand) = ui.input(|input| input.events.iter().find_map(errand)) {
        kit.act(errand);
    }
}
