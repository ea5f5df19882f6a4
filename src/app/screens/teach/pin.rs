//! The teacher's PIN.

use bevy_egui::egui::Ui;

use crate::app::errands::{Chore, Errand, Office};
use crate::app::kit::{Button, Command, Emphasis, Kit, Type};
use crate::app::palette::Themed;
use crate::app::screens::heading;
use crate::words::msg;

pub fn ask(kit: &mut Kit, ui: &mut Ui, typed: &mut String) {
    let is_entered = kit.secret_field(ui, typed, &msg!("pin-ask"));
    if kit.is_new(ui, "pin", ()) || is_entered {
        kit.focus_field(ui, &msg!("pin-ask"));
    }
    if kit.wide_button(
        ui,
        Button::new(msg!("button-unlock"), Command::Nothing).emphasis(Emphasis::Main),
    ) || is_entered
    {
        kit.act(Errand::Class(Chore::Unlock(std::mem::take(typed))));
    }
    kit.text(ui, &msg!("pin-forgotten"), Type::Small, ui.palette().quiet);
}

pub fn set(kit: &mut Kit, ui: &mut Ui, office: &Office, typed: &mut String) {
    heading(kit, ui, &msg!("pin-about").title());
    kit.text(ui, &msg!("pin-about"), Type::Small, ui.palette().quiet);
    if office.has_pin {
        return kit.button_grid(
            ui,
            vec![Button::new(
                msg!("button-remove-pin"),
                Errand::Class(Chore::SetPin(String::new())),
            )],
        );
    }
    let is_entered = kit.secret_field(ui, typed, &msg!("pin-choose"));
    if kit.wide_button(
        ui,
        Button::new(msg!("button-set-pin"), Command::Nothing).enabled(!typed.trim().is_empty()),
    ) || is_entered
    {
        kit.act(Errand::Class(Chore::SetPin(std::mem::take(typed))));
    }
}
