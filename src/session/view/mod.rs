//! What is on the screen, as data.
//!
//! `screens` decides what each screen says and offers. A painter decides only how that looks, and
//! sends back the actions that it finds here.

mod block;
mod button;
mod narration;
mod outline;
mod screens;
mod tile;
mod young;

pub use block::{
    Arrangement, Bar, Block, Card, CardKind, ChecklistItem, Ink, Player, Review, Setting,
};
pub use block::{Share, Slot, StepState, Stretch, Table, TableRow, Text, TextField, TextStyle};
pub use button::{Button, Emphasis, Icon, Key, Trigger, Word};
pub use narration::{Narrator, News};
#[cfg(any(test, target_family = "wasm"))]
pub use outline::Part;
pub use outline::Role;
pub use screens::young::answers as picture_answers;
pub use tile::{Diagram, Picture, Tile, TileKind};
pub use young::{Middle, Speech, TopBar};

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::Action;
use crate::board::{BoardView, Feedback, Frame, Mood};
use crate::cast::GuideMood;
use crate::progress::Settings;
use crate::rules::Ply;
use crate::words::Message;

/// All that is on the screen at one moment, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub page: PageId,
    pub shape: Shape,
    /// What is said on arriving, where no prompt speaks for the screen.
    pub title: Option<Message>,
    pub header: Option<Header>,
    pub board: Option<BoardView>,
    /// Stays in sight above the body.
    pub top: Vec<Block>,
    /// Scrolls where it must.
    pub body: Vec<Block>,
    pub guide: Option<Guide>,
    pub moves: Option<MoveList>,
    pub toolbar: Toolbar,
    /// Keys and words that have no button.
    pub shortcuts: Vec<(Trigger, Action)>,
    /// What to type, for a painter that shows no buttons.
    pub typing: Vec<Message>,
    pub settings: Settings,
}

/// The figure who says a panel's prompt and its feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guide {
    pub mood: GuideMood,
    /// The places in the body of what it says. It stands beside the latest.
    pub prompt: Option<usize>,
    pub response: Option<usize>,
}

impl Guide {
    fn face(mood: Mood) -> GuideMood {
        match mood {
            Mood::Neutral => GuideMood::Talking,
            Mood::Hint => GuideMood::Thinking,
            Mood::Miss | Mood::Refusal => GuideMood::Oops,
            Mood::Success => GuideMood::Cheering,
        }
    }

    fn of(body: &[Block]) -> Self {
        let is_prompt = |it: &Block| matches!(it, Block::Card(_));
        let response = body.iter().position(|it| matches!(it, Block::Response { .. }));
        let prompt = body.iter().position(is_prompt);
        let mood = match response.or(prompt).map(|place| &body[place]) {
            Some(Block::Response { feedback, .. }) => Self::face(feedback.mood),
            Some(Block::Card(Card { kind: CardKind::Victory, .. })) => GuideMood::Cheering,
            _ => GuideMood::Talking,
        };
        Self { mood, prompt, response }
    }
}

/// Tells one page from another, so that a painter knows when to start again from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PageId {
    /// The kind of screen.
    pub name: &'static str,
    /// Which one of that kind. A menu is always the same one, and so is found as it was left.
    pub number: u64,
    /// Where one screen shows several things in turn: which of them.
    pub part: u64,
}

/// How the parts of a view share the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// One column, with no board.
    Page(Width),
    /// A short page, in the middle of the screen.
    Centred,
    /// A panel beside the board.
    Panel,
    /// A panel beside the board, with its many small buttons close together.
    Tools,
    /// A panel beside the board, of pictures and large buttons. It never scrolls.
    Pictures,
    /// A panel beside the board, to be read from the back of a room.
    Slide,
    /// A slide that is blacked out. A press anywhere sends the action.
    Blank(Action),
}

/// How wide a page may grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Narrow,
    Medium,
    Wide,
}

/// The ways to the other parts of the program.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// The one that is open is [`Emphasis::Chosen`].
    pub tabs: Vec<Button>,
    /// Says who is learning, and leads to the list of pupils.
    pub pupil: Button,
    pub asides: Vec<Button>,
    /// A title and a count, for a screen too small to have them in the panel.
    pub brief: Option<[Message; 2]>,
}

/// The buttons that stay in sight below the body.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Toolbar {
    pub rows: Vec<Vec<Button>>,
    /// For a low screen, where that is not simply all the rows in one. Its buttons are of one width,
    /// and the main one of twice that.
    pub short: Option<Vec<Button>>,
}

/// A game's moves, which can be stepped through.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveList {
    pub moves: Vec<ListedMove>,
    /// How many have been played on the board.
    pub cursor: usize,
    pub back: Button,
    pub forward: Button,
}

