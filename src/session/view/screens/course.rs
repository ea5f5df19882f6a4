//! The course map.

use super::{open_file, practice};
use crate::IS_WEB;
use crate::board::Scene;
use crate::lesson::{Chapter, Course, Lesson};
use crate::progress::Score;
use crate::rules::{Color, Position};
use crate::session::view::{
    Block, Button, Diagram, Feature, Icon, Picture, StarCount, Tile, TileKind, View, Width, Word,
};
use crate::session::{Bookmark, FileAction, Go, Menu, Session};
use crate::words::msg;

pub fn view(session: &Session) -> View {
    let (course, bookmark) = (&session.course, session.bookmark());
    let review = practice::review(session);
    let mut body = vec![
        Block::Welcome(Box::new(feature(bookmark)), review.clone(), star_count(session)),
        other_ways(course),
    ];
    body.extend(super::backup::warning(session));
    let chapters = (1..).zip(&course.chapters).flat_map(|(number, chapter)| {
        [
            heading(session, number, chapter),
            tiles(session, TileKind::Lesson, &chapter.lessons, bookmark),
        ]
    });
    // Whoever has lessons of their own has come for those.
    if course.own.is_empty() && session.broken_files.is_empty() {
        body.extend(chapters.chain(own_lessons(session, bookmark)));
    } else {
        body.extend(own_lessons(session, bookmark).into_iter().chain(chapters));
    }
    View::page(Width::Wide, body)
        .typing(review.map(practice::how_to_review))
        .typing([msg!("terminal-choose-lesson")])
}

/// The offer of the quick route and the placement check.
pub fn other_ways(course: &Course) -> Block {
    let route = course.quick_route.iter().map(|it| (msg!("button-quick-route"), it, Icon::Play));
    let placement = course.placement.iter().map(|it| (it.title.clone(), it, Icon::Flag));
    Block::grid(
        route.chain(placement).map(|(label, lesson, icon)| {
            Button::new(label, Go::Lesson(lesson.id.clone())).icon(icon)
        }),
    )
}

fn feature(bookmark: Option<Bookmark>) -> Feature {
    let Some(Bookmark { lesson, index }) = bookmark else {
        return Feature {
            lead: msg!("home-finished-lead"),
            title: msg!("home-finished"),
            summary: Some(msg!("home-finished-more")),
            diagram: Diagram { scene: Scene::of(&Position::start()), orientation: Color::White },
            button: None,
        };
    };
    let step = &lesson.steps[index];
    Feature {
        lead: if index == 0 { msg!("home-next") } else { msg!("home-carry-on") },
        title: lesson.title.clone(),
        summary: lesson.summary.clone(),
        diagram: Diagram { scene: step.preview(), orientation: step.look.orientation },
        button: Some(Button::new(msg!("button-continue"), Go::Continue).main().icon(Icon::Right)),
    }
}

fn star_count(session: &Session) -> StarCount {
    let scores: Vec<Score> =
        session.course.lessons().map(|lesson| session.journal.log().score(lesson)).collect();
    let total = |part: fn(&Score) -> usize| scores.iter().map(part).sum::<usize>();
    let (solved, exercises) = (total(|score| score.solved), total(|score| score.exercises));
    StarCount {
        title: msg!("home-progress"),
        stars: msg!("home-stars", stars = total(|score| score.collected), most = 3 * exercises),
        solved: msg!("home-solved", solved = solved, exercises = exercises),
        share: (solved, exercises),
    }
}

fn heading(session: &Session, number: usize, chapter: &Chapter) -> Block {
    let is_complete = |lesson: &&Lesson| session.journal.log().score(lesson).is_complete;
    let done = chapter.lessons.iter().filter(is_complete).count();
    Block::Heading(
        msg!("home-chapter", number = number, title = chapter.title.clone()),
        (done > 0).then(|| msg!("home-done", done = done, lessons = chapter.lessons.len())),
    )
}

fn own_lessons(session: &Session, bookmark: Option<Bookmark>) -> Vec<Block> {
    let own = &session.course.own;
    let mut blocks = vec![Block::heading(msg!("my-lessons"))];
    blocks.extend(
        own.is_empty().then(|| Block::note(super::or_drop(session, msg!("own-lessons-about")))),
    );
    blocks.push(tiles(session, TileKind::OwnLesson, own, bookmark));
    blocks.extend(session.broken_files.iter().map(|file| Block::Feedback(file.feedback())));
    let new = Button::new(msg!("button-new-lesson"), FileAction::NewLesson).icon(Icon::Book);
    // On a desktop they are files already.
    let save = (IS_WEB && !own.is_empty())
        .then(|| Button::new(msg!("button-save-lessons"), Menu::Backup).icon(Icon::Save));
    blocks.push(Block::grid([open_file(msg!("button-add-lesson")), new].into_iter().chain(save)));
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
