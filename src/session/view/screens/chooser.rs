//! Choosing a file, or for the report a folder.

use std::path::PathBuf;

use crate::class::is_progress_file;
use crate::files::name_of;
use crate::session::view::{
    Block, Button, Icon, Key, Picture, TextStyle, Tile, TileKind, View, Width,
};
use crate::session::{FileAction, Folder, Go, Menu, Screen, Session};
use crate::words::{Message, msg};

pub fn view(session: &Session, folder: &Folder) -> View {
    let wants_folder = session.stack.screens().any(|it| matches!(it, Screen::Menu(Menu::Report)));
    let title = if wants_folder { msg!("chooser-folder-title") } else { msg!("chooser-title") };
    let parent = folder.path.parent();
    let up = FileAction::Browse(parent.unwrap_or(&folder.path).to_owned());
    let mut body = vec![
        Block::text(TextStyle::Title, title.clone()),
        Block::note(Message::Written(folder.path.display().to_string())),
        Block::row([
            Button::new(msg!("button-folder-up"), up).icon(Icon::Left).enabled(parent.is_some()),
            Button::new(msg!("button-cancel"), Go::Back).on(Key::Escape),
        ]),
    ];
    if wants_folder {
        let count = folder.files.iter().filter(|path| is_progress_file(path)).count();
        let choose = FileAction::Read(folder.path.clone());
        body.push(Block::button(
            Button::new(msg!("button-this-folder", count = count), choose).main(),
        ));
    } else if folder.files.is_empty() {
        body.push(Block::quiet(TextStyle::Body, msg!("chooser-empty")));
    }
    let tile = |path: &PathBuf, icon, action: fn(PathBuf) -> FileAction| {
        Tile::new(Picture::Icon(icon), Message::Written(name_of(path)), action(path.clone()))
    };
    let files = folder
        .files
        .iter()
        .filter(|_| !wants_folder)
        .map(|it| tile(it, Icon::Book, FileAction::Read));
    let folders = folder.folders.iter().map(|it| tile(it, Icon::Folder, FileAction::Browse));
    body.push(Block::Tiles(TileKind::File, files.chain(folders).collect()));
    if folder.left_out > 0 {
        body.push(Block::quiet(
            TextStyle::Body,
            super::or_drop(session, msg!("chooser-more", count = folder.left_out)),
        ));
    }
    View::page(Width::Medium, body).titled(title)
}