/// One move of a [`MoveList`].
#[derive(Clone, Debug, PartialEq)]
pub struct ListedMove {
    pub ply: Ply,
    pub judgement: Option<Judgement>,
    pub action: Action,
}

/// What the coach thinks of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Good,
    Bad,
}

/// The frame of an animation that a painter is showing.
#[derive(Clone, Copy)]
pub struct Playing<'a> {
    pub frame: &'a Frame,
    /// Whether the animation has captions. They take the place of the feedback, which would run
    /// ahead of the board.
    pub is_captioned: bool,
    /// That of this frame, or else of the latest that had one.
    pub caption: Option<&'a Message>,
}

impl View {
    /// Every block, those inside others too.
    pub fn blocks(&self) -> Vec<&Block> {
        self.top.iter().chain(&self.body).flat_map(Block::with_inner).collect()
    }

    /// Every button, enabled or not.
    pub fn buttons(&self) -> Vec<&Button> {
        let header =
            self.header.iter().flat_map(|it| it.tabs.iter().chain([&it.pupil]).chain(&it.asides));
        let moves = self.moves.iter().flat_map(|list| [&list.back, &list.forward]);
        let blocks = self.blocks().into_iter().flat_map(Block::buttons);
        blocks.chain(moves).chain(self.toolbar.rows.iter().flatten()).chain(header).collect()
    }

    /// Every key and word that does something just now.
    pub fn triggers(&self) -> Vec<(&Trigger, &Action)> {
        let enabled = self.buttons().into_iter().filter(|button| button.is_enabled);
        let of_buttons = enabled.flat_map(|it| it.triggers.iter().map(move |on| (on, &it.action)));
        of_buttons.chain(self.shortcuts.iter().map(|(on, action)| (on, action))).collect()
    }

    pub fn action_for(&self, trigger: impl Into<Trigger>) -> Option<&Action> {
        let wanted = trigger.into();
        self.triggers().into_iter().find(|(trigger, _)| **trigger == wanted).map(|it| it.1)
    }

    /// Those to a learner's question.
    pub fn answers(&self) -> &[Button] {
        let answers = self.body.iter().find_map(|block| match block {
            Block::Buttons(Arrangement::Answers, answers) => Some(&answers[..]),
            _ => None,
        });
        answers.unwrap_or_default()
    }

    /// Whether it is for a child who cannot read, and so has no header.
    pub fn is_young(&self) -> bool {
        matches!(self.top[..], [Block::TopBar(_)])
    }

    pub fn is_for_a_room(&self) -> bool {
        matches!(self.shape, Shape::Slide | Shape::Blank(_))
    }

    pub fn new(shape: Shape, body: Vec<Block>) -> Self {
        Self {
            page: PageId::default(),
            shape,
            title: None,
            header: None,
            board: None,
            top: Vec::new(),
            body,
            guide: None,
            moves: None,
            toolbar: Toolbar::default(),
            shortcuts: Vec::new(),
            typing: Vec::new(),
            settings: Settings::default(),
        }
    }

    pub fn page(width: Width, body: Vec<Block>) -> Self {
        Self::new(Shape::Page(width), body)
    }

    pub fn panel(board: BoardView, body: Vec<Block>, rows: Vec<Vec<Button>>) -> Self {
        let toolbar = Toolbar { rows, short: None };
        Self { board: Some(board), toolbar, ..Self::new(Shape::Panel, body) }
    }

    pub fn titled(self, title: Message) -> Self {
        Self { title: Some(title), ..self }
    }

    fn on(mut self, trigger: impl Into<Trigger>, action: impl Into<Action>) -> Self {
        self.shortcuts.push((trigger.into(), action.into()));
        self
    }

    fn typing(mut self, lines: impl IntoIterator<Item = Message>) -> Self {
        self.typing.extend(lines);
        self
    }

    /// Scrolling starts afresh whenever `part` is another.
    pub fn in_part(mut self, part: impl Hash) -> Self {
        self.page.part = FxBuildHasher.hash_one(part);
        self
    }
}

impl Toolbar {
    pub fn in_one_row(&self) -> Vec<Button> {
        self.short.clone().unwrap_or_else(|| self.rows.concat())
    }
}

impl ListedMove {
    /// In notation, with the coach's sign.
    pub fn label(&self) -> Message {
        let sign = match self.judgement {
            Some(Judgement::Good) => "!",
            Some(Judgement::Bad) => "?",
            None => "",
        };
        Message::Notation(self.ply.san() + sign)
    }
}

/// What to say just now, given what there is to say once the animation is over.
fn feedback_now(playing: Option<Playing>, in_the_end: Option<Feedback>) -> Option<Feedback> {
    match playing {
        Some(playing) if playing.is_captioned => playing.caption.cloned().map(Feedback::neutral),
        _ => in_the_end,
    }
}
