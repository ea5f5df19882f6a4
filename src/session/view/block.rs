//! The parts that a page or a panel is made of.

use std::time::Duration;

use super::{Button, Diagram, Picture, Speech, Tile, TileKind, TopBar};
use crate::board::{Feedback, Input, Stars};
use crate::cast::{Character, GuideMood};
use crate::lesson::Cell;
use crate::rules::{Color, Piece};
use crate::session::{Action, Field};
use crate::words::{Message, msg};

/// One part of a page or a panel. They stand one below the other.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(Text),
    /// Begins a section. It may have a remark beside it.
    Heading(Message, Option<Message>),
    /// Sets what follows a little apart.
    Gap,
    Card(Card),
    /// Cards that stand side by side where there is room.
    Cards(Vec<Card>),
    Feedback(Feedback),
    /// The answer to what the user has just done, with the stars that it earned.
    Response {
        feedback: Feedback,
        stars: Option<Stars>,
        /// It should be brought into sight.
        is_urgent: bool,
    },
    /// News that stays until its last button is pressed.
    Notice(Feedback, Vec<Button>),
    Buttons(Arrangement, Vec<Button>),
    /// A row of buttons, with what they are.
    LabelledRow(Message, Vec<Button>),
    Setting(Setting),
    /// Settings, and the button that acts on them.
    Form(Vec<Setting>, Button),
    Tiles(TileKind, Vec<Tile>),
    Field(TextField),
    /// Work that is going on: what it is, the part done, and the whole.
    Meter(Message, usize, usize),
    /// Where there is room, `lead` and `side` stand beside `main`. Otherwise it stands between them.
    Columns {
        lead: Box<Block>,
        main: Vec<Block>,
        side: Vec<Block>,
    },
    Stretch(Box<Stretch>),
    /// Things to do, each with whether it is done.
    Checklist(Vec<ChecklistItem>),
    /// The days of the week, each with whether the learner played.
    Week(Vec<(Message, bool)>),
    /// The opponents, each with whether it has been beaten.
    Faces(Vec<(Character, bool)>),
    /// What an opponent says.
    Quote(Character, Message),
    /// Large, and in the middle.
    Picture(Picture),
    Review(Review),
    /// A title with what it is about, and a piece that stands for it.
    Banner(Piece, Message, Message),
    /// A title with what it is about, and a diagram if there is anything to show.
    Introduction(Option<Diagram>, Message, Message),
    /// A piece as an ornament.
    Emblem {
        piece: Piece,
        is_large: bool,
    },
    /// So many of three.
    Stars(usize),
    /// Drills, each with whether it was right first time.
    Answers(Vec<(Diagram, bool)>),
    Table(Table),
    /// Where in a lesson or a round the step is.
    StepTitle {
        context: Option<Message>,
        title: Message,
        count: Message,
        bar: Option<Bar>,
    },
    /// The title of a game, and how it went.
    GameTitle(Message, Message),
    /// Whose move it is, and how much of the task is done.
    Turn {
        side: Option<(Color, Message)>,
        count: Option<Message>,
    },
    /// Pieces to put on the board.
    Tray(Vec<Slot>),
    /// Rows of pieces to put on the board, each with a tool.
    Palette(Vec<(Vec<Slot>, Button)>),
    /// The side at the top of the board comes first.
    Players(Box<[Player; 2]>),
    TopBar(Box<TopBar>),
    Speech(Box<Speech>),
    /// A goal as a picture: squares that lead one to the next.
    Goal(Vec<Cell>),
    /// A link as a QR code, with what is to be said beside it.
    Code(String, Vec<Block>),
    /// The answers that a class gave.
    Shares(Vec<Share>),
    /// What the guide says, where it has nothing else to stand beside.
    Remark(GuideMood, Message),
}

/// A paragraph.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub message: Message,
    pub style: TextStyle,
    pub ink: Ink,
    /// It is told when it appears, and not only when it is looked for.
    pub is_spoken: bool,
}

/// The sizes and weights of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    /// To be copied from the back of a room.
    Poster,
    Title,
    Prompt,
    Heading,
    Body,
    Label,
    /// A label that grows with the text size.
    Answer,
    Tile,
    Small,
    Tiny,
}

/// How much a text matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Usual,
    /// A remark that can be done without.
    Quiet,
}

/// Blocks that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub kind: CardKind,
    pub blocks: Vec<Block>,
    /// All of it in one line, where its blocks would not read well without their layout.
    pub in_short: Option<Message>,
}

/// What a card is for.
#[derive(Clone, Debug, PartialEq)]
pub enum CardKind {
    Plain,
    /// What is to be done, which stays the same while it is being done.
    Task,
    /// How a lesson or a round went.
    Result,
    Victory,
    /// Something to look up, with its diagram if it has one.
    Entry(Option<Box<Diagram>>),
}

