//! The panel beside a step of a lesson, or a drill.

use super::course;
use crate::board::{ChoiceState, Controls, Feedback, Input, MISSES_BEFORE_HELP, Mood};
use crate::lesson::{Lesson, Question, Runner, Standing, Step, Task};
use crate::session::Field;
use crate::session::view::TextField;
use crate::session::view::{
    Arrangement, Bar, Block, Button, Card, CardKind, Icon, Key, Playing, Slot, StepState,
    TextStyle, Toolbar, View, Word, feedback_now,
};
use crate::session::{
    Action, BoardAction, Place, Plan, ProgramAction, Round, Session, StepAction, StepScreen,
};
use crate::words::{Message, msg};

/// How many drills the bar shows where a round has no end.
const RECENT: usize = 15;

pub fn view(session: &Session, screen: &StepScreen, playing: Option<Playing>) -> View {
    let (runner, board) = (&screen.runner, screen.board());
    let mut body: Vec<Block> =
        session.broken_files_of_lesson().map(|file| Block::Feedback(file.feedback())).collect();
    body.push(prompt(runner));
    body.extend(answers(runner));
    body.extend(written_answer(session, runner));
    body.extend(feedback_now(playing, runner.feedback().cloned()).map(|it| response(screen, it)));
    body.extend(seems_stuck(screen).then(|| Block::spoken_body(msg!("offer-a-hint"))));
    if runner.can_replay() && playing.is_none() {
        let replay = Button::new(msg!("button-replay"), BoardAction::Replay);
        body.push(Block::button(replay.icon(Icon::Play).on(Word::Again)));
    }
    if session.settings().read_aloud {
        let read = Button::new(msg!("button-read-again"), ProgramAction::ReadAgain);
        body.push(Block::button(read.icon(Icon::Speaker)));
    }
    if let Place::Lesson(lesson, 0) = &screen.place
        && session.course.path.stops().next().is_some_and(|first| first.id == lesson.id)
    {
        body.extend([
            Block::Gap,
            Block::note(msg!("shortcuts")),
            Block::grid(course::other_ways(&session.course)),
        ]);
    }
    let view = View::panel(board, body, Vec::new()).typing(typing(screen));
    View { top: vec![title(session, screen)], toolbar: toolbar(screen), ..view }
}

pub fn typing(screen: &StepScreen) -> Vec<Message> {
    let runner = &screen.runner;
    match runner.standing() {
        Standing::Working => {
            let controls = runner.controls();
            controls.count().cloned().into_iter().chain(controls.instructions()).collect()
        }
        Standing::Solved(stars) if screen.round().is_none() => {
            vec![msg!("terminal-stars", stars = stars as usize).then([msg!("terminal-enter")])]
        }
        Standing::Solved(_) | Standing::Watching => vec![msg!("terminal-enter")],
    }
}

fn title(session: &Session, screen: &StepScreen) -> Block {
    let (context, bar) = match &screen.place {
        Place::Lesson(lesson, index) => {
            (session.course.chapter_title(&lesson.id), Some(step_bar(session, lesson, *index)))
        }
        Place::Round(round @ Round { plan: Plan::Review, .. }, index) => {
            let skill = screen.runner.step().skill.map(|skill| skill.rule().title());
            (skill, Some(drill_bar(round, *index)))
        }
        Place::Round(round @ Round { plan: Plan::WarmUp, .. }, index) => {
            (Some(msg!("today").title()), Some(drill_bar(round, *index)))
        }
        Place::Round(round @ Round { stop: Some(stop), .. }, index) => {
            (session.course.chapter_title(&stop.id), Some(drill_bar(round, *index)))
        }
        Place::Round(round, index) => {
            (Some(round.difficulty.name()), Some(drill_bar(round, *index)))
        }
        Place::Mistake { game } => (Some(game.clone()), None),
    };
    Block::StepTitle { context, title: screen.title(), count: screen.count(), bar }
}

fn step_bar(session: &Session, lesson: &Lesson, current: usize) -> Bar {
    let slot = |(index, step): (usize, &Step)| {
        let state = if index == current {
            StepState::Current
        } else if session.journal.log().has_finished(step) {
            StepState::Done
        } else {
            StepState::Open
        };
        (state, Button::new(msg!("step-number", step = index + 1), StepAction::Jump(index)))
    };
    Bar::Steps(lesson.steps.iter().enumerate().map(slot).collect())
}

fn drill_bar(round: &Round, current: usize) -> Bar {
    if let Some(share) = round.share_of_time_left() {
        return Bar::Time(share);
    }
    let state = |index: usize| match round.answers.get(index).map(|answer| answer.is_right) {
        Some(true) => StepState::Done,
        Some(false) => StepState::Helped,
        None if index == current => StepState::Current,
        None => StepState::Open,
    };
    let count = round.length.unwrap_or(RECENT);
    Bar::Drills(((current + 1).saturating_sub(count)..).take(count).map(state).collect())
}

fn prompt(runner: &Runner) -> Block {
    let step = runner.step();
    let color = step.game.position().turn();
    let side = match step.task {
        Task::Play(_) => Some(msg!("you-play", color = color)),
        Task::Ask(Question::Choice(_))
        | Task::Tell
        | Task::Demo(_)
        | Task::Click(_)
        | Task::Place(_)
        | Task::Write(_) => None,
        Task::Ask(_) => Some(msg!("to-move", color = color)),
    };
    let (side, count) = (side.map(|side| (color, side)), runner.controls().count().cloned());
    let turn = (side.is_some() || count.is_some()).then_some(Block::Turn { side, count });
    let say = Block::text(TextStyle::Prompt, step.say.clone());
    let blocks = turn.into_iter().chain([say]).chain(step.more.clone().map(Block::spoken_body));
    let card = Card::new(CardKind::Task, blocks.collect());
    Block::Card(card.in_short(step.say.clone().then(step.more.clone())))
}

