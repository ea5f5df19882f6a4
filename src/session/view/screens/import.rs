//! Choosing a file to make lessons of, and which of its puzzles.

use super::{open_file, teach};
use crate::files::name_of;
use crate::import::Filter;
use crate::session::view::{Block, Button, Icon, View};
use crate::session::{FileAction, Menu, Session};
use crate::words::{Message, msg};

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
const COUNTS: [usize; 4] = [12, 24, 50, 200];

pub fn view(session: &Session) -> View {
    let importer = &session.importer;
    if let Some((done, whole)) = importer.progress() {
        let cancel = Block::button(Button::new(msg!("button-cancel"), Menu::Teach));
        return teach::page(
            msg!("teach-import"),
            [Block::Meter(msg!("import-running"), done, whole), cancel],
        );
    }
    let own = Button::new(msg!("my-lessons"), Menu::Lessons).icon(Icon::Book);
    let mut body = vec![Block::grid([open_file(msg!("button-open-file")), own])];
    match &importer.file {
        Some(file) => body.extend(filter(name_of(file), &importer.filter)),
        None => body.push(Block::body(super::or_drop(session, msg!("import-kinds")))),
    }
    teach::page(msg!("teach-import"), body)
}

fn filter(file: String, now: &Filter) -> [Block; 7] {
    let option = |label, filter: Filter| {
        let is_chosen = filter == *now;
        Button::new(label, FileAction::SetFilter(filter)).chosen(is_chosen)
    };
    let themes = THEMES.map(|theme| (msg!("import-theme", theme = theme), vec![theme.to_owned()]));
    let themes = [(msg!("import-any-theme"), Vec::new())].into_iter().chain(themes);
    let ratings = RATINGS
        .map(|(low, high)| (msg!("import-rating", low = low, high = high), Some(low..=high)));
    let ratings = [(msg!("import-any-rating"), None)].into_iter().chain(ratings);
    let counts = COUNTS.map(|count| (Message::Written(count.to_string()), Some(count)));
    [
        Block::heading(msg!("import-which", file = file)),
        Block::options(
            themes.map(|(label, themes)| option(label, Filter { themes, ..now.clone() })),
        ),
        Block::heading(msg!("level")),
        Block::options(
            ratings.map(|(label, rating)| option(label, Filter { rating, ..now.clone() })),
        ),
        Block::heading(msg!("import-how-many")),
        Block::options(counts.map(|(label, count)| option(label, Filter { count, ..now.clone() }))),
        Block::button(Button::new(msg!("button-import"), FileAction::Import).main()),
    ]
}
