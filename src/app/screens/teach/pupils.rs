//! Who is learning, and the teacher's changes to that list.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::{introduce, pin};
use crate::app::art::Icon;
use crate::app::errands::{Chore, Errand, Office};
use crate::app::kit::{Button, Command, Emphasis, Kit, Type};
use crate::app::palette::Themed;
use crate::app::screens::{WIDE, heading, page};
use crate::app::tutor::Tutor;
use crate::progress::Profile;
use crate::words::{self, msg};

#[derive(Default)]
pub struct Form {
    name: String,
    pin: String,
    is_managing: bool,
    /// The pupil who is being changed.
    chosen: Option<Profile>,
}

pub fn draw_pupils(
    mut kit: Kit,
    tutor: Res<Tutor>,
    office: Res<Office>,
    mut form: Local<Form>,
) -> Result {
    page(&mut kit, "pupils", WIDE, |kit, ui| {
        if kit.is_new(ui, "pupils", ()) {
            *form = Form::default();
        }
        introduce(
            kit,
            ui,
            &if form.is_managing { msg!("pupils-manage") } else { msg!("pupils-who") },
            &tutor,
        );
        let toggle = match form.is_managing {
            true if office.is_locked() => {
                pin::ask(kit, ui, &mut form.pin);
                msg!("button-back")
            }
            true => {
                manage(kit, ui, &office, &mut form);
                msg!("button-done")
            }
            false => {
                pick(kit, ui, &office, tutor.learner(), &mut form.name);
                msg!("pupils-manage").title()
            }
        };
        if kit.wide_button(ui, Button::new(toggle, Command::Nothing)) {
            *form = Form { is_managing: !form.is_managing, ..Form::default() };
        }
    })
}

/// Gives the pupil who was pressed.
fn names<'a>(
    kit: &mut Kit,
    ui: &mut Ui,
    list: &words::Message,
    profiles: &'a [Profile],
    marked: Option<&Profile>,
) -> Option<&'a Profile> {
    let places = kit.grid(ui, profiles.len(), kit.sized(vec2(220.0, 60.0), vec2(156.0, 52.0)));
    let mut pressed = None;
    for (profile, place) in profiles.iter().zip(places) {
        let button = Button::new(profile.shown(), Command::Nothing)
            .about(list)
            .chosen(marked.is_some_and(|it| it.is(profile)));
        pressed = kit.button_at(ui, place, button).then_some(profile).or(pressed);
    }
    pressed
}

fn pick(kit: &mut Kit, ui: &mut Ui, office: &Office, me: Option<&Profile>, name: &mut String) {
    if let Some(profile) = names(kit, ui, &msg!("report-pupil"), &office.profiles, me) {
        kit.act(Errand::Class(Chore::Become(profile.clone())));
    }
    heading(kit, ui, &msg!("pupils-new"));
    let is_entered = kit.field(ui, name, &msg!("pupils-name"));
    // With no name typed a pupil gets a number, so that a keyboard is never needed.
    let numbered = |number: usize| kit.say(&msg!("pupil-number", number = number));
    let unused =
        (1..).map(numbered).find(|name| office.profiles.iter().all(|it| it.name() != name));
    let add = Errand::Class(Chore::Add(
        unused.filter(|_| name.trim().is_empty()).unwrap_or(name.clone()),
    ));
    let places = kit.grid(ui, 2, vec2(kit.sized(220.0, 156.0), kit.button_height()));
    let is_added = kit.button_at(
        ui,
        places[0],
        Button::new(msg!("button-add"), add.clone()).icon(Icon::Person),
    );
    kit.button_at(
        ui,
        places[1],
        Button::new(msg!("button-paste-class"), Errand::Paste).icon(Icon::Clipboard),
    );
    if is_entered && !name.trim().is_empty() {
        kit.act(add);
    }
    if is_entered || is_added {
        name.clear();
    }
    kit.text(ui, &msg!("pupils-paste-how"), Type::Small, ui.palette().quiet);
    heading(kit, ui, &msg!("pupils-files").title());
    kit.text(ui, &msg!("pupils-files"), Type::Small, ui.palette().quiet);
    let export = Button::new(msg!("button-export"), Errand::Class(Chore::Export))
        .icon(Icon::Save)
        .enabled(me.is_some());
    kit.button_grid(
        ui,
        vec![export, Button::new(msg!("button-merge"), Errand::Browse(None)).icon(Icon::Folder)],
    );
}

fn manage(kit: &mut Kit, ui: &mut Ui, office: &Office, form: &mut Form) {
    form.chosen.take_if(|chosen| !office.profiles.contains(chosen));
    if let Some(profile) =
        names(kit, ui, &msg!("report-pupil"), &office.profiles, form.chosen.as_ref())
    {
        (form.chosen, form.name) = (Some(profile.clone()), profile.name().to_owned());
    }
    if let Some(profile) = &form.chosen {
        let is_entered = kit.field(ui, &mut form.name, &msg!("pupils-name"));
        let rename = Errand::Class(Chore::Rename(profile.clone(), form.name.clone()));
        if is_entered {
            kit.act(rename.clone());
        }
        let delete =
            Button::new(msg!("button-delete"), Errand::Class(Chore::Delete(profile.clone())))
                .icon(Icon::Cross);
        kit.button_grid(
            ui,
            vec![Button::new(msg!("button-rename"), rename).emphasis(Emphasis::Main), delete],
        );
    }
    if !office.deleted.is_empty() {
        heading(kit, ui, &msg!("pupils-deleted"));
        if let Some(profile) = names(kit, ui, &msg!("pupils-deleted"), &office.deleted, None) {
            kit.act(Errand::Class(Chore::Restore(profile.clone())));
        }
    }
    pin::set(kit, ui, office, &mut form.pin);
}
