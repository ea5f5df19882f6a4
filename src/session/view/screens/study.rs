//! The panel beside a game that is being gone over.

use super::back;
use super::game::move_list;
use crate::coach::{Kind, Moment};
use crate::play::{Players, Terms};
use crate::rules::{Game, Status};
use crate::session::view::{Block, Button, CardKind, Icon, Judgement, View, Word};
use crate::session::{BoardAction, FileAction, Go, Origin, Session, StudyAction, StudyScreen};
use crate::words::{Message, msg};

pub fn view(session: &Session, study: &StudyScreen) -> View {
    let moments = study.moments();
    let mut body = match session.progress() {
        Some((done, whole)) => {
            vec![Block::card(
                CardKind::Plain,
                vec![Block::Meter(msg!("study-working"), done, whole)],
            )]
        }
        None => vec![list_of(&moments, study)],
    };
    body.extend(study.feedback().map(Block::Feedback));
    let skill = study.moment().and_then(|moment| moment.finding.skill);
    body.extend(skill.and_then(|skill| session.course.teaching(skill)).map(|lesson| {
        let label = msg!("button-the-lesson", title = lesson.title.clone());
        Block::button(Button::new(label, Go::Lesson(lesson.id.clone())).icon(Icon::Book))
    }));
    let judge = |index| match study.finding(index)? {
        (_, finding) if finding.is_fault() => Some(Judgement::Bad),
        (_, finding) => (finding.kind == Kind::Praise).then_some(Judgement::Good),
    };
    let plies = study.review.game().plies();
    let mut view = View {
        top: vec![Block::GameTitle(study.title.clone(), study.summary.clone())],
        moves: Some(move_list(plies, study.cursor, judge, |it| StudyAction::Browse(it).into())),
        ..View::panel(study.board(), body, vec![first_row(session, study), second_row(study)])
    };
    for (number, Moment { index, ply, finding }) in (1usize..).zip(&moments) {
        let (played, text) = (Message::Notation(ply.numbered()), finding.text.clone());
        view = view.on(Word::Number(number), StudyAction::TryAgain(index + 1)).typing([msg!(
            "terminal-moment",
            number = number,
            played = played,
            text = text
        )]);
    }
    view.typing((!moments.is_empty()).then(|| msg!("terminal-choose-moment")))
}

fn list_of(moments: &[Moment], study: &StudyScreen) -> Block {
    if moments.is_empty() {
        let text = msg!("study-no-mistakes", color = study.side);
        return Block::card(CardKind::Plain, vec![Block::body(text)]);
    }
    let button = |Moment { index, ply, .. }: &Moment| {
        Button::new(Message::Notation(ply.numbered()), StudyAction::Browse(index + 1))
            .lit(index + 1 == study.cursor)
    };
    let label = msg!("study-moments", color = study.side, count = moments.len());
    Block::LabelledRow(label, moments.iter().map(button).collect())
}

fn first_row(session: &Session, study: &StudyScreen) -> Vec<Button> {
    if study.moment().is_some() {
        return vec![
            Button::new(msg!("moment-again"), StudyAction::TryAgain(study.cursor)).main(),
            Button::new(msg!("button-show-me"), BoardAction::Replay).icon(Icon::Eye),
        ];
    }
    let game = study.review.game();
    let start = game.plies().get(study.cursor).map_or(*game.position(), |ply| ply.before);
    let mut terms = Terms { start, ..session.usual_terms() };
    if let Players::Computer { learner, .. } = &mut terms.players {
        *learner = study.side;
    }
    let goes_on = matches!(Game::new(start).status(), Status::Playing | Status::Check)
        && start.placement().has_both_kings();
    vec![
        Button::new(msg!("button-play-from-here"), Go::Setup(terms))
            .icon(Icon::Play)
            .enabled(goes_on),
    ]
}

fn second_row(study: &StudyScreen) -> Vec<Button> {
    let copy = matches!(study.origin, Origin::Kept { .. })
        .then(|| Button::new(msg!("button-copy"), FileAction::CopyGame).icon(Icon::Clipboard));
    let other_side = (!study.is_one_sided()).then(|| {
        let label = msg!("button-other-side", color = !study.side);
        Button::new(label, BoardAction::Flip).icon(Icon::Flip).on(Word::Flip)
    });
    [back()].into_iter().chain(copy).chain(other_side).collect()
}