pub fn answer(runner: &Runner, index: usize, (label, state): (Message, ChoiceState)) -> Button {
    let button = Button::new(label, Input::Choose(index)).on(Key::Digit(index + 1));
    match state {
        ChoiceState::Open => button.enabled(runner.standing() == Standing::Working),
        ChoiceState::RuledOut => button.icon(Icon::Cross).enabled(false),
        ChoiceState::Right => button.chosen(true).enabled(false),
    }
}

/// After a pause or a second miss, unless a hint is showing already.
fn seems_stuck(screen: &StepScreen) -> bool {
    let runner = &screen.runner;
    (screen.has_lingered || runner.misses() >= MISSES_BEFORE_HELP)
        && runner.standing() == Standing::Working
        && screen.why_no_help().is_none()
        && runner.feedback().is_none_or(|it| it.mood != Mood::Hint)
}

/// The ways to answer that are not on the board.
fn answers(runner: &Runner) -> Option<Block> {
    match runner.controls() {
        Controls::Choices(list) => Some(Block::Buttons(
            Arrangement::Answers,
            list.into_iter().enumerate().map(|(index, it)| answer(runner, index, it)).collect(),
        )),
        Controls::Tray { pieces, held } if !pieces.is_empty() => {
            let slot = |(piece, count)| Slot::new(piece, count, held == Some(piece));
            Some(Block::Tray(pieces.into_iter().map(slot).collect()))
        }
        _ => None,
    }
}

fn written_answer(session: &Session, runner: &Runner) -> Vec<Block> {
    if runner.controls() != Controls::Writing {
        return Vec::new();
    }
    let field = super::text_field(session, Field::WrittenMove, msg!("write-field"));
    if runner.standing() != Standing::Working {
        return vec![Block::text(TextStyle::Title, Message::Written(field.text))];
    }
    let submit = Action::from(StepAction::HandIn);
    let check = Button::new(msg!("button-check-answer"), submit.clone())
        .main()
        .enabled(!field.text.trim().is_empty());
    vec![
        Block::Field(TextField {
            submit: Some(submit),
            wants_focus: !session.device.uses_touch,
            ..field
        }),
        Block::button(check),
    ]
}

fn response(screen: &StepScreen, feedback: Feedback) -> Block {
    let standing = screen.runner.standing();
    let stars = match (standing, feedback.mood, &screen.place) {
        (Standing::Solved(stars), Mood::Success, Place::Lesson(..)) => Some(stars),
        _ => None,
    };
    // An opening's captions must not push the prompt out of sight before it is read.
    let is_urgent = feedback.title.is_some() || standing == Standing::Watching;
    Block::Response { feedback, stars, is_urgent }
}

/// Each button keeps its place from step to step, so that a second tap finds nothing new there.
fn toolbar(screen: &StepScreen) -> Toolbar {
    let runner = &screen.runner;
    let button = |label, action: Action, icon, word| Button::new(label, action).icon(icon).on(word);
    let excuse = screen.why_no_help();
    let undo = button(msg!("button-undo"), BoardAction::Undo.into(), Icon::Undo, Word::Undo);
    let undo = undo.enabled(runner.can_undo());
    let restart =
        button(msg!("button-restart"), BoardAction::Restart.into(), Icon::Restart, Word::Restart);
    let restart = restart.enabled(runner.step().is_exercise());
    let flip = button(msg!("button-flip"), BoardAction::Flip.into(), Icon::Flip, Word::Flip);
    let previous = match screen.place {
        Place::Lesson(_, index) => {
            button(msg!("button-previous"), StepAction::Previous.into(), Icon::Left, Word::Back)
                .enabled(index > 0)
        }
        Place::Round(ref round, _) if round.is_exam() => {
            button(msg!("button-leave"), StepAction::Finish.into(), Icon::Cross, Word::Finish)
        }
        Place::Round(..) => {
            button(msg!("button-finish"), StepAction::Finish.into(), Icon::Flag, Word::Finish)
        }
        Place::Mistake { .. } => {
            button(msg!("button-back"), StepAction::Next.into(), Icon::Left, Word::Back)
        }
    };
    let is_working = runner.standing() == Standing::Working;
    let next = button(msg!("button-next"), StepAction::Next.into(), Icon::Right, Word::Next);
    let next = next.main().on(Key::Enter).on(Word::Enter).enabled(!is_working);
    let skip = button(msg!("button-skip"), StepAction::Next.into(), Icon::Skip, Word::Next);
    // In an exam, it is the only way past a question.
    let may_skip = excuse.is_none() || screen.round().is_some_and(Round::is_exam);
    let skip = if is_working && !may_skip {
        skip.unless(excuse.clone())
    } else {
        skip.enabled(is_working)
    };
    let [hint, show_me] = [
        button(msg!("button-hint"), BoardAction::Hint.into(), Icon::Bulb, Word::Hint),
        button(msg!("button-show-me"), BoardAction::ShowMe.into(), Icon::Eye, Word::Show),
    ]
    .map(|help| if is_working { help.unless(excuse.clone()) } else { help.enabled(false) });
    let hint = hint.lit(seems_stuck(screen));
    // One row has no room for all. Next takes the place of the two that change least.
    let last = if is_working { vec![&flip, &undo] } else { vec![&next] };
    let short =
        [&previous, &skip, &hint, &show_me, &restart].into_iter().chain(last).cloned().collect();
    Toolbar {
        rows: vec![vec![hint, show_me, undo, restart], vec![previous, flip, skip, next]],
        short: Some(short),
    }
}
