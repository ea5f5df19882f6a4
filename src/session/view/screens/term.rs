//! The term: the next class, all of them, one class's plan, and its ticks.

use super::{pupils, teach, worksheets};
use crate::board::Mood;
use crate::lesson::{ClassPlan, Part, Phase};
use crate::progress::Profile;
use crate::rules::Color;
use crate::session::view::{
    Arrangement, Block, Button, Card, CardKind, Diagram, Icon, Picture, TextStyle, Tile, TileKind,
    View, Width,
};
use crate::session::{Go, Menu, PrintAction, Session, TermAction};
use crate::words::{Message, msg};

/// It leads the Teach page.
pub fn next_class(session: &Session) -> Block {
    let blocks = match session.term.next_class() {
        Some(class) => {
            let plan = Button::new(msg!("button-class-plan"), Menu::Class(class.number()));
            let about = Message::paragraphs([class.heading(), class.aim()]);
            vec![
                Block::Introduction(diagram(class), msg!("term-next"), about),
                Block::grid([
                    plan.icon(Icon::Book).main(),
                    print(class),
                    slides(class),
                    every_class(),
                ]),
            ]
        }
        None => vec![
            Block::Introduction(None, msg!("term-over").title(), msg!("term-over")),
            Block::grid([every_class()]),
        ],
    };
    Block::card(CardKind::Plain, blocks)
}

pub fn all(session: &Session) -> View {
    let tile = |class: &ClassPlan| {
        let (number, picture) = (class.number(), diagram(class).map(Box::new));
        let is_given = session.term.given.contains(&number);
        let tile = Tile::new(
            picture.map_or(Picture::None, Picture::Diagram),
            class.title.message(),
            Menu::Class(number),
        );
        Tile {
            is_current: session.term.next_class().is_some_and(|it| it.id == class.id),
            mood: if is_given { Mood::Success } else { Mood::Neutral },
            details: vec![if is_given {
                msg!("class-given", number = number)
            } else {
                msg!("class-number", number = number)
            }],
            ..tile
        }
    };
    let part = |part: &Part| {
        let classes = ClassPlan::all().iter().filter(|it| it.part == part.number);
        [
            Block::heading(part.title.clone()),
            Block::Tiles(TileKind::Pair, classes.map(tile).collect()),
        ]
    };
    teach::page(msg!("term"), session.course.path.parts.iter().flat_map(part))
}

pub fn class(session: &Session, number: usize) -> View {
    let Some(class) = ClassPlan::numbered(number) else { return all(session) };
    let tick = Button::new(msg!("button-tick-off"), Menu::Ticks(number)).icon(Icon::Tick);
    let mut body = vec![
        Block::Introduction(None, class.heading(), class.aim()),
        Block::grid([every_class().icon(Icon::Left), print(class), tick, slides(class).main()]),
        Block::options(worksheets::papers(session)),
        Block::body(msg!("class-bring", text = class.bring.message()).labelled()),
    ];
    for (phase, _, lines) in &class.script {
        let mut blocks = vec![Block::Heading(phase.name(), Some(class.timing(*phase)))];
        blocks.extend(lines.iter().map(|line| Block::body(line.message().labelled())));
        blocks.extend(besides_the_script(session, class, *phase));
        body.push(Block::card(CardKind::Plain, blocks));
    }
    let notes =
        Button::new(msg!("button-print-notes"), PrintAction::Notes(number)).icon(Icon::Save);
    body.extend([
        Block::heading(msg!("class-private").title()),
        Block::body(msg!("class-private")),
        Block::options([notes]),
    ]);
    body.extend(session.site_link().map(|site| {
        let link = format!(
            "{site}?page={}&lang={}",
            Menu::Class(number).name(),
            session.words().language().code()
        );
        Block::Code(link, vec![Block::body(msg!("class-on-a-phone"))])
    }));
    View::page(Width::Wide, body).titled(class.heading()).in_part(number)
}

