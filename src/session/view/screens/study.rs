//! The panel beside a game that is being gone over.

use super::back;
use super::game::move_list;
use crate::coach::{Kind, Moment, Verdict};
use crate::play::{Players, Terms};
use crate::rules::{Game, Status};
use crate::session::view::{Block, Button, CardKind, Icon, Judgement, TextStyle, View, Word};
use crate::session::{BoardAction, FileAction, Focus, Go, Origin, Plan, Session};
use crate::session::{StudyAction, StudyScreen};
use crate::words::{Message, msg};

pub fn view(session: &Session, study: &StudyScreen) -> View {
    let moments = study.moments();
    let is_summing_up = study.focus == Focus::Verdict && study.review.is_done();
    let verdict = is_summing_up.then(|| study.review.verdict(study.side));
    // The moments come first, so that choosing one moves nothing under the finger.
    let mut body = Vec::from_iter(match session.progress() {
        Some((done, whole)) => Some(Block::card(
            CardKind::Plain,
            vec![Block::Meter(msg!("study-working"), done, whole)],
        )),
        None => list_of(&moments, study),
    });
    body.extend(verdict.as_ref().map(|verdict| summing_up(verdict, study)));
    body.extend(study.feedback().map(Block::Feedback));
    let to_work_on = verdict.and_then(|verdict| verdict.to_work_on);
    let skill = study.mistake().and_then(|moment| moment.finding.skill).or(to_work_on);
    body.extend(skill.and_then(|skill| session.course.teaching(skill)).map(|lesson| {
        let label = msg!("button-the-lesson", title = lesson.title.clone());
        Block::button(Button::new(label, Go::Lesson(lesson.id.clone())).icon(Icon::Book))
    }));
    let judge = |index| match study.moment_at(index)?.finding {
        finding if finding.is_fault() => Some(Judgement::Bad),
        finding => (finding.kind == Kind::Praise).then_some(Judgement::Good),
    };
    let practise = to_work_on.map(|skill| {
        vec![Button::new(msg!("button-work-on-it"), Go::Practice(Plan::Skill(skill))).main()]
    });
    let toolbar = vec![practise.unwrap_or_else(|| first_row(session, study)), second_row(study)];
    let plies = study.review.game().plies();
    let mut view = View {
        top: vec![Block::GameTitle(study.title.clone(), study.summary.clone())],
        moves: Some(move_list(plies, study.cursor(), judge, |it| StudyAction::Browse(it).into())),
        ..View::panel(study.board(), body, toolbar)
    };
    for (place, Moment { ply, finding, .. }) in moments.iter().enumerate() {
        let (number, played, text) =
            (place + 1, Message::Notation(ply.numbered()), finding.text.clone());
        let line = msg!("terminal-moment", number = number, played = played, text = text);
        view = view.on(Word::Number(number), StudyAction::TryMoment(place)).typing([line]);
    }
    view.typing((!moments.is_empty()).then(|| msg!("terminal-choose-moment")))
}

fn summing_up(verdict: &Verdict, study: &StudyScreen) -> Block {
    let (color, moves, sound_moves) = (study.side, verdict.moves, verdict.sound_moves);
    if moves == 0 && verdict.to_work_on.is_none() {
        return Block::card(
            CardKind::Plain,
            vec![Block::body(msg!("study-no-moves", color = color))],
        );
    }
    let count = match moves - sound_moves {
        0 if verdict.to_work_on.is_none() => {
            msg!("study-no-mistakes", color = color, moves = moves)
        }
        _ => msg!("study-sound-moves", sound = sound_moves, moves = moves),
    };
    let praise = verdict.best_moment.as_ref().map(|Moment { ply, finding, .. }| {
        msg!(
            "study-best-move",
            played = Message::Notation(ply.numbered()),
            praise = finding.text.clone()
        )
    });
    let mut lines = Vec::new();
    if sound_moves > 0 {
        lines.push(Block::text(TextStyle::Label, msg!("study-went-well")));
        lines.push(Block::spoken_body(count.then(praise)));
    }
    if let Some(rule) = verdict.to_work_on.map(|skill| skill.rule()) {
        lines.push(Block::text(TextStyle::Label, msg!("study-to-work-on", skill = rule.title())));
        lines.push(Block::spoken_body(rule));
    }
    Block::card(CardKind::Plain, lines)
}

fn list_of(moments: &[Moment], study: &StudyScreen) -> Option<Block> {
    let shown = study.mistake();
    let button = |(place, moment): (usize, &Moment)| {
        Button::new(Message::Notation(moment.ply.numbered()), StudyAction::ShowMoment(place))
            .lit(Some(moment) == shown.as_ref())
    };
    let label = msg!("study-moments", color = study.side, count = moments.len());
    (!moments.is_empty())
        .then(|| Block::LabelledRow(label, moments.iter().enumerate().map(button).collect()))
}

fn first_row(session: &Session, study: &StudyScreen) -> Vec<Button> {
    if study.mistake().is_some() {
        return vec![
            Button::new(msg!("moment-again"), StudyAction::TryAgain).main(),
            Button::new(msg!("button-show-me"), BoardAction::Replay).icon(Icon::Eye),
        ];
    }
    let game = study.review.game();
    let start = game.plies().get(study.cursor()).map_or(*game.position(), |ply| ply.before);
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
    let verdict = Button::new(msg!("button-verdict"), StudyAction::ShowVerdict).icon(Icon::Speech);
    let copy = matches!(study.origin, Origin::Kept { .. })
        .then(|| Button::new(msg!("button-copy"), FileAction::CopyGame).icon(Icon::Clipboard));
    let other_side = (!study.is_one_sided()).then(|| {
        let label = msg!("button-other-side", color = !study.side);
        Button::new(label, BoardAction::Flip).icon(Icon::Flip).on(Word::Flip)
    });
    let verdict = verdict.enabled(study.focus != Focus::Verdict);
    [back(), verdict].into_iter().chain(copy).chain(other_side).collect()
}
