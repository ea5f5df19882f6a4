//! The teacher's tools, and the pages that choose a lesson or a topic to present or link to.

use super::{live, open_or_paste, shelves, term, text_field};
use crate::IS_WEB;
use crate::session::view::{
    Block, Icon, Picture, TextField, TextStyle, Tile, TileKind, View, Width,
};
use crate::session::{Field, FileAction, Go, Menu, PupilAction, Session};
use crate::words::{Message, msg};

/// A page under Teach. `about` has a title.
pub fn page(about: Message, rest: impl IntoIterator<Item = Block>) -> View {
    let top = [
        Block::text(TextStyle::Title, about.title()),
        Block::quiet(TextStyle::Body, about.clone()),
    ];
    View::page(Width::Wide, top.into_iter().chain(rest).collect()).titled(about.title())
}

pub fn hub(session: &Session) -> View {
    let tool = |about, icon, way: Go| Tile::about(Picture::Icon(icon), about, way);
    let own = Tile::about(
        Picture::Icon(Icon::Book),
        msg!("teach-own-lessons"),
        PupilAction::OpenOwnLessons,
    );
    let mut tools = vec![
        tool(msg!("teach-present"), Icon::Play, Go::Menu(Menu::Slides)),
        tool(msg!("teach-worksheets"), Icon::Clipboard, Go::Menu(Menu::Worksheets)),
        tool(msg!("teach-pupils"), Icon::Person, Go::Menu(Menu::Pupils)),
        tool(msg!("teach-report"), Icon::Flag, Go::Menu(Menu::Report)),
        tool(msg!("teach-tournament"), Icon::Crown, Go::Menu(Menu::Tournament)),
        tool(msg!("teach-home"), Icon::House, Go::Menu(Menu::ForHome)),
        tool(msg!("teach-links"), Icon::Link, Go::Menu(Menu::Links)),
        tool(msg!("teach-editor"), Icon::Pen, Go::Editor),
        tool(msg!("teach-import"), Icon::Folder, Go::Menu(Menu::Import)),
        own,
        tool(msg!("teach-backup"), Icon::Save, Go::Menu(Menu::Backup)),
    ];
    // A web page cannot be a server.
    tools.splice(..0, (!IS_WEB).then(|| live::tile(session)));
    let elsewhere = IS_WEB.then(|| Block::note(msg!("live-needs-desktop")));
    let body = [
        term::next_class(session),
        Block::Tiles(TileKind::Tool, tools),
        Block::note(msg!("teach-about")),
    ];
    View::page(Width::Wide, body.into_iter().chain(elsewhere).collect())
        .titled(msg!("teach-about").title())
}

pub fn slides(session: &Session) -> View {
    let mut body = Vec::from_iter(session.live.is_on().then(live::back_to_the_room));
    match session.importer.progress() {
        Some((done, whole)) => body.push(Block::Meter(msg!("reading-games"), done, whole)),
        None => {
            body.extend([Block::note(msg!("slides-own-game")), open_or_paste()]);
            body.extend(shelves::materials(session, |it| Go::Present(it).into()));
        }
    }
    page(if session.live.is_on() { msg!("live-together") } else { msg!("teach-present") }, body)
}

pub fn links(session: &Session) -> View {
    let site = TextField {
        text: session.site(),
        ..text_field(session, Field::SiteAddress, msg!("homework-site").title())
    };
    let mut body = if IS_WEB {
        Vec::new()
    } else {
        vec![Block::note(msg!("homework-site")), Block::Field(site)]
    };
    body.extend(shelves::materials(session, |it| FileAction::CopyHomeworkLink(it).into()));
    page(msg!("teach-links"), body)
}
