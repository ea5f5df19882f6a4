//! Presenting: large words beside the board, and every button also on a key.

use super::{live, poll};
use crate::board::Input;
use crate::drill::Material;
use crate::lesson::{Phase, Step, Task};
use crate::rules::Color;
use crate::session::live as live_class;
use crate::session::presentation::Timer;
use crate::session::route::Source;
use crate::session::view::{
    Arrangement, Block, Button, Icon, Key, Playing, Shape, TextStyle, View, feedback_now,
};
use crate::session::{
    BoardAction, Curtain, Go, LiveAction, Overlay, Presentation, PrintAction, ProgramAction,
    Session, SlideAction, TermAction, TimerAction, Tool,
};
use crate::words::{Message, msg};

pub fn view(session: &Session, presentation: &Presentation, playing: Option<Playing>) -> View {
    let title = presentation.class().map_or(presentation.title.clone(), |(_, phase)| phase.name());
    let place = msg!("titled", title = title, body = presentation.count());
    let lead = presentation.results().map_or(place, poll::count);
    let mut body = vec![Block::quiet(TextStyle::Label, lead)];
    let eyes = session.live.overview.as_ref().map(live::eyes_on_me);
    let mut shape = Shape::Slide;
    match presentation.curtain {
        Some(Curtain::Blank) => {
            (shape, body) = (Shape::Blank(SlideAction::Clear.into()), Vec::new())
        }
        Some(Curtain::Keys) => body.push(Block::text(TextStyle::Title, msg!("show-keys"))),
        Some(Curtain::Answers) => {
            body.extend(presentation.results().into_iter().flat_map(poll::every_answer))
        }
        Some(Curtain::Notes) => body.extend([
            Block::body(notes(presentation.step())),
            Block::note(msg!("show-notes-seen")),
        ]),
        None if let Some(results) =
            presentation.results().filter(|_| !presentation.is_aside() && playing.is_none()) =>
        {
            body.extend(poll::results(presentation, results));
        }
        None => {
            body.extend(presentation.shown_timer().into_iter().flat_map(|it| timer(session, it)));
            body.extend(slide(presentation, playing));
            body.extend(ways_on(session, presentation));
        }
    }
    let asked = presentation.poll.as_ref().filter(|it| {
        it.present > 0 && presentation.hides_answer() && presentation.curtain.is_none()
    });
    body.extend(asked.map(|it| Block::Meter(poll::count(it), it.answered, it.present)));
    let buttons =
        [helps(presentation), tools(presentation), Vec::from_iter(eyes), paging(presentation)]
            .concat();
    let blank = SlideAction::Curtain(Curtain::Blank);
    View { shape, ..View::panel(presentation.board(), body, vec![buttons]) }
        // Clickers blank the screen with either B or a full stop.
        .on(Key::Char('b'), blank)
        .on(Key::Char('.'), blank)
        .on(Key::Char('f'), ProgramAction::ToggleFullScreen)
        .on(Key::Char('o'), SlideAction::OneMore)
        .on(Key::Escape, SlideAction::Clear)
        .on(Key::Home, SlideAction::Jump(0))
        .on(Key::End, SlideAction::Jump(usize::MAX))
        .in_part(presentation.slide)
}

fn timer(session: &Session, timer: Timer) -> [Block; 2] {
    let button = |label, action| Button::new(label, SlideAction::Timer(action));
    let left = timer.seconds_left(session.now());
    let (clock, run) = match (left, timer.is_running()) {
        (0, _) => (msg!("timer-up"), button(msg!("button-timer-reset"), TimerAction::Reset)),
        (_, is_running) => (
            Message::Written(format!("{}:{:02}", left / 60, left % 60)),
            match is_running {
                true => button(msg!("button-timer-pause"), TimerAction::Pause),
                false => button(msg!("button-timer-start"), TimerAction::Start),
            },
        ),
    };
    let more = button(msg!("button-timer-more"), TimerAction::AddMinute).on(Key::Char('+'));
    [Block::text(TextStyle::Poster, clock), Block::row([run.on(Key::Char('s')), more])]
}

/// What a slide leads to besides the next, and what follows the last.
fn ways_on(session: &Session, presentation: &Presentation) -> Option<Block> {
    let is_over = presentation.is_at_end() && !presentation.is_aside();
    let buttons = match (presentation.class(), &presentation.source) {
        (Some((class, Phase::Practice)), _) if session.live.is_on() => {
            let set = LiveAction::Set(live_class::Task::Open(class.devices.clone()));
            vec![Button::new(msg!("button-set-on-devices"), set).icon(Icon::Play)]
        }
        _ if !is_over => return None,
        (Some((class, _)), _) => {
            vec![
                Button::new(msg!("button-class-given"), TermAction::Finish(class.number()))
                    .icon(Icon::Tick)
                    .main(),
            ]
        }
        (None, Source::Material(material, _)) => {
            let id = if let Material::Lesson(id) = material { Some(id) } else { None };
            let course = &session.course;
            let next = id
                .and_then(|id| course.lesson_after(id).or(course.lesson_after_stop(id)))
                .map(|it| {
                    let present = Go::Present(Material::Lesson(it.id.clone()));
                    Button::new(msg!("button-next-lesson", title = it.title.clone()), present)
                        .icon(Icon::Right)
                });
            let sheet =
                Button::new(msg!("button-worksheet"), PrintAction::Preview(material.clone()));
            [sheet.icon(Icon::Clipboard)].into_iter().chain(next).collect()
        }
        // One position has nothing to come to the end of.
        (None, Source::Position { .. }) => return None,
        (None, Source::Brought | Source::Class(_)) => {
            vec![Button::new(msg!("button-done"), Go::Back)]
        }
    };
    Some(Block::grid(buttons))
}

