//! The list of all lessons.

use super::open_file;
use crate::IS_WEB;
use crate::lesson::{Chapter, Course, Lesson};
use crate::session::view::{
    Block, Button, Icon, Picture, TextStyle, Tile, TileKind, View, Width, Word,
};
use crate::session::{Bookmark, FileAction, Go, Menu, Session};
use crate::words::msg;

pub fn view(session: &Session) -> View {
    let (course, bookmark) = (&session.course, session.bookmark());
    let mut body = vec![Block::text(TextStyle::Title, msg!("button-all-lessons"))];
    body.push(Block::grid([super::path::button()].into_iter().chain(other_ways(course))));

    let chapters = (1..).zip(&course.chapters).flat_map(|(number, chapter)| {
        [
            heading(session, number, chapter),
            tiles(session, TileKind::Lesson, &chapter.lessons, bookmark),
        ]
    });
    // Whoever has lessons of their own has come for those.
    if course.own.is_empty() && session.broken_files.is_empty() {
        body.extend(chapters.chain(own_lessons_and_tools(session, bookmark)));
    } else {
        body.extend(own_lessons_and_tools(session, bookmark).into_iter().chain(chapters));
    }
    View::page(Width::Wide, body)
        .titled(msg!("button-all-lessons"))
        .typing([msg!("terminal-choose-lesson")])
}

/// The offer of the quick route and the placement check.
pub fn other_ways(course: &Course) -> Vec<Button> {
    let route = course.quick_route.iter().map(|it| (msg!("button-quick-route"), it, Icon::Play));
    let placement = course.placement.iter().map(|it| (it.title.clone(), it, Icon::Flag));
    let button = |(label, lesson, icon): (_, &Lesson, _)| {
        Button::new(label, Go::Lesson(lesson.id.clone())).icon(icon)
    };
    route.chain(placement).map(button).collect()
}

fn heading(session: &Session, number: usize, chapter: &Chapter) -> Block {
    let is_complete = |lesson: &&Lesson| session.journal.log().score(lesson).is_complete;
    let done = chapter.lessons.iter().filter(is_complete).count();
    Block::Heading(
        msg!("home-chapter", number = number, title = chapter.title.clone()),
        (done > 0).then(|| msg!("home-done", done = done, lessons = chapter.lessons.len())),
    )
}

/// In a browser it is written elsewhere.
pub fn new_lesson() -> Button {
    let label = if IS_WEB { msg!("button-blank-lesson") } else { msg!("button-new-lesson") };
    Button::new(label, FileAction::NewLesson).icon(Icon::Book)
}

pub fn own_lessons(session: &Session, bookmark: Option<Bookmark>) -> Vec<Block> {
    let own = tiles(session, TileKind::OwnLesson, &session.course.own, bookmark);
    let broken = session.broken_files.iter().map(|file| Block::Feedback(file.feedback()));
    [Block::heading(msg!("my-lessons")), own].into_iter().chain(broken).collect()
}

fn own_lessons_and_tools(session: &Session, bookmark: Option<Bookmark>) -> Vec<Block> {
    let (has_none, mut blocks) = (session.course.own.is_empty(), own_lessons(session, bookmark));
    blocks
        .extend(has_none.then(|| Block::note(super::or_drop(session, msg!("own-lessons-about")))));
    // On a desktop they are files already.
    let save = (IS_WEB && !has_none)
        .then(|| Button::new(msg!("button-save-lessons"), Menu::Backup).icon(Icon::Save));
    blocks.push(Block::grid(
        [open_file(msg!("button-add-lesson")), new_lesson()].into_iter().chain(save),
    ));
    blocks
}

fn tiles(
    session: &Session,
    kind: TileKind,
    lessons: &[Lesson],
    bookmark: Option<Bookmark>,
) -> Block {
    let tile = |lesson: &Lesson| {
        let (score, open) = (session.journal.log().score(lesson), Go::Lesson(lesson.id.clone()));
        let solved = msg!("home-solved", solved = score.solved, exercises = score.exercises);
        let name = msg!("titled", title = lesson.title.clone(), body = solved);
        Tile {
            button: Button::new(name, open.clone()).on(Word::Id(lesson.id.clone())),
            score: Some(score),
            is_current: bookmark.is_some_and(|bookmark| bookmark.lesson.id == lesson.id),
            ..Tile::new(Picture::Piece(lesson.icon), lesson.title.clone(), open)
        }
    };
    Block::Tiles(kind, lessons.iter().map(tile).collect())
}
