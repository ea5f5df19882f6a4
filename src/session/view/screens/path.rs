//! The home screen: the path, with Today beside it.

use super::{course, progress, today};
use crate::board::Sign;
use crate::cast::Character;
use crate::lesson::{Audience, Cell, Cue, Lesson, Part, Stop, StopKind};
use crate::rules::{Color, Piece, Role};
use crate::session::journey::Journey;
use crate::session::view::{
    Block, Button, Icon, Picture, Stretch, Tile, TileKind, View, Width, Word,
};
use crate::session::{Go, Menu, Session};
use crate::words::{Message, msg};

/// Without a part's number, it is at the part that has the next stop.
pub fn view(session: &Session, number: Option<usize>) -> View {
    let journey = session.journey();
    let of_next = journey.next().and_then(|stop| journey.path.part_with(&stop.id));
    let mut main = Vec::from_iter(super::backup::warning(session));
    main.extend(carry_on(session));
    // Whoever has lessons of their own has come for those.
    if !session.course.own.is_empty() || !session.broken_files.is_empty() {
        main.extend(course::own_lessons(session, session.bookmark()));
    }
    let (road, shown) = road(session, number);
    main.extend(road);

    let all = Button::new(msg!("button-all-lessons"), Menu::Lessons).icon(Icon::Book);
    let mut side = vec![today::week(session), progress::opponents(&journey), Block::button(all)];
    // They would only lead back, for somebody who is past the rules.
    if of_next.is_some_and(|part| part.number <= 3) {
        side.extend(course::other_ways(&session.course).into_iter().map(Block::button));
    }
    let lead = Box::new(today::card(session));
    View::page(Width::Wide, vec![Block::Columns { lead, main, side }])
        .typing([msg!("terminal-choose-stop")])
        .in_part(shown)
}

/// One part as a road and the others as tiles, with the number of that one.
pub fn road(session: &Session, number: Option<usize>) -> (Vec<Block>, Option<usize>) {
    let journey = session.journey();
    let (path, next) = (journey.path, journey.next());
    let of_next = next.and_then(|stop| path.part_with(&stop.id));
    let shown = number.and_then(|it| path.part(it)).or(of_next).or(path.parts.last());
    let others = path.parts.iter().filter(|it| shown.is_none_or(|shown| shown.number != it.number));
    let tile = |part: &Part| Tile {
        is_current: of_next.is_some_and(|it| it.number == part.number),
        ..Tile::new(medal(&journey, part), part.title.clone(), Menu::Part(part.number))
            .detail(lead(&journey, part))
    };
    let stretch = shown.map(|part| stretch(session, &journey, part, next));
    let blocks =
        stretch.into_iter().chain([Block::Tiles(TileKind::Part, others.map(tile).collect())]);
    (blocks.collect(), shown.map(|part| part.number))
}

pub fn button() -> Button {
    Button::new(msg!("button-the-path"), Menu::Course).icon(Icon::Left)
}

/// The main button at the end of a stop, or of one of the day's errands.
pub fn way_on(session: &Session, stop: &str) -> Button {
    let way = session.way_on_from(stop);
    let label = match &way {
        Go::Stop(id) if let Some(next) = session.course.stop(id) => {
            msg!("button-next-stop", title = next.title.clone())
        }
        _ => msg!("button-go-on"),
    };
    Button::new(label, way).main().icon(Icon::Right).on(Word::Enter).on(Word::Next)
}

pub fn medal(journey: &Journey, part: &Part) -> Picture {
    Picture::Medal { piece: part.icon, is_earned: journey.diploma(part).is_some() }
}

pub fn picture(journey: &Journey, stop: &Stop) -> Picture {
    match &stop.kind {
        StopKind::Lesson(lesson) => picture_of_lesson(lesson),
        StopKind::Drill(..) if journey.course.audience_of(&stop.id) == Audience::Young => {
            Picture::Icon(Icon::Star)
        }
        StopKind::Drill(..) => Picture::Icon(Icon::Pointer),
        StopKind::Mixed(_) => Picture::Icon(Icon::Question),
        StopKind::MiniGame(_, opponent) | StopKind::Game(opponent) => Picture::Face(*opponent),
        StopKind::Chances(_) => Picture::Face(Character::Fox),
        StopKind::Exam(_) => match journey.course.part_with(&stop.id) {
            Some(part) => medal(journey, part),
            None => Picture::Piece(Piece::new(Color::White, Role::Pawn)),
        },
    }
}

/// A young child's shows its first goal, unless that is only a way to move the piece.
fn picture_of_lesson(lesson: &Lesson) -> Picture {
    let first = lesson.steps.first().and_then(|step| Some((step.cue?, step.game.position())));
    let telling =
        first.filter(|(cue, _)| !matches!(cue, Cue::Stars | Cue::Capture(_) | Cue::Place));
    let goal =
        telling.and_then(|(cue, start)| cue.picture(start.placement(), start.turn(), None).pop());
    let is_plain = |cell: &Cell| !matches!(cell.sign, Some(Sign::Question | Sign::Star));
    goal.filter(is_plain).map_or(Picture::Piece(lesson.icon), Picture::Cell)
}

/// A lesson off the path that was left in the middle.
fn carry_on(session: &Session) -> Option<Block> {
    let lesson = session.bookmark()?.lesson;
    let label = msg!("button-carry-on", title = lesson.title.clone());
    let button = Button::new(label, Go::Continue).icon(Icon::Right);
    session.course.stop(&lesson.id).is_none().then(|| Block::button(button))
}

fn lead(journey: &Journey, part: &Part) -> Message {
    let stops = part.stops.iter().filter(|stop| !stop.is_side_trip);
    let done = stops.clone().filter(|stop| journey.stars(stop).is_some()).count();
    msg!("path-part", number = part.number, done = done, stops = stops.count())
}

fn stretch(session: &Session, journey: &Journey, part: &Part, next: Option<&Stop>) -> Block {
    let next = next.filter(|next| part.stops.iter().any(|stop| stop.id == next.id));
    let tile = |stop: &Stop| {
        let title = stop.title.clone();
        let title = if stop.is_side_trip { msg!("path-side-trip", title = title) } else { title };
        let tile = Tile::new(picture(journey, stop), title, Go::Stop(stop.id.clone()));
        Tile {
            is_current: next.is_some_and(|next| next.id == stop.id),
            ..tile.stars(journey.stars(stop)).on(Word::Id(stop.id.clone()))
        }
    };
    let button = |stop: &Stop| {
        let label = msg!("button-next-stop", title = stop.title.clone());
        Button::new(label, Go::Stop(stop.id.clone())).icon(Icon::Right)
    };
    Block::Stretch(Box::new(Stretch {
        number: part.number,
        lead: lead(journey, part),
        title: part.title.clone(),
        stops: part.stops.iter().map(tile).collect(),
        // A young child has that button at the top.
        next: next.filter(|_| !session.is_young()).map(button),
        has_guide: session.settings().guide,
    }))
}
