//! Choosing a file to make lessons of, and seeing what it comes to.

use strum::VariantArray;

use super::own_lessons::step_tile;
use super::{open_file, teach};
use crate::files::name_of;
use crate::import::{Filter, Form, Harvest, Kind};
use crate::lesson::{Lesson, Step};
use crate::session::importing::news_of;
use crate::session::view::{Block, Button, Icon, TileKind, View};
use crate::session::{FileAction, Go, Menu, OwnAction, Session};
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
    let own = Button::new(msg!("my-lessons"), OwnAction::Open(None)).icon(Icon::Book);
    let mut body = vec![Block::grid([open_file(msg!("button-open-file")), own])];
    let Some((file, kind)) = &importer.file else {
        body.push(Block::body(super::or_drop(session, msg!("import-kinds"))));
        return teach::page(msg!("teach-import"), body);
    };
    let now = &importer.filter;
    let form = |&form: &Form| {
        Button::new(form.name(), FileAction::SetFilter(Filter { form, ..now.clone() }))
            .chosen(form == now.form)
    };
    body.extend([
        Block::heading(Message::Written(name_of(file))),
        Block::options(Form::VARIANTS.iter().map(form)),
    ]);
    let rows = (*kind == Kind::Puzzles).then(|| filter(now)).into_iter().flatten();
    match &importer.preview {
        Some((found, _)) => body.extend(preview(found).into_iter().chain(rows)),
        None => body.extend(rows.chain([Block::button(
            Button::new(msg!("button-preview"), FileAction::Import).main(),
        )])),
    }
    teach::page(msg!("teach-import"), body)
}

fn preview(found: &Harvest) -> [Block; 3] {
    let slides = |step: &Step| {
        Go::PresentLesson(Box::new(Lesson {
            steps: vec![step.clone()],
            ..Lesson::of_position(*step.game.position())
        }))
    };
    let tiles =
        (1..).zip(&found.preview).map(|(number, step)| step_tile(number, step, slides(step)));
    [
        Block::Feedback(news_of(found, found.contents())),
        Block::grid([Button::new(msg!("button-import"), FileAction::KeepImport).main()]),
        Block::Tiles(TileKind::Step, tiles.collect()),
    ]
}

fn filter(now: &Filter) -> [Block; 6] {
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
        Block::heading(msg!("import-which")),
        Block::options(
            themes.map(|(label, themes)| option(label, Filter { themes, ..now.clone() })),
        ),
        Block::heading(msg!("level")),
        Block::options(
            ratings.map(|(label, rating)| option(label, Filter { rating, ..now.clone() })),
        ),
        Block::heading(msg!("import-how-many")),
        Block::options(counts.map(|(label, count)| option(label, Filter { count, ..now.clone() }))),
    ]
}
