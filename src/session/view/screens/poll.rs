//! How a live class has answered a slide's question.

use crate::board::{Feedback, Mood};
use crate::cast::GuideMood;
use crate::session::live::{Poll, Tally};
use crate::session::view::{Block, Button, Icon, Share, TextStyle};
use crate::session::{Curtain, Presentation, SlideAction};
use crate::words::{Message, msg};

/// As many as a projector has room for.
const MOST_SHARES: usize = 3;

pub fn count(poll: &Poll) -> Message {
    msg!("poll-count", answered = poll.answered, present = poll.present)
}

pub fn one_more() -> Button {
    Button::new(msg!("button-one-more"), SlideAction::OneMore).icon(Icon::Restart)
}

fn share(tally: &Tally, poll: &Poll) -> Share {
    Share {
        verdict: Feedback { title: Some(tally.label.clone()), ..tally.verdict.clone() },
        count: tally.count,
        of: poll.answered,
        button: tally.input.clone().map(|input| Button::new(tally.label.clone(), input)),
    }
}

fn sum(tallies: &[&Tally]) -> usize {
    tallies.iter().map(|it| it.count).sum()
}

/// Several answers on one card, which leads to all of them.
fn group(tallies: &[&Tally], mood: Mood, title: Message, poll: &Poll) -> Share {
    let body = match tallies {
        [first, ..] if tallies.iter().all(|it| it.verdict.body == first.verdict.body) => {
            first.verdict.body.clone()
        }
        _ => msg!("poll-see-each", count = tallies.len()),
    };
    let button = Button::new(title.clone(), SlideAction::Curtain(Curtain::Answers));
    Share {
        verdict: Feedback { mood, title: Some(title), body },
        count: sum(tallies),
        of: poll.answered,
        button: Some(button),
    }
}

pub fn every_answer(poll: &Poll) -> [Block; 2] {
    let back = Button::new(msg!("button-back-to-slide"), SlideAction::Clear).icon(Icon::Undo);
    [Block::button(back), Block::Shares(poll.answers.iter().map(|it| share(it, poll)).collect())]
}

pub fn results(presentation: &Presentation, poll: &Poll) -> Vec<Block> {
    let (right, wrong): (Vec<&Tally>, Vec<&Tally>) =
        poll.answers.iter().partition(|it| it.is_right());
    let unfound = |verdict| Share { verdict, count: 0, of: poll.answered, button: None };
    let mut shares = match right[..] {
        [] => Vec::from_iter(presentation.caption().map(unfound)),
        [only] => vec![share(only, poll)],
        _ => vec![group(&right, Mood::Success, msg!("poll-right-answers"), poll)],
    };
    let (named, others) =
        wrong.split_at(if wrong.len() < MOST_SHARES { wrong.len() } else { MOST_SHARES - 2 });
    shares.extend(named.iter().map(|it| share(it, poll)));
    shares.extend(
        (!others.is_empty())
            .then(|| group(others, Mood::Neutral, msg!("poll-other-answers"), poll)),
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
    blocks.extend(presentation.skill_to_repeat().map(|_| Block::button(one_more().main())));
    blocks
}
