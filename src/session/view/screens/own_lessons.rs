//! The user's lessons, and one of them laid open to be changed.

use super::{open_file, teach, text_field};
use crate::board::Scene;
use crate::drill::Material;
use crate::lesson::{Lesson, Step};
use crate::session::view::{
    Block, Button, Diagram, Icon, Picture, TextField, TextStyle, Tile, TileKind, View, Width,
};
use crate::session::{Action, Direction, Field, Go, Menu, OwnAction, Session};
use crate::words::{Message, msg};

pub fn view(session: &Session) -> View {
    match session.own_lesson() {
        _ if session.classroom.is_locked() => {
            teach::page(msg!("teach-own-lessons"), super::pupils::ask_for_pin(session))
        }
        Some((place, lesson)) => one(session, place, lesson),
        None => all(session),
    }
}

/// A step's board and its prompt.
pub fn step_tile(number: usize, step: &Step, action: impl Into<Action>) -> Tile {
    let diagram = Diagram { scene: Scene::of_game(&step.game), orientation: step.look.orientation };
    let title = if step.is_exercise() {
        msg!("own-exercise", number = number)
    } else {
        msg!("own-to-watch", number = number)
    };
    Tile {
        details: vec![step.say.clone()],
        ..Tile::new(Picture::Diagram(Box::new(diagram)), title, action)
    }
}

fn all(session: &Session) -> View {
    let tile = |it: &Lesson| {
        Tile::new(Picture::Piece(it.icon), it.title.clone(), OwnAction::Open(Some(it.id.clone())))
    };
    let mut body = vec![
        Block::grid([
            Button::new(msg!("teach-import").title(), Menu::Import).icon(Icon::Folder),
            Button::new(msg!("teach-editor").title(), Go::Editor).icon(Icon::Pen),
            open_file(msg!("button-add-lesson")),
            super::course::new_lesson(),
        ]),
        Block::Tiles(TileKind::OwnLesson, session.course.own.iter().map(tile).collect()),
    ];
    body.extend(
        session
            .course
            .own
            .is_empty()
            .then(|| Block::note(super::or_drop(session, msg!("own-lessons-about")))),
    );
    body.extend(session.broken_files.iter().map(|file| Block::Feedback(file.feedback())));
    if !session.own.deleted.is_empty() {
        let tile = |(path, title): &(_, Message)| {
            Tile::new(
                Picture::Icon(Icon::Undo),
                title.clone(),
                OwnAction::BringBack(Clone::clone(path)),
            )
        };
        body.extend([
            Block::heading(msg!("own-bring-back")),
            Block::Tiles(TileKind::OwnLesson, session.own.deleted.iter().map(tile).collect()),
        ]);
    }
    teach::page(msg!("teach-own-lessons"), body)
}

fn one(session: &Session, place: usize, lesson: &Lesson) -> View {
    let back = Button::new(msg!("my-lessons"), OwnAction::Open(None)).icon(Icon::Left);
    let undo = Button::new(msg!("button-undo"), OwnAction::Undo)
        .icon(Icon::Undo)
        .enabled(session.own.can_undo());
    let uses = [
        Button::new(msg!("button-try-lesson"), Go::Lesson(lesson.id.clone())).icon(Icon::Play),
        Button::new(
            msg!("teach-present").title(),
            Go::Present(Material::Lesson(lesson.id.clone())),
        )
        .icon(Icon::Eye),
    ];
    let mut body = vec![
        Block::grid([back].into_iter().chain(uses).chain([undo])),
        Block::text(TextStyle::Title, lesson.title.clone()),
    ];
    let chosen = session.own_step();
    body.extend(match chosen {
        Some((place, step)) => step_tools(session, lesson, place, step),
        None => lesson_tools(session, lesson, place),
    });
    let tile = |(index, step): (usize, &Step)| Tile {
        is_current: chosen.is_some_and(|it| it.0 == index),
        ..step_tile(index + 1, step, OwnAction::Choose(Some(step.id.clone())))
    };
    body.push(Block::Tiles(TileKind::Step, lesson.steps.iter().enumerate().map(tile).collect()));
    let view = View::page(Width::Wide, body).titled(lesson.title.clone());
    // So that it goes back to the top, where the tools are, for each step that is pressed.
    view.in_part(chosen.map_or(&lesson.id, |it| &it.1.id))
}

fn lesson_tools(session: &Session, lesson: &Lesson, place: usize) -> [Block; 3] {
    let (count, rename) =
        (session.course.own.len(), Button::new(msg!("button-rename"), OwnAction::Rename));
    let (field, rename) = changing(session, Field::LessonTitle, &lesson.title, rename);
    let delete = Button::new(msg!("button-delete"), OwnAction::Delete).icon(Icon::Cross);
    let buttons = [rename].into_iter().chain(moving(OwnAction::Move, place, count)).chain([delete]);
    [Block::note(msg!("own-place", number = place + 1, count = count)), field, Block::grid(buttons)]
}

fn step_tools(session: &Session, lesson: &Lesson, place: usize, step: &Step) -> [Block; 3] {
    let delete = Button::new(msg!("button-delete-step"), OwnAction::DeleteStep).icon(Icon::Cross);
    let others = [
        Button::new(msg!("button-correct"), OwnAction::Correct).icon(Icon::Pen),
        delete.enabled(lesson.steps.len() > 1),
        Button::new(msg!("button-done"), OwnAction::Choose(None)),
    ];
    let reword = Button::new(msg!("button-reword"), OwnAction::Reword);
    let (field, reword) = changing(session, Field::StepPrompt, &step.say, reword);
    let moves = moving(OwnAction::MoveStep, place, lesson.steps.len());
    let buttons = [reword].into_iter().chain(moves).chain(others);
    [Block::heading(msg!("own-step", number = place + 1)), field, Block::grid(buttons)]
}

/// A field that starts with the present words, and the button that saves others.
fn changing(session: &Session, field: Field, now: &Message, save: Button) -> (Block, Button) {
    let present = session.words().say(now);
    let text = session.typed.get(&field).cloned().unwrap_or(present.clone());
    let is_changed = !text.trim().is_empty() && text != present;
    let field = TextField {
        text,
        submit: Some(save.action.clone()),
        ..text_field(session, field, save.label.clone())
    };
    (Block::Field(field), save.enabled(is_changed))
}

fn moving(action: fn(Direction) -> OwnAction, place: usize, length: usize) -> [Button; 2] {
    [
        (msg!("button-earlier"), Direction::Earlier, Icon::Left),
        (msg!("button-later"), Direction::Later, Icon::Right),
    ]
    .map(|(label, way, icon)| {
        Button::new(label, action(way)).icon(icon).enabled(way.from(place, length).is_some())
    })
}