/// How some buttons share their room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Side by side, in one row.
    Row,
    /// Each across the whole width.
    Column,
    /// In as many rows as they need.
    Grid,
    /// Three to a row, and large.
    Keypad,
    /// Values of which one is chosen, in as many rows as they need.
    Options,
    Names,
    /// The answers to a learner's question.
    Answers,
    /// The answers to a question on a slide.
    SlideAnswers,
}

/// One thing to choose: its name, the answers, and what the chosen one means.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: Message,
    pub answers: Vec<Button>,
    pub note: Option<Message>,
}

/// A line to type in. Each change is sent as [`Action::Type`].
#[derive(Clone, Debug, PartialEq)]
pub struct TextField {
    pub field: Field,
    pub text: String,
    /// Its name, which is shown in it while it is empty.
    pub hint: Message,
    /// What Enter does, once something has been typed.
    pub submit: Option<Action>,
    /// There is nothing else to do on the page.
    pub wants_focus: bool,
}

/// One answer that a class gave, and how many of them did.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// Its title is the answer, and its mood says whether that is right.
    pub verdict: Feedback,
    pub count: usize,
    pub of: usize,
    /// Tries it on the board.
    pub button: Option<Button>,
}

/// One part of the path, as a road with its stops.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// The part's, which decides its colour.
    pub number: usize,
    pub lead: Message,
    pub title: Message,
    /// Those that are done have stars.
    pub stops: Vec<Tile>,
    /// To the next stop, which may be far down.
    pub next: Option<Button>,
    /// Whether the guide waits at the next stop.
    pub has_guide: bool,
}

/// One line of a [`Block::Checklist`].
#[derive(Clone, Debug, PartialEq)]
pub struct ChecklistItem {
    pub picture: Picture,
    pub title: Message,
    pub detail: Message,
    pub is_done: bool,
}

/// The offer of today's review.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub title: Message,
    pub count: Message,
    pub skills: Message,
    pub button: Button,
}

/// How far along a lesson or a round is.
#[derive(Clone, Debug, PartialEq)]
pub enum Bar {
    /// Each leads to its step.
    Steps(Vec<(StepState, Button)>),
    Drills(Vec<StepState>),
    /// The share of the time that is left.
    Time(f32),
}

/// How one step of a [`Bar`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepState {
    Open,
    Current,
    Done,
    /// It took a second try or a hint, and so is one to come back to.
    Helped,
}

/// A piece that can be picked up, and put on a square.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub piece: Piece,
    pub count: usize,
    /// It is [`Emphasis::Chosen`](super::Emphasis::Chosen) while the piece is held.
    pub button: Button,
}

/// One side of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub color: Color,
    pub name: Message,
    pub face: Option<Character>,
    pub is_to_move: bool,
    pub time_left: Option<Duration>,
    pub captures: Vec<Piece>,
    /// By how much they are ahead, if they are.
    pub lead: Option<Message>,
}

/// Pupils against their work, as a heat map.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Each with what its cells count.
    pub columns: Vec<(Message, Message)>,
    /// The heading of the last column.
    pub remarks: Message,
    pub rows: Vec<TableRow>,
}

/// One pupil of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    /// Its label is the pupil's name.
    pub open: Button,
    /// Each score in figures and as a share. `None` where nothing was done.
    pub cells: Vec<Option<(String, f32)>>,
    pub remark: Message,
}

impl Block {
    pub fn text(style: TextStyle, message: Message) -> Self {
        let is_spoken = style == TextStyle::Prompt;
        Self::Text(Text { message, style, ink: Ink::Usual, is_spoken })
    }

    pub fn quiet(style: TextStyle, message: Message) -> Self {
        Self::Text(Text { message, style, ink: Ink::Quiet, is_spoken: false })
    }

    pub fn body(message: Message) -> Self {
        Self::text(TextStyle::Body, message)
    }

    /// A body that is told when it appears.
    pub fn spoken_body(message: Message) -> Self {
        Self::Text(Text { message, style: TextStyle::Body, ink: Ink::Usual, is_spoken: true })
    }

    pub fn note(message: Message) -> Self {
        Self::quiet(TextStyle::Small, message)
    }

    pub fn heading(title: Message) -> Self {
        Self::Heading(title, None)
    }

    pub fn card(kind: CardKind, blocks: Vec<Self>) -> Self {
        Self::Card(Card::new(kind, blocks))
    }

    pub fn button(button: Button) -> Self {
        Self::Buttons(Arrangement::Column, vec![button])
    }

    pub fn row(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Buttons(Arrangement::Row, Vec::from_iter(buttons))
    }

    pub fn grid(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Buttons(Arrangement::Grid, Vec::from_iter(buttons))
    }

    pub fn options(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Buttons(Arrangement::Options, Vec::from_iter(buttons))
    }

