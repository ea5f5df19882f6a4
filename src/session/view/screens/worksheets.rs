//! Choosing a worksheet, and its preview.

use strum::VariantArray;

use super::{shelves, teach};
use crate::board::Feedback;
use crate::drill::Difficulty;
use crate::lesson::{Audience, Runner, Step};
use crate::session::view::{Block, Button, Card, CardKind, Diagram, Icon, TextStyle, View, Width};
use crate::session::{Menu, PrintAction, Printing, Session};
use crate::words::{Message, msg};
use crate::worksheet::{Paper, Worksheet};

pub fn list(session: &Session) -> View {
    let materials = shelves::materials(session, |it| PrintAction::Preview(it).into());
    teach::page(msg!("teach-worksheets"), materials)
}

pub fn preview(session: &Session) -> View {
    let (printer, now) = (&session.printer, session.printer.choices);
    let Some((material, seed)) = &printer.subject else { return list(session) };
    let difficulties = Difficulty::VARIANTS
        .iter()
        .map(|&difficulty| option(session, difficulty.name(), Printing { difficulty, ..now }));
    let audiences =
        [(msg!("sheet-in-words"), Audience::Reader), (msg!("sheet-in-pictures"), Audience::Young)]
            .map(|(label, audience)| option(session, label, Printing { audience, ..now }));
    let lengths = [1, 2].map(|pages: usize| {
        option(session, msg!("paper-pages", pages = pages), Printing { pages, ..now })
    });
    let save =
        Button::new(msg!("button-print-sheet"), PrintAction::Worksheet).icon(Icon::Save).main();
    let back = Button::new(msg!("teach-worksheets").title(), Menu::Worksheets).icon(Icon::Left);
    let another = Button::new(msg!("button-another-sheet"), PrintAction::Preview(material.clone()));
    let choices = vec![
        Block::button(save.enabled(matches!(printer.preview, Some(Ok(_))))),
        Block::row(difficulties),
        Block::row(audiences),
        Block::row(lengths),
        Block::row(papers(session)),
    ];
    let main = match &printer.preview {
        Some(Ok(sheet)) => contents(sheet).into(),
        Some(Err(why)) => vec![Block::Feedback(Feedback::neutral(why.clone()))],
        None => vec![Block::body(msg!("sheet-making"))],
    };
    let lead = Box::new(Block::card(CardKind::Plain, choices));
    let body = vec![
        Block::grid([back, another.icon(Icon::Restart)]),
        Block::Columns { lead, main, side: Vec::new() },
    ];
    View::page(Width::Wide, body).titled(msg!("button-worksheet")).in_part(seed)
}

pub fn papers(session: &Session) -> impl Iterator<Item = Button> + use<> {
    let chosen = session.paper();
    Paper::VARIANTS
        .iter()
        .map(move |&it| Button::new(it.name(), PrintAction::SetPaper(it)).chosen(it == chosen))
}

/// A step's board, with texts beside it.
pub fn card(step: &Step, texts: impl IntoIterator<Item = Block>) -> Card {
    let scene = Runner::new(Step { is_demonstrated: false, ..step.clone() }).scene();
    let diagram = Diagram { scene, orientation: step.look.orientation };
    Card::new(CardKind::Entry(Some(Box::new(diagram))), texts.into_iter().collect())
}

fn option(session: &Session, label: Message, choices: Printing) -> Button {
    Button::new(label, PrintAction::Set(choices)).chosen(choices == session.printer.choices)
}

fn contents(sheet: &Worksheet) -> [Block; 3] {
    let example =
        sheet.example.iter().map(|it| (msg!("sheet-example", prompt = it.say.clone()), it));
    let numbered = (1usize..)
        .zip(&sheet.steps)
        .map(|(number, it)| (msg!("sheet-prompt", number = number, prompt = it.say.clone()), it));
    let cards = example.chain(numbered).map(|(prompt, step)| {
        card(step, [Block::body(prompt)].into_iter().chain(step.more.clone().map(Block::note)))
    });
    [
        Block::text(TextStyle::Title, sheet.title.clone()),
        Block::body(Message::paragraphs(sheet.rules.iter().cloned())),
        Block::Cards(cards.collect()),
    ]
}
