//! How the program looks and sounds for whoever is learning.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use strum::VariantArray;

use super::{heading, notice, page};
use crate::app::art::Icon;
use crate::app::errands::Errand;
use crate::app::kit::{Button, Emphasis, Kit, Type};
use crate::app::palette::Themed;
use crate::app::platform::Speaker;
use crate::app::tutor::{Page, Tutor};
use crate::progress::{Settings, TextSize, Theme};
use crate::session::Action;
use crate::words::{self, Language, msg};

pub fn plugin(app: &mut App) {
    super::add_pages(app, draw_settings.run_if(in_state(Page::Settings)));
}

fn draw_settings(mut kit: Kit, tutor: Res<Tutor>, speaker: Option<Res<Speaker>>) -> Result {
    let (now, language) = (tutor.settings(), kit.words.language());
    let choice = |label, settings: Settings| {
        let is_chosen = settings == *now;
        Button::new(label, Action::Configure(settings)).chosen(is_chosen)
    };
    let switch = |field: fn(&mut Settings) -> &mut bool| {
        Vec::from([(msg!("setup-on"), true), (msg!("setup-off"), false)].map(|(label, is_on)| {
            let mut settings = now.clone();
            *field(&mut settings) = is_on;
            choice(label, settings)
        }))
    };
    let speak = |it: Language| {
        Button::new(words::Message::Written(it.name().to_owned()), Errand::ChooseLanguage(it))
            .chosen(it == language)
    };
    let size =
        |&text_size: &TextSize| choice(text_size.name(), Settings { text_size, ..now.clone() });
    let theme = |&theme: &Theme| choice(theme.name(), Settings { theme, ..now.clone() });
    let is_mute = now.read_aloud && !speaker.is_some_and(|speaker| speaker.can_speak(language));
    page(&mut kit, "settings", 760.0, |kit, ui| {
        kit.wide_button(
            ui,
            Button::new(msg!("button-back"), Action::Return)
                .icon(Icon::Left)
                .emphasis(Emphasis::Main),
        );
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            kit.act(Action::Return);
        }
        kit.narrate(&msg!("settings"));
        notice::float(kit, ui, &tutor);
        kit.text(
            ui,
            &msg!("settings-about", name = tutor.journal().profile().shown()),
            Type::Small,
            ui.palette().quiet,
        );
        let languages = Language::all().into_iter().map(speak).collect();
        kit.choice_row(
            ui,
            &msg!("settings-language"),
            languages,
            (language != Language::ENGLISH).then(|| msg!("settings-translation")),
        );
        kit.choice_row(
            ui,
            &msg!("settings-text"),
            TextSize::VARIANTS.iter().map(size).collect(),
            None,
        );
        kit.choice_row(
            ui,
            &msg!("settings-theme"),
            Theme::VARIANTS.iter().map(theme).collect(),
            None,
        );
        kit.choice_row(ui, &msg!("settings-sound"), switch(|it| &mut it.sound), None);
        kit.choice_row(
            ui,
            &msg!("settings-read-aloud"),
            switch(|it| &mut it.read_aloud),
            is_mute.then(|| msg!("settings-no-voice")),
        );
        kit.choice_row(ui, &msg!("settings-dots"), switch(|it| &mut it.move_dots), None);
        kit.choice_row(ui, &msg!("settings-motion"), switch(|it| &mut it.reduced_motion), None);
        heading(kit, ui, &msg!("settings-keys").title());
        kit.text(ui, &msg!("settings-keys"), Type::Body, ui.palette().text);
    })
}