fn notes(step: &Step) -> Message {
    let hint = step.hint.clone().map(|hint| msg!("titled", title = msg!("hint"), body = hint));
    match Vec::from_iter(step.notes.clone().into_iter().chain(hint)) {
        none if none.is_empty() => msg!("show-no-notes"),
        notes => Message::paragraphs(notes),
    }
}

fn slide(presentation: &Presentation, playing: Option<Playing>) -> Vec<Block> {
    let (step, caption) = (presentation.step(), feedback_now(playing, presentation.caption()));
    // What has just been said needs the room more than what was read out before it.
    let is_brief = caption.as_ref().is_some_and(|it| it.title.is_some()) || presentation.is_aside();
    let style = if is_brief { TextStyle::Heading } else { TextStyle::Prompt };
    let mut blocks = vec![Block::text(style, step.say.clone())];
    if !is_brief {
        let turn = msg!("to-move", color = step.game.position().turn());
        blocks.extend(step.more.clone().map(Block::body));
        blocks.extend(
            matches!(step.task, Task::Play(_)).then(|| Block::quiet(TextStyle::Body, turn)),
        );
    }
    let (choices, right) = presentation.choices();
    let shown =
        choices.into_iter().enumerate().filter(|(index, _)| right.is_none_or(|it| it == *index));
    let answers = shown.map(|(index, choice)| {
        let label = msg!("sheet-prompt", number = index + 1, prompt = choice.label);
        Button::new(label, Input::Choose(index)).on(Key::Digit(index + 1)).lit(right.is_some())
    });
    blocks.push(Block::Buttons(Arrangement::SlideAnswers, answers.collect()));
    blocks.extend(caption.map(|feedback| Block::Response {
        feedback,
        stars: None,
        is_urgent: is_brief,
    }));
    if presentation.is_aside() {
        let back = Button::new(msg!("button-back-to-slide"), SlideAction::Clear);
        blocks.push(Block::button(back.icon(Icon::Undo)));
    } else if !presentation.hides_answer() && presentation.skill_to_repeat().is_some() {
        blocks.push(Block::button(poll::one_more()));
    }
    blocks
}

fn helps(presentation: &Presentation) -> Vec<Button> {
    let curtain = |label, icon, curtain| {
        Button::new(label, SlideAction::Curtain(curtain))
            .icon(icon)
            .lit(presentation.curtain == Some(curtain))
    };
    vec![
        Button::new(msg!("button-leave"), Go::Back).icon(Icon::Cross).on(Key::Char('q')),
        curtain(msg!("button-keys"), Icon::Question, Curtain::Keys).on_keys(&[
            Key::Char('?'),
            Key::Char('/'),
            Key::F1,
        ]),
        curtain(msg!("button-notes"), Icon::Book, Curtain::Notes).on(Key::Char('n')),
    ]
}

fn tools(presentation: &Presentation) -> Vec<Button> {
    let tool = |label, icon, tool| {
        Button::new(label, SlideAction::Tool(tool)).icon(icon).lit(presentation.tool == tool)
    };
    // Each press goes on to the other side, and then off.
    let overlay = |label, icon, of: fn(Color) -> Overlay| {
        let turn = presentation.game().position().turn();
        let next = [Some(of(turn)), Some(of(!turn)), None];
        let place = next[..2].iter().position(|it| *it == presentation.overlay);
        let action = SlideAction::Overlay(next[place.map_or(0, |place| place + 1)]);
        Button::new(label, action).icon(icon).lit(place.is_some())
    };
    vec![
        Button::new(msg!("button-flip"), BoardAction::Flip).icon(Icon::Flip).on(Key::Char('t')),
        tool(msg!("button-draw"), Icon::Pen, Tool::Draw).on(Key::Char('d')),
        tool(msg!("button-reach"), Icon::Dots, Tool::Reach).on(Key::Char('m')),
        overlay(msg!("button-attacks"), Icon::Shield, Overlay::Attacks).on(Key::Char('a')),
        overlay(msg!("button-king-squares"), Icon::Crown, Overlay::KingSquares).on(Key::Char('k')),
        Button::new(msg!("button-again"), BoardAction::Replay)
            .icon(Icon::Restart)
            .on(Key::Char('r')),
    ]
}

fn paging(presentation: &Presentation) -> Vec<Button> {
    let previous = Button::new(msg!("button-previous"), SlideAction::Previous).icon(Icon::Left);
    // On the last slide it still lifts the blank, and comes back from a suggestion.
    let is_blank = presentation.curtain == Some(Curtain::Blank);
    let next = if presentation.is_at_end() && !presentation.is_aside() && !is_blank {
        Button::new(msg!("show-end"), SlideAction::Next).icon(Icon::Flag).enabled(false)
    } else {
        let label =
            if presentation.hides_answer() { msg!("button-reveal") } else { msg!("button-next") };
        Button::new(label, SlideAction::Next).icon(Icon::Right).main()
    };
    vec![
        previous.on_keys(&[Key::Left, Key::Up, Key::PageUp, Key::Backspace]),
        next.on_keys(&[Key::Space, Key::Right, Key::Down, Key::PageDown, Key::Enter]),
    ]
}
