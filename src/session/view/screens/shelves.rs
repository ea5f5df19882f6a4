//! The lists that a teacher chooses from, to present, print or set something.

use strum::VariantArray;

use super::path;
use crate::drill::{Material, Subject, Topic};
use crate::lesson::{Lesson, Path, Stop};
use crate::session::view::{Block, Button, Picture, Tile, TileKind};
use crate::session::{Action, Session, Shelf};
use crate::words::{Message, msg};

/// Of a path's stops, it has those that are lessons.
pub fn materials(session: &Session, action: fn(Material) -> Action) -> Vec<Block> {
    with_stops(session, action, |stop| Some(action(Material::Lesson(stop.lesson()?.id.clone()))))
}

/// The teacher's own lessons, and below them the chosen shelf.
pub fn with_stops(
    session: &Session,
    action: fn(Material) -> Action,
    of_stop: impl Fn(&Stop) -> Option<Action>,
) -> Vec<Block> {
    let course = &session.course;
    let tile = |piece, title, material| Tile::new(Picture::Piece(piece), title, action(material));
    let lesson = |it: &Lesson| tile(it.icon, it.title.clone(), Material::Lesson(it.id.clone()));
    let topic =
        |&it: &Topic| tile(it.icon(), it.summary().title(), Material::Drills(Subject::Topic(it)));
    let parts = |path: &Path| {
        let journey = session.journey();
        let stop = |it: &Stop| {
            let picture = path::picture(&journey, it);
            Some(Tile::new(picture, it.title.clone(), of_stop(it)?))
        };
        let parts = path.parts.iter();
        parts.flat_map(|it| group(it.title.clone(), it.stops.iter().filter_map(stop))).collect()
    };
    let shown: Vec<Block> = match session.shelf {
        Shelf::Path => parts(&course.path),
        Shelf::YoungPath => parts(&course.young_path),
        Shelf::Drills => group(msg!("shelf-drills"), Topic::VARIANTS.iter().map(topic)),
        Shelf::Lessons => course
            .chapters
            .iter()
            .flat_map(|it| group(it.title.clone(), it.lessons.iter().map(lesson)))
            .collect(),
    };
    let choice = |&it: &Shelf| Button::new(name(it), Action::Shelf(it)).chosen(it == session.shelf);
    let mut blocks = group(msg!("my-lessons"), course.own.iter().map(lesson));
    blocks.push(Block::options(Shelf::VARIANTS.iter().map(choice)));
    blocks.into_iter().chain(shown).collect()
}

fn name(shelf: Shelf) -> Message {
    match shelf {
        Shelf::Path => msg!("button-the-path"),
        Shelf::YoungPath => msg!("shelf-young-path"),
        Shelf::Drills => msg!("shelf-drills"),
        Shelf::Lessons => msg!("button-all-lessons"),
    }
}

fn group(title: Message, tiles: impl Iterator<Item = Tile>) -> Vec<Block> {
    match Vec::from_iter(tiles) {
        tiles if tiles.is_empty() => Vec::new(),
        tiles => vec![Block::heading(title), Block::Tiles(TileKind::Material, tiles)],
    }
}
