//! How the program looks and sounds for whoever is learning.

use strum::VariantArray;

use super::{close_aside, grown_up};
use crate::avatar::Avatar;
use crate::progress::{Settings, TextSize, Theme};
use crate::session::view::{Block, Button, Picture, Setting, Tile, TileKind, View, Width};
use crate::session::{ProgramAction, Session};
use crate::words::{Language, Message, msg};

pub fn view(session: &Session) -> View {
    let (now, language) = (session.settings(), session.words().language());
    let answer = |label, settings: Settings| {
        let is_chosen = settings == *now;
        Button::new(label, ProgramAction::Configure(settings)).chosen(is_chosen)
    };
    let switch = |name, field: fn(&mut Settings) -> &mut bool| {
        let answers =
            [(msg!("setup-on"), true), (msg!("setup-off"), false)].map(|(label, is_on)| {
                let mut settings = now.clone();
                *field(&mut settings) = is_on;
                answer(label, settings)
            });
        Setting::new(name, answers)
    };
    let speak = |it: Language| {
        let name = match it.partial() {
            Some(percent) => msg!("language-partial", name = it.name(), percent = percent).title(),
            None => Message::Written(it.name().to_owned()),
        };
        Button::new(name, ProgramAction::ChooseLanguage(it)).chosen(it == language)
    };
    let size =
        |&text_size: &TextSize| answer(text_size.name(), Settings { text_size, ..now.clone() });
    let theme = |&theme: &Theme| answer(theme.name(), Settings { theme, ..now.clone() });
    let settings = [
        Setting::new(msg!("settings-language"), Language::all().into_iter().map(speak))
            .note(language_note(session)),
        Setting::new(msg!("settings-text"), TextSize::VARIANTS.iter().map(size)),
        Setting::new(msg!("settings-theme"), Theme::VARIANTS.iter().map(theme)),
        switch(msg!("settings-sound"), |it| &mut it.sound),
        switch(msg!("settings-read-aloud"), |it| &mut it.read_aloud)
            .note((now.read_aloud && !session.device.has_voice).then(|| msg!("settings-no-voice"))),
        switch(msg!("settings-guide"), |it| &mut it.guide),
        switch(msg!("settings-dots"), |it| &mut it.move_dots),
        switch(msg!("settings-motion"), |it| &mut it.reduced_motion),
        grown_up::audience(session),
    ];
    let about = msg!("settings-about", name = session.journal.profile().shown());
    let mut body = vec![Block::grid([close_aside()]), Block::note(about)];
    body.extend(settings.map(Block::Setting));
    let avatar = |&it: &Avatar| {
        let choose = ProgramAction::Configure(Settings { avatar: Some(it), ..now.clone() });
        Tile::of_button(
            Picture::Avatar(it),
            Button::new(it.name(), choose).lit(it == session.avatar()),
        )
    };
    body.extend([
        Block::heading(msg!("settings-avatar")),
        Block::Tiles(TileKind::Portrait, Avatar::VARIANTS.iter().map(avatar).collect()),
        Block::heading(msg!("settings-keys").title()),
        Block::body(msg!("settings-keys")),
    ]);
    View::page(Width::Medium, body).titled(msg!("settings"))
}

fn language_note(session: &Session) -> Option<Message> {
    let (language, wanted) =
        (session.words().language(), session.languages.wanted(session.settings()));
    if language != wanted {
        return Some(msg!("language-fetching", name = wanted.name()));
    }
    let partial =
        language.partial().map(|it| msg!("language-partial", name = language.name(), percent = it));
    (language != Language::ENGLISH).then(|| msg!("settings-translation").then(partial))
}
