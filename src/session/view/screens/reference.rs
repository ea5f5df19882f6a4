//! The summary of the rules, and the glossary.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{close_aside, text_field};
use crate::lesson::Step;
use crate::session::view::{Block, Button, Card, CardKind, Diagram, TextStyle, View, Width};
use crate::session::{Aside, Field, Go, Session};
use crate::words::{Message, msg};

/// A shorter page can be looked through by eye.
const CARDS_WORTH_SEARCHING: usize = 24;

pub fn view(session: &Session, open: usize) -> View {
    let pages = &session.course.reference;
    let tabs = pages.iter().enumerate().map(|(index, page)| {
        Button::new(page.title.clone(), Go::Aside(Aside::Reference(index))).lit(index == open)
    });
    let mut body = vec![Block::row([close_aside()].into_iter().chain(tabs))];
    let mut steps = Vec::from_iter(pages.get(open).into_iter().flat_map(|page| &page.steps));
    if steps.len() > CARDS_WORTH_SEARCHING {
        let sought = alphabetical(session.typed(Field::Search).trim());
        let word = |step: &&Step| alphabetical(&session.words().say(&step.say));
        steps.retain(|step| word(step).contains(&sought));
        steps.sort_by_cached_key(word);
        body.push(Block::Field(text_field(session, Field::Search, msg!("glossary-search"))));
    }
    body.extend(steps.is_empty().then(|| Block::quiet(TextStyle::Body, msg!("glossary-nothing"))));
    body.push(Block::Cards(steps.into_iter().map(card).collect()));
    let title = pages.get(open).map(|page| page.title.clone());
    View { title, ..View::page(Width::Wide, body).typing([msg!("terminal-enter")]) }
}

/// Without the case and accents that neither order nor a search should heed.
fn alphabetical(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

fn card(step: &Step) -> Card {
    let scene = step.preview().marked(step.marks.iter().copied());
    let diagram = (!scene.placement.occupied().is_empty() || !scene.marks.is_empty())
        .then(|| Box::new(Diagram { scene, orientation: step.look.orientation }));
    let title = Block::text(TextStyle::Heading, step.say.clone());
    let blocks = [title].into_iter().chain(step.more.clone().map(Block::body)).collect();
    let more = Message::Joined(Vec::from_iter(step.more.clone()));
    Card::new(CardKind::Entry(diagram), blocks).in_short(msg!(
        "titled",
        title = step.say.clone(),
        body = more
    ))
}
