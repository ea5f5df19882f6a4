//! The first screen, and the pages for whoever looks after a young child.

use strum::VariantArray;

use super::{path, young};
use crate::board::Feedback;
use crate::cast::{GuideMood, Newcomer};
use crate::lesson::{Audience, Part, Stop};
use crate::session::view::{
    Arrangement, Block, Button, CardKind, Icon, Key, Middle, Picture, Setting, Shape, TextStyle,
    Tile, TileKind, View, Width,
};
use crate::session::{Menu, ProgramAction, Session};
use crate::words::{Message, msg};

const MOST_FEATS: usize = 4;

pub fn welcome() -> View {
    let tile = |(number, &who): (usize, &Newcomer)| {
        Tile::new(Picture::Newcomer(who), who.name(), ProgramAction::Introduce(who))
            .on(Key::Digit(number))
    };
    let title = msg!("pupils-who").title();
    let greeting = vec![
        Block::Picture(Picture::Guide(GuideMood::Talking)),
        Block::quiet(TextStyle::Body, msg!("welcome")),
        Block::text(TextStyle::Title, title.clone()),
    ];
    let body = vec![
        Block::card(CardKind::Result, greeting),
        Block::Tiles(TileKind::Answer, (1..).zip(Newcomer::VARIANTS).map(tile).collect()),
    ];
    View::page(Width::Medium, body).titled(title)
}

/// The digits are not spoken, or a child could follow them.
pub fn gate(session: &Session) -> View {
    let (gate, title) = (&session.gate, msg!("grown-ups"));
    let words = Message::list(gate.digits.map(|digit| msg!("digit-word", digit = digit)));
    let key = |digit: usize| {
        let button =
            Button::new(Message::Written(digit.to_string()), ProgramAction::PressDigit(digit));
        button.lit(gate.digits[..gate.given].contains(&digit)).on(Key::Digit(digit))
    };
    let body = vec![
        Block::text(TextStyle::Title, title.clone()),
        Block::body(msg!("gate-ask", digits = words)),
        Block::Buttons(Arrangement::Keypad, (1..=9).map(key).collect()),
    ];
    young::with_bar(young::bar(Middle::Nothing), View::new(Shape::Centred, body)).titled(title)
}

pub fn view(session: &Session) -> View {
    let (journey, path) = (session.journey(), &session.course.young_path);
    let done = Vec::from_iter(path.stops().rev().filter(|stop| journey.stars(stop).is_some()));
    let feats = done.iter().filter_map(|stop| stop.can.clone()).take(MOST_FEATS);
    let mut can = Vec::from_iter(feats.map(|feat| Block::body(msg!("feat-line", feat = feat))));
    can.extend(can.is_empty().then(|| Block::body(msg!("grown-ups-nothing-yet"))));
    let tonight =
        done.iter().copied().chain(path.stops()).find_map(|stop: &Stop| stop.tonight.clone());
    let card = |title, lines: Vec<Block>| {
        Block::card(CardKind::Plain, [vec![Block::text(TextStyle::Heading, title)], lines].concat())
    };
    let diploma = |part: &Part| {
        let passed = journey.diploma(part)?;
        Some(
            Tile::new(
                path::medal(&journey, part),
                part.diploma.clone(),
                Menu::Diploma(part.number),
            )
            .detail(passed.in_words()),
        )
    };
    let mut body = vec![
        Block::grid([path::button()]),
        Block::note(msg!("grown-ups-about", name = session.journal.profile().shown())),
        card(msg!("grown-ups-can"), can),
        card(msg!("grown-ups-tonight"), Vec::from_iter(tonight.map(Block::body))),
        Block::Tiles(TileKind::Part, path.parts.iter().filter_map(diploma).collect()),
        Block::Setting(audience(session)),
        Block::button(Button::new(msg!("teach-pupils").title(), Menu::Pupils).icon(Icon::Person)),
    ];
    body.extend(
        (!session.device.has_voice)
            .then(|| Block::Feedback(Feedback::neutral(msg!("young-no-voice")))),
    );
    View::page(Width::Medium, body).titled(msg!("grown-ups"))
}

pub fn audience(session: &Session) -> Setting {
    let now = session.settings();
    let answer = |(who, audience): (Newcomer, Audience)| {
        Button::new(who.name(), ProgramAction::Configure(now.for_audience(audience)))
            .chosen(now.audience == audience)
    };
    let answers =
        [(Newcomer::Child, Audience::Young), (Newcomer::Reader, Audience::Reader)].map(answer);
    Setting::new(msg!("settings-audience").title(), answers).note(Some(msg!("settings-audience")))
}