    /// Itself, and then those on its cards.
    pub fn with_inner(&self) -> Vec<&Self> {
        if let Self::Columns { lead, main, side } = self {
            let inner = [&**lead].into_iter().chain(main).chain(side).flat_map(Self::with_inner);
            return [self].into_iter().chain(inner).collect();
        }
        if let Self::Code(_, beside) = self {
            return [self].into_iter().chain(beside.iter().flat_map(Self::with_inner)).collect();
        }
        let cards = match self {
            Self::Card(card) => std::slice::from_ref(card),
            Self::Cards(cards) => cards,
            _ => &[],
        };
        let inner = cards.iter().flat_map(|card| &card.blocks).flat_map(Self::with_inner);
        [self].into_iter().chain(inner).collect()
    }

    /// Its own, and not those of the blocks inside it.
    pub fn buttons(&self) -> Vec<&Button> {
        match self {
            Self::Review(Review { button, .. }) => vec![button],
            Self::Notice(_, buttons)
            | Self::Buttons(_, buttons)
            | Self::LabelledRow(_, buttons)
            | Self::Setting(Setting { answers: buttons, .. }) => buttons.iter().collect(),
            Self::Form(settings, button) => {
                settings.iter().flat_map(|it| &it.answers).chain([button]).collect()
            }
            Self::Tiles(_, tiles) => {
                tiles.iter().flat_map(|it| [&it.button].into_iter().chain(&it.extra)).collect()
            }
            Self::Stretch(it) => {
                it.next.iter().chain(it.stops.iter().map(|it| &it.button)).collect()
            }
            Self::StepTitle { bar: Some(Bar::Steps(steps)), .. } => {
                steps.iter().map(|(_, button)| button).collect()
            }
            Self::Table(table) => table.rows.iter().map(|it| &it.open).collect(),
            Self::Shares(shares) => shares.iter().flat_map(|it| &it.button).collect(),
            Self::TopBar(bar) => bar.buttons(),
            Self::Speech(it) => vec![&it.again],
            Self::Tray(slots) => slots.iter().map(|slot| &slot.button).collect(),
            Self::Palette(rows) => rows
                .iter()
                .flat_map(|(slots, tool)| slots.iter().map(|slot| &slot.button).chain([tool]))
                .collect(),
            Self::Text(_)
            | Self::Heading(..)
            | Self::Gap
            | Self::Columns { .. }
            | Self::Checklist(_)
            | Self::Week(_)
            | Self::Goal(_)
            | Self::Code(..)
            | Self::Remark(..)
            | Self::Faces(_)
            | Self::Quote(..)
            | Self::Picture(_)
            | Self::Card(_)
            | Self::Cards(_)
            | Self::Feedback(_)
            | Self::Response { .. }
            | Self::Field(_)
            | Self::Meter(..)
            | Self::Banner(..)
            | Self::Introduction(..)
            | Self::Emblem { .. }
            | Self::Stars(_)
            | Self::Answers(_)
            | Self::StepTitle { .. }
            | Self::GameTitle(..)
            | Self::Turn { .. }
            | Self::Players(_) => Vec::new(),
        }
    }
}

impl Share {
    /// All of it in one line.
    pub fn told(&self) -> Message {
        let count = msg!("poll-share", count = self.count, of = self.of);
        Message::paragraphs(
            self.verdict.title.iter().cloned().chain([count, self.verdict.body.clone()]),
        )
    }
}

impl ChecklistItem {
    /// All of it in one line.
    pub fn told(&self) -> Message {
        let line = msg!("titled", title = self.title.clone(), body = self.detail.clone());
        line.then(self.is_done.then(|| msg!("errand-done")))
    }
}

impl Card {
    pub fn new(kind: CardKind, blocks: Vec<Block>) -> Self {
        Self { kind, blocks, in_short: None }
    }

    pub fn in_short(self, line: Message) -> Self {
        Self { in_short: Some(line), ..self }
    }
}

impl Setting {
    pub fn new(name: Message, answers: impl IntoIterator<Item = Button>) -> Self {
        let answers = answers.into_iter().map(|answer| answer.about(&name)).collect();
        Self { name, answers, note: None }
    }

    pub fn note(self, note: Option<Message>) -> Self {
        Self { note, ..self }
    }
}

impl Slot {
    pub fn new(piece: Piece, count: usize, is_held: bool) -> Self {
        Self { piece, count, button: Button::new(piece.name(), Input::Hold(piece)).lit(is_held) }
    }
}

impl TextField {
    pub fn is_secret(&self) -> bool {
        self.field == Field::Pin
    }
}

impl Player {
    /// As a clock shows it: "4:12".
    pub fn clock(&self) -> Option<String> {
        let seconds = self.time_left?.as_millis().div_ceil(1000);
        Some(format!("{}:{:02}", seconds / 60, seconds % 60))
    }
}
