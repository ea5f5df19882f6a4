//! The end of an exam, and the diploma that it earns.

use super::{path, practice, text_field, worksheets};
use crate::board::{Feedback, Mood};
use crate::lesson::{PASS_MARK, Part, Stop};
use crate::progress::Timestamp;
use crate::session::view::{
    Block, Button, CardKind, Emphasis, Icon, Shape, TextField, TextStyle, View, Width,
};
use crate::session::{Field, Go, Plan, PrintAction, Round, Session};
use crate::words::msg;
use crate::worksheet::can_print;

pub fn view(session: &Session, number: usize) -> View {
    let Some(part) = session.course.path.part(number) else { return path::view(session, None) };
    let exam = |label| {
        let place = session
            .course
            .path
            .stops()
            .position(|it| part.exam().is_some_and(|exam| exam.id == it.id));
        place.map(|place| Button::new(label, Go::Practice(Plan::Stop(place))))
    };
    let body = match session.journey().diploma(part) {
        Some(passed) => {
            let ways = [path::button()].into_iter().chain(exam(msg!("button-exam-again")));
            [
                vec![certificate(session, part, passed)],
                printing(session, part),
                vec![Block::grid(ways)],
            ]
            .concat()
        }
        None => {
            let lines = vec![
                Block::Picture(path::medal(&session.journey(), part)),
                Block::text(TextStyle::Title, part.diploma.clone()),
                Block::spoken_body(msg!("diploma-ahead", can = part.can.clone())),
            ];
            let ways = [path::button()]
                .into_iter()
                .chain(exam(msg!("button-take-exam")).map(Button::main));
            vec![Block::card(CardKind::Result, lines), Block::grid(ways)]
        }
    };
    View::new(Shape::Centred, body).titled(part.diploma.clone())
}

pub fn after_exam(session: &Session, round: &Round) -> View {
    let stop = round.stop.as_ref().map_or("", |stop| &stop.id);
    let score = msg!("test-score", right = round.score(), count = round.answers.len());
    let part = session.course.path.part_with(stop).filter(|_| round.score() >= PASS_MARK);
    if let Some((part, passed)) = part.and_then(|it| Some((it, session.journey().diploma(it)?))) {
        let news = Feedback { mood: Mood::Success, title: Some(msg!("exam-passed")), body: score };
        let mut body = vec![
            Block::Feedback(news),
            certificate(session, part, passed),
            Block::button(path::way_on(session, stop)),
        ];
        body.extend(printing(session, part));
        return View::new(Shape::Centred, body).typing([msg!("terminal-enter")]);
    }
    let lines = vec![
        Block::text(TextStyle::Title, msg!("exam-failed", pass = PASS_MARK).title()),
        Block::text(TextStyle::Heading, score),
        Block::spoken_body(msg!("exam-failed", pass = PASS_MARK)),
    ];
    let missed = round.answers.iter().filter(|it| !it.is_right).filter_map(|it| it.step.skill);
    let to_repeat = Vec::from_iter(missed.filter_map(|skill| session.course.path.teaching(skill)));
    let is_to_repeat = |stop: &&Stop| to_repeat.iter().any(|it| it.id == stop.id);
    let repeat =
        |stop: &Stop| Button::new(stop.title.clone(), Go::Lesson(stop.id.clone())).icon(Icon::Book);
    let again =
        Button::new(msg!("button-exam-again"), Go::Practice(round.plan)).icon(Icon::Restart);
    let way = if session.today().leads_on_from(stop) {
        path::way_on(session, stop)
    } else {
        path::button()
    };
    let mut repeats = session.course.path.stops().filter(is_to_repeat).map(repeat);
    let first =
        repeats.next().map(|it| if way.emphasis == Emphasis::Main { it } else { it.main() });
    let body = vec![
        Block::card(CardKind::Result, lines),
        Block::grid(first.into_iter().chain(repeats)),
        Block::row([again, way]),
        practice::answers(round),
    ];
    View::page(Width::Medium, body)
}

fn certificate(session: &Session, part: &Part, passed: Timestamp) -> Block {
    let lines = vec![
        Block::Picture(path::medal(&session.journey(), part)),
        Block::text(TextStyle::Title, part.diploma.clone()),
        Block::spoken_body(msg!("you-can", can = part.can.clone())),
        Block::note(passed.in_words()),
    ];
    Block::card(CardKind::Result, lines)
}

fn printing(session: &Session, part: &Part) -> Vec<Block> {
    let (name, save) = (session.diploma_name(), PrintAction::Diploma(part.number));
    let note = (!can_print(&name)).then(|| Block::note(msg!("diploma-by-hand")));
    let field = text_field(session, Field::DiplomaName, msg!("diploma-name"));
    let print = Button::new(msg!("button-save-to-print"), save.clone()).icon(Icon::Save);
    let field = Block::Field(TextField { text: name, submit: Some(save.into()), ..field });
    [field]
        .into_iter()
        .chain(note)
        .chain([Block::row(worksheets::papers(session).chain([print]))])
        .collect()
}
