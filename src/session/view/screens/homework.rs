//! The first and the last page of a homework.

use super::{path, pupils};
use crate::class::{Delivery, Homework, Portrait};
use crate::progress::{HandIn, Profile};
use crate::session::view::{
    Block, Button, CardKind, Icon, Picture, Shape, TextStyle, Tile, TileKind, View, Width,
};
use crate::session::{Field, FileAction, Go, PupilAction, Session, StepAction};
use crate::words::{Message, msg};

fn title(homework: &Homework) -> Message {
    msg!("titled", title = msg!("homework"), body = homework.lesson.title.clone())
}

pub fn who(session: &Session, homework: &Homework) -> View {
    let tile = |it: &Portrait| {
        Tile::new(
            Picture::Avatar(it.avatar),
            it.profile.shown(),
            PupilAction::BeginHomework(Some(it.profile.clone())),
        )
    };
    // That is nobody's name, and the teacher could not tell whose work it was.
    let named = session.classroom.portraits.iter().filter(|it| it.profile != Profile::default());
    let (tiles, mut body) =
        (Vec::from_iter(named.map(tile)), vec![Block::text(TextStyle::Title, title(homework))]);
    if !tiles.is_empty() {
        body.extend([
            Block::spoken_body(msg!("homework-who")),
            Block::Tiles(TileKind::Portrait, tiles),
            Block::heading(msg!("pupils-new")),
        ]);
    }
    let begin = Button::new(msg!("button-begin-homework"), PupilAction::BeginHomework(None)).main();
    body.extend([
        Block::spoken_body(msg!("homework-name")),
        pupils::name_field(session, PupilAction::BeginHomework(None)),
        Block::button(begin.enabled(!session.typed(Field::PupilName).trim().is_empty())),
    ]);
    View::page(Width::Medium, body).titled(title(homework))
}

pub fn score(work: &HandIn) -> Message {
    msg!("homework-score", right = work.right, solved = work.solved, count = work.exercises)
}

pub fn hand_in(session: &Session, homework: &Homework) -> View {
    let (log, pupil) = (session.journal.log(), session.journal.profile());
    let Some((time, work)) = homework.handed_in(log) else { return unfinished(session, homework) };
    let delivery =
        Delivery { pupil: pupil.clone(), time, homework: homework.id.clone(), work: work.clone() };
    let link = format!("{}#{}", session.site(), delivery.link());
    let beside = vec![
        Block::text(TextStyle::Title, msg!("homework-done", name = pupil.shown())),
        Block::spoken_body(score(work)),
        Block::spoken_body(msg!("homework-hand-in")),
        Block::button(
            Button::new(msg!("button-copy-hand-in"), FileAction::Copy(link.clone()))
                .icon(Icon::Link)
                .main(),
        ),
    ];
    let ways = [
        Button::new(msg!("button-somebody-else"), Go::Homework(homework.link.clone()))
            .icon(Icon::Person),
        Button::new(msg!("button-practise-again"), StepAction::Jump(0)).icon(Icon::Restart),
        path::button(),
    ];
    let body = vec![
        Block::heading(title(homework)),
        Block::Code(link.clone(), beside),
        Block::note(Message::Written(link)),
        Block::grid(ways),
    ];
    View::page(Width::Wide, body).titled(title(homework)).in_part("handed in")
}

fn unfinished(session: &Session, homework: &Homework) -> View {
    let (log, left) =
        (session.journal.log(), homework.hand_in(session.journal.log(), String::new()));
    let lines = vec![
        Block::text(TextStyle::Title, title(homework)),
        Block::spoken_body(msg!("homework-left", count = left.exercises - left.solved)),
    ];
    let back = Button::new(
        msg!("button-skipped"),
        StepAction::Jump(homework.first_open_step(log).unwrap_or(0)),
    );
    let body = vec![
        Block::card(CardKind::Result, lines),
        Block::button(back.icon(Icon::Restart).main()),
        Block::button(Button::new(msg!("button-hand-in-anyway"), StepAction::HandIn)),
    ];
    View::new(Shape::Centred, body).titled(title(homework))
}
