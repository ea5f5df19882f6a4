//! The end of a lesson.

use crate::board::Stars;
use crate::lesson::{Lesson, MiniGame};

use crate::progress::Score;
use crate::session::view::{Block, Button, Card, CardKind, Icon, Shape, TextStyle, View, Word};
use crate::session::{Advice, Go, Menu, Plan, Session, StepAction};
use crate::words::{Message, msg};

pub fn view(session: &Session, lesson: &Lesson) -> View {
    let log = session.journal.log();
    let (score, advice) = (log.score(lesson), Advice::after(lesson, &session.journey()));
    let right = lesson.exercises().filter(|step| log.was_right(step)).count();
    let lead =
        if score.is_complete { msg!("summary-complete") } else { msg!("summary-incomplete") };

    let mut lines = vec![Block::Emblem { piece: lesson.icon, is_large: !lesson.is_test() }];
    lines.extend((!lesson.is_test()).then(|| Block::quiet(TextStyle::Body, lead.clone())));
    lines.push(Block::text(TextStyle::Title, lesson.title.clone()));
    let Score { solved, exercises, stars, .. } = score;
    if let Some(advice) = &advice {
        let result = msg!("test-score", right = right, count = exercises);
        lines.extend([Block::text(TextStyle::Heading, result), Block::body(advice.message())]);
    } else {
        let result = msg!("home-solved", solved = solved, exercises = exercises);
        lines.push(Block::Stars(stars));
        lines.extend((exercises > 0).then(|| Block::body(result)));
    }
    let title = lesson.title.clone();
    let in_short = msg!(
        "terminal-summary",
        title = title,
        solved = solved,
        exercises = exercises,
        stars = stars
    );
    let in_short =
        Message::paragraphs([in_short].into_iter().chain(advice.as_ref().map(Advice::message)));
    let mut body = vec![Block::Card(Card::new(CardKind::Result, lines).in_short(in_short))];

    let mut ways = match &advice {
        None => after_a_lesson(session, lesson, score),
        Some(Advice::StartAt(first)) => {
            let label = msg!("button-start-at", title = first.title.clone());
            vec![Button::new(label, StepAction::Next).icon(Icon::Right)]
        }
        Some(Advice::Repeat(lessons)) => {
            body.push(Block::grid(lessons.iter().map(|it| repeat(it.title.clone(), it))));
            after_a_test(session, lesson, lessons, 2 * right < exercises)
        }
    };
    let is_on_path = session.course.is_route(&lesson.id) || session.course.is_placement(&lesson.id);
    ways.push(if is_on_path {
        super::path::button()
    } else {
        Button::new(msg!("button-all-lessons"), Menu::Lessons)
    });
    let main = Block::button(ways.remove(0).main());
    body.extend([main, if ways.len() == 1 { Block::row(ways) } else { Block::grid(ways) }]);

    let game =
        |it: &MiniGame| msg!("terminal-mini-game", title = it.title.clone(), id = it.id.as_str());
    View::new(Shape::Centred, body)
        .titled(lead)
        .on(Word::Enter, StepAction::Next)
        .on(Word::Next, StepAction::Next)
        .on(Word::Back, StepAction::Previous)
        .typing(lesson.games.iter().map(game).chain([msg!("terminal-enter")]))
}

fn repeat(label: Message, lesson: &Lesson) -> Button {
    Button::new(label, Go::Lesson(lesson.id.clone())).icon(Icon::Book)
}

fn next_lesson(session: &Session, lesson: &Lesson) -> Option<Button> {
    if session.course.is_route(&lesson.id) {
        return Some(super::path::way_on(session, &lesson.id));
    }
    let title = session.course.lesson_after(&lesson.id)?.title.clone();
    Some(Button::new(msg!("button-next-lesson", title = title), StepAction::Next).icon(Icon::Right))
}

fn after_a_lesson(session: &Session, lesson: &Lesson, score: Score) -> Vec<Button> {
    let stars = |step| session.journal.log().stars(step);
    let exercises = lesson.steps.iter().enumerate().filter(|(_, step)| step.is_exercise());
    let weakest = exercises.min_by_key(|(_, step)| stars(step));
    let improve =
        weakest.filter(|(_, step)| stars(step) != Some(Stars::Three)).map(|(index, _)| {
            let label =
                if score.is_complete { msg!("button-more-stars") } else { msg!("button-skipped") };
            Button::new(label, StepAction::Jump(index)).icon(Icon::Restart)
        });
    let practise = lesson
        .teaches
        .first()
        .filter(|_| score.is_complete && !session.course.is_route(&lesson.id))
        .map(|&skill| {
            Button::new(msg!("button-practise-lesson"), Go::Practice(Plan::Skill(skill)))
        });
    let games = lesson.games.iter().map(|game| {
        let label = msg!("button-mini-game", title = game.title.clone());
        Button::new(label, Go::Setup(session.terms_of(game))).icon(Icon::Play)
    });
    next_lesson(session, lesson).into_iter().chain(games).chain(improve).chain(practise).collect()
}

/// Where it went badly, the first lesson to repeat comes before the next one.
fn after_a_test(
    session: &Session,
    test: &Lesson,
    weak: &[&Lesson],
    went_badly: bool,
) -> Vec<Button> {
    let first = weak.first().filter(|_| went_badly);
    let first = first.map(|it| repeat(msg!("button-repeat", title = it.title.clone()), it));
    let again = Button::new(msg!("button-test-again"), StepAction::Jump(0)).icon(Icon::Restart);
    first
        .into_iter()
        .chain(next_lesson(session, test))
        .chain((!weak.is_empty()).then_some(again))
        .collect()
}
