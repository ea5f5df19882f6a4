//! How a live class has answered a slide's question.

use crate::board::{Feedback, Mood};
use crate::cast::GuideMood;
use crate::session::live::{Poll, Tally};
use crate::session::view::{Block, Button, Icon, Share, TextStyle};
use crate::session::{Presentation, SlideAction};
use crate::words::{Message, msg};

/// As many as a projector has room for.
const MOST_SHARES: usize = 4;

pub fn count(poll: &Poll) -> Message {
    msg!("poll-count", answered = poll.answered, present = poll.present)
}

pub fn one_more() -> Button {
    Button::new(msg!("button-one-more"), SlideAction::OneMore).icon(Icon::Restart)
}

pub fn results(presentation: &Presentation, poll: &Poll) -> Vec<Block> {
    let (right, wrong): (Vec<&Tally>, Vec<&Tally>) =
        poll.answers.iter().partition(|it| it.is_right());
    let sum = |tallies: &[&Tally]| tallies.iter().map(|it| it.count).sum::<usize>();
    let share = |tally: &Tally| Share {
        verdict: Feedback { title: Some(tally.label.clone()), ..tally.verdict.clone() },
        count: tally.count,
        of: poll.answered,
        button: tally.input.clone().map(|input| Button::new(tally.label.clone(), input)),
    };
    let together = |tallies: &[&Tally], mood, title| {
        let labels = Message::list(tallies.iter().take(8).map(|it| it.label.clone()));
        let verdict = Feedback { mood, title: Some(title), body: labels.into() };
        Share { verdict, count: sum(tallies), of: poll.answered, button: None }
    };
    let mut shares = match right[..] {
        [] => Vec::from_iter(presentation.caption().map(|verdict| Share {
            verdict,
            count: 0,
            of: poll.answered,
            button: None,
        })),
        [only] => vec![share(only)],
        _ => vec![together(&right, Mood::Success, msg!("poll-right-answers"))],
    };
    let (named, others) =
        wrong.split_at(if wrong.len() < MOST_SHARES { wrong.len() } else { MOST_SHARES - 2 });
    shares.extend(named.iter().map(|it| share(it)));
    shares.extend(
        (!others.is_empty()).then(|| together(others, Mood::Neutral, msg!("poll-other-answers"))),
    );
    let remark = match sum(&wrong) {
        0 => Block::Remark(GuideMood::Cheering, msg!("poll-all-right")),
        _ => Block::Remark(
            GuideMood::Talking,
            msg!("poll-some-right", right = sum(&right), count = poll.answered),
        ),
    };
    let has_room = shares.len() < MOST_SHARES;
    let mut blocks = vec![
        Block::text(TextStyle::Heading, presentation.step().say.clone()),
        Block::Shares(shares),
    ];
    blocks.extend(has_room.then_some(remark));
    blocks.extend(presentation.has_more_like_it().then(|| Block::button(one_more().main())));
    blocks
}