pub fn ticks(session: &Session, number: usize) -> View {
    let Some(class) = ClassPlan::numbered(number) else { return all(session) };
    if session.classroom.is_locked() {
        return teach::page(msg!("term-ticks"), pupils::ask_for_pin(session));
    }
    let (everybody, ticked) = (&session.classroom.profiles, &session.term.ticked);
    let is_given = session.term.given.contains(&number);
    let given = Button::new(msg!("button-class-given"), TermAction::SetGiven(number, !is_given));
    let done = Button::new(msg!("button-done"), Menu::Teach).main();
    let mut body =
        vec![Block::heading(class.heading()), Block::grid([given.chosen(is_given), done])];
    let name = |pupil: &Profile| {
        let is_ticked = ticked.contains(pupil);
        Button::new(pupil.shown(), TermAction::Tick(number, vec![pupil.clone()], !is_ticked))
            .chosen(is_ticked)
    };
    let all =
        |label, is_done| Button::new(label, TermAction::Tick(number, everybody.clone(), is_done));
    if everybody.is_empty() {
        body.extend(no_pupils());
    } else {
        let count = msg!("term-ticked", count = ticked.len(), pupils = everybody.len());
        body.extend([
            Block::Heading(msg!("term-who-did-it"), Some(count)),
            Block::options([
                all(msg!("button-tick-all"), true),
                all(msg!("button-tick-none"), false),
            ]),
            Block::Buttons(Arrangement::Names, everybody.iter().map(name).collect()),
        ]);
    }
    let part = session.course.path.part(class.part).filter(|_| class.ends_its_part());
    body.extend(part.map(|it| Block::note(msg!("term-tick-earns", diploma = it.diploma.clone()))));
    teach::page(msg!("term-ticks"), body)
}

pub fn no_pupils() -> [Block; 2] {
    let pupils = Button::new(msg!("teach-pupils").title(), Menu::Pupils).icon(Icon::Person);
    [Block::body(msg!("term-no-pupils")), Block::grid([pupils])]
}

fn besides_the_script(session: &Session, class: &ClassPlan, phase: Phase) -> Vec<Block> {
    let show = Button::new(msg!("button-show-phase"), Go::PresentClass(class.number(), phase));
    let show = Block::options([show.icon(Icon::Play).about(&phase.name())]);
    match phase {
        Phase::WarmUp | Phase::Slides => Vec::new(),
        Phase::Boards => {
            let activity = class.activity.step().map(|step| {
                let title = Block::text(TextStyle::Heading, step.say.clone());
                worksheets::card(
                    &step,
                    [title].into_iter().chain(step.more.clone().map(Block::body)),
                )
            });
            let mistakes = class
                .mistakes
                .iter()
                .map(|it| Block::body(Message::paragraphs(it.lines().map(Message::labelled))));
            let title = Block::text(TextStyle::Heading, msg!("class-mistakes"));
            let mistakes =
                Card::new(CardKind::Plain, [title].into_iter().chain(mistakes).collect());
            vec![Block::Cards(activity.into_iter().chain([mistakes]).collect()), show]
        }
        Phase::Practice => {
            vec![
                Block::body(
                    msg!("class-devices", stop = class.device_work(&session.course)).labelled(),
                ),
                show,
            ]
        }
        Phase::WrapUp => vec![show],
    }
}

fn diagram(class: &ClassPlan) -> Option<Diagram> {
    Some(Diagram { scene: class.activity.step()?.preview(), orientation: Color::White })
}

fn print(class: &ClassPlan) -> Button {
    Button::new(msg!("button-print-pack"), PrintAction::Pack(class.number())).icon(Icon::Save)
}

fn slides(class: &ClassPlan) -> Button {
    Button::new(msg!("button-start-slides"), Go::PresentClass(class.number(), Phase::WarmUp))
        .icon(Icon::Play)
}

fn every_class() -> Button {
    Button::new(msg!("term").title(), Menu::Term).icon(Icon::Dots)
}
