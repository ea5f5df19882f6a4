//! Groups of buttons, settings, and pieces to pick up.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use super::big_buttons::BIG_TARGET;
use crate::app::palette::{Themed, board};
use crate::app::widgets::{Widgets, card};
use crate::session::view::{Arrangement, Button, Emphasis, Setting, Slot, TextStyle};
use crate::words::Message;

/// Narrower than this, a setting's name stands above its answers.
const WIDE_SETTING: f32 = 600.0;

pub fn arrange(widgets: &mut Widgets, ui: &mut Ui, arrangement: Arrangement, buttons: &[Button]) {
    match arrangement {
        _ if buttons.is_empty() => {}
        Arrangement::Row => widgets.buttons(ui, buttons),
        Arrangement::Column => buttons.iter().for_each(|button| widgets.wide_button(ui, button)),
        Arrangement::Grid => widgets.button_grid(ui, buttons),
        Arrangement::Options => widgets.options(ui, buttons),
        Arrangement::Names => {
            widgets.buttons_of_size(
                ui,
                buttons,
                widgets.sized(vec2(220.0, 60.0), vec2(156.0, 52.0)),
            );
        }
        Arrangement::Keypad => {
            widgets.buttons_of_size(ui, buttons, vec2(ui.available_width() / 3.5, BIG_TARGET));
        }
        Arrangement::Answers => super::answers::paint(widgets, ui, buttons),
        Arrangement::SlideAnswers => buttons.iter().for_each(|it| slide_answer(widgets, ui, it)),
    }
}

fn slide_answer(widgets: &mut Widgets, ui: &mut Ui, button: &Button) {
    let ink =
        if button.emphasis == Emphasis::Chosen { ui.palette().action } else { ui.palette().text };
    let rect = widgets
        .card(ui, card(ui), |widgets, ui| widgets.text(ui, &button.label, TextStyle::Heading, ink));
    widgets.pressable(ui, rect, &button.label, &button.action);
}

pub fn labelled_row(widgets: &mut Widgets, ui: &mut Ui, label: &Message, buttons: &[Button]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets.text(ui, label, TextStyle::Label, ui.palette().text);
        widgets.buttons(ui, buttons);
    });
}

pub fn setting(widgets: &mut Widgets, ui: &mut Ui, Setting { name, answers, note }: &Setting) {
    let mut room = ui.available_rect_before_wrap();
    if room.width() < WIDE_SETTING {
        widgets.text(ui, name, TextStyle::Label, ui.palette().text);
        room = ui.available_rect_before_wrap();
    } else {
        let label = Rect::from_min_size(room.min, vec2(130.0, widgets.button_height()));
        widgets.stack(ui, label, [(name, TextStyle::Label, 2)]);
        room.min.x = label.right() + 4.0;
    }
    ui.scope_builder(UiBuilder::new().max_rect(room), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets.buttons(ui, answers);
        if let Some(note) = note {
            widgets.text(ui, note, TextStyle::Small, ui.palette().quiet);
        }
    });
}

pub fn form(widgets: &mut Widgets, ui: &mut Ui, settings: &[Setting], submit: &Button) {
    // Where the page may scroll, nobody should have to look for the button.
    let is_above = widgets.layout.window.height() < 780.0 || ui.available_width() < WIDE_SETTING;
    if is_above {
        widgets.wide_button(ui, submit);
    }
    settings.iter().for_each(|it| setting(widgets, ui, it));
    if !is_above {
        widgets.wide_button(ui, submit);
    }
}

pub fn tray(widgets: &mut Widgets, ui: &mut Ui, slots: &[Slot]) {
    ui.horizontal_wrapped(|ui| {
        for slot in slots {
            let (rect, _) =
                ui.allocate_exact_size(Vec2::splat(widgets.sized(70.0, 50.0)), Sense::hover());
            widgets.piece_slot(ui, rect, slot);
            if slot.count > 1 {
                let (badge, font) =
                    (rect.right_top() + vec2(-11.0, 11.0), widgets.font(TextStyle::Small));
                ui.painter().circle_filled(badge, 10.0, board::FRAME);
                ui.painter().text(
                    badge,
                    Align2::CENTER_CENTER,
                    slot.count,
                    font,
                    ui.palette().light_square,
                );
            }
        }
    });
}

pub fn palette(widgets: &mut Widgets, ui: &mut Ui, rows: &[(Vec<Slot>, Button)]) {
    let gap = widgets.sized(8.0, 4.0);
    for (slots, tool) in rows {
        let stride = (ui.available_width() + gap) / (slots.len() + 1) as f32;
        let size = vec2(stride - gap, (stride - gap).clamp(44.0, 64.0));
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), size.y));
        let place =
            |index: usize| Rect::from_min_size(row.min + vec2(stride * index as f32, 0.0), size);
        for (index, slot) in slots.iter().enumerate() {
            widgets.piece_slot(ui, place(index), slot);
        }
        widgets.button_at(ui, place(slots.len()), tool);
    }
}
